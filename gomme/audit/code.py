"""Runs a text's code in a copy of its folder, and keeps what each block printed and each mark gave."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property

from gomme.errors import GommeError
from gomme.lesson.calls import CONSTANTS
from gomme.lesson.parts import FUNCTIONS
from gomme.lesson.subjects.python_program import PythonProgram
from gomme.messages import Message
from gomme.reference.lesson import DIM, SEED, K
from gomme.runner.cells import Cell, Outcome
from gomme.runner.plan import Plan
from gomme.spec.outcomes import NoAnswer, NotOffered

from .document import Text
from .marks import Mark
from .prose import Prose

LESSONS_CONSTANTS = {"seed": SEED, "dim": DIM, "k": K}
LIMITS = {"dim": 2**16, "k": 10**6}


def expressions(prose: Prose) -> list[Mark]:
    return [mark for mark in prose.marks if mark.kind in ("value", "assert")]


class Code:
    """A text's program. An edit of the prose or of a printed block leaves all that it gives as it is."""

    def __init__(self, document: Text, program: PythonProgram, blocks: list[Cell]) -> None:
        self.program = program
        self._document = document
        self._blocks = blocks

    @cached_property
    def _outcomes(self) -> list[tuple[Cell, Outcome]]:
        try:
            return list(zip(self._blocks, self.program.outcomes(), strict=False))
        except NotOffered as error:
            raise GommeError(
                Message(
                    "{file}: its code did not run to its end: {why}.",
                    file=self._document.name,
                    why=str(error),
                )
            ) from error

    @cached_property
    def printed(self) -> list[Outcome]:
        """For each part of the text that is code, in order. The program may exit before the last."""
        return [outcome for block, outcome in self._outcomes if block.kind != "expression"]

    @cached_property
    def values(self) -> list[Outcome]:
        """For each of the text's `expressions`, likewise."""
        return [outcome for block, outcome in self._outcomes if block.kind == "expression"]

    @cached_property
    def is_the_lessons(self) -> bool:
        """Whether it defines all the functions of the lesson that gomme specifies."""
        outline = self.program.outline()
        return outline is not None and set(FUNCTIONS).isdisjoint(outline["missing"])

    @cached_property
    def constants(self) -> dict[str, int]:
        """Those of its seed, dimension and k that are not the lesson's."""
        found = {}
        for name, lessons in LESSONS_CONSTANTS.items():
            with suppress(NotOffered, NoAnswer):  # the rules report one that is missing
                value = self.program.at({}).constant(name)
                if name in LIMITS and not 1 <= value <= LIMITS[name]:
                    wrong = Message(
                        "{name} is {value}. Make it 1 to {most}.",
                        name=CONSTANTS[name],
                        value=value,
                        most=LIMITS[name],
                    )
                    raise self._document.refusal(self._document.definition_of(CONSTANTS[name]), wrong)
                if value != lessons:
                    found[name] = value
        return found


@contextmanager
def running(document: Text, timeout: float) -> Iterator[Code]:
    placed = [(document.span(part)[0], part.code) for part in document.parts if part.code]
    if not placed:
        fences = Message("Put it in {fence} fences, or check the file.", fence="```python")
        remedy = Message("Set it apart by blank lines, or check the file.") if document.is_plain else fences
        raise GommeError(Message("{file}: found no Python code. {remedy}", file=document.name, remedy=remedy))
    placed += [(mark.span[0], Cell(mark.body, 0, "expression")) for mark in expressions(Prose(document))]
    blocks = [block for _, block in sorted(placed, key=lambda pair: pair[0])]

    with PythonProgram(
        Plan(document.name, os.path.realpath(document.name), os.getcwd(), blocks), timeout
    ) as program:
        program.warm_up()
        yield Code(document, program, blocks)
