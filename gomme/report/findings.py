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
    if finding.status == "failed" or finding.grade == "confirmed":
        return finding.status
    return finding.grade or finding.status


def said(finding: Finding) -> str:
    if finding.note and finding.grade not in ("traced", "unbacked", "no result"):
        return finding.note
    written, measured = (translate(it)[:LONGEST] for it in (finding.written, finding.measured))
    if finding.grade == "traced" and finding.sources:
        return Message.counted(
            "traced: {written} equals {n} source",
            "traced: {written} equals {n} sources",
            len(finding.sources),
            written=written,
        )
    text = _template(finding).filled(
        written=written, measured=measured, around=finding.around, why=finding.note
    )
    return with_figure(text, finding)


def with_figure(text: str, finding: Finding) -> str:
    return Message("{text} ({figure})", text=text, figure=finding.figure) if finding.figure else text


def _template(finding: Finding) -> Message:
    match finding:
        case Finding(kind="assertion", status="passed"):
            return Message("the assertion holds: {written}")
        case Finding(kind="assertion"):
            return Message("the assertion is false: {written}")
        case Finding(grade="no result"):
            return Message("no result: {written}")
        case Finding(grade="traced"):
            return Message("traced: {written} equals many sources")
        case Finding(grade="unbacked", note="", kind="digits"):
            return Message("unbacked: {written} equals no source")
        case Finding(grade="unbacked", note=""):
            return Message("unbacked: {written} in “{around}” has no mark")
        case Finding(grade="unbacked"):
            return Message("unbacked: {written}; {why}")
        case Finding(kind="rule"):
            return Message("the code gives {written}, where the lesson's gives {measured}")
        case Finding(kind="printed", written=""):
            return Message("a printed line is missing after this one: {measured}")
        case Finding(kind="printed", measured=""):
            return Message("the code does not print this line: {written}")
        case Finding(kind="printed"):
            return Message("written {written!r}, the code prints {measured!r}")
        case Finding(status="passed", is_newly_marked=True):
            return Message("newly marked: {written}")
        case Finding(status="passed"):
            return Message("confirmed: {written}")
        case Finding(kind="words" | "fraction"):
            return Message("wrong: written {written} in “{around}”, measured {measured}")
    return Message("wrong: written {written}, measured {measured}")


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

    done = _above_zero(
        Message.counted("{n} figure", "{n} figures", figures),
        Message.counted("{n} printed line", "{n} printed lines", compared["printed"]),
        Message.counted("{n} assertion", "{n} assertions", compared["assertion"]),
    )
    left = _above_zero(
        Message.counted("{n} figure", "{n} figures", loose),
        Message.counted("{n} block of output", "{n} blocks of output", blocks),
    )
    return Message("{verdict} Compared: {done}. Not compared: {left}.", verdict=verdict, done=done, left=left)


def _above_zero(*counts: Message) -> str:
    return joined(", ", (count for count in counts if count.parts["n"])) or NOTHING


def tallies(record: Record) -> list[str]:
    """What an audit checked. The grades are counted apart, and what the text has none of is left out."""
    sentences: list[str] = [
        Message("Figures in digits: {grades}.", grades=joined(", ", _grades(record, "digits")))
    ]
    if (words := _above_zero(*_grades(record, "words", "fraction", "code"))) is not NOTHING:
        sentences.append(Message("Number words and codes: {grades}.", grades=words))
    if rules := [scenario.status for scenario in record.scenarios if scenario.topic in RULES]:
        parts = {"some": rules.count("passed"), "all": len(rules)}
        sentences.append(Message("Code: {some} of the rules' {all} scenarios pass.", **parts))
    return sentences


def _grades(record: Record, *kinds: str) -> list[Message]:
    counts = Counter(
        "wrong" if it.status == "failed" else it.grade for it in record.findings if it.kind in kinds
    )
    return [
        Message("{n} confirmed", n=counts["confirmed"]),
        Message("{n} wrong", n=counts["wrong"]),
        Message("{n} traced", n=counts["traced"]),
        Message("{n} unbacked", n=counts["unbacked"]),
        Message("{n} no result", n=counts["no result"]),
    ]
