"""What the terminal, the page and JUnit all say about a run, in the reader's language."""

from collections import Counter

from gomme.lesson.calls import CONSTANTS
from gomme.lesson.parts import STAGES
from gomme.locales import credit as credit
from gomme.locales import translate
from gomme.messages import Message, joined
from gomme.spec.record import Check, Claim, Record, Scenario
from gomme.spec.vocabulary import Definition

MANY_CHECKS = 5
RESTATED = Message("The claims are restated, not quoted. A language model chose their criteria.")
NO_VERDICT = Message("no verdict")


def place(claim: Claim) -> str:
    return Message.counted(
        "line {lines}", "lines {lines}", len(claim.lines), lines=", ".join(map(str, claim.lines))
    )


def deciding(condition: Check) -> tuple[str, str]:
    """Whether a condition of a claim is met, and the condition with its figures."""
    parts = {"figure": condition.name, "value": condition.observed, "relation": condition.expected}
    return Message("met") if condition.holds else Message("unmet"), Message(
        "{figure} came to {value}; if the claim is true, that must be {relation}", **parts
    )


def explained(phrase: Definition) -> list[Message]:
    """What else a step phrase can say than its example does."""
    others = [
        Message("Also {others} for `{first}`.", others=Message(others), first=first)
        for first, *rest in phrase.choices
        if (others := ", ".join(f"`{each.strip()}`" for each in rest))
    ]
    return others + [Message(phrase.note)] * bool(phrase.note)


def at_constants(record: Record) -> str:
    own = ", ".join(f"{CONSTANTS[name]} = {value}" for name, value in record.constants.items())
    if record.command == "audit":
        return own and Message("Measured at the text's own {constants}.", constants=own)
    return own and Message(
        "Measured at {constants}. The pinned figures do not apply there, so the rules and the other"
        " scenarios were not run.",
        constants=own,
    )


def first_gap(record: Record) -> str:
    """What is to be written first, if anything."""
    if record.missing:
        names = ", ".join(record.missing)
        return Message(
            "Missing: {names}. Each must stand outside any function, under that name.", names=names
        )
    gaps = sorted(record.having("not checked"), key=lambda each: [*STAGES, None].index(each.stage))
    if not (name := next(filter(None, [*record.to_write, *(each.unwritten for each in gaps)]), "")):
        return ""
    if record.divergences:
        return Message("Mend what differs, and then write {name}.", name=name)
    return Message("Write {name} first.", name=name)


def divergence(scenario: Scenario, place: int) -> str:
    stage = Message(str(scenario.stage))
    return (
        Message("Another divergence: {stage}", stage=stage)
        if place
        else Message("First divergence: {stage}", stage=stage)
    )


def when_mended(scenario: Scenario) -> str:
    """How a divergence was shown to be a mistake of its own, if that took an experiment."""
    return scenario.shown_with and Message("It fails even with {changes}.", changes=scenario.shown_with)


def other_failures(record: Record) -> list[str]:
    """What is known of the failures that lead no divergence."""
    sentences: list[str] = []
    wrong = {record.scenarios[place].part for place in record.divergences}
    if own := [each for each in record.scenarios if each.later and each.part in wrong]:
        sentences.append(
            Message.counted(
                "{n} more scenario ({stages}) fails in the same code. It may show another mistake.",
                "{n} more scenarios ({stages}) fail in the same code. They may show other mistakes.",
                len(own),
                stages=_stages_of(own),
            )
        )
    following = [each for each in record.scenarios if each.follows]
    for changes in dict.fromkeys(
        each.shown_with for each in sorted(following, key=lambda it: len(it.mended))
    ):
        passing = [each for each in following if each.shown_with == changes]
        sentences.append(
            Message.counted(
                "With {changes}, {n} other scenario ({stages}) passes.",
                "With {changes}, {n} other scenarios ({stages}) pass.",
                len(passing),
                changes=changes,
                stages=_stages_of(passing),
            )
        )
    if later := [each for each in record.scenarios if each.later and each.part not in wrong]:
        sentences.append(
            Message.counted(
                "{n} more scenario fails later ({stages}). Mend the above, then check again.",
                "{n} more scenarios fail later ({stages}). Mend the above, then check again.",
                len(later),
                stages=_stages_of(later),
            )
        )
    return sentences


def _stages_of(scenarios: list[Scenario]) -> str:
    stages = {scenario.stage for scenario in scenarios}
    return joined(", ", (Message(stage) for stage in STAGES if stage in stages))


def on_trust(record: Record) -> str:
    names = dict.fromkeys(check.name for each in record.scenarios for check in each.checks if check.trusted)
    return (
        Message("Taken on trust, for the work cannot be seen: {names}.", names=joined(", ", names))
        if names
        else ""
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
    return " ".join(numbers) + translate(
        Message.counted(", and {n} text as expected", ", and {n} texts as expected", texts)
    )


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
    return Message("Scenarios: {passed} passed, {failed} failed, {unchecked} not checked.", **parts)


def verdict_count(record: Record) -> str:
    if not (verdicts := Counter(claim.verdict for claim in record.claims)):
        return ""
    counts = [
        Message.counted("{n} holds", "{n} hold", verdicts["holds"]),
        Message("{n} qualified", n=verdicts["qualified"]),
        Message("{n} refuted", n=verdicts["refuted"]),
        Message("{n} uncheckable", n=verdicts["uncheckable"]),
    ]
    if verdicts[None]:
        counts.append(Message("{n} not judged", n=verdicts[None]))
    return Message("Claims: {counts}.", counts=joined(", ", counts))
