"""A class's marks: as a spreadsheet's rows, and summed up for the teacher."""

import csv
import io
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from gomme.classroom.marking import Marked
from gomme.classroom.remarks import Handed, between_classmates
from gomme.lesson.parts import STAGES
from gomme.locales import translate
from gomme.messages import Message, joined
from gomme.spec.record import Scenario

from .terminal import bold
from .text import printable, wrap
from .wording import first_gap

COMMONEST = 5
RESULTS = ("holds", "differs", "incomplete", "could not run")
BETWEEN_REMARKS = " | "


class Row(NamedTuple):
    """All that the teacher is told of one student. Its texts are in the reader's language."""

    handed: Handed
    file: str
    result: str
    marks: list[int]
    first_divergence: str
    cause: str
    remarks: list[str]
    mistakes: list[str]


def row_of(marked: Marked) -> Row:
    record, student = marked.record, marked.student
    leads = [record.scenarios[place] for place in record.divergences]
    if record.fault:
        first = translate(record.fault).removeprefix(f"{record.subject}: ")
        remarks = [first]
    else:
        first = _at_stage(leads[0].stage, _failed(leads[0])) if leads else translate(first_gap(record))
        remarks = [_at_stage(stage, reason) for stage, reason in record.reasons.items()]
    return Row(
        Handed(student, student.name or record.subject, marked.digest),
        record.subject,
        record.result,
        [int(earned) for earned in record.marks.values()],
        str(first),
        _cause(leads[0]) if leads and not record.fault else "",
        [*remarks, *(str(translate(remark)) for remark in record.remarks)],
        [_at_stage(lead.stage, _cause(lead) or _failed(lead)) for lead in leads],
    )


def _at_stage(stage: str | None, text: str) -> str:
    return printable(joined(": ", [Message(str(stage)), text]))


def _result(result: str) -> str:
    return translate(Message("conforms") if result == "holds" else Message(result))


def _cause(scenario: Scenario) -> str:
    return str(translate(scenario.failure.cause)) if scenario.failure else ""


def _failed(scenario: Scenario) -> str:
    """A scenario's name states a rule, and must not be read as the mistake."""
    return Message('fails the scenario "{name}"', name=scenario.name)


def _as_text(cell: str) -> str:
    """A spreadsheet would take these for the start of a formula."""
    cell = " ".join(printable(cell).splitlines())
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def _about_classmates(rows: Sequence[Row]) -> list[list[str]]:
    return [[*map(translate, remarks)] for remarks in between_classmates([row.handed for row in rows])]


def as_csv(rows: Sequence[Row], separator: str) -> bytes:
    """The byte-order mark tells Excel that it is UTF-8."""
    writer = csv.writer(text := io.StringIO(), delimiter=separator)
    headings = [
        Message("file"),
        Message("result"),
        *map(Message, STAGES),
        Message("total"),
        Message("first divergence"),
        Message("likely cause"),
    ]
    writer.writerow(map(translate, [*headings, Message("student"), Message("id"), Message("remarks")]))
    for row, more in zip(rows, _about_classmates(rows), strict=True):
        student, remarks = row.handed.student, BETWEEN_REMARKS.join([*row.remarks, *more])
        texts = map(_as_text, [row.first_divergence, row.cause, student.name, student.id, remarks])
        writer.writerow([_as_text(row.file), _result(row.result), *row.marks, sum(row.marks), *texts])
    return text.getvalue().encode("utf-8-sig")


def progress(row: Row, done: int, count: int) -> str:
    """A student's line, printed as soon as they are marked."""
    width = max(len(_result(result)) for result in RESULTS) + 1
    place = f"{done:>{len(str(count))}}/{count}"
    start = f"[{place}] {sum(row.marks):>2}/{len(STAGES)}  {_result(row.result):<{width}}"
    why = wrap(row.first_divergence, len(start)) if row.result == "could not run" else []
    return "\n".join([printable(start + row.handed.called), *why])


def summary(rows: Sequence[Row], passed_over: Sequence[str]) -> str:
    lines = []
    if mistakes := Counter(mistake for row in rows for mistake in row.mistakes):
        lines += ["", *bold(Message("The most common mistakes"))]
        for text, count in mistakes.most_common(COMMONEST):
            lines += wrap(text, 8, f"{count:>6}")
    pairs = zip(rows, _about_classmates(rows), strict=True)
    if remarks := [f"{row.handed.called}: {remark}" for row, more in pairs for remark in more]:
        lines += ["", *bold(Message("Remarks, which change no mark"))]
        lines += [line for remark in remarks for line in wrap(remark, 4, "  -")]
    if passed_over:
        lines += ["", *wrap(Message("Not taken for a submission: {files}.", files=", ".join(passed_over)))]
    tally = Counter(row.result for row in rows)
    counts = Message(
        "{holds} conforming, {differs} differing, {incomplete} incomplete, {faulty} that could not be run",
        holds=tally["holds"],
        differs=tally["differs"],
        incomplete=tally["incomplete"],
        faulty=tally["could not run"],
    )
    last = Message.counted(
        "{n} submission: {counts}.", "{n} submissions: {counts}.", len(rows), counts=counts
    )
    return "\n".join([*lines, "", *bold(last)])
