"""A class's marks: as a spreadsheet's rows, and summed up for the teacher."""

import csv
import io
from collections import Counter
from collections.abc import Sequence

from gomme.spec.catalogue import STAGES
from gomme.spec.classroom import Marked
from gomme.spec.record import Record, Scenario

from .terminal import bold
from .text import count, printable, wrap
from .wording import first_gap

RESULTS = {"holds": "conforms"}
COMMONEST = 5


def _divergence(record: Record) -> tuple[str, str]:
    """Where it first goes wrong, and why if that is known."""
    if record.fault:
        return record.fault.removeprefix(f"{record.subject}: "), ""
    if not record.divergences:
        return first_gap(record), ""
    lead = record.scenarios[record.divergences[0]]
    return f"{lead.stage}: {_failed(lead)}", lead.failure.cause if lead.failure else ""


def _failed(scenario: Scenario) -> str:
    """A scenario's name states a rule, and must not be read as the mistake."""
    return f'fails the scenario "{scenario.name}"'


def _as_text(cell: str) -> str:
    """A spreadsheet would take these for the start of a formula."""
    cell = " ".join(printable(cell).splitlines())
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def as_csv(results: Sequence[Marked]) -> bytes:
    """The byte-order mark tells Excel that it is UTF-8."""
    writer = csv.writer(text := io.StringIO())
    writer.writerow(["file", "result", *STAGES, "total", "first divergence", "likely cause"])
    for record, marks in results:
        numbers = [*map(int, marks.values()), sum(marks.values())]
        result = RESULTS.get(record.result, record.result)
        writer.writerow([_as_text(record.subject), result, *numbers, *map(_as_text, _divergence(record))])
    return text.getvalue().encode("utf-8-sig")


def summary(results: Sequence[Marked]) -> str:
    lines = []
    for record, marks in results:
        result, total = RESULTS.get(record.result, record.result), sum(marks.values())
        lines.append(printable(f"{total:>3}/{len(STAGES)}  {result:<14}{record.subject}"))
        lines += wrap(_divergence(record)[0], 22) if record.fault else []
    leads = [record.scenarios[place] for record, _ in results for place in record.divergences]
    mistakes = Counter(f"{it.stage}: {(it.failure and it.failure.cause) or _failed(it)}" for it in leads)
    if mistakes:
        lines += ["", *bold("The most common mistakes")]
        lines += [line for text, n in mistakes.most_common(COMMONEST) for line in wrap(text, 8, f"{n:>6}")]
    tally = Counter(record.result for record, _ in results)
    counts = f"{tally['holds']} conforming, {tally['differs']} differing, {tally['incomplete']} incomplete"
    last = f"{count(len(results), 'submission')}: {counts}, {tally['could not run']} that could not be run."
    return "\n".join([*lines, "", *bold(last)])
