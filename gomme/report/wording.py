"""What the terminal, the page and JUnit all say about a run."""

from collections import Counter

from gomme.spec.catalogue import RULES, VERDICTS
from gomme.spec.record import Record, Scenario

from .text import count

MANY_CHECKS = 5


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
    if not record.scenarios:
        return "There was nothing to run."
    if wrong := [claim.id for claim in record.claims if claim.verdict == "refuted"]:
        return (
            f"Every scenario passed. The lesson is wrong in {count(len(wrong), 'claim')}: {', '.join(wrong)}."
        )
    return "Every scenario passed."
