"""What the terminal, the page and JUnit say of an audited text and its findings."""

from collections import Counter

from gomme.lesson.catalogue import RULES, SCOPES
from gomme.locales import translate
from gomme.messages import NOTHING, Message, joined
from gomme.spec.finding import Finding, FindingKind
from gomme.spec.record import Claim, Record

LONGEST = 200
IN_PROSE: tuple[FindingKind, ...] = ("digits", "words", "fraction", "code")


def where(record: Record, finding: Finding) -> str:
    """A place in the form that editors and CI logs can follow."""
    cell = translate(Message("cell {cell}", cell=finding.cell)) + ": " if finding.cell else ""
    return f"{record.subject}:{finding.line}: {cell}"


def is_open(finding: Finding) -> bool:
    """Whether the author has anything to do about it, or to review."""
    return finding.status != "passed" or finding.grade == "traced"


def look(finding: Finding) -> str:
    """The word by which the page shows it."""
    if finding.is_newly_marked and finding.status == "passed":
        return Message("to review")
    return (
        finding.status
        if finding.status == "failed" or finding.grade in (None, "confirmed")
        else str(finding.grade)
    )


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
    if finding.kind == "rule":
        text = Message("the code gives {written}, where the lesson's gives {measured}", **parts)
    elif finding.kind == "printed":
        text = _printed_line(finding, written, measured)
    elif finding.status == "passed":
        form = (
            Message("newly marked: {written}") if finding.is_newly_marked else Message("confirmed: {written}")
        )
        text = form.filled(**parts)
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
    return Message("written {written!r}, the code prints {measured!r}", written=written, measured=measured)


def _unconfirmed(finding: Finding, written: str) -> str:
    if finding.grade == "no result":
        return Message("no result: {written}", written=written)
    if finding.grade == "traced":
        if not (count := len(finding.sources)):
            return Message("traced: {written} equals many sources", written=written)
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
    return Message("unbacked: {written} equals no source", written=written)


def choices(finding: Finding) -> list[str]:
    """The likeliest marks for a traced figure."""
    return [f"<!-- gomme: {source.name} -->" for source in finding.sources if finding.grade == "traced"]


def moved(record: Record, claim: Claim) -> str:
    """What other constants mean for a claim, as the end of a line."""
    if claim.has_moved:
        return Message(", where the lesson's verdict is {verdict}", verdict=Message(str(claim.in_the_lesson)))
    if (
        claim.verdict
        and record.command == "audit"
        and record.constants
        and claim.scope == SCOPES["this-seed"]
    ):
        return Message(", but reread it: it speaks of one run")
    return ""


def conclusion(record: Record) -> str:
    """The verdict on a text or a series, with what was compared and how much was not."""
    texts = record.texts or [record]
    findings = [finding for text in texts for finding in text.findings]
    compared = Counter(each.kind for each in findings if each.is_compared)
    figures = sum(compared[kind] for kind in IN_PROSE)
    loose = sum(
        each.kind in IN_PROSE and not each.is_compared and each.grade != "no result" for each in findings
    )
    blocks = sum(each.looks_like_output for text in texts for each in text.not_run)
    is_whole = record.result == "holds" and not (loose or blocks)
    if faulty := sum(bool(text.fault) for text in texts):
        verdict = Message.counted("{n} text could not be run.", "{n} texts could not be run.", faulty)
    elif wrong := sum(each.status == "failed" for each in findings) or len(record.having("failed")):
        verdict = Message.counted("{n} thing needs mending.", "{n} things need mending.", wrong)
    elif figures and is_whole:
        verdict = (
            Message("The texts' figures are right.")
            if texts[1:]
            else Message("The text's figures are right.")
        )
    else:
        verdict = Message("Nothing is shown to be wrong.")

    done = [
        _some(figures, Message.counted("{n} figure", "{n} figures", figures)),
        _some(n := compared["printed"], Message.counted("{n} printed line", "{n} printed lines", n)),
        _some(n := compared["assertion"], Message.counted("{n} assertion", "{n} assertions", n)),
    ]
    left = [
        _some(loose, Message.counted("{n} figure", "{n} figures", loose)),
        _some(blocks, Message.counted("{n} block of output", "{n} blocks of output", blocks)),
    ]
    return Message(
        "{verdict} Compared: {done}. Not compared: {left}.",
        verdict=verdict,
        done=joined(", ", done) or NOTHING,
        left=joined(", ", left) or NOTHING,
    )


def _some(count: int, words: str) -> str:
    return words if count else ""


def tallies(record: Record) -> list[str]:
    """What an audit checked. The grades are counted apart, and what the text has none of is left out."""
    sentences: list[str] = [Message("Figures in digits: {grades}.", grades=_grades(record, "digits"))]
    if words := _grades(record, "words", "fraction", "code", only_those_found=True):
        sentences.append(Message("Number words and codes: {grades}.", grades=words))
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
