"""What `gomme check` prints."""

from collections import defaultdict

from gomme.spec.record import Record

from .terminal import Lines, bold, summary, tally, trouble
from .text import count, printable, wrap
from .wording import on_trust


def checked(record: Record, partial: bool = False, every_figure: bool = False) -> str:
    lines = [*bold(f"Checked {record.subject} against the lesson"), ""]
    lines += _figures(record) if every_figure else _divergences(record)
    lines += [*tally(record), "", *_not_checked(record), *wrap(on_trust(record)), *summary(record)]
    if record.result == "incomplete" and not partial:
        lines.append("Offer what is missing, or accept the gaps with --partial.")
    elif record.result == "incomplete" and not record.having("passed"):
        lines.append("With nothing checked at all, --partial does not let it pass.")
    return "\n".join(lines)


def _divergences(record: Record) -> Lines:
    titles = {rule.id: rule.title for rule in record.rules}
    for place, scenario in enumerate(record.scenarios[place] for place in record.divergences):
        yield from bold(f"{'Another' if place else 'First'} divergence: {scenario.stage}", "red")
        yield from wrap(f"{scenario.topic}. {titles[scenario.topic]}", 16, "  rule")
        yield from wrap(scenario.name, 16, "  scenario")
        lines = list(trouble(scenario, 2))
        yield from lines if lines[-1] == "" else [*lines, ""]
    if folded := [scenario for scenario in record.scenarios if scenario.follows]:
        stages = ", ".join(dict.fromkeys(str(scenario.stage) for scenario in folded))
        more = count(len(folded), "more failure", "more failures")
        yield from [*wrap(f"{more} folded away ({stages}). Mend the above, then check again."), ""]


def _figures(record: Record) -> Lines:
    wrong = {check.name: check for each in record.scenarios for check in each.checks if not check.holds}
    if wrong:
        yield from bold(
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
        yield from bold(f"Not checked: {reason}", "yellow")
        yield from (printable(f"  {scenario.topic:<5}{scenario.name}") for scenario in scenarios)
        yield ""
