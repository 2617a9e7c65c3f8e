"""What an audit finds in a text, as the run record holds it."""

from dataclasses import dataclass, field
from typing import Literal

Status = Literal["passed", "failed", "not checked"]
FindingKind = Literal[
    "digits", "words", "fraction", "code", "suffix", "printed", "rule", "assertion", "claim", "mark", "block"
]


@dataclass
class Source:
    """Where a figure of an audited text comes from, or may."""

    kind: Literal["printed", "figure", "expression"]
    name: str
    """As a mark names it."""
    row: int | None = None
    """Of a printed number: its line in `Record.output`, from 0."""
    span: tuple[int, int] = (0, 0)
    """Where it stands on that line."""


@dataclass
class Finding:
    """One thing in an audited text, beside what it should be."""

    line: int
    kind: FindingKind
    written: str
    measured: str = ""
    figure: str = ""
    status: Status = "not checked"
    grade: Literal["confirmed", "traced", "unbacked", "no result"] | None = None
    """Of a figure in the prose."""
    sources: list[Source] = field(default_factory=list)
    """A confirmed figure's one, or the first few that a traced figure equals."""
    note: str = ""
    """Why it was not checked, or what else is wrong with it."""
    cell: int | None = None
    span: tuple[int, int] = (0, 0)
    """Where it stands in the text, in characters."""
    around: str = ""
    """The words on each side of it, for a line may be a whole paragraph."""
    is_newly_marked: bool = False
    """Whether this run wrote its mark, which its author is yet to review."""
    looks_like_output: bool = False
    """Of a block that was not compared."""

    @property
    def is_compared(self) -> bool:
        """Whether it was held to what the code gave. A traced figure may equal its source by chance."""
        is_a_result = self.grade == "confirmed" or self.kind in ("printed", "assertion")
        return is_a_result and self.status != "not checked"
