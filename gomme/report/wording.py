"""What the terminal, the page and JUnit all say about a run."""

from collections import Counter

from gomme.spec.catalogue import RULES, SCOPES, STAGES, VERDICTS
from gomme.spec.record import Check, Claim, Finding, Record, Scenario
from gomme.spec.vocabulary import Definition
from gomme.subjects.calls import CONSTANTS
from gomme.subjects.plan import UNWRITTEN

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


def said(finding: Finding) -> str:
    """What is written, what is measured, and the figure's name."""
    written, measured, figure = finding.written[:200], finding.measured[:200], finding.figure
    if finding.status == "not checked":
        return f"not checked: {written} " + (
            f"cannot be read as the {figure}" if figure else "is bound to no figure"
        )
    if finding.kind == "suffix":
        return (
            f"the suffix of {written} must change, for it now ends in {measured} when read aloud ({figure})"
        )
    if finding.kind == "rule":
        return f"the code gives {written}, where the lesson's gives {measured} ({figure})"
    if finding.kind == "printed" and not figure:
        written, measured = (repr(line) if line else "nothing" for line in (written, measured))
    source = "the code prints" if finding.kind == "printed" else "measured"
    around = f" in “{finding.around}”" * (finding.kind == "words")
    rival = f"; {written} is the {finding.rival}" * bool(finding.rival)
    return f"written {written}{around}, {source} {measured}" + f" ({figure})" * bool(figure) + rival


def moved(record: Record, claim: Claim) -> str:
    """What other constants mean for a claim, as the end of a line."""
    if claim.verdict and claim.verdict != claim.in_the_lesson:
        return f", where the lesson's verdict is {claim.in_the_lesson}"
    return (
        ", but reread it: it speaks of one run"
        if record.constants and claim.scope == SCOPES["this-seed"]
        else ""
    )


def at_constants(record: Record) -> str:
    own = ", ".join(f"{CONSTANTS[name]} = {value}" for name, value in record.constants.items())
    return own and f"Measured at the text's own {own}."


def tallies(record: Record) -> list[str]:
    """What an audit checked."""

    def tally(*kinds: str) -> str:
        statuses = [finding.status for finding in record.findings if finding.kind in kinds]
        return f"{statuses.count('passed')} of {len(statuses)}"

    rules = [scenario.status for scenario in record.scenarios if scenario.topic in RULES]
    return [
        f"Code: {rules.count('passed')} of the rules' {len(rules)} scenarios pass.",
        f"Printed blocks: {tally('printed')} lines are what the code prints.",
        f"Prose: {tally('digits')} figures in digits are right,"
        f" {tally('words', 'fraction')} in words, {tally('code')} codes.",
    ]


def first_gap(record: Record) -> str:
    """What is to be written first, if anything."""
    if record.missing:
        return f"Missing: {', '.join(record.missing)}. Each must stand outside any function, under that name."
    by_stage = sorted(record.having("not checked"), key=lambda each: [*STAGES, None].index(each.stage))
    unwritten = [each.reason for each in by_stage if each.reason.endswith(UNWRITTEN)]
    advice = "Mend what differs, and then write {}." if record.divergences else "Write {} first."
    return advice.format(unwritten[0].removesuffix(UNWRITTEN)) if unwritten else ""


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
    if record.command == "audit":
        wrong = [finding.status for finding in record.findings].count("failed")
        if wrong or failed:
            return f"{count(wrong or failed, 'thing in the text needs', 'things in the text need')} mending."
        return (
            "The text's figures are right."
            if record.result == "holds"
            else "Nothing differs, but not all was checked."
        )
    if record.command == "check":
        saw_code = any("output" not in scenario.tags for scenario in record.scenarios)
        if (known := sum(each.known for each in record.scenarios)) and not record.status():
            return f"It does not conform yet: {count(known, 'known failure')}, and no other."
        if failed and not record.divergences:
            return "The list of known failures is out of date."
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
