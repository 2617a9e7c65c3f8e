"""The table of measures. Results, reports, baselines, step phrases and figure names all follow from it.

A measure is worked out for one query and then averaged, so every query weighs the same. For one query,
it is what the ranking earns, divided by what that is out of.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from . import ndcg
from .arrays import Floats, Ints
from .relevance import Relevance
from .ties import Judged


@dataclass(frozen=True)
class Measure:
    name: str
    """As tables and steps write it."""
    meaning: str
    earned: Callable[[Judged], Floats]
    """What a ranking earns: a row for each of ORDERS, and a column for each query that it answers."""
    by_chance: Callable[[Relevance, int, int], Floats]
    """Given the corpus's size and k, what a ranking drawn at random earns for each query, on average."""
    out_of: Callable[[Relevance, int], Floats | Ints | int] = lambda relevance, k: 1
    """Given k, the number that each query's earnings are divided by. It is never 0."""
    needs_classes: bool = False
    """If so, a document is right when it is of the query's class. Without classes, it is not measured."""
    other_spellings: tuple[str, ...] = ()
    """What a step may write in place of the name."""

    @property
    def key(self) -> str:
        """As JSON and baselines write it."""
        return self.name.replace(" ", "_")


def _right_in_top_by_chance(relevance: Relevance, size: int, k: int) -> Floats:
    return relevance.present / size * min(k, size)


def _right_first_by_chance(relevance: Relevance, size: int, k: int) -> Floats:
    return relevance.present / size


MEASURES = (
    Measure(
        name="precision",
        meaning="the relevant documents in the top k, divided by k",
        earned=lambda marked: marked.right_in_top,
        by_chance=_right_in_top_by_chance,
        out_of=lambda relevance, k: k,
    ),
    Measure(
        name="recall",
        meaning="the relevant documents in the top k, divided by all the relevant documents",
        earned=lambda marked: marked.right_in_top,
        by_chance=_right_in_top_by_chance,
        out_of=lambda relevance, k: np.maximum(relevance.wanted, 1),
    ),
    Measure(
        name="concept hit",
        meaning="1 if the first result is relevant, and otherwise 0",
        earned=lambda marked: marked.right_first,
        by_chance=_right_first_by_chance,
    ),
    Measure(
        name="class hit",
        meaning="1 if the first result is of the query's class, and otherwise 0",
        earned=lambda marked: marked.right_first,
        by_chance=_right_first_by_chance,
        needs_classes=True,
    ),
    Measure(
        name="ndcg",
        meaning="the gains of the top k, each discounted by its place, divided by the most that is possible",
        earned=ndcg.dcg,
        by_chance=ndcg.by_chance,
        out_of=ndcg.ideal,
        other_spellings=("nDCG",),
    ),
)
BY_KEY = {measure.key: measure for measure in MEASURES}


def spellings(measures: Sequence[Measure]) -> dict[str, str]:
    """Every way in which a step may write these measures, each with the measure's key."""
    return {word: measure.key for measure in measures for word in (measure.name, *measure.other_spellings)}


def measurable(
    measures: Sequence[Measure], relevance: Relevance, classes: Relevance | None
) -> list[tuple[Measure, Relevance]]:
    """The measures that the data allows, each with the relevance that it is judged by."""
    pairs = [(measure, classes if measure.needs_classes else relevance) for measure in measures]
    return [(measure, judged_by) for measure, judged_by in pairs if judged_by is not None]


class Figure(NamedTuple):
    """A measure in the order that decided the ties, and over all the orders that could have."""

    value: float
    worst: float
    expected: float
    best: float


def mean(values: Floats | Ints) -> float:
    """The mean, added one by one as the lesson adds it, so that one such as 0.33125 rounds the same way."""
    return float(np.add.accumulate(values)[-1] / len(values))


def recall(found: Floats | Ints, relevance: Relevance) -> Floats:
    """The share of each query's relevant documents that was found; 0 where there are none."""
    return found / np.maximum(relevance.wanted, 1)


def recall_ceiling(relevance: Relevance, k: int) -> float:
    """The recall of a perfect ranking: the mean of min(k, relevant) / relevant."""
    ceilings: list[float] = recall(np.minimum(k, relevance.present), relevance).tolist()
    return sum(ceilings) / len(ceilings)


def chance(
    relevance: Relevance,
    classes: Relevance | None,
    size: int,
    k: int,
    measures: Sequence[Measure],
) -> dict[str, float]:
    """What a ranking drawn at random from `size` documents scores on average, by the measure's key."""
    return {
        measure.key: mean(measure.by_chance(judged_by, size, k) / measure.out_of(judged_by, k))
        for measure, judged_by in measurable(measures, relevance, classes)
    }
