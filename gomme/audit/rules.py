"""Holds a text's code to the rules, whatever its own constants are, and judges the claims at those."""

import re
from typing import Any

from gomme.lesson import running
from gomme.lesson.calls import Call, Calls, Settings
from gomme.lesson.figures.trial import trial
from gomme.lesson.printed import compare
from gomme.lesson.subjects.subject import Subject
from gomme.messages import with_values
from gomme.reference.printout import printout
from gomme.spec.record import Failure, Finding, Record

from .code import LESSONS_CONSTANTS, Code
from .document import Text


class AtTheLessons(Subject):
    """The rules give figures at the lesson's constants, so the code is run at those for them."""

    def __init__(self, subject: Subject, own: Settings) -> None:
        self.name = subject.name
        self._subject = subject
        self._own = own

    def at(self, settings: Settings) -> Calls:
        return self._subject.at({name: LESSONS_CONSTANTS[name] for name in self._own} | dict(settings))

    def answer(self, call: Call) -> Any:
        try:
            return super().answer(call)
        finally:
            self.doubt = self._subject.doubt

    def elsewhere(self) -> Subject:
        return AtTheLessons(self._subject.elsewhere(), self._own)


def run_rules(code: Code, claims: set[str]) -> Record:
    """The rules without the broad comparison, and the criteria of some claims."""

    def wanted(tags: set[str]) -> bool:
        if "claim" in tags:
            return bool(tags & claims) and ("criterion" in tags or "uncheckable" in tags)
        return "constant" not in tags and "comparison" not in tags

    code.program.elsewhere().warm_up()
    return running.run(
        "audit", AtTheLessons(code.program, code.constants), wanted, "", constants=code.constants
    )


def broken_rules(document: Text, code: Code, record: Record) -> list[Finding]:
    """A finding for each divergence, on the line of the code that it concerns."""
    found = []
    for scenario in (record.scenarios[place] for place in record.divergences):
        assert scenario.failure
        finding = _finding(document, _position(document, scenario.failure), scenario.topic)
        finding.written, finding.measured = scenario.failure.observed, scenario.failure.expected
        found.append(finding)
    if code.constants and not found:
        found += _at_its_own_constants(document, code)
    return found


def _at_its_own_constants(document: Text, code: Code) -> list[Finding]:
    """The rules ran at the lesson's constants, and would miss a slip that shows only at the text's."""
    expected = "\n".join(filter(None, printout(trial(**code.constants)).splitlines()))
    figures, _ = compare(expected, "".join(each["printed"] for each in code.printed), code_seen=True)
    found = []
    for figure in figures:
        if not figure.holds:
            finding = _finding(document, document.definition_of("print"), with_values(figure.name))
            finding.written, finding.measured = figure.observed, figure.expected
            found.append(finding)
    return found


def _finding(document: Text, position: int, name: str) -> Finding:
    finding = document.finding("rule", (position, position))
    finding.figure, finding.status = name, "failed"
    return finding


def _position(document: Text, failure: Failure) -> int:
    """The line that raised an error, or else the definition of what was called."""
    if raised := re.match(rf"{re.escape(document.name)}, line (\d+)", failure.observed):
        return document.starts[int(raised[1]) - 1]
    return document.definition_of(re.split(r"\W", failure.call)[0] or "print")
