"""What `gomme audit` prints: the summary, and then a line for each finding."""

from gomme.locales import translate
from gomme.messages import Message, joined
from gomme.spec.gherkin import paragraphs
from gomme.spec.record import Claim, Finding, Record

from .conclusions import conclusion
from .findings import choices, is_open, moved, said, tallies, where
from .terminal import COLOURS, Lines, bold, trouble
from .text import printable, style, wrap
from .wording import RESTATED, at_constants, credit, deciding, on_trust, verdict_count


def text(record: Record, rewriting_was_asked: bool) -> str:
    sections = [
        _summary(record, rewriting_was_asked),
        _changes(record),
        _findings(record),
        _rules(record),
        _claims(record),
    ]
    return "\n\n".join(section for lines in sections if (section := "\n".join(lines).strip("\n")))


def _summary(record: Record, rewriting_was_asked: bool) -> Lines:
    yield from bold(conclusion(record), {"holds": "green", "incomplete": "yellow"}.get(record.result, "red"))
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
        yield style(
            printable(where(record, finding) + translate(said(finding)) + _sources(record, finding)), colour
        )
        if record.marked is not None:
            yield from (printable(f"    {mark}") for mark in choices(finding))
    if record.marked is None and any(choices(finding) for finding in shown):
        yield ""
        yield from wrap(Message("To confirm these figures, run again with --mark OUT, and review its marks."))


def _sources(record: Record, finding: Finding) -> str:
    """After --mark, they are listed as marks to choose from instead."""
    if finding.grade != "traced" or record.marked is not None:
        return ""
    return (
        ": "
        + "; ".join(source.name for source in finding.sources)
        + ("; ..." if finding.more_sources else "")
    )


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
