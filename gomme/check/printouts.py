"""Sees whether a subject's printout follows its constants and its data, or is typed in."""

from gomme.messages import fact
from gomme.reference.lesson import DOCUMENTS, QUERIES
from gomme.reference.tokens import shared_tokens
from gomme.subjects import printed
from gomme.subjects.calls import RESIZED, Call
from gomme.subjects.outcomes import Mismatch, NoAnswer, NotOffered
from gomme.subjects.spelling import as_typed
from gomme.subjects.subject import Subject

from .probes import SETTINGS

PRINTOUTS = [Call("printout", {}, settings) for settings in SETTINGS]
"""The first is at the lesson's constants. Each takes a whole run of a program."""
AHEAD = [*PRINTOUTS, Call("printout", {}, RESIZED)]
"""What a subject may work on while pytest is still starting."""


def compare_printouts(subject: Subject, reference: Subject) -> tuple[int, Mismatch | None]:
    """How many figures were compared at other constants, and the first that differs."""
    count, all_printed = 0, True
    for call in PRINTOUTS[1:]:
        figures, absent = printed.compare(reference.answer(call), subject.answer(call), code_seen=True)
        count += len(figures)
        all_printed = all_printed and not absent
        for name, expected, observed, holds in figures:
            if not holds:
                sign = unmoved(reference, name, observed)
                return count, Mismatch(as_typed(call), expected, observed, figure=name, sign=sign)
    if not all_printed:
        raise NotOffered(printed.UNPRINTED)
    return count, None


def resized_counts(subject: Subject, reference: Subject) -> Mismatch | bool:
    """A printed count that does not follow the data, or else whether the counts were seen to follow it."""
    if not (calls := subject.resized()):
        return False
    try:
        documents, queries, concepts = len(calls.corpus()), len(calls.queries()), calls.concepts()
        lines = printed.readings(calls.printout())
    except (NotOffered, NoAnswer):  # it may well assert its own sizes
        return False
    shared = sum(len(shared_tokens(each["in_documents"], each["in_queries"])) for each in concepts)
    counts = {
        "comparisons": documents * queries,
        "embedding calls": documents + queries,
        "number of documents": documents,
        "number of queries": queries,
        "number of shared tokens": shared,
    }
    for name, count in counts.items():
        seen = [figures[name] for _, figures in lines if name in figures]
        if seen and str(count) not in seen:
            call = fact("check.resized", documents=documents, queries=queries)
            # Counting shared words, and not tokens, gives the lesson's 0 too.
            sign = "" if name == "number of shared tokens" else unmoved(reference, name, seen[0])
            return Mismatch(call, str(count), seen[0], figure=name, sign=sign)
    return bool(shared) and documents * queries != DOCUMENTS * QUERIES


def unmoved(reference: Subject, figure: str, observed: str) -> str:
    """The sign, if a figure that was printed at other constants reads as it does at the lesson's."""
    lines = printed.readings(reference.at({}).printout())
    return "unmoved" if any(figures.get(figure) == observed for _, figures in lines) else ""
