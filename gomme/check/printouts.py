"""Sees whether a subject's printout follows its constants, or is typed in."""

from gomme.lesson import printed
from gomme.lesson.calls import Call
from gomme.lesson.subjects.spelling import as_typed
from gomme.lesson.subjects.subject import Subject
from gomme.spec.outcomes import Mismatch, NotOffered

from .probes import SETTINGS

PRINTOUTS = [Call("printout", {}, settings) for settings in SETTINGS]
"""The first is at the lesson's constants. Each takes a whole run, which a subject may make ahead."""


def compare_printouts(subject: Subject, reference: Subject) -> tuple[int, Mismatch | None]:
    """How many figures were compared at other constants, and the first that differs."""
    count, all_printed = 0, True
    for call in PRINTOUTS[1:]:
        figures, absent = printed.compare(reference.answer(call), subject.answer(call), code_seen=True)
        count += len(figures)
        all_printed = all_printed and not absent
        for name, expected, observed, holds in figures:
            if not holds:
                return count, Mismatch(as_typed(call), expected, observed, figure=name)
    if not all_printed:
        raise NotOffered(printed.UNPRINTED)
    return count, None
