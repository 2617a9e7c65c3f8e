"""The audit of one text: runs its code, reviews it, and writes it anew if that is asked for."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Literal

from gomme.errors import GommeError
from gomme.lesson.catalogue import claim_ids
from gomme.locales import nearest
from gomme.messages import NOTHING, Message, at_line, with_values
from gomme.spec.record import Finding, Record

from . import update
from .code import Code
from .document import Text
from .grading import Terms
from .marks import NO_RESULT, Mark
from .review import Review

Rewriting = Literal["update", "mark"]


def audit(
    document: Text,
    code: Code,
    binds: Mapping[str, Mark],
    is_strict: bool,
    with_rules: bool,
    how: Rewriting | None,
) -> tuple[Record, Text | None]:
    """The record, and the new text if one is asked for and the code breaks no rule. The record is of that."""
    review = Review(document, code)
    _check_names(document, review.prose.marks, binds.values())
    terms = Terms(binds, is_strict, code.is_the_lessons, with_rules and code.is_the_lessons)
    record, broken = Record("audit", document.name, "", "holds", [], [], [], [], None), list[Finding]()
    if terms.has_rules:
        from . import claims, rules  # pytest and NumPy are slow to import

        record = rules.run_rules(code, {each.claim for each in claims.statements(review.prose)})
        if record.fault:
            return record, None
        broken = rules.broken_rules(document, code, record)
        terms = replace(terms, passes_rules=not broken)

    graded, new, findings = review.graded(terms), None, list(broken)
    doubts = list(review.doubts())
    if how and not broken:
        if how == "update" and doubts:
            new, record.updated = document, []
        elif how == "update":
            new, record.updated = update.updated(review, graded)
        else:
            new, record.marked = update.marked(document, graded)
        review, before = Review(new, code), graded
        graded = review.graded(terms)
        findings += update.left_to_mend(before, graded) if how == "update" else []

    findings += [*review.printed_lines(), *(each.finding for each in graded), *review.marks()]
    if terms.has_rules:
        claims.place_claims(record, review.document, review.prose, graded)
        findings += claims.refuted_sentences(record, review.document) if is_strict else ()
    for finding in findings if doubts else ():  # the code has not given all that it would have
        if finding.status == "failed" and finding.kind != "claim":
            parts = {"written": finding.written or NOTHING, "measured": finding.measured or NOTHING}
            finding.status, finding.note = (
                "not checked",
                Message(
                    "not judged: {written} differs from {measured}, but a statement was not run as written",
                    **parts,
                ),
            )
    findings += [finding for finding, may_be_a_crash in doubts if may_be_a_crash]
    record.findings = sorted(findings, key=lambda finding: finding.span)
    record.not_run = [
        *review.blocks_not_run(),
        *(finding for finding, may_be_a_crash in doubts if not may_be_a_crash),
    ]
    record.text, record.output = review.document.text, [line for line, _ in review.output]
    record.result = _result(record)
    return record, new


def _result(record: Record) -> Literal["holds", "differs", "incomplete"]:
    statuses = {each.status for each in record.findings} | {each.status for each in record.scenarios}
    if "failed" in statuses:
        return "differs"
    return "incomplete" if "not checked" in statuses else "holds"


def _check_names(document: Text, marks: Iterable[Mark], binds: Iterable[Mark]) -> None:
    """Refuse a mark that names a figure or a claim which gomme does not have."""
    placed = [(at_line(document.name, document.place(mark.span[0])[0]), mark) for mark in marks]
    for place, mark in [*placed, *(("--bind", mark) for mark in binds)]:
        if mark.kind == "claim" and mark.body not in claim_ids():
            near = ", ".join(nearest(mark.body, map(Message, claim_ids()), 3))
            raise GommeError(
                Message(
                    "{place}: there is no claim {name!r}. The nearest are: {near}.",
                    place=place,
                    name=mark.body,
                    near=near,
                )
            )
        if mark.kind == "figure":
            from gomme.lesson.figures.lesson import LESSON

            if not LESSON.has(mark.body):
                near = ", ".join(nearest(mark.body[:200], map(with_values, [*LESSON.names(), NO_RESULT]), 3))
                raise GommeError(
                    Message(
                        "{place}: there is no figure {name!r}. The nearest are: {near}.",
                        place=place,
                        name=mark.body,
                        near=near,
                    )
                )
