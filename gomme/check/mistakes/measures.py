"""Mistakes in the measures, and work that is done too often."""

from collections.abc import Callable

from gomme.lesson.calls import SEARCHES, Call
from gomme.lesson.examples import lesson_at
from gomme.reference.corpus import Document, Query
from gomme.reference.lesson import DIM, DOCUMENTS, QUERIES, Lesson
from gomme.reference.measures import mean, relevant

from .suspect import SMALLER, Experiment, Suspect, close, probes

PRECISION, RECALL = 0, 1
PAIRS = DOCUMENTS * QUERIES
Found = list[tuple[Query, list[Document]]]
"""Each query, with the documents that it found."""


def measures_like(place: int, model: Callable[[Lesson, Found], float]) -> Experiment:
    """The model says what one of the four figures would be."""

    def experiment(suspect: Suspect) -> bool:
        for call in probes("measures", "measure", at_any_constants=True):
            world = lesson_at(**call.settings)
            results = [[world.documents[number] for number in ranking] for ranking in call.args["rankings"]]
            figure = model(world, list(zip(world.queries, results, strict=True)))
            if not close(figure, suspect.answer(call)[place]):
                return False
        return True

    return experiment


def precision_of_mentions(world: Lesson, found: Found) -> float:
    return mean([sum(query.concept in it.mentions for it in results) / world.k for query, results in found])


def precision_by_five(world: Lesson, found: Found) -> float:
    return mean([relevant(query, results) / 5 for query, results in found])


def pooled_recall(world: Lesson, found: Found) -> float:
    wanted = sum(relevant(query, world.documents) for query in world.queries)
    return sum(relevant(query, results) for query, results in found) / wanted


def counts_like(name: str, *formulas: Callable[[int], int]) -> Experiment:
    """A formula is given the dimension. It must give the count that failed, and the count at SMALLER."""

    return lambda suspect: any(
        suspect.failure.observed == str(formula(DIM))
        and suspect.answer(Call("cost", {"method": method}, SMALLER))[name] == formula(SMALLER["dim"])
        for method in SEARCHES
        for formula in formulas
    )


EXPERIMENTS: dict[str, Experiment] = {
    "mention-is-relevant": measures_like(PRECISION, precision_of_mentions),
    "precision-by-five": measures_like(PRECISION, precision_by_five),
    "recall-pooled": measures_like(RECALL, pooled_recall),
    "compared-twice": counts_like("comparisons", lambda dim: 2 * PAIRS),
    "embedded-for-each-comparison": counts_like(
        "embedding_calls",
        lambda dim: PAIRS + QUERIES,
        lambda dim: PAIRS + DOCUMENTS,
        lambda dim: PAIRS + DOCUMENTS + QUERIES,
    ),
    "call-for-each-coordinate": counts_like("embedding_calls", lambda dim: DOCUMENTS * dim + QUERIES),
}
