"""A text's code as the cells that are to run, and what each block printed and each mark's expression gave."""

import os
from collections.abc import Iterable, Sequence

from gomme.errors import GommeError
from gomme.messages import Message
from gomme.runner.cells import Cell, Outcome
from gomme.runner.plan import Plan

from .document import Text
from .marks import Mark
from .prose import marks_in


class NoCode(GommeError):
    """The text has nothing to run. Among several texts, it is passed over."""


def expressions(marks: Iterable[Mark]) -> list[Mark]:
    return [mark for mark in marks if mark.kind in ("value", "assert")]


def plan_of(document: Text) -> Plan:
    """A text's code runs in its own folder, with each mark's expression where that mark stands."""
    placed = [(document.span(part)[0], part.code) for part in document.parts if part.code]
    if not placed:
        fences = Message("Put it in {fence} fences, or check the file.", fence="```python")
        remedy = Message("Set it apart by blank lines, or check the file.") if document.is_plain else fences
        raise NoCode(Message("{file}: found no Python code. {remedy}", file=document.name, remedy=remedy))
    for part in document.parts:
        if part.includes:
            refusal = Message(
                "gomme does not follow {name}. Put what it brings in into the text,"
                " or leave it out with {skip} before it.",
                name=part.includes,
                skip="<!-- gomme: skip -->",
            )
            raise document.refusal(document.span(part)[0], refusal)
    placed += [(mark.span[0], Cell(mark.body, 0, "expression")) for mark in expressions(marks_in(document))]
    file = os.path.realpath(document.name)
    cells = [cell for _, cell in sorted(placed, key=lambda pair: pair[0])]
    return Plan(document.name, file, os.path.dirname(file), cells)


class Code:
    """What a text's code gave. An edit of the prose or of a printed block leaves all of it as it is."""

    def __init__(self, cells: Sequence[Cell], outcomes: Sequence[Outcome]) -> None:
        pairs = list(zip(cells, outcomes, strict=False))  # the program may exit before the last
        self.printed = [outcome for cell, outcome in pairs if cell.kind != "expression"]
        """For each passage that is code, in order."""
        self.values = [outcome for cell, outcome in pairs if cell.kind == "expression"]
        """For each of the text's `expressions`, in order."""
