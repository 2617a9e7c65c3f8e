"""What `gomme audit` prints. A finding is one line, in the form that editors and CI logs can follow."""

from click import style

from gomme.spec.record import Claim, Record

from .terminal import COLOURS, Lines, bold, trouble
from .text import count, printable, wrap
from .wording import (
    RESTATED,
    at_constants,
    conclusion,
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
            f"{record.subject}:{it.line}: updated {it.written or 'nothing'} to {it.measured or 'nothing'}"
        )
        + f" ({it.figure})" * bool(it.figure)
        for it in record.updated or ()
    ]
    lines += [
        style(printable(f"{record.subject}:{finding.line}: {said(finding)}"), COLOURS[finding.status])
        for finding in record.findings
        if finding.status != "passed"
    ]
    for scenario in (record.scenarios[place] for place in record.divergences):
        lines += ["", *bold(f"{scenario.topic}: {scenario.name}", "red"), *trouble(scenario, 2)]
    for reason in dict.fromkeys(scenario.reason for scenario in record.having("not checked")):
        lines += wrap(f"Some rules are not checked: {reason}.")
    lines += [""] * bool(lines)
    lines += [line for claim in record.claims for line in _claim(record, claim)]
    lines += [*_holding(record), *wrap(RESTATED), ""] if record.claims else []
    lines += [
        line
        for sentence in (at_constants(record), *tallies(record), on_trust(record))
        for line in wrap(sentence)
    ]
    if record.claims:
        lines += wrap(f"Claims: {verdict_count(record)}.")
    if record.updated is not None:
        changes = count(len(record.updated), "figure or line", "figures and lines")
        lines += wrap(f"Wrote {record.subject}, with {changes} brought up to date.")
    elif update_asked:
        lines += wrap("Nothing was written, for the code breaks a rule. Mend that first.")
    if any(finding.status == "not checked" or finding.rival for finding in record.findings):
        lines += wrap(
            "To bind a number, write <!-- gomme: FIGURE --> or <!-- gomme: no result --> after it,"
            ' or give --bind "WORDS=FIGURE". --partial accepts the gaps.'
        )
    colour = {"holds": "green", "incomplete": "yellow"}.get(record.result, "red")
    return "\n".join([*lines, *bold(conclusion(record), colour)])


def _is_plain(record: Record, claim: Claim) -> bool:
    return claim.verdict in ("holds", "uncheckable") and not moved(record, claim)


def _claim(record: Record, claim: Claim) -> Lines:
    if _is_plain(record, claim):
        return
    verdict = claim.verdict or "no verdict"
    for line in claim.lines:
        yield (
            printable(f"{record.subject}:{line}: ")
            + style(verdict, COLOURS.get(verdict))
            + f": {claim.id}{moved(record, claim)}"
        )
    if verdict != "holds" or claim.verdict != claim.in_the_lesson:
        yield from wrap(claim.says, 9, "  claim")
        yield from wrap(claim.finding, 9, "  found")
        for met, condition in map(deciding, claim.conditions):
            yield from wrap(condition, 9, f"  {met}")
    if verdict == "refuted" == claim.in_the_lesson and not record.constants:
        yield from wrap(" ".join(claim.text.split()), 9, "  why")


def _holding(record: Record) -> Lines:
    for verdict in ("holds", "uncheckable"):
        claims = [claim for claim in record.claims if claim.verdict == verdict and _is_plain(record, claim)]
        names = ", ".join(f"{claim.id}:{','.join(map(str, claim.lines))}" for claim in claims)
        yield from wrap(names and f"{verdict}, by line: {names}")
