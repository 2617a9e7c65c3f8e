"""The broad comparison of a reproduction with the built-in implementation."""

from pytest_bdd import then, when

from gomme.spec.comparison import compare
from gomme.spec.findings import Findings, Origin
from gomme.spec.probes import PROBES, SETTINGS
from gomme.spec.record import Check
from gomme.subjects import printed
from gomme.subjects.outcomes import Mismatch, NotOffered
from gomme.subjects.subject import Subject

from .phrases import Phrase


@when(Phrase(f"the subject and the reference are asked for the same {{kind:{'|'.join(PROBES)}}}"))
def ask_both(subject: Subject, reference: Subject, findings: Findings, kind: str) -> None:
    count, difference = compare(subject, reference, kind)
    findings.add({"comparisons": count, "difference": difference})


@when(Phrase("the subject and the reference are run with other constants"))
def run_both(subject: Subject, reference: Subject, findings: Findings) -> None:
    count, difference, unprinted = 0, None, False
    for settings in SETTINGS[1:]:
        lesson, theirs = (each.ask("printout", settings) for each in (reference, subject))
        figures, absent = printed.compare(lesson, theirs, code_seen=True)
        count, unprinted = count + len(figures), unprinted or bool(absent)
        for name, expected, observed, holds in figures:
            if not holds and not difference:
                difference = Mismatch(str(subject.last_call), expected, observed, figure=name)
    if unprinted and not difference:
        raise NotOffered(printed.UNPRINTED)
    findings.add({"comparisons": count, "difference": difference})


@then(Phrase("no answer differs"))
def none_differs(findings: Findings) -> None:
    if findings["difference"]:
        raise findings["difference"]
    findings.note(Check("answers that agree", "all", str(findings["comparisons"]), True), Origin())
