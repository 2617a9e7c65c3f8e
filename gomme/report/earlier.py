"""Recognises a file that gomme wrote as a report, of any kind and in any language, by how it begins."""

import csv
import re
from pathlib import Path

HEAD = 2**16
OPENINGS = (
    r'\{\s+"command": "(verify|check|audit)",\s+"subject": ',
    r'\{\s+"format": \d+,\s+"k": \d+,\s+"documents": ',
    r'\{"rule": null, "scenario": null, "request": ',
    r'<\?xml [^>]*>\s*<testsuites name="gomme ',
    r'\s*<!doctype html>\s*<html lang="\w+" style=\'--measured:',
)
"""Of a run record, a measurement, a file of cases, JUnit XML and a page."""
STAGES = 10
MARKS_WIDTHS = (15, 18)
"""How many columns the marks have had. A sheet with more has been worked on."""


def is_report(file: Path) -> bool:
    with file.open("rb") as stream:
        head = stream.read(HEAD).decode(errors="replace")
    if any(re.match(opening, head) for opening in OPENINGS):
        return True
    whole_lines = head.splitlines() if file.stat().st_size <= HEAD else head.splitlines()[:-1]
    return _is_marks(whole_lines) or _is_run(whole_lines)


def _is_marks(lines: list[str]) -> bool:
    """Below its headings, each row has a 0 or a 1 for every stage, and then their sum."""
    if len(lines) < 2 or not lines[0].startswith("\ufeff"):
        return False
    separator = next((mark for mark in lines[0] if mark in ",;\t|"), ",")
    try:
        rows = list(csv.reader(lines, delimiter=separator))
    except csv.Error:
        return False
    for row in rows[1:]:
        marks = row[2 : 2 + STAGES]
        if len(row) not in MARKS_WIDTHS or not set(marks) <= {"0", "1"}:
            return False
        if row[2 + STAGES] != str(marks.count("1")):
            return False
    return True


def _is_run(lines: list[str]) -> bool:
    """In a run that gomme wrote, the scores only count down: rank and score always add up to the same."""
    results = [re.fullmatch(r"\S+ Q0 \S+ (\d+) (\d+) \S+", line) for line in lines]
    sums = {int(result[1]) + int(result[2]) if result else None for result in results}
    return len(sums) == 1 and None not in sums
