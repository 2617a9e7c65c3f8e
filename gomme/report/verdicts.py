"""What `gomme verify` prints."""

from typing import Any

from click import style

from gomme.spec.record import Claim, Record, Scenario, Step

from .terminal import COLOURS, Lines, bold, heading, mark, scenario_lines, summary, tally, trouble
from .text import WIDTH, columns, wrap
from .wording import RESTATED, deciding, place


def in_brief(record: Record, with_seeds: bool) -> str:
    """The result first. A failure is shown in full."""
    lines = [*summary(record, first=True), "", *tally(record), ""]
    for scenario in record.scenarios:
        if scenario.status != "passed":
            lines += [heading(scenario.topic, scenario.status), *scenario_lines(scenario), ""]
    for verdict in (None, "refuted", "qualified"):
        lines += [line for claim in record.claims if claim.verdict == verdict for line in _claim(claim)]
    for claim in (claim for claim in record.claims if claim.caveat):
        lines += [_label(claim), *wrap(claim.caveat, 12, "     but")]
    lines += ["", *(_seeds(record.seeds) if with_seeds and record.seeds else ()), *wrap(RESTATED)]
    return "\n".join([*lines, "See more with --verbose, --rule GM5, --claim ID or --html FILE."])


def in_detail(record: Record, experiments: bool) -> str:
    lines: list[str] = []
    for rule in record.rules:
        lines += [heading(f"{rule.id:<5}{rule.title}", rule.status)]
        lines += [line for scenario in record.of(rule.id) for line in scenario_lines(scenario)] + [""]
    for claim in record.claims:
        scenarios = record.of(claim.id)
        if experiments:
            lines += _experiment(claim, scenarios)
            continue
        lines += [*_claim(claim), *wrap(claim.caveat, 12, "     but"), *_figures(claim.caveat_figure)]
        lines += wrap(claim.scope or "", 12, "    true of")
        lines += [line for each in scenarios if each.status != "passed" for line in scenario_lines(each)]
    if record.claims:
        lines += [""] * (not experiments) + [*wrap(RESTATED), ""]
    if record.seeds:
        lines += _seeds(record.seeds)
    return "\n".join([*lines, *summary(record)])


def _label(claim: Claim) -> str:
    word = style(f"{claim.verdict or 'no verdict':<12}", COLOURS.get(claim.verdict or "failed"), bold=True)
    return word + claim.id + place(claim).rjust(WIDTH - 12 - len(claim.id))


def _figures(text: str) -> list[str]:
    return [style(line, "cyan") for line in wrap(text, 12)]


def _claim(claim: Claim) -> Lines:
    yield _label(claim)
    yield from wrap(claim.says, 12, "     claim")
    yield from wrap(claim.finding, 12, "     found")
    for met, condition in map(deciding, claim.conditions):
        yield from (style(line, "cyan") for line in wrap(condition, 12, f"     {met}"))


def _experiment(claim: Claim, scenarios: list[Scenario]) -> Lines:
    yield heading(claim.id, claim.verdict or "no verdict")
    for label, text in (
        ("claim", claim.says),
        ("where", f"{place(claim)}: {claim.section}"),
        ("true of", claim.scope or ""),
    ):
        yield from wrap(text, 11, f"  {label}")
    for paragraph in claim.text.split("\n\n"):
        yield from ["", *wrap(" ".join(paragraph.split()), 2)]
    for scenario in scenarios:
        yield from [
            "",
            mark(scenario.status) + style(scenario.name, bold=True),
            *wrap(" ".join(scenario.text.split()), 7),
        ]
        yield from (line for step in scenario.steps for line in _step(step))
        yield from trouble(scenario, 9)
    yield ""


def _step(step: Step) -> Lines:
    yield from wrap(f"{step.keyword} {step.text}", 9)
    rows = [(check.name, check.expected, check.observed) for check in step.checks]
    if step.table and rows:
        yield from columns([("", "expected", "measured"), *rows], 11)
    elif rows:
        yield from (style(line, "cyan") for line in wrap("measured " + rows[0][2], 11))


def _seeds(seeds: dict[str, Any]) -> Lines:
    rows = [
        (name, f"{each['lesson']:.4f}", f"{each['mean']:.4f}", f"{each['low']:.3f}-{each['high']:.3f}")
        for name, each in seeds["figures"].items()
    ]
    yield from bold(f"Over seeds 1 to {seeds['count']}")
    yield from [*columns([("", "lesson's seed", "mean", "central 95%"), *rows]), ""]
