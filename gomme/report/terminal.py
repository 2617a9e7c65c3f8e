"""The parts that every terminal report is made of. Colour only repeats what the words say."""

from collections.abc import Iterator

from gomme.locales import translate
from gomme.messages import Message, joined
from gomme.spec.record import Record, Scenario

from .conclusions import conclusion
from .text import WIDTH, printable, style, wrap
from .wording import at_constants, failure_rows, measured, scenario_count, verdict_count

Lines = Iterator[str]
MARKS = {"passed": Message("ok"), "failed": Message("FAIL"), "not checked": Message("SKIP")}
COLOURS = {"passed": "green", "failed": "red", "not checked": "yellow"}
COLOURS |= {"holds": "green", "qualified": "yellow", "refuted": "magenta", "uncheckable": "blue"}


def margin() -> int:
    """How wide a mark is."""
    return 3 + max(len(translate(word)) for word in MARKS.values())


def mark(status: str) -> str:
    return style(f"  {translate(MARKS[status])}".ljust(margin()), COLOURS[status])


def bold(text: str, colour: str | None = None) -> list[str]:
    return [style(line, colour, bold=True) for line in wrap(text)]


def heading(title: str, note: str) -> str:
    return style(title, bold=True) + style(
        f" {translate(Message(note))}".rjust(WIDTH - len(title)), COLOURS.get(note)
    )


def named(scenario: Scenario, bold: bool = False) -> list[str]:
    """A scenario's mark, and its name on as many lines as it takes."""
    first, *rest = (style(line.lstrip(), bold=bold or None) for line in wrap(scenario.name, margin()))
    return [mark(scenario.status) + first, *(" " * margin() + line for line in rest)]


def scenario_lines(scenario: Scenario) -> Lines:
    value, lines = measured(scenario) if scenario.status == "passed" else "", named(scenario)
    room = WIDTH - margin() - len(translate(scenario.name))
    if value and len(value) + 2 <= room:
        yield lines[0] + style(value.rjust(room), "cyan")
    else:
        yield from [*lines, *(style(line, "cyan") for line in wrap(value, margin() + 2))]
    yield from trouble(scenario, margin() + 2)


def trouble(scenario: Scenario, indent: int) -> Lines:
    """The lines that say why a scenario failed, or why it was not checked."""
    rows = (
        [(Message("not checked"), scenario.reason)]
        if scenario.status == "not checked"
        else failure_rows(scenario)
    )
    for label, text in rows:
        if label == "detail":  # it may hold a table
            yield from ["", *wrap(text, indent), ""]
        elif label == "call" and text.startswith("{"):  # a protocol request stays on one line, to be pasted
            yield from (
                " " * indent + translate(Message("request")).ljust(14) + printable(line)
                for line in translate(text).splitlines()
            )
        else:
            yield from wrap(text, indent + 14, label, indent)


def tally(record: Record) -> Lines:
    for rule in record.rules:
        passed = sum(scenario.status == "passed" for scenario in record.of(rule.id))
        share = f"{passed}/{len(record.of(rule.id))}"
        yield f"{mark(rule.status)}{rule.id:<5}{translate(rule.title):<{WIDTH - 11 - margin()}}{share:>6}"


def summary(record: Record, first: bool = False) -> list[str]:
    """The conclusion and the counts. With `first`, for the top of a report, the conclusion leads."""
    counts = wrap(joined("\n", [at_constants(record), scenario_count(record), verdict_count(record)]))
    result = bold(conclusion(record), {"holds": "green", "incomplete": "yellow"}.get(record.result, "red"))
    return result + counts if first else counts + result
