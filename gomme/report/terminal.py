"""The parts that every terminal report is made of. Colour only repeats what the words say."""

from collections.abc import Iterator

from click import style

from gomme.spec.record import Record, Scenario

from .text import WIDTH, printable, wrap
from .wording import conclusion, failure_rows, measured, scenario_count, verdict_count

Lines = Iterator[str]
MARKS = {"passed": "ok", "failed": "FAIL", "not checked": "SKIP"}
COLOURS = {"passed": "green", "failed": "red", "not checked": "yellow"}
COLOURS |= {"holds": "green", "qualified": "yellow", "refuted": "magenta", "uncheckable": "blue"}


def mark(status: str) -> str:
    return style(f"  {MARKS[status]:<5}", COLOURS[status])


def bold(text: str, colour: str | None = None) -> list[str]:
    return [style(line, colour, bold=True) for line in wrap(text)]


def heading(title: str, note: str) -> str:
    return style(title, bold=True) + style(note.rjust(WIDTH - len(title)), COLOURS.get(note))


def scenario_lines(scenario: Scenario) -> Lines:
    value = measured(scenario) if scenario.status == "passed" else ""
    room = WIDTH - 7 - len(scenario.name)
    beside = len(value) + 2 <= room
    yield (
        mark(scenario.status) + scenario.name + (style(value.rjust(room), "cyan") if value and beside else "")
    )
    if not beside:
        yield from (style(line, "cyan") for line in wrap(value, 9))
    yield from trouble(scenario, 9)


def trouble(scenario: Scenario, indent: int) -> Lines:
    rows = [("not checked", scenario.reason)] if scenario.status == "not checked" else failure_rows(scenario)
    for label, text in rows:
        if label == "detail":  # it may hold a table
            yield from ["", *wrap(text, indent), ""]
        elif label == "call" and text.startswith("{"):  # a request stays on one line, to be pasted
            yield from (" " * indent + "request".ljust(14) + printable(line) for line in text.splitlines())
        else:
            yield from wrap(text, indent + 14, " " * indent + label)


def tally(record: Record) -> Lines:
    for rule in record.rules:
        passed = sum(scenario.status == "passed" for scenario in record.of(rule.id))
        share = f"{passed}/{len(record.of(rule.id))}"
        yield f"{mark(rule.status)}{rule.id:<5}{rule.title:<{WIDTH - 18}}{share:>6}"


def summary(record: Record, first: bool = False) -> list[str]:
    """The conclusion stands at the edge of the report: first, or last."""
    counts = [f"Scenarios: {scenario_count(record)}."]
    counts += wrap(f"Claims: {verdict_count(record)}.") if record.claims else []
    result = bold(conclusion(record), {"holds": "green", "incomplete": "yellow"}.get(record.result, "red"))
    return result + counts if first else counts + result
