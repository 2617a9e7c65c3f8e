"""An audited text, line by line, cut at the things that were checked in it."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from gomme.audit.formats.parts import LINE
from gomme.spec.finding import Finding
from gomme.spec.record import Claim, Record

WORD = re.compile(r"\S+")
Numbered = tuple[int, Finding]
"""A finding with its number, from which its anchors are made."""


@dataclass
class Piece:
    text: str
    finding: Numbered | None = None
    correction: str = ""
    is_refuted: bool = False
    """Whether it is part of a sentence that states a refuted claim."""


@dataclass
class Line:
    start: int
    text: str
    marks: dict[tuple[int, int], tuple[Numbered, str]] = field(default_factory=dict)
    """What is marked on it: each stretch, with its finding and what should stand there."""
    refuted: list[tuple[int, int]] = field(default_factory=list)
    whole: list[Numbered] = field(default_factory=list)
    """The findings about the line as a whole."""
    missing: list[Numbered] = field(default_factory=list)
    """The printed lines that should follow it."""
    claims: list[Claim] = field(default_factory=list)

    @property
    def is_stale(self) -> bool:
        """Whether it is a printed line that is wrong as a whole."""
        return not self.marks and any(it.kind == "printed" and it.status == "failed" for _, it in self.whole)

    def pieces(self) -> Iterator[Piece]:
        end = self.start + len(self.text)
        marks = {start: (min(stop, end), *marked) for (start, stop), marked in self.marks.items()}
        refuted_edges = sorted(edge for span in self.refuted for edge in span)
        edges = {self.start, end, *marks, *(stop for stop, *_ in marks.values()), *refuted_edges}
        for start, stop in pairwise(sorted(edge for edge in edges if self.start <= edge <= end)):
            piece = Piece(self.text[start - self.start : stop - self.start].expandtabs(4))
            piece.is_refuted = bisect_right(refuted_edges, start) % 2 == 1
            if start in marks:
                _, piece.finding, piece.correction = marks[start]
            yield piece


def numbered(record: Record) -> list[Numbered]:
    return list(enumerate(sorted([*record.findings, *record.not_run], key=lambda it: it.span), 1))


def _corrections(text: str, finding: Finding) -> list[tuple[tuple[int, int], str]]:
    """The words of a stale printed line that differ, each with the right one, if the two can be paired."""
    words, due = [*WORD.finditer(text, *finding.span)], finding.measured.split()
    is_alike = (finding.kind, finding.status, len(words)) == ("printed", "failed", len(due))
    pairs = zip(words, due, strict=True) if is_alike and "\n" not in text[slice(*finding.span)] else ()
    return [(word.span(), right) for word, right in pairs if word[0] != right]


def marked(record: Record) -> list[Line]:
    lines = [Line(match.start(), match[0].rstrip("\r\n")) for match in LINE.finditer(record.text)]

    def place(position: int) -> int:
        return max(0, bisect_right(lines, position, key=lambda line: line.start) - 1)

    for number, finding in numbered(record):
        line, entry = lines[place(finding.span[0])], (number, finding)
        if finding.kind == "printed" and not finding.written:
            line.missing.append(entry)
        elif finding.kind in ("printed", "rule", "block", "claim", "suffix"):
            line.whole.append(entry)
            line.marks |= {span: (entry, new) for span, new in _corrections(record.text, finding)}
        else:
            line.marks[finding.span] = entry, finding.measured if finding.status == "failed" else ""

    refuted = {span for claim in record.claims if claim.verdict == "refuted" for span in claim.spans}
    for start, stop in refuted:
        for line in lines[place(start) : place(stop) + 1]:
            line.refuted.append((start, stop))
    for claim in record.claims:
        for number in {place(stop) for _, stop in claim.spans}:
            lines[number].claims.append(claim)
    return lines
