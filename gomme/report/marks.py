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
RESULTS = {
    "holds": Message("conforms"),
    "differs": Message("differs"),
    "incomplete": Message("incomplete"),
    "needs review": Message("needs review"),
    "could not run": Message("could not run"),
}
BETWEEN_REMARKS = " | "


class Row(NamedTuple):
    """All that the teacher is told of one student. Its texts are in the reader's language."""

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
        "needs review" if marks.review else record.result,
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
        writer.writerow([_as_text(row.file), translate(RESULTS[row.result]), *marks, *texts])
    return text.getvalue().encode("utf-8-sig")


def progress(row: Row, done: int, count: int) -> str:
    """A student's line, printed as soon as they are marked."""
    width = max(len(translate(result)) for result in RESULTS.values()) + 1
    total = f"{sum(row.marks)}/{len(STAGES)}" if row.marks else ""
    start = f"[{done:>{len(str(count))}}/{count}] {total:>5}  {translate(RESULTS[row.result]):<{width}}"
    why = wrap(row.first_divergence, len(start)) if row.result in ("could not run", "needs review") else []
    return "\n".join([printable(start + row.called), *why])


def summary(rows: Sequence[Row], passed_over: Sequence[str]) -> str:
    lines = []
    if mistakes := Counter(mistake for row in rows for mistake in row.mistakes):
        lines += ["", *bold(Message("The most common mistakes"))]
        for text, count in mistakes.most_common(COMMONEST):
            lines += wrap(text, 8, f"{count:>6}")
    if remarks := [f"{row.called}: {remark}" for row in rows for remark in _copies(row, rows)]:
        lines += ["", *bold(Message("Remarks, which change no mark"))]
        lines += [line for remark in remarks for line in wrap(remark, 4, "  -")]
    if passed_over:
        lines += ["", *wrap(Message("Not taken for a submission: {files}.", files=", ".join(passed_over)))]
    tally = Counter(row.result for row in rows)
    counts = Message(
        "{holds} conforming, {differs} differing, {incomplete} incomplete, {faulty} without code,"
        " {review} for review",
        holds=tally["holds"],
        differs=tally["differs"],
        incomplete=tally["incomplete"],
        faulty=tally["could not run"],
        review=tally["needs review"],
    )
    lines += [
        "",
        *bold(
            Message.counted(
                "{n} submission: {counts}.", "{n} submissions: {counts}.", len(rows), counts=counts
            )
        ),
    ]
    for place, remedy in enumerate(dict.fromkeys(row.remedy for row in rows if row.remedy)):
        lines += [] if place else ["", *bold(Message("These need your review, and have no total"), "yellow")]
        lines += [
            *wrap(remedy, 4, "  -"),
            *wrap(", ".join(row.called for row in rows if row.remedy == remedy), 6),
        ]
    return "\n".join(lines)
