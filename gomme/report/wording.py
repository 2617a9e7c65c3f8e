"""What the terminal, the page and JUnit all say about a run."""

from collections import Counter

from gomme.spec.catalogue import RULES, VERDICTS
from gomme.spec.record import Check, Claim, Record, Scenario
from gomme.spec.vocabulary import Definition

from .text import count

MANY_CHECKS = 5
RESTATED = "The claims are restated, not quoted, and their criteria are model-labelled."


def place(claim: Claim) -> str:
    return f"line{'s' * (len(claim.lines) > 1)} {', '.join(map(str, claim.lines))}"


def deciding(condition: Check) -> tuple[str, str]:
    """Whether a condition of a claim is met, and the condition with its figures."""
    return (
        "met" if condition.holds else "unmet",
        f"{condition.name} ({condition.observed}) {condition.expected}",
    )


def explained(phrase: Definition) -> str:
    """What else a step phrase can say than its example does."""
    others = [
        "Also " + ", ".join(f"`{it.strip()}`" for it in rest) + f" for `{first}`."
        for first, *rest in phrase.choices
    ]
    return " ".join([*others, phrase.note]).strip()


def on_trust(record: Record) -> str:
    names = dict.fromkeys(check.name for each in record.scenarios for check in each.checks if check.trusted)
    return f"Taken on trust, for the work cannot be seen: {', '.join(names)}." if names else ""


def measured(scenario: Scenario) -> str:
    """A scenario's measured values in a line."""
    checks = scenario.checks
    if len(checks) == 1:
        return checks[0].observed
    if len(checks) <= MANY_CHECKS and len(scenario.measured) <= 140:
        return scenario.measured
    numbers = [check.observed for check in checks if check.observed.lstrip("+-")[:1].isdigit()]
    others = count(len(checks) - len(numbers), "text")
    return " ".join(numbers) + (f", and {others} as expected" if len(numbers) < len(checks) else "")


def failure_rows(scenario: Scenario) -> list[tuple[str, str]]:
    if not (failure := scenario.failure):
        return []
    rows = [
        ("call", failure.call),
        ("figure", failure.figure),
        ("expected", failure.expected),
        ("observed", failure.observed),
        ("detail", failure.detail),
        ("likely cause", failure.cause),
    ]
    return [(label, text) for label, text in rows if text]


def scenario_count(record: Record) -> str:
    statuses = Counter(scenario.status for scenario in record.scenarios)
    return ", ".join(f"{statuses[status]} {status}" for status in ("passed", "failed", "not checked"))


def verdict_count(record: Record) -> str:
    verdicts = Counter(claim.verdict for claim in record.claims)
    counts = [f"{verdicts[verdict]} {verdict}" for verdict in VERDICTS]
    counts[0] = count(verdicts["holds"], "holds", "hold")
    return ", ".join(counts + [f"{verdicts[None]} without a verdict"] * bool(verdicts[None]))


def conclusion(record: Record) -> str:
    """It keeps a lesson that is wrong apart from a scenario that failed."""
    failed, unchecked = len(record.having("failed")), len(record.having("not checked"))
    if record.fault:
        return "It could not be run."
    if record.command == "check":
        saw_code = any("output" not in scenario.tags for scenario in record.scenarios)
        if failed and saw_code:
            stage = record.scenarios[record.divergences[0]].stage
            return f"It differs from the lesson. First divergence: {stage}."
        if failed:
            return "Its printout differs from the lesson's."
        if unchecked:
            return f"Nothing differs, but {count(unchecked, 'scenario was', 'scenarios were')} not checked."
        part = f" to {', '.join(rule.id for rule in record.rules)}" * (len(record.rules) < len(RULES))
        return f"It conforms{part}." if saw_code else f"Its printout conforms{part}. Its code was not seen."
    if failed or unchecked:
        return (
            f"{count(failed + unchecked, 'scenario')} did not pass. That is a fault here, not in the lesson."
        )
    if undecided := [claim.id for claim in record.claims if not claim.verdict]:
        return f"No criterion decides {', '.join(undecided)}. That is a fault here, not in the lesson."
    if not record.scenarios:
        return "There was nothing to run."
    wrong = sum(claim.verdict == "refuted" for claim in record.claims)
    if wrong and len(record.rules) == len(RULES):
        return (
            f"The lesson's figures are right, but {count(wrong, 'explanation is', 'explanations are')} not."
        )
    return "Every scenario passed." + f" {count(wrong, 'claim is', 'claims are')} refuted." * bool(wrong)
