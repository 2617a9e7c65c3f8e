"""Holds a text's printed blocks to what its code prints, and its figures to what the lesson measures."""

import difflib
import math
import re
from collections.abc import Iterator, Mapping

from gomme.errors import GommeError
from gomme.figures.answers import TABLE
from gomme.figures.lesson import LESSON
from gomme.figures.trial import Trial, trial
from gomme.locales import nearest
from gomme.messages import MISSING, at_line, fact, joined, with_values
from gomme.spec.record import Finding
from gomme.subjects.printed import readings

from .binding import NO_RESULT, bind
from .document import Document, Part
from .numerals import read_digits, spell, write_like
from .prose import Mention

RIVALS = [
    *TABLE.names(),
    "recall ceiling",
    "chance precision",
    "relevant per query",
    "keyword documents sharing the top score",
]
ROUGHLY = 0.1
"""How far off a fraction in words may be, as a share of itself."""


def check_name(name: str, where: str) -> None:
    if name != NO_RESULT and not LESSON.has(name):
        near = ", ".join(nearest(name, map(with_values, [*LESSON.names(), NO_RESULT]), 3))
        raise GommeError(
            fact(
                "audit.unknown-figure",
                place=where,
                name=name,
                near=near,
            )
        )


def figures(document: Document, world: Trial, own_cues: Mapping[str, str]) -> Iterator[Finding]:
    """A number word that nothing binds states no result. Digits and codes are then not checked."""
    for mention, name in bind(document, own_cues):
        if mention.mark is not None:
            check_name(mention.mark, at_line(document.name, mention.line))
        found = Finding(mention.line, mention.kind, mention.written, span=(mention.start, mention.end))
        around = document.text[max(mention.start - 25, 0) : mention.end + 25].split()
        found.suffix, found.around = mention.suffix, " ".join(around[1:-1])
        if name and name != NO_RESULT and LESSON.has(name):
            found.figure = with_values(name)
            found.measured, holds = _measured(mention, LESSON.read(name, world))
            found.status = "not checked" if holds is None else "passed" if holds else "failed"
            if holds is False and _may_be_misread(mention, name):
                rivals = (it for it in RIVALS if _measured(mention, LESSON.read(it, world))[1])
                found.rival = next(map(with_values, rivals), "")
            yield found
        elif name != NO_RESULT and mention.kind in ("digits", "code"):
            yield found


def _may_be_misread(mention: Mention, name: str) -> bool:
    """A decimal that its figure had at the lesson's constants is merely out of date."""
    return (
        mention.kind == "digits"
        and not mention.written.isdigit()
        and not _measured(mention, LESSON.read(name, trial()))[1]
    )


def _measured(mention: Mention, value: object) -> tuple[str, bool | None]:
    """The value as the mention would write it, and whether it does. None if the two are not of one kind."""
    if isinstance(value, str):
        return (
            value,
            mention.written.upper() == value if mention.kind == "code" or value == "missing" else None,
        )
    if mention.kind == "code" or not isinstance(value, int | float):
        return "", None
    if math.isnan(value):
        return MISSING, False
    whole, value = isinstance(value, int), value * (100 if mention.percent else 1)
    if mention.kind == "fraction":
        return write_like(value, "0,00", False), abs(value - mention.value) <= ROUGHLY * mention.value
    if mention.kind == "words":
        return spell(abs(round(value))), abs(value - mention.value) <= 0.5
    if not (read := read_digits(mention.written, whole)):
        return "", None
    return write_like(value, mention.written, whole), abs(abs(value) - read[0]) <= 0.5 * 10.0 ** -read[
        1
    ] + 1e-12


def printed(document: Document, blocks: list[tuple[Part, str]]) -> Iterator[Finding]:
    """Line by line. Blank lines and spacing do not matter."""
    for part, output in blocks:
        pairs = zip(part.lines, document.inside(part), strict=True)
        rows = [(number, " ".join(line.split())) for number, line in pairs if line.strip()]
        due = [" ".join(line.split()) for line in output.splitlines() if line.strip()]
        matcher = difflib.SequenceMatcher(None, [_shape(it) for _, it in rows], [*map(_shape, due)], False)
        for _, first, last, start, stop in matcher.get_opcodes():
            for place in range(max(last - first, stop - start)):
                number, written = rows[first + place] if first + place < last else (None, "")
                if number is None:  # a line is missing: name the one that it should follow
                    number = rows[max(last - 1, 0)][0] if rows else part.lines.start
                yield _line(document, number, written, due[start + place] if start + place < stop else "")


def _shape(line: str) -> str:
    return re.sub(r"[-+]?\d[\d.]*", "0", line)


def _line(document: Document, number: int, written: str, due: str) -> Finding:
    span = (
        document.starts[number],
        document.starts[number] + len(document.lines[number].rstrip()) * bool(written),
    )
    found = Finding(
        number + 1, "printed", written, due, status="passed" if written == due else "failed", span=span
    )
    theirs, ours = (
        {name: it for _, line in readings(text) for name, it in line.items()} for text in (written, due)
    )
    if names := [name for name in ours if name in theirs and theirs[name] != ours[name]]:
        found.figure = joined(", ", map(with_values, names))
        found.written, found.measured = (" ".join(side[name] for name in names) for side in (theirs, ours))
    return found
