"""What the terminal, the page and JUnit all say about a run, in the reader's language."""

from collections import Counter

from gomme.locales import t, tn, translate
from gomme.messages import Message, joined
from gomme.spec.catalogue import RULES, SCOPES, STAGES
from gomme.spec.record import Check, Claim, Finding, Record, Scenario
from gomme.spec.vocabulary import Definition
from gomme.subjects.calls import CONSTANTS

MANY_CHECKS = 5
RESTATED = Message(
    "The claims are restated, not quoted, and their criteria are model-labelled: a language model chose them."
)
NO_VERDICT = Message("no verdict")


def credit() -> str:
    """Who made the translation. English needs no such word."""
    key = Message("translator-credits")
    return "" if t(key) == key else t(key)


def place(claim: Claim) -> str:
    return tn("line {lines}", "lines {lines}", len(claim.lines), lines=", ".join(map(str, claim.lines)))


def deciding(condition: Check) -> tuple[str, str]:
    """Whether a condition of a claim is met, and the condition with its figures."""
    parts = {"figure": condition.name, "value": condition.observed, "relation": condition.expected}
    return t("met") if condition.holds else t("unmet"), t("{figure} ({value}) {relation}", **parts)


def explained(phrase: Definition) -> list[Message]:
    """What else a step phrase can say than its example does."""
    others = [
        Message("Also {others} for `{first}`.", others=Message(others), first=first)
        for first, *rest in phrase.choices
        if (others := ", ".join(f"`{each.strip()}`" for each in rest))
    ]
    return others + [Message(phrase.note)] * bool(phrase.note)


def said(finding: Finding) -> Message:
    """What is written, what is measured, and the figure's name."""
    written, measured = (translate(it)[:200] for it in (finding.written, finding.measured))
    figure = finding.figure
    if finding.kind == "printed" and not figure:
        written, measured = (repr(line) if line else t("nothing") for line in (written, measured))
    parts = {"written": written, "measured": measured, "figure": figure, "around": finding.around}
    if finding.status == "not checked" and figure:
        return Message("not checked: {written} cannot be read as the {figure}", **parts)
    if finding.status == "not checked":
        return Message("not checked: {written} is bound to no figure", **parts)
    if finding.kind == "suffix":
        text = Message(
            "the suffix of {written} must change, for it now ends in {measured} when read aloud", **parts
        )
    elif finding.kind == "rule":
        text = Message("the code gives {written}, where the lesson's gives {measured}", **parts)
    elif finding.kind == "printed":
        text = Message("written {written}, the code prints {measured}", **parts)
    elif finding.kind == "words":
        text = Message("written {written} in “{around}”, measured {measured}", **parts)
    else:
        text = Message("written {written}, measured {measured}", **parts)
    text = Message("{text} ({figure})", text=text, figure=figure) if figure else text
    if not (rival := finding.rival):
        return text
    if isinstance(rival, Message) and translate(rival) != rival:  # the English name is the one to bind it by
        rival = Message("{name} / `{typed}`", name=rival, typed=rival.english)
    return Message("{text}; {written} is the {rival}", text=text, written=written, rival=rival)


def moved(record: Record, claim: Claim) -> str:
    """What other constants mean for a claim, as the end of a line."""
    if claim.verdict and claim.in_the_lesson and claim.verdict != claim.in_the_lesson:
        return t(", where the lesson's verdict is {verdict}", verdict=Message(claim.in_the_lesson))
    if record.constants and claim.scope == SCOPES["this-seed"]:
        return t(", but reread it: it speaks of one run")
    return ""


def at_constants(record: Record) -> str:
    own = ", ".join(f"{CONSTANTS[name]} = {value}" for name, value in record.constants.items())
    return own and t("Measured at the text's own {constants}.", constants=own)


def tallies(record: Record) -> list[str]:
    """What an audit checked."""

    def tally(*kinds: str) -> str:
        statuses = [finding.status for finding in record.findings if finding.kind in kinds]
        return t("{some} of {all}", some=statuses.count("passed"), all=len(statuses))

    rules = [scenario.status for scenario in record.scenarios if scenario.topic in RULES]
    prose = {"digits": tally("digits"), "words": tally("words", "fraction"), "codes": tally("code")}
    return [
        t("Code: {some} of the rules' {all} scenarios pass.", some=rules.count("passed"), all=len(rules)),
        t("Printed blocks: {lines} lines are what the code prints.", lines=tally("printed")),
        t("Prose: {digits} figures in digits are right, {words} in words, {codes} codes.", **prose),
    ]


