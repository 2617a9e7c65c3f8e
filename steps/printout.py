"""The printed output, compared figure by figure."""

import re

from pytest_bdd import then, when

from gomme.spec.findings import Findings, Origin
from gomme.spec.record import Check
from gomme.subjects.outcomes import NotOffered
from gomme.subjects.printed import UNPRINTED, compare, readings
from gomme.subjects.subject import Subject

from .phrases import Phrase

DURATION = re.compile(r"\d ?(?:[mnuµ]?s|sn|sec|seconds?|saniye|dakika)\b|\d:\d\d:\d\d", re.IGNORECASE)


@when(Phrase("the program is run"))
def run(subject: Subject, overrides: dict[str, int], findings: Findings) -> None:
    printout = subject.ask("printout", overrides)
    timed = [line for line, _ in readings(printout) if DURATION.search(line)]
    findings.add({"printout": printout})
    findings.add({"number of lesson lines with a time": len(timed)}, subject.last_call, "\n".join(timed))


@then(Phrase("it prints"))
def prints(subject: Subject, findings: Findings, docstring: str) -> None:
    """Other lines, spacing and line ends do not matter."""
    figures, absent = compare(docstring, findings["printout"], subject.has_code)
    assert figures or absent, "the text holds none of the lesson's lines"
    for figure in figures:
        findings.note(Check(*figure), Origin(str(subject.last_call)))
    findings.settle()
    if absent:
        raise NotOffered(UNPRINTED)
