"""The audit of one text: runs its code, and adds what its prose says to the record of the rules."""

from collections.abc import Mapping
from contextlib import suppress

from gomme.figures.trial import trial
from gomme.messages import fact, with_values
from gomme.reference.printout import printout as lessons_printout
from gomme.spec import runner
from gomme.spec.record import Finding, Record
from gomme.subjects.calls import Settings
from gomme.subjects.outcomes import NotOffered
from gomme.subjects.printed import compare
from gomme.subjects.subject import Subject

from . import review
from .binding import claims_made
from .code import AtTheLessons, line_of, line_to_blame, own_constants
from .document import END, Document
from .update import updated


def audit(
    document: Document, code: Subject, own_cues: Mapping[str, str], update: str | None
) -> tuple[Record, str | None]:
    """The record, and the new text if one is asked for and the code conforms. The record is then of that."""
    for name in own_cues.values():
        review.check_name(name, "--bind")
    own, printout = own_constants(document, code), ""
    with suppress(NotOffered):
        printout = code.at({}).printout()

    def findings(text: Document) -> list[Finding]:
        lines = list(review.printed(text, text.printed_blocks(printout)))
        return [*lines, *review.figures(text, trial(**own), own_cues)]

    found, made = findings(document), claims_made(document)

    def wanted(tags: set[str]) -> bool:
        if "claim" in tags:
            return bool(tags & made.keys()) and ("criterion" in tags or "uncheckable" in tags)
        return "constant" not in tags and "comparison" not in tags

    record = runner.run("audit", AtTheLessons(code, own), wanted, "", constants=own)
    if own and not record.divergences and not record.fault:
        found += _at_its_own(document, printout, own)
    new, sound = None, not (record.divergences or record.fault or any(it.kind == "rule" for it in found))
    if update is not None and sound:
        new, record.updated, suffixes = updated(document, document.printed_blocks(printout), found)
        document = Document(document.name, new)
        found, made, record.subject = findings(document), claims_made(document), update
        found += suffixes
    for place in record.divergences:
        failure = record.scenarios[place].failure
        assert failure
        found.append(
            Finding(
                line_to_blame(document, failure),
                "rule",
                failure.observed,
                failure.expected,
                record.scenarios[place].topic,
                "failed",
            )
        )
    record.claims = [claim for claim in record.claims if claim.id in made]
    for claim in record.claims:
        claim.lines = made[claim.id]
        if own:  # its scenario's name tells what was found at the lesson's constants
            claim.finding = ""
            for scenario in record.of(claim.id):
                scenario.name = fact("audit.criterion-at-its-constants")
    record.claims.sort(key=lambda claim: claim.lines)
    record.findings, record.text = sorted(found, key=lambda it: (it.line, it.span)), document.text
    statuses = {finding.status for finding in found}
    if record.result in ("holds", "incomplete") and statuses - {"passed"}:
        record.result = "differs" if "failed" in statuses else "incomplete"
    return record, new


def _at_its_own(document: Document, printout: str, own: Settings) -> list[Finding]:
    """The rules ran at other constants, and would miss a slip that shows only at the text's own."""
    expected = "\n".join(filter(None, lessons_printout(trial(**own)).splitlines()))
    figures, _ = compare(expected, printout.replace(END, ""), code_seen=True)
    line = line_of(document, "print")
    return [
        Finding(line, "rule", it.observed, it.expected, with_values(it.name), "failed")
        for it in figures
        if not it.holds
    ]
