"""What `gomme audit` prints: the summary, and then a line for each finding."""

from gomme.locales import translate
from gomme.messages import NOTHING, Message, joined
from gomme.spec.gherkin import paragraphs
from gomme.spec.record import Record

from . import claims
from .conclusions import conclusion
from .findings import choices, is_open, moved, said, tallies, where, with_figure
from .terminal import COLOURS, Lines, bold, trouble
from .text import printable, style, wrap
from .wording import at_constants, on_trust, verdict_count


def text(record: Record, rewriting_was_asked: bool, with_advice: bool = True) -> str:
    sections = [
        _summary(record, rewriting_was_asked),
        _changes(record),
        _findings(record),
        _advice([record] * with_advice),
        _rules(record),
        _claims(record),
    ]
    return "\n\n".join(section for lines in sections if (section := "\n".join(lines).strip("\n")))


def in_a_series(record: Record, rewriting_was_asked: bool) -> str:
    body = printable(record.fault) if record.fault else text(record, rewriting_was_asked, with_advice=False)
    return f"{style(printable(record.subject), bold=True)}\n{body}\n"


def summary_of_a_series(record: Record) -> str:
    counts = Message(
        "Texts: {audited} audited, {passed_over} passed over for having no code.",
        audited=len(record.texts),
        passed_over=len(record.without_code),
    )
    return "\n".join([*_advice(record.texts), printable(counts), _verdict(record)])


def _verdict(record: Record) -> str:
    """It stays on one line. It is green only if something was compared, and nothing was left."""
    findings = [finding for each in record.texts or [record] for finding in each.findings]
    is_whole = record.result == "holds" and findings and not any(map(is_open, findings))
    colour = "green" if is_whole else "yellow" if record.result in ("holds", "incomplete") else "red"
    return style(conclusion(record), colour, bold=True)


def _summary(record: Record, rewriting_was_asked: bool) -> Lines:
    yield _verdict(record)
    sentences = [*tallies(record), at_constants(record), on_trust(record), verdict_count(record)]
    if record.updated is not None:
        sentences.append(
            Message.counted(
                "Wrote {file}, with {n} figure or line brought up to date.",
                "Wrote {file}, with {n} figures and lines brought up to date.",
                len(record.updated),
                file=record.subject,
            )
        )
    elif record.was_marked:
        sentences.append(
            Message.counted(
                "Wrote {file}, with {n} new mark. Review it: a figure may equal its source by chance.",
                "Wrote {file}, with {n} new marks. Review them: a figure may equal its source by chance.",
                sum(finding.is_newly_marked for finding in record.findings),
                file=record.subject,
            )
        )
    elif rewriting_was_asked:
        sentences.append(
            Message("Nothing was written, for the code breaks a rule. Mend that, or give --no-rules.")
        )
    yield from wrap(joined("\n", sentences))


def _changes(record: Record) -> Lines:
    for finding in sorted(record.updated or (), key=lambda each: each.line):
        change = Message(
            "updated {old} to {new}",
            old=finding.written or NOTHING,
            new=finding.measured or NOTHING,
        )
        yield printable(where(record, finding) + translate(with_figure(change, finding)))


def _findings(record: Record) -> Lines:
    shown = [*filter(is_open, record.findings), *record.not_run]
    for finding in sorted(shown, key=lambda each: each.span):
        colour = "cyan" if finding.grade == "traced" else COLOURS[finding.status]
        marks = "".join(f" {mark}" for mark in choices(finding))
        yield style(printable(where(record, finding) + translate(said(finding)) + marks), colour)


def _advice(texts: list[Record]) -> Lines:
    if any(finding.grade in ("traced", "unbacked") for each in texts for finding in each.findings):
        yield from wrap(
            Message("To confirm a figure, paste a mark after it: one from above, or one of these.")
        )
        yield "    <!-- gomme: = EXPR -->   <!-- gomme: no result -->"
        if not texts[0].was_marked:
            yield from wrap(Message("--mark writes those that are certain."))


def _rules(record: Record) -> Lines:
    for scenario in (record.scenarios[place] for place in record.divergences):
        yield from [*bold(joined(": ", [scenario.topic, scenario.name]), "red"), *trouble(scenario, 2)]
    for reason in dict.fromkeys(scenario.reason for scenario in record.having("not checked")):
        yield from wrap(Message("Some rules are not checked: {reason}.", reason=reason))


def _claims(record: Record) -> Lines:
    shown = [it for it in record.claims if it.verdict in ("qualified", "refuted") or moved(record, it)]
    for claim in shown:
        word = style(Message(str(claim.verdict)), COLOURS[str(claim.verdict)])
        said_of_it = f"{word}: {claim.id}{translate(moved(record, claim))}"
        yield from (printable(f"{record.subject}:{line}: ") + said_of_it for line in claim.lines)
        yield from claims.evidence(claim) if claim.verdict != "holds" or claim.has_moved else ()
        if claim.verdict == "refuted" and not record.constants:
            yield from claims.row(Message("why"), joined(" ", (text for text, _ in paragraphs(claim.text))))
    if names := ", ".join(claim.id for claim in record.claims if not claim.verdict):
        yield from wrap(Message("not judged, for no sentence is known to state them: {claims}", claims=names))
    if record.claims:
        yield from claims.closing([claim for claim in record.claims if claim not in shown], with_lines=True)
