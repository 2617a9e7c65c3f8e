"""The four measures (GM7, GM8), and the two marks that they are read against.

Each is worked out for one query and then averaged, so every query weighs the same.

    precision (kesinlik)           relevant documents in the top k / k
    recall (anma)                  relevant documents in the top k / all relevant documents
    concept hit (kavram isabeti)   1 if the first result is relevant
    class hit (sınıf isabeti)      1 if the first result is of the query's class
"""

from math import comb
from typing import NamedTuple

import numpy as np

from .arrays import Floats, Ints
from .relevance import Relevance

MEASURES = ("precision", "recall", "concept_hit", "class_hit")


class Figure(NamedTuple):
    """A measure in the order that decided the ties, and over all the orders that could have."""

    value: float
    worst: float
    expected: float
    best: float


def mean(values: Floats | Ints) -> float:
    """Added one by one, as the lesson adds them: a mean such as 0.33125 then rounds the same way."""
    return float(np.add.accumulate(values)[-1] / len(values))


def recall(found: Floats | Ints, relevance: Relevance) -> Floats:
    """The share of each query's relevant documents that was found; 0 where there are none."""
    return found / np.maximum(relevance.wanted, 1)


def recall_ceiling(relevance: Relevance, k: int) -> float:
    """The recall of a perfect ranking (anma tavanı): the mean of min(k, relevant) / relevant."""
    ceilings: list[float] = recall(np.minimum(k, relevance.present), relevance).tolist()
    return sum(ceilings) / len(ceilings)


def chance(relevance: Relevance, classes: Relevance | None, size: int, k: int) -> dict[str, float]:
    """What a ranking drawn at random from `size` documents scores, on average."""
    share = relevance.present / size
    found = share * min(k, size)
    by_query = [found / k, recall(found, relevance), share] + ([classes.present / size] if classes else [])
    return dict(zip(MEASURES, map(mean, by_query), strict=False))


def wins_ties_losses(ours: Floats, theirs: Floats) -> tuple[int, int, int]:
    """On how many queries one search does better than another, as well, and worse."""
    return int((ours > theirs).sum()), int((ours == theirs).sum()), int((ours < theirs).sum())


def sign_test(wins: int, losses: int) -> float:
    """The chance that a fair coin gives a score at least so lopsided, either way."""
    tail = sum(comb(wins + losses, count) for count in range(min(wins, losses) + 1))
    return min(1, 2 * tail / (1 << (wins + losses)))
