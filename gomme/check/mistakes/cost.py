"""Work that is done too often. A model is a formula for a count, and must hold at another dimension and k."""

from collections.abc import Callable

from gomme.reference.lesson import DIM, DOCUMENTS, QUERIES
from gomme.subjects.calls import SEARCHES, Call

from .trial import SMALLER, Experiment, Trial, ask

PAIRS = DOCUMENTS * QUERIES


def counts_like(trial: Trial, method: str, name: str, formula: Callable[[int], int]) -> bool:
    """The formula is given the dimension. It must give the count that failed, and the count at SMALLER."""
    if trial.failure.observed != str(formula(DIM)):
        return False
    cost = trial.answer(Call("cost", {"method": method}, SMALLER))
    return bool(cost[name] == formula(SMALLER["dim"]))


def embeds_like(*formulas: Callable[[int], int]) -> Experiment:
    return lambda trial: any(counts_like(trial, "embedding", "embedding_calls", it) for it in formulas)


def compared_twice(trial: Trial) -> bool:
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
