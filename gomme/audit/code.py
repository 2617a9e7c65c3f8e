"""A text's code as a subject, held to the rules whatever its own constants are."""

import os
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from gomme.data.files import refuse
from gomme.errors import GommeError
from gomme.messages import fact
from gomme.reference.lesson import DIM, SEED, K
from gomme.spec.record import Failure
from gomme.subjects.calls import CONSTANTS, Calls, Settings
from gomme.subjects.outcomes import NoAnswer, NotOffered
from gomme.subjects.plan import Plan
from gomme.subjects.python_program import PythonProgram
from gomme.subjects.subject import Subject

from .document import Document

LESSON = {"seed": SEED, "dim": DIM, "k": K}
LIMITS = {"dim": 2**16, "k": 10**6}


@contextmanager
def running(document: Document, timeout: float) -> Iterator[Subject]:
    if not any(part.kind == "code" for part in document.parts):
        remedy = (
            fact("audit.fence-the-code", fence="```python")
            if document.is_markdown
            else fact("audit.set-the-code-apart")
        )
        raise GommeError(fact("audit.no-code", file=document.name, remedy=remedy))
    with tempfile.TemporaryDirectory() as folder:
        (code := Path(folder, "code.py")).write_text(document.program(), "utf-8")
        with PythonProgram(
            Plan(document.name, os.path.realpath(document.name), os.getcwd(), str(code)), timeout
        ) as subject:
            subject.warm_up()
            yield subject


def own_constants(document: Document, subject: Subject) -> dict[str, int]:
    """Those that differ from the lesson's. One that the code lacks is left for the rules to report."""
    found = {}
    for name, lessons in LESSON.items():
        with suppress(NotOffered, NoAnswer):
            if (value := subject.at({}).constant(name)) != lessons:
                found[name] = value
            if name in LIMITS and not 1 <= value <= LIMITS[name]:
                wrong = fact(
                    "audit.constant-out-of-range",
                    name=CONSTANTS[name],
                    value=value,
                    most=LIMITS[name],
                )
                raise refuse(document.name, line_of(document, CONSTANTS[name]), wrong)
    return found


class AtTheLessons(Subject):
    """The rules give figures at the lesson's constants, so the code is run at those for them."""

    def __init__(self, subject: Subject, own: Settings) -> None:
        self.name, self._subject, self._own = subject.name, subject, own

    def at(self, settings: Settings) -> Calls:
        return self._subject.at({name: LESSON[name] for name in self._own} | dict(settings))

    def elsewhere(self) -> Subject:
        return AtTheLessons(self._subject.elsewhere(), self._own)


def line_of(document: Document, name: str) -> int:
    """Where the code defines a name, counted from 1, or else where the code begins."""
    lines = document.program().split("\n")
    defines = re.compile(rf"(def )?{re.escape(name)}\(|(\w+, *)*{re.escape(name)}(, *\w+)*(:.*)? *=")
    first = next(number for number, line in enumerate(lines, 1) if line)
    return next((number for number, line in enumerate(lines, 1) if defines.match(line)), first)


def line_to_blame(document: Document, failure: Failure) -> int:
    """The line that raised an error, or else the definition of what was called."""
    if raised := re.match(rf"{re.escape(document.name)}, line (\d+)", failure.observed):
        return int(raised[1])
    return line_of(document, re.split(r"\W", failure.call)[0] or "print")
