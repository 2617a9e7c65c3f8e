"""Work that is done too often. A model is a formula for a count, and must hold at another dimension and k."""

from collections.abc import Callable

from gomme.reference.lesson import DIM, DOCUMENTS, QUERIES
from gomme.subjects.calls import SEARCHES, Call

from ..probes import SETTINGS
from .trial import Experiment, Trial, ask

PAIRS = DOCUMENTS * QUERIES


def counts_like(trial: Trial, method: str, name: str, formula: Callable[[int], int]) -> bool:
    """The formula is given the dimension."""
    return all(
        trial.answer(Call("cost", {"method": method}, settings))[name] == formula(settings.get("dim", DIM))
        for settings in ({}, SETTINGS[-1])
    )


def embeds_like(*formulas: Callable[[int], int]) -> Experiment:
    return lambda trial: any(counts_like(trial, "embedding", "embedding_calls", it) for it in formulas)


def compared_twice(trial: Trial) -> bool:
    """In the search whose failure is to be explained: the other's count is no cause of it."""
    if trial.failure.observed != str(2 * PAIRS):
        return False
    return any(counts_like(trial, method, "comparisons", lambda dim: 2 * PAIRS) for method in SEARCHES)


def keyword_search_embeds(trial: Trial) -> bool:
    return bool(trial.answer(ask("cost", method="keyword"))["embedding_calls"])


EXPERIMENTS: dict[str, Experiment] = {
    "compared-twice": compared_twice,
    "embedded-twice": embeds_like(lambda dim: 2 * DOCUMENTS + QUERIES),
    "embedded-for-each-comparison": embeds_like(
        lambda dim: PAIRS + QUERIES,
        lambda dim: PAIRS + DOCUMENTS,
        lambda dim: PAIRS + DOCUMENTS + QUERIES,
    ),
    "call-for-each-coordinate": embeds_like(lambda dim: DOCUMENTS * dim + QUERIES),
    "keyword-embeds": keyword_search_embeds,
}
