"""What `gomme audit` prints. A finding is one line, in the form that editors and CI logs can follow."""

from click import style

from gomme.locales import t, tn, translate
from gomme.messages import joined
from gomme.spec.gherkin import paragraphs
from gomme.spec.record import Claim, Record

from .conclusions import conclusion
from .terminal import COLOURS, Lines, bold, trouble
from .text import printable, wrap
from .wording import (
    NO_VERDICT,
    RESTATED,
    at_constants,
    credit,
    deciding,
    moved,
    on_trust,
    said,
    tallies,
    verdict_count,
)


def text(record: Record, update_asked: bool) -> str:
    lines = [
        printable(
            f"{record.subject}:{it.line}: "
            + t("updated {old} to {new}", old=it.written or t("nothing"), new=it.measured or t("nothing"))
        )
        + f" ({translate(it.figure)})" * bool(it.figure)
        for it in record.updated or ()
    ]
    lines += [
        style(
            printable(f"{record.subject}:{finding.line}: {translate(said(finding))}"), COLOURS[finding.status]
        )
        for finding in record.findings
        if finding.status != "passed"
    ]
    for scenario in (record.scenarios[place] for place in record.divergences):
        lines += ["", *bold(joined(": ", [scenario.topic, scenario.name]), "red"), *trouble(scenario, 2)]
    for reason in dict.fromkeys(scenario.reason for scenario in record.having("not checked")):
        lines += wrap(t("Some rules are not checked: {reason}.", reason=reason))
    lines += [""] * bool(lines)
    lines += [line for claim in record.claims for line in _claim(record, claim)]
    lines += [*_holding(record), *wrap(RESTATED), *wrap(credit()), ""] if record.claims else []
    lines += [
        line
        for sentence in (at_constants(record), *tallies(record), on_trust(record))
        for line in wrap(sentence)
    ]
    if record.claims:
        lines += wrap(verdict_count(record))
    if record.updated is not None:
        lines += wrap(
            tn(
                "Wrote {file}, with {n} figure or line brought up to date.",
                "Wrote {file}, with {n} figures and lines brought up to date.",
                len(record.updated),
                file=record.subject,
            )
        )
    elif update_asked:
        lines += wrap(t("Nothing was written, for the code breaks a rule. Mend that first."))
    if any(finding.status == "not checked" or finding.rival for finding in record.findings):
        lines += wrap(
            t(
                "To bind a number, write <!-- gomme: FIGURE --> or <!-- gomme: no result --> after it,"
                ' or give --bind "WORDS=FIGURE". --partial accepts the gaps.'
            )
        )
    colour = {"holds": "green", "incomplete": "yellow"}.get(record.result, "red")
    return "\n".join([*lines, *bold(conclusion(record), colour)])


def _is_plain(record: Record, claim: Claim) -> bool:
    return claim.verdict in ("holds", "uncheckable") and not moved(record, claim)


def _claim(record: Record, claim: Claim) -> Lines:
    if _is_plain(record, claim):
        return
    verdict = claim.verdict or NO_VERDICT
    for line in claim.lines:
        yield (
            printable(f"{record.subject}:{line}: ")
            + style(t(verdict), COLOURS.get(verdict))
            + f": {claim.id}{moved(record, claim)}"
        )
    indent = 4 + len(t("unmet"))
    if verdict != "holds" or claim.verdict != claim.in_the_lesson:
        yield from wrap(claim.says, indent, "  " + t("claim"))
        yield from wrap(claim.finding, indent, "  " + t("found"))
        for met, condition in map(deciding, claim.conditions):
            yield from wrap(condition, indent, f"  {met}")
    if verdict == "refuted" == claim.in_the_lesson and not record.constants:
        yield from wrap(joined(" ", (text for text, _ in paragraphs(claim.text))), indent, "  " + t("why"))


def _holding(record: Record) -> Lines:
    for verdict in ("holds", "uncheckable"):
        claims = [claim for claim in record.claims if claim.verdict == verdict and _is_plain(record, claim)]
        names = ", ".join(f"{claim.id}:{','.join(map(str, claim.lines))}" for claim in claims)
        yield from wrap(names and t("{verdict}, by line: {claims}", verdict=t(verdict), claims=names))
