"""One search, ranked and judged over all the queries."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .arrays import Floats, Ints
from .cost import Cost
from .measures import MEASURES, Figure, mean, recall
from .ranking import Hits, Ranking
from .relevance import Relevance
from .ties import ORDERS, good_in_top


@dataclass(frozen=True)
class Result:
    by_query: dict[str, Floats]
    """For each measure, a row for each of ORDERS and a column for each query."""
    top: list[list[int]]
    """Each query's best k documents, in order."""
    scores: list[list[float]]
    tied_first: Ints
    """For each query, how many documents share the best score."""
    tied_out: Ints
    """For each query, how many documents tie with the k-th and are left out."""
    cost: Cost

    @cached_property
    def figures(self) -> dict[str, Figure]:
        return {measure: Figure(*map(mean, rows)) for measure, rows in self.by_query.items()}


def judge(
    search: Iterable[Hits], relevance: Relevance, classes: Relevance | None, k: int, cost: Cost
) -> Result:
    """Rank and measure what a search finds. A query that it leaves unanswered scores 0."""
    queries = len(relevance.wanted)
    found, first, first_class = np.zeros((3, len(ORDERS), queries))
    tied_first, tied_out = np.zeros((2, queries), int)
    top: list[list[int]] = [[] for _ in range(queries)]
    scores: list[list[float]] = [[] for _ in range(queries)]

    for hits in search:
        ranking = Ranking(hits)
        at_k, at_one = ranking.cut(k), ranking.cut(1)
        asked = ranking.query[at_k.start]
        relevant = relevance.holds(ranking.query, ranking.document)
        found[:, asked] = good_in_top(relevant, at_k)
        first[:, asked] = good_in_top(relevant, at_one)
        if classes:
            first_class[:, asked] = good_in_top(classes.holds(ranking.query, ranking.document), at_one)
        tied_first[asked] = at_one.tie_stop - at_one.start
        tied_out[asked] = at_k.tie_stop - at_k.stop
        for query, documents, their_scores in ranking.fetch(k, cost):
            top[query], scores[query] = documents, their_scores

    measures = [found / k, recall(found, relevance), first] + ([first_class] if classes else [])
    return Result(dict(zip(MEASURES, measures, strict=False)), top, scores, tied_first, tied_out, cost)
