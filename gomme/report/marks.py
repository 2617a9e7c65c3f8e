"""A class's marks: as a spreadsheet's rows, and summed up for the teacher."""

import csv
import io
from collections import Counter
from collections.abc import Sequence

from gomme.classroom.marking import Marked
from gomme.locales import t, tn, translate
from gomme.spec.catalogue import STAGES
from gomme.spec.record import Record, Scenario

from .terminal import bold
from .text import printable, wrap
from .wording import first_gap

COMMONEST = 5


def _result(record: Record) -> str:
    return t("conforms") if record.result == "holds" else t(record.result)


def _divergence(record: Record) -> tuple[str, str]:
    """Where it first goes wrong, and why if that is known."""
    if record.fault:
        return translate(record.fault).removeprefix(f"{record.subject}: "), ""
    if not record.divergences:
        return translate(first_gap(record)), ""
    lead = record.scenarios[record.divergences[0]]
    return f"{t(str(lead.stage))}: {_failed(lead)}", _cause(lead)


def _cause(scenario: Scenario) -> str:
    return str(translate(scenario.failure.cause)) if scenario.failure else ""


def _failed(scenario: Scenario) -> str:
    """A scenario's name states a rule, and must not be read as the mistake."""
    return t('fails the scenario "{name}"', name=scenario.name)


def _as_text(cell: str) -> str:
    """A spreadsheet would take these for the start of a formula."""
    cell = " ".join(printable(cell).splitlines())
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def as_csv(results: Sequence[Marked]) -> bytes:
    """The byte-order mark tells Excel that it is UTF-8."""
    writer = csv.writer(text := io.StringIO())
    writer.writerow(
        [t("file"), t("result"), *map(t, STAGES), t("total"), t("first divergence"), t("likely cause")]
    )
    for record, marks in results:
        numbers = [*map(int, marks.values()), sum(marks.values())]
        writer.writerow(
            [_as_text(record.subject), _result(record), *numbers, *map(_as_text, _divergence(record))]
        )
    return text.getvalue().encode("utf-8-sig")


def summary(results: Sequence[Marked]) -> str:
    lines, width = [], max([13, *(len(_result(record)) for record, _ in results)]) + 1
    for record, marks in results:
        result, total = _result(record), sum(marks.values())
        lines.append(printable(f"{total:>3}/{len(STAGES)}  {result:<{width}}{record.subject}"))
        lines += wrap(_divergence(record)[0], 8 + width) if record.fault else []
    leads = [record.scenarios[place] for record, _ in results for place in record.divergences]
    mistakes = Counter(f"{t(str(it.stage))}: {_cause(it) or _failed(it)}" for it in leads)
    if mistakes:
        lines += ["", *bold(t("The most common mistakes"))]
        lines += [line for text, n in mistakes.most_common(COMMONEST) for line in wrap(text, 8, f"{n:>6}")]
    tally = Counter(record.result for record, _ in results)
    counts = t(
        "{holds} conforming, {differs} differing, {incomplete} incomplete, {faulty} that could not be run",
        holds=tally["holds"],
        differs=tally["differs"],
        incomplete=tally["incomplete"],
        faulty=tally["could not run"],
    )
    last = tn("{n} submission: {counts}.", "{n} submissions: {counts}.", len(results), counts=counts)
    return "\n".join([*lines, "", *bold(last)])
