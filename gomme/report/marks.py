"""A class's marks: as a spreadsheet's rows, and summed up for the teacher."""

import csv
import io
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gomme.classroom import copies
from gomme.classroom.marks import Marks
from gomme.classroom.students import Student
from gomme.lesson.parts import STAGES
from gomme.locales import translate
from gomme.messages import Message, joined

from .terminal import bold
from .text import printable, wrap
from .wording import first_gap

COMMONEST = 5
CONFORMS, NEEDS_REVIEW = Message("conforms"), Message("needs review")
BETWEEN_REMARKS = " | "


class Row(NamedTuple):
    """All that the teacher is told of one student. Its texts, but for `result`, are translated."""

    student: Student
    file: str
    result: str
    marks: list[int]
    first_divergence: str
    cause: str
    remarks: list[str]
    mistakes: list[str]
    remedy: str
    written: Mapping[str, str]

    @property
    def called(self) -> str:
        return self.student.name or self.file


def row_of(student: Student, marks: Marks) -> Row:
    record = marks.record
    losses = [] if marks.review else marks.losses
    wrong = [(loss, loss.mistake.failure.cause) for loss in losses if loss.mistake and loss.mistake.failure]
    why = printable(marks.review.why if marks.review else record.fault or "").removeprefix(
        f"{record.subject}: "
    )
    remedy = printable(marks.review.remedy) if marks.review else ""
    reasons = [*filter(None, [remedy, why]), *(_at_stage(loss.stage, loss.reason) for loss in losses)]
    return Row(
        student,
        record.subject,
        NEEDS_REVIEW if marks.review else CONFORMS if record.result == "holds" else Message(record.result),
        [int(earned) for earned in marks.earned.values()],
        why or (_at_stage(wrong[0][0].stage, wrong[0][0].reason) if wrong else printable(first_gap(record))),
        printable(wrong[0][1]) if wrong else "",
        [*reasons, *map(printable, marks.remarks)],
        [
            _at_stage(loss.stage, cause or Message("a mistake in {name}", name=Message(loss.part)))
            for loss, cause in wrong
        ],
        remedy,
        marks.written,
    )


def _at_stage(stage: str, text: str) -> str:
    return printable(joined(": ", [Message(stage), text]))


def _as_text(cell: str) -> str:
    """A spreadsheet would take these for the start of a formula."""
    cell = " ".join(printable(cell).splitlines())
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell


def _copies(row: Row, rows: Sequence[Row]) -> list[str]:
    classmates = [(other.called, other.written) for other in rows if other is not row]
    return [*map(translate, copies.remarks(row.written, classmates))]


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
    for row in rows:
        remarks = BETWEEN_REMARKS.join([*row.remarks, *_copies(row, rows)])
        texts = map(_as_text, [row.first_divergence, row.cause, row.student.name, row.student.id, remarks])
        marks = [*row.marks, sum(row.marks)] if row.marks else [""] * (len(STAGES) + 1)
        writer.writerow([_as_text(row.file), translate(row.result), *marks, *texts])
    return text.getvalue().encode("utf-8-sig")


def progress(row: Row, done: int, count: int) -> str:
    """A student's line, printed as soon as they are marked."""
    total = f"{sum(row.marks)}/{len(STAGES)}" if row.marks else ""
    line = f"{f'[{done}/{count}]':>9} {total:>5}  {translate(row.result):<16} {printable(row.called)}"
    why = wrap(row.first_divergence, 34) if row.result in ("could not run", NEEDS_REVIEW) else []
    return "\n".join([line, *why])


def summary(rows: Sequence[Row], passed_over: Sequence[str]) -> str:
    mistakes = Counter(mistake for row in rows for mistake in row.mistakes).most_common(COMMONEST)
    lines = _section(Message("The most common mistakes"), [f"{count} × {text}" for text, count in mistakes])
    remarks = [f"{row.called}: {remark}" for row in rows for remark in _copies(row, rows)]
    lines += _section(Message("Remarks, which change no mark"), remarks)
    if passed_over:
        lines += ["", *wrap(Message("Not taken for a submission: {files}.", files=", ".join(passed_over)))]
    tally = Counter(row.result for row in rows)
    counts = Message(
        "{holds} conforming, {differs} differing, {incomplete} incomplete, {faulty} without code,"
        " {review} for review",
        holds=tally[CONFORMS],
        differs=tally["differs"],
        incomplete=tally["incomplete"],
        faulty=tally["could not run"],
        review=tally[NEEDS_REVIEW],
    )
    lines += [
        "",
        *bold(
            Message.counted(
                "{n} submission: {counts}.", "{n} submissions: {counts}.", len(rows), counts=counts
            )
        ),
    ]
    reviews = [
        f"{remedy}\n" + ", ".join(row.called for row in rows if row.remedy == remedy)
        for remedy in dict.fromkeys(row.remedy for row in rows if row.remedy)
    ]
    lines += _section(Message("These need your review, and have no total"), reviews, "yellow")
    return "\n".join(lines)


def _section(title: str, items: list[str], colour: str | None = None) -> list[str]:
    lines = [line for item in items for line in wrap(item, 4, "  -")]
    return lines and ["", *bold(title, colour), *lines]
