"""One search, ranked and judged over all the queries."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

import numpy as np

from .arrays import Floats, Ints
from .cost import Cost
from .measures import MEASURES, Figure, Measure, mean, measurable
from .ranking import Hits, Ranking
from .relevance import Relevance
from .ties import ORDERS, Judged

BATCH = 2**14


@dataclass(frozen=True)
class Result:
    by_query: dict[str, Floats]
    """By the measure's key, a row for each of ORDERS and a column for each query."""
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
    search: Iterable[Hits],
    relevance: Relevance,
    classes: Relevance | None,
    k: int,
    cost: Cost,
    measures: Sequence[Measure] = MEASURES,
    copies: Ints | None = None,
) -> Result:
    """Rank and measure what a search finds. A query that it leaves unanswered scores 0."""
    queries = len(relevance.wanted)
    taken = measurable(measures, relevance, classes)
    earned = {measure.key: np.zeros((len(ORDERS), queries)) for measure, _ in taken}
    tied_first, tied_out = np.zeros((2, queries), int)
    top: list[list[int]] = [[] for _ in range(queries)]
    scores: list[list[float]] = [[] for _ in range(queries)]

    for ranking in (Ranking(hits, copies) for hits in _joined(search)):
        asked = ranking.answered
        marked = {judged_by: Judged(ranking, judged_by, k) for _, judged_by in taken}
        for measure, judged_by in taken:
            earned[measure.key][:, asked] = measure.earned(marked[judged_by])

        cut = ranking.cut(k)
        tied_first[asked] = ranking.cut(1).tied
        tied_out[asked] = cut.tied - (cut.stop - cut.tie_start)
        for query, documents, their_scores in ranking.fetch(k, cost):
            top[query], scores[query] = documents, their_scores

    by_query: dict[str, Floats] = {
        measure.key: earned[measure.key] / measure.out_of(judged_by, k) for measure, judged_by in taken
    }
    return Result(by_query, top, scores, tied_first, tied_out, cost)


def _joined(search: Iterable[Hits]) -> Iterator[Hits]:
    """Small batches are judged together, and empty ones not at all."""
    waiting, size = list[Hits](), 0
    for hits in chain(search, [None]):
        if size and (hits is None or size > BATCH):
            yield Hits(*map(np.concatenate, zip(*waiting, strict=True))) if waiting[1:] else waiting[0]
            waiting, size = [], 0
        if hits is not None:
            waiting.append(hits)
            size += len(hits.query)
