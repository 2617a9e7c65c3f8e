"""What `gomme audit` prints: the summary, and then a line for each finding."""

from gomme.locales import translate
from gomme.messages import Message, joined
from gomme.spec.gherkin import paragraphs
from gomme.spec.record import Claim, Record

from .conclusions import conclusion
from .findings import choices, is_open, moved, said, tallies, where
from .terminal import COLOURS, Lines, bold, trouble
from .text import printable, style, wrap
from .wording import RESTATED, at_constants, credit, deciding, on_trust, verdict_count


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
    sentences = [*tallies(record), at_constants(record), on_trust(record)]
    if record.claims:
        sentences.append(verdict_count(record))
    if record.updated is not None:
        sentences.append(
            Message.counted(
                "Wrote {file}, with {n} figure or line brought up to date.",
                "Wrote {file}, with {n} figures and lines brought up to date.",
                len(record.updated),
                file=record.subject,
            )
        )
    elif record.marked is not None:
        sentences.append(
            Message.counted(
                "Wrote {file}, with {n} new mark. Review it: a figure may equal its source by chance.",
                "Wrote {file}, with {n} new marks. Review them: a figure may equal its source by chance.",
                len(record.marked),
                file=record.subject,
            )
        )
    elif rewriting_was_asked:
        sentences.append(
            Message("Nothing was written, for the code breaks a rule. Mend that, or give --no-rules.")
        )
    for sentence in sentences:
        yield from wrap(sentence)


def _changes(record: Record) -> Lines:
    for finding in record.updated or ():
        change = Message(
            "updated {old} to {new}",
            old=finding.written or Message("nothing"),
            new=finding.measured or Message("nothing"),
        )
        source = f" ({translate(finding.figure)})" if finding.figure else ""
        yield printable(where(record, finding) + translate(change) + source)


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
        if texts[0].marked is None:
            yield from wrap(Message("--mark writes those that are certain."))


def _rules(record: Record) -> Lines:
    for scenario in (record.scenarios[place] for place in record.divergences):
        yield from [*bold(joined(": ", [scenario.topic, scenario.name]), "red"), *trouble(scenario, 2)]
    for reason in dict.fromkeys(scenario.reason for scenario in record.having("not checked")):
        yield from wrap(Message("Some rules are not checked: {reason}.", reason=reason))


def _claims(record: Record) -> Lines:
    if not record.claims:
        return
    brief: dict[str | None, list[str]] = {"holds": [], "uncheckable": [], None: []}
    for claim in record.claims:
        if claim.verdict in brief and not moved(record, claim):
            brief[claim.verdict].append(f"{claim.id}:{','.join(map(str, claim.lines))}".rstrip(":"))
        else:
            yield from _claim(record, claim)
    for verdict, names in brief.items():
        if names and verdict:
            yield from wrap(
                Message("{verdict}, by line: {claims}", verdict=Message(verdict), claims=", ".join(names))
            )
        elif names:
            yield from wrap(
                Message(
                    "not judged, for no sentence is known to state them: {claims}", claims=", ".join(names)
                )
            )
    yield from [*wrap(RESTATED), *wrap(credit())]


def _claim(record: Record, claim: Claim) -> Lines:
    verdict = str(claim.verdict)
    for line in claim.lines:
        word = style(Message(verdict), COLOURS.get(verdict))
        yield printable(f"{record.subject}:{line}: ") + f"{word}: {claim.id}{translate(moved(record, claim))}"
    indent = 4 + len(translate(Message("unmet")))
    if verdict != "holds" or claim.verdict != claim.in_the_lesson:
        yield from wrap(claim.says, indent, Message("claim"), 2)
        yield from wrap(claim.finding, indent, Message("found"), 2)
        for met, condition in map(deciding, claim.conditions):
            yield from wrap(condition, indent, met, 2)
    if verdict == "refuted" == claim.in_the_lesson and not record.constants:
        yield from wrap(
            joined(" ", (text for text, _ in paragraphs(claim.text))),
            indent,
            Message("why"),
            2,
        )
