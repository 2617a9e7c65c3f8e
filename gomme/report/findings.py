"""What the terminal, the page and JUnit say of an audited text and its findings."""

from collections import Counter

from gomme.lesson.catalogue import RULES, SCOPES
from gomme.locales import translate
from gomme.messages import Message, joined
from gomme.spec.record import Claim, Finding, Record

LONGEST = 200
IN_PROSE = ("digits", "words", "fraction", "code")


def where(record: Record, finding: Finding) -> str:
    """A place in the form that editors and CI logs can follow."""
    cell = translate(Message("cell {cell}", cell=finding.cell)) + ": " if finding.cell else ""
    return f"{record.subject}:{finding.line}: {cell}"


def is_open(finding: Finding) -> bool:
    """Whether the author has anything to do about it, or to review."""
    return finding.status != "passed" or finding.grade == "traced"


def said(finding: Finding) -> str:
    written, measured = (translate(it)[:LONGEST] for it in (finding.written, finding.measured))
    parts = {"written": written, "measured": measured}
    if finding.kind == "assertion" and not finding.note:
        if finding.status == "passed":
            return Message("the assertion holds: {written}", **parts)
        return Message("the assertion is false: {written}", **parts)
    if finding.grade in ("traced", "unbacked", "no result"):
        return _unconfirmed(finding, written)
    if finding.note:
        return finding.note

    text: str
    if finding.kind == "suffix":
        text = Message(
            "the suffix of {written} must change, for it now ends in {measured} when read aloud", **parts
        )
    elif finding.kind == "rule":
        text = Message("the code gives {written}, where the lesson's gives {measured}", **parts)
    elif finding.kind == "printed":
        text = _printed_line(finding, written, measured)
    elif finding.status == "passed":
        text = Message("confirmed: {written}", **parts)
    elif finding.kind in ("words", "fraction"):
        text = Message(
            "wrong: written {written} in “{around}”, measured {measured}", around=finding.around, **parts
        )
    else:
        text = Message("wrong: written {written}, measured {measured}", **parts)
    return Message("{text} ({figure})", text=text, figure=finding.figure) if finding.figure else text


def _printed_line(finding: Finding, written: str, measured: str) -> str:
    if not written:
        return Message("a printed line is missing after this one: {measured}", measured=measured)
    if not measured:
        return Message("the code does not print this line: {written}", written=written)
    if not finding.figure:
        written, measured = repr(written), repr(measured)
    return Message("written {written}, the code prints {measured}", written=written, measured=measured)


def _unconfirmed(finding: Finding, written: str) -> str:
    if finding.grade == "no result":
        return Message("no result: {written}", written=written)
    if finding.grade == "traced":
        count = len(finding.sources) + finding.more_sources
        return Message.counted(
            "traced: {written} equals {n} source",
            "traced: {written} equals {n} sources",
            count,
            written=written,
        )
    if finding.note:
        return Message("unbacked: {written}; {why}", written=written, why=finding.note)
    if finding.kind != "digits":
        return Message(
            "unbacked: {written} in “{around}” has no mark", written=written, around=finding.around
        )
    text = Message("unbacked: {written} equals no source", written=written)
    if finding.proposal:
        return Message(
            "{text}; where it was printed, the code now prints {value}", text=text, value=finding.proposal
        )
    return text


def choices(finding: Finding) -> list[str]:
    """The marks that an author may write after a figure that is not confirmed."""
    if finding.grade not in ("traced", "unbacked"):
        return []
    names = [source.name for source in finding.sources] or ["= EXPR"]
    return [f"<!-- gomme: {name} -->" for name in [*names, "no result"]]


def moved(record: Record, claim: Claim) -> str:
    """What other constants mean for a claim, as the end of a line."""
    if claim.verdict and claim.in_the_lesson and claim.verdict != claim.in_the_lesson:
        return Message(", where the lesson's verdict is {verdict}", verdict=Message(claim.in_the_lesson))
    if (
        claim.verdict
        and record.command == "audit"
        and record.constants
        and claim.scope == SCOPES["this-seed"]
    ):
        return Message(", but reread it: it speaks of one run")
    return ""


def conclusion(record: Record) -> str:
    statuses = Counter(finding.status for finding in record.findings)
    grades = Counter(finding.grade for finding in record.findings)
    if wrong := statuses["failed"] or len(record.having("failed")):
        return Message.counted(
            "{n} thing in the text needs mending.", "{n} things in the text need mending.", wrong
        )
    if unbacked := grades["unbacked"]:
        return Message.counted(
            "Nothing is shown to be wrong, but {n} figure is unbacked.",
            "Nothing is shown to be wrong, but {n} figures are unbacked.",
            unbacked,
        )
    if traced := grades["traced"]:
        return Message.counted(
            "Nothing is shown to be wrong, but {n} figure is only traced, and not confirmed.",
            "Nothing is shown to be wrong, but {n} figures are only traced, and not confirmed.",
            traced,
        )
    if record.result != "holds":
        return Message("Nothing differs, but not all was checked.")
    return Message("The text's figures are right.")


def tallies(record: Record) -> list[str]:
    """What an audit checked. The grades are counted apart, and what the text has none of is left out."""
    sentences: list[str] = [Message("Figures in digits: {grades}.", grades=_grades(record, "digits"))]
    if words := _grades(record, "words", "fraction", "code", only_those_found=True):
        sentences.append(Message("Number words and codes: {grades}.", grades=words))
    if assertions := _share(record, "assertion"):
        sentences.append(Message("Assertions: {share} hold.", share=assertions))
    if lines := _share(record, "printed"):
        sentences.append(Message("Printed blocks: {lines} lines are what the code prints.", lines=lines))
    if record.not_run:
        sentences.append(Message("Blocks that were not run: {n}.", n=len(record.not_run)))
    if rules := [scenario.status for scenario in record.scenarios if scenario.topic in RULES]:
        parts = {"some": rules.count("passed"), "all": len(rules)}
        sentences.append(Message("Code: {some} of the rules' {all} scenarios pass.", **parts))
    return sentences


def _grades(record: Record, *kinds: str, only_those_found: bool = False) -> str:
    found = [finding for finding in record.findings if finding.kind in kinds]
    counts = Counter("wrong" if finding.status == "failed" else finding.grade for finding in found)
    words = {
        "confirmed": Message("{n} confirmed", n=counts["confirmed"]),
        "wrong": Message("{n} wrong", n=counts["wrong"]),
        "traced": Message("{n} traced", n=counts["traced"]),
        "unbacked": Message("{n} unbacked", n=counts["unbacked"]),
        "no result": Message("{n} no result", n=counts["no result"]),
    }
    return joined(", ", (text for grade, text in words.items() if counts[grade] or not only_those_found))


def _share(record: Record, kind: str) -> str:
    statuses = [finding.status for finding in record.findings if finding.kind == kind]
    return Message("{some} of {all}", some=statuses.count("passed"), all=len(statuses)) if statuses else ""
