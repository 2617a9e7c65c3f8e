"""A text's code, and the expressions of its marks, as the cells that are to run."""

import os
from collections.abc import Iterable

from gomme.errors import GommeError
from gomme.messages import Message
from gomme.runner.cells import Cell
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
        raise NoCode(
            Message(
                "{file}: found no Python code. Put it in {fence} fences,"
                " or in plain text set it apart by blank lines.",
                file=document.name,
                fence="```python",
            )
        )
    for part in document.parts:
        if part.refusal:
            raise document.refusal(document.span(part)[0], part.refusal)
    placed += [(mark.span[0], Cell(mark.body, 0, "expression")) for mark in expressions(marks_in(document))]
    file = os.path.realpath(document.name)
    cells = [cell for _, cell in sorted(placed, key=lambda pair: pair[0])]
    return Plan(document.name, file, os.path.dirname(file), cells)
