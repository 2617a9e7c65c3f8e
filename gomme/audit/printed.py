"""Holds a printed block to what the code prints, and mends it. doctest judges the reply to a prompt."""

import difflib
import doctest
import re
from collections.abc import Iterator
from itertools import takewhile, zip_longest

from gomme.spec.finding import Finding

from .blocks import PrintedBlock, fits
from .document import Text
from .formats.parts import Edit
from .output import TIMING

NO_OUTPUT = re.compile(rf"\s*(<BLANKLINE>)?\s*$|{TIMING.pattern}")
GAPS = ("...", "…", "[...]", "[…]")
"""A line by which an author leaves some lines out."""
TRACEBACK = re.compile(r"\s*(Traceback \(|-{20}|File \"|Cell In)")
Pair = tuple[int | None, str | None]
"""A line of the text, and what the code prints there. A missing line has no number; a spare, no text."""


def compare(document: Text, block: PrintedBlock) -> Iterator[tuple[Finding, Edit]]:
    """A finding for each line, or one for the whole reply to a prompt, with the edit that would mend it."""
    lines, margin = block.part.lines, block.part.margin
    line_end = match[0] if (match := re.search(r"\r?\n|\r", document.lines[0])) else "\n"
    top, end = document.starts[lines.start], _end_of(document, lines.start - 1)
    if block.prompt:
        reply, stop = _reply(block), _end_of(document, lines.stop - 1)
        found = document.finding(
            "printed",
            (min(top, stop), stop),
            written=" ".join(document.inside(block.part)),
            measured=" ".join(reply),
            status="passed" if _passes_doctest(block) else "failed",
        )
        if found.written or found.measured:
            yield found, (end, stop, "".join(line_end + margin + line for line in reply))
        return
    for number, due in _pairs(document, block):
        due = due or ""
        new = (margin + due).rstrip()
        if number is not None:
            start, stop = document.starts[number], _end_of(document, number)
            edit, end = ((start, stop, new), stop) if due else ((start, document.starts[number + 1], ""), end)
            yield _line(document, number, margin, _tidy(due)), edit
        else:
            missing = document.finding("printed", (end, end), measured=_tidy(due), status="failed")
            yield missing, (top, top, new + line_end) if lines and end < top else (end, end, line_end + new)


def _passes_doctest(block: PrintedBlock) -> bool:
    example, check = block.part.example, doctest.OutputChecker().check_output
    assert example
    flags = sum(flag for flag, is_set in example.options.items() if is_set)
    if not (block.error and example.exc_msg):
        return not block.error and check(
            example.want, block.due.removesuffix("\n") + "\n" if block.due else "", flags
        )
    kinds = {re.split("[:\n]", text)[0].rpartition(".")[2] for text in (example.exc_msg, block.error)}
    is_of_its_kind = bool(flags & doctest.IGNORE_EXCEPTION_DETAIL) and len(kinds) == 1
    return is_of_its_kind or check(example.exc_msg, block.error, flags)


def _reply(block: PrintedBlock) -> list[str]:
    """The lines that doctest would take."""
    if block.error:
        return ["Traceback (most recent call last):", "  ...", *block.error.splitlines()]
    return [line if line.strip() else "<BLANKLINE>" for line in block.due.splitlines()]


def _end_of(document: Text, number: int) -> int:
    return document.starts[number] + len(document.lines[number].rstrip("\r\n"))


def _tidy(line: str) -> str:
    return re.sub(r" at 0x[0-9a-fA-F]+", " at 0x…", " ".join(line.split()))


def _pairs(document: Text, block: PrintedBlock) -> Iterator[Pair]:
    # After a carriage return, a terminal shows only what is written over the line.
    due = [line.rstrip("\r").rpartition("\r")[2] for line in f"{block.due}\n{block.error}".split("\n")]
    due = [line for line in due if not NO_OUTPUT.match(line)]
    warned = set(map(_tidy, block.warned.splitlines())) - set(map(_tidy, due))
    prints_dollars = any(line.startswith("$ ") for line in due)
    rows = {}
    for number, line in zip(block.part.lines, document.inside(block.part), strict=True):
        is_overwritten = document.lines[number].endswith("\r") and "\r" in block.due
        is_a_command = line.startswith("$ ") and not prints_dollars
        if not (NO_OUTPUT.match(line) or _tidy(line) in warned or is_overwritten or is_a_command):
            rows[number] = _tidy(line)
    if block.error and rows:  # of a traceback, only the last line counts
        kept = [*takewhile(lambda number: not TRACEBACK.match(rows[number]), rows), max(rows)]
        rows = {number: rows[number] for number in kept}

    has_gaps = any(line in GAPS for line in rows.values()) and not any(_tidy(line) in GAPS for line in due)
    return _abridged(rows, due) if has_gaps else _aligned(rows, due)


def _abridged(rows: dict[int, str], due: list[str]) -> Iterator[Pair]:
    """The lines before the first gap are the output's first, and those after the last gap its last."""
    head = list(takewhile(lambda number: rows[number] not in GAPS, rows))
    tail = list(takewhile(lambda number: rows[number] not in GAPS, reversed(rows)))
    placed = dict(zip(head, due, strict=False)) | dict(zip(tail, reversed(due), strict=False))
    for number, line in rows.items():
        if line not in GAPS:
            yield number, placed.get(number) or next((each for each in due if fits(line, _tidy(each))), None)


def _aligned(rows: dict[int, str], due: list[str]) -> Iterator[Pair]:
    """Lines are paired by their words, whatever their figures are."""
    numbers = list(rows)
    ours, theirs = (
        [re.sub(r"[-+]?\d[\d.]*", "0", _tidy(it)) for it in lines] for lines in (rows.values(), due)
    )
    for _, first, last, start, stop in difflib.SequenceMatcher(None, ours, theirs).get_opcodes():
        yield from zip_longest(numbers[first:last], due[start:stop])


def _line(document: Text, number: int, margin: str, due: str) -> Finding:
    line = document.lines[number].rstrip()
    start = document.starts[number] + (len(margin) if line.startswith(margin) else 0)
    span = start, document.starts[number] + len(line)
    written = _tidy(document.text[slice(*span)])
    return document.finding(
        "printed", span, written=written, measured=due, status="passed" if fits(written, due) else "failed"
    )
