"""Holds a printed block to what the code prints, line by line, and mends the lines that differ."""

import difflib
import doctest
import re
from collections.abc import Iterator
from itertools import takewhile

from gomme.lesson.printed import readings
from gomme.messages import joined, with_values
from gomme.spec.record import Finding

from .blocks import PrintedBlock
from .document import Text
from .formats.parts import Edit

NO_OUTPUT = re.compile(r"\s*(<BLANKLINE>)?\s*$|(CPU times|Wall time): |.* per loop \(mean|\$ ")
"""An empty line, a timing, which is never the same twice, or the shell command that ran the code."""
GAPS = ("...", "…", "[...]", "[…]")
"""A line by which an author leaves some lines out."""
Pair = tuple[int | None, str]
"""A line of the text, and what the code prints there. A missing line has no number; a spare, no text."""


def compare(document: Text, block: PrintedBlock) -> Iterator[Finding]:
    """A finding for each line. Spacing does not matter."""
    last_line = block.part.lines.start - 1
    for number, due in _pairs(document, block):
        if number is None:
            end = _end_of(document, last_line)
            missing = document.finding("printed", (end, end))
            missing.measured, missing.status = _tidy(due), "failed"
            yield missing
        else:
            last_line = number
            yield _line(document, number, block.part.margin, _tidy(due))


def mended(document: Text, block: PrintedBlock) -> list[Edit]:
    """The edits that make a block what the code prints. Every line that is not wrong keeps its bytes."""
    margin, written = block.part.margin, dict(zip(block.part.lines, document.inside(block.part), strict=True))
    if block.part.options & doctest.ELLIPSIS:  # only its author knows what to leave out
        return []
    line_end = match[0] if (match := re.search(r"\r?\n|\r", document.text)) else "\n"
    edits: list[Edit] = []
    last_line = None
    for number, due in _pairs(document, block):
        new = (margin + due).rstrip()
        if number is None and last_line is None and block.part.lines:
            edits.append((document.span(block.part)[0],) * 2 + (new + line_end,))
        elif number is None:
            end = _end_of(document, block.part.lines.start - 1 if last_line is None else last_line)
            edits.append((end, end, line_end + new))
        elif not due:
            edits.append((document.starts[number], document.starts[number + 1], ""))
        else:
            last_line = number
            if _tidy(written[number]) != _tidy(due):
                edits.append((document.starts[number], _end_of(document, number), new))
    return edits


def _end_of(document: Text, number: int) -> int:
    return document.starts[number] + len(document.lines[number].rstrip("\r\n"))


def _tidy(line: str) -> str:
    return re.sub(r" at 0x[0-9a-fA-F]+", " at 0x…", " ".join(line.split()))


def _pairs(document: Text, block: PrintedBlock) -> Iterator[Pair]:
    # After a carriage return, a terminal shows only what is written over the line.
    due = [line.rstrip("\r").rpartition("\r")[2] for line in block.due.split("\n")]
    due = [line for line in due if not NO_OUTPUT.match(line)]
    warned = set(map(_tidy, block.warned.splitlines())) - set(map(_tidy, due))
    inside = document.inside(block.part)
    rows = {}
    for number, line in zip(block.part.lines, inside, strict=True):
        is_overwritten = document.lines[number].endswith("\r") and "\r" in block.due
        if not (NO_OUTPUT.match(line) or _tidy(line) in warned or is_overwritten):
            rows[number] = _tidy(line)

    written = "".join(f"{line}\n" for line in inside)
    if block.part.options and doctest.OutputChecker().check_output(written, block.due, block.part.options):
        yield from rows.items()
    elif any(line in GAPS for line in rows.values()) and not any(_tidy(line) in GAPS for line in due):
        yield from _abridged(rows, due)
    else:
        yield from _aligned(rows, due)


def _abridged(rows: dict[int, str], due: list[str]) -> Iterator[Pair]:
    """The lines before the first gap are the output's first, and those after the last gap its last."""
    head = list(takewhile(lambda number: rows[number] not in GAPS, rows))
    tail = list(takewhile(lambda number: rows[number] not in GAPS, reversed(rows)))
    placed = dict(zip(head, due, strict=False)) | dict(zip(tail, reversed(due), strict=False))
    printed = set(map(_tidy, due))
    for number, line in rows.items():
        if line not in GAPS:
            yield number, placed.get(number, line if line in printed else "")


def _aligned(rows: dict[int, str], due: list[str]) -> Iterator[Pair]:
    """Lines are paired by their words, whatever their figures are."""
    numbers = list(rows)
    ours, theirs = (
        [re.sub(r"[-+]?\d[\d.]*", "0", _tidy(it)) for it in lines] for lines in (rows.values(), due)
    )
    if ours == theirs:
        yield from zip(numbers, due, strict=True)
        return
    is_long = len(ours) * len(theirs) > 10**6
    for _, first, last, start, stop in difflib.SequenceMatcher(None, ours, theirs, is_long).get_opcodes():
        for step in range(max(last - first, stop - start)):
            number = numbers[first + step] if first + step < last else None
            yield number, due[start + step] if start + step < stop else ""


def _line(document: Text, number: int, margin: str, due: str) -> Finding:
    line = document.lines[number].rstrip()
    start = document.starts[number] + (len(margin) if line.startswith(margin) else 0)
    found = document.finding("printed", (start, document.starts[number] + len(line)))
    words = list(re.finditer(r"\S+", found.written))
    written = _tidy(found.written)
    found.written, found.measured = written, due
    found.status = "passed" if written == due else "failed"
    if len(words) == len(due.split()) and written != due:
        pairs = zip(words, due.split(), strict=True)
        found.corrections = [(start + it.start(), start + it.end(), new) for it, new in pairs if it[0] != new]

    theirs, ours = (
        {name: it for _, row in readings(text) for name, it in row.items()} for text in (written, due)
    )
    if names := [name for name in ours if name in theirs and theirs[name] != ours[name]]:
        found.figure = joined(", ", map(with_values, names))
        found.written = " ".join(theirs[name] for name in names)
        found.measured = " ".join(ours[name] for name in names)
    return found