def first_gap(record: Record) -> str:
    """What is to be written first, if anything."""
    if record.missing:
        names = ", ".join(record.missing)
        return Message(
            "Missing: {names}. Each must stand outside any function, under that name.", names=names
        )
    for each in sorted(record.having("not checked"), key=lambda each: [*STAGES, None].index(each.stage)):
        if isinstance(each.reason, Message) and each.reason.key == "program.unwritten":
            if record.divergences:
                return Message("Mend what differs, and then write {name}.", **each.reason.parts)
            return Message("Write {name} first.", **each.reason.parts)
    return ""


def divergence(scenario: Scenario, place: int) -> str:
    stage = t(str(scenario.stage))
    return (
        t("Another divergence: {stage}", stage=stage)
        if place
        else t("First divergence: {stage}", stage=stage)
    )


def when_mended(scenario: Scenario) -> str:
    """How a divergence was shown to be a mistake of its own, if that took an experiment."""
    stages = joined(", ", map(Message, scenario.mended))
    return stages and t("It still fails with these put right: {stages}.", stages=stages)


def other_failures(record: Record) -> list[str]:
    """What is known of the failures that lead no divergence."""
    sentences = []
    if following := [each for each in record.scenarios if each.follows]:
        sentences.append(
            tn(
                "{n} more failure ({stages}) goes away once the above is put right.",
                "{n} more failures ({stages}) go away once the above is put right.",
                len(following),
                stages=_stages_of(following),
            )
        )
    if later := [each for each in record.scenarios if each.later]:
        sentences.append(
            tn(
                "{n} more failure comes later ({stages}). Mend the above, then check again.",
                "{n} more failures come later ({stages}). Mend the above, then check again.",
                len(later),
                stages=_stages_of(later),
            )
        )
    return sentences


def _stages_of(scenarios: list[Scenario]) -> str:
    stages = {scenario.stage for scenario in scenarios}
    return ", ".join(t(stage) for stage in STAGES if stage in stages)


def on_trust(record: Record) -> str:
    names = dict.fromkeys(check.name for each in record.scenarios for check in each.checks if check.trusted)
    return (
        t("Taken on trust, for the work cannot be seen: {names}.", names=joined(", ", names)) if names else ""
    )


def measured(scenario: Scenario) -> str:
    """A scenario's measured values in a line."""
    values: list[str] = [translate(check.observed) for check in scenario.checks]
    if len(values) == 1:
        return values[0]
    if len(values) <= MANY_CHECKS and len(named := str(translate(scenario.measured))) <= 140:
        return named
    numbers = [value for value in values if value.lstrip("+-")[:1].isdigit()]
    if not (texts := len(values) - len(numbers)):
        return " ".join(numbers)
    return " ".join(numbers) + tn(", and {n} text as expected", ", and {n} texts as expected", texts)


def failure_rows(scenario: Scenario) -> list[tuple[Message, str]]:
    if not (failure := scenario.failure):
        return []
    rows = [
        (Message("call"), failure.call),
        (Message("figure"), failure.figure),
        (Message("expected"), failure.expected),
        (Message("observed"), failure.observed),
        (Message("detail"), failure.detail),
        (Message("likely cause"), failure.cause),
    ]
    return [(label, text) for label, text in rows if text]


def scenario_count(record: Record) -> str:
    statuses = Counter(scenario.status for scenario in record.scenarios)
    parts = {"passed": statuses["passed"], "failed": statuses["failed"], "unchecked": statuses["not checked"]}
    return t("Scenarios: {passed} passed, {failed} failed, {unchecked} not checked.", **parts)


def verdict_count(record: Record) -> str:
    verdicts = Counter(claim.verdict for claim in record.claims)
    counts = [
        tn("{n} holds", "{n} hold", verdicts["holds"]),
        t("{n} qualified", n=verdicts["qualified"]),
        t("{n} refuted", n=verdicts["refuted"]),
        t("{n} uncheckable", n=verdicts["uncheckable"]),
        t("{n} without a verdict", n=verdicts[None]) if verdicts[None] else "",
    ]
    return t("Claims: {counts}.", counts=joined(", ", counts))
