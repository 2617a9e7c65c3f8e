"""The audit of one text: runs its code, reviews it, and writes it anew if that is asked for."""

from typing import Literal

from gomme.errors import GommeError
from gomme.messages import NOTHING, Message, joined
from gomme.spec.finding import Finding
from gomme.spec.outcomes import Fault
from gomme.spec.record import Record

from . import update
from .code import plan_of
from .document import Text
from .grading import Grader
from .lesson import KnownLesson
from .review import Review
from .terms import Terms


def audit(document: Text, terms: Terms) -> tuple[Record, Text | None]:
    """The record, and the new text if one is asked for and the code breaks no rule. The record is of that."""
    plan = plan_of(document)
    lesson = KnownLesson(plan, terms.timeout, terms.with_rules)
    with lesson.program as program:
        try:
            gave = list(zip(plan.cells, program.outcomes(), strict=False))  # it may exit early
        except Fault as error:
            raise GommeError(joined(" ", [str(error), document.how_to_skip])) from error

        def grade(text: Text) -> Grader:
            return Grader(Review(text, gave, lesson.claim_ids), lesson, terms)

        review = Review(document, gave, lesson.claim_ids)
        record, broken = lesson.judge(review, terms.binds.values())
        if record.fault:
            return record, None
        grader = Grader(review, lesson, terms)
        doubts = list(review.doubts())
        new = None
        if terms.rewriting == "mark" and not broken:
            _refuse_marks_that_would_show(document, lesson.is_published)
            before, grader = grader, grade(new := update.marked(grader))
            for (old, _), (_, finding) in zip(before.figures, grader.figures, strict=False):
                finding.is_newly_marked = bool(old.new_mark)
            record.was_marked = True
        elif terms.rewriting == "update" and not broken:
            new, record.updated = document, []
            for _ in range(0 if doubts else 2):  # a new figure may need a new suffix
                if not (mendings := update.mendings(grader)):
                    break
                grader = grade(new := new.edited([edit for _, edit in mendings]))
                record.updated += [finding for finding, _ in mendings]
        review = grader.review
        record.findings = [
            *broken,
            *(line for _, lines in review.lines for line, _ in lines),
            *review.marks(),
            *(each for _, each in grader.figures),
            *grader.suffixes(),
        ]
        if doubts:
            _withhold_verdicts(record.findings)
        if lesson.has_rules:
            lesson.place_claims(record, review, terms.is_strict)

    record.findings += [finding for finding, may_be_a_crash in doubts if may_be_a_crash]
    record.findings.sort(key=lambda finding: finding.span)
    record.not_run = [
        *review.left_out(),
        *(finding for finding, may_be_a_crash in doubts if not may_be_a_crash),
    ]
    record.text, record.output = review.document.text, review.output
    record.result = _result(record, terms.is_strict)
    return record, new


def _refuse_marks_that_would_show(document: Text, is_published: bool) -> None:
    """The published lesson is itself plain text, and has to be marked before it is reworded."""
    if document.is_plain and not (is_published and document.name.lower().endswith(".txt")):
        raise GommeError(
            Message(
                "{file} is not Markdown or a notebook, so a mark would show in it. Use --bind instead.",
                file=document.name,
            )
        )


def _withhold_verdicts(findings: list[Finding]) -> None:
    """The code may not have given what it would have in the text's own folder."""
    for finding in findings:
        if finding.status == "failed":
            finding.status = "not checked"
            finding.note = Message(
                "not judged: {written} differs from {measured}, but a statement was not run as written",
                written=finding.written or NOTHING,
                measured=finding.measured or NOTHING,
            )


def _result(record: Record, is_strict: bool) -> Literal["holds", "differs", "incomplete"]:
    statuses = {each.status for each in record.findings} | {each.status for each in record.scenarios}
    if "failed" in statuses:
        return "differs"
    has_a_gap = any(each.looks_like_output for each in record.not_run)
    is_idle = not any(each.is_compared for each in record.findings)
    return "incomplete" if "not checked" in statuses or (is_strict and (has_a_gap or is_idle)) else "holds"
