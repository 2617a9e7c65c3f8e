"""The run record for a terminal or a CI log. Colour only repeats what the words say."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from click import style

from gomme.spec.record import Claim, Record, Scenario, Step

from .text import WIDTH, columns, count, printable, wrap
from .wording import conclusion, failure_rows, measured, scenario_count, verdict_count

Lines = Iterator[str]
MARKS = {"passed": "ok", "failed": "FAIL", "not checked": "SKIP"}
COLOURS = {"passed": "green", "failed": "red", "not checked": "yellow"}
COLOURS |= {"holds": "green", "qualified": "yellow", "refuted": "magenta", "uncheckable": "blue"}


def verified(record: Record, in_full: bool = False) -> str:
    lines: list[str] = []
    for rule in record.rules:
        lines += [_heading(f"{rule.id:<5}{rule.title}", rule.status)]
        lines += [line for scenario in record.of(rule.id) for line in _scenario(scenario)] + [""]
    if record.claims and not in_full:
        lines += [_heading("The lesson's claims", "true of"), ""]
    for claim in record.claims:
        lines += _experiment(claim, record.of(claim.id)) if in_full else _claim(claim, record.of(claim.id))
    if record.claims and not in_full:
        lines += [""]
    if record.seeds:
        lines += _seeds(record.seeds)
    return "\n".join([*lines, *_summary(record)])


def checked(record: Record, partial: bool = False, every_figure: bool = False) -> str:
    lines = [*_bold(f"Checked {record.subject} against the lesson"), ""]
    lines += _figures(record) if every_figure else _divergences(record)
    for rule in record.rules:
        passed = sum(scenario.status == "passed" for scenario in record.of(rule.id))
        tally = f"{passed}/{len(record.of(rule.id))}"
        lines.append(f"{_mark(rule.status)}{rule.id:<5}{rule.title:<{WIDTH - 18}}{tally:>6}")
    lines += ["", *_not_checked(record), *_summary(record)]
    if record.result == "incomplete" and not partial:
        lines.append("Offer what is missing, or accept the gaps with --partial.")
    elif record.result == "incomplete" and not record.having("passed"):
        lines.append("With nothing checked at all, --partial does not let it pass.")
    return "\n".join(lines)


def _mark(status: str) -> str:
    return style(f"  {MARKS[status]:<5}", COLOURS[status])


def _bold(text: str, colour: str | None = None) -> list[str]:
    return [style(line, colour, bold=True) for line in wrap(text)]


def _heading(title: str, note: str) -> str:
    return style(title, bold=True) + style(note.rjust(WIDTH - len(title)), COLOURS.get(note))


def _scenario(scenario: Scenario) -> Lines:
    value = measured(scenario) if scenario.status == "passed" else ""
    room = WIDTH - 7 - len(scenario.name)
    beside = len(value) + 2 <= room
    yield (
        _mark(scenario.status)
        + scenario.name
        + (style(value.rjust(room), "cyan") if value and beside else "")
    )
    if not beside:
        yield from (style(line, "cyan") for line in wrap(value, 9))
    yield from _trouble(scenario, 9)


def _trouble(scenario: Scenario, indent: int) -> Lines:
    rows = [("not checked", scenario.reason)] if scenario.status == "not checked" else failure_rows(scenario)
    for label, text in rows:
        if label == "detail":  # it may hold a table
            yield from ["", *wrap(text, indent), ""]
        else:
            yield from wrap(text, indent + 14, " " * indent + label)


def _claim(claim: Claim, scenarios: list[Scenario]) -> Lines:
    verdict = claim.verdict or "no verdict"
    label = style(f"{verdict:<12}", COLOURS.get(verdict, "red"), bold=True)
    yield (label + claim.id + (claim.scope or "").rjust(WIDTH - 12 - len(claim.id))).rstrip()
    yield from wrap(claim.says, 12, "     says")
    yield from wrap(claim.finding, 12, "     found")
    yield from (style(line, "cyan") for line in wrap(claim.figure, 12))
    yield from (line for scenario in scenarios if scenario.status != "passed" for line in _scenario(scenario))


def _experiment(claim: Claim, scenarios: list[Scenario]) -> Lines:
    yield _heading(claim.id, claim.verdict or "no verdict")
    for label, text in (("says", claim.says), ("section", claim.section), ("true of", claim.scope or "")):
        yield from wrap(text, 11, f"  {label}")
    for paragraph in claim.text.split("\n\n"):
        yield from ["", *wrap(" ".join(paragraph.split()), 2)]
    for scenario in scenarios:
        yield from ["", _mark(scenario.status) + style(scenario.name, bold=True), *wrap(scenario.text, 7)]
        yield from (line for step in scenario.steps for line in _step(step))
        yield from _trouble(scenario, 9)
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
    yield from _bold(f"Over seeds 1 to {seeds['count']}")
    yield from [*columns([("", "lesson's seed", "mean", "central 95%"), *rows]), ""]


def _divergences(record: Record) -> Lines:
    titles = {rule.id: rule.title for rule in record.rules}
    for place, scenario in enumerate(record.scenarios[place] for place in record.divergences):
        yield from _bold(f"{'Another' if place else 'First'} divergence: {scenario.stage}", "red")
        yield from wrap(f"{scenario.topic}. {titles[scenario.topic]}", 16, "  rule")
        yield from wrap(scenario.name, 16, "  scenario")
        lines = list(_trouble(scenario, 2))
        yield from lines if lines[-1] == "" else [*lines, ""]
    if folded := [scenario for scenario in record.scenarios if scenario.follows]:
        stages = ", ".join(dict.fromkeys(str(scenario.stage) for scenario in folded))
        more = count(len(folded), "more failure", "more failures")
        yield from [*wrap(f"{more} folded away ({stages}). Mend the above, then check again."), ""]


def _figures(record: Record) -> Lines:
    wrong = {check.name: check for each in record.scenarios for check in each.checks if not check.holds}
    if wrong:
        yield from _bold(
            count(len(wrong), "figure differs or is missing", "figures differ or are missing"), "red"
        )
        for check in wrong.values():
            observed = "but it is missing" if check.observed == "missing" else f"observed {check.observed}"
            yield from wrap(f"{check.name}: expected {check.expected}, {observed}", 2)
        yield ""


def _not_checked(record: Record) -> Lines:
    by_reason = defaultdict(list)
    for scenario in record.having("not checked"):
        by_reason[scenario.reason].append(scenario)
    for reason, scenarios in by_reason.items():
        yield from _bold(f"Not checked: {reason}", "yellow")
        yield from (printable(f"  {scenario.topic:<5}{scenario.name}") for scenario in scenarios)
        yield ""


def _summary(record: Record) -> Lines:
    yield f"Scenarios: {scenario_count(record)}."
    if record.claims:
        yield from wrap(f"Claims: {verdict_count(record)}.")
    yield from _bold(conclusion(record), {"holds": "green", "incomplete": "yellow"}.get(record.result, "red"))
