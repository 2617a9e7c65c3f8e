"""Ranking (GM5): the higher score first, and among equal scores the earlier document.

Which of several tied documents makes the top k is an accident of their order. So a search hands over
every document that ties with its k-th, and the ranking remembers where each tie begins and ends.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from .arrays import Floats, Ints, blocks

LANES = 2048


class Hits(NamedTuple):
    """Scored documents for some queries, as three parallel arrays. The earlier entry wins a tie.

    They hold at least each query's best k documents, and all that tie with the k-th.
    """

    query: Ints
    document: Ints
    score: Floats

    def at(self, places: Ints | slice) -> "Hits":
        return Hits(self.query[places], self.document[places], self.score[places])


class Cut(NamedTuple):
    """For each query, four offsets into a ranking: its top k, and the tie that the k-th belongs to."""

    start: Ints
    tie_start: Ints
    stop: Ints
    tie_stop: Ints


class Ranking:
    """Hits in ranked order, one query after another."""

    def __init__(self, hits: Hits) -> None:
        query, self.document, self.score = hits.at(np.lexsort((-hits.score, hits.query)))
        new_query = np.concatenate(([True], query[1:] != query[:-1], [True]))
        new_score = np.concatenate(([True], self.score[1:] != self.score[:-1], [True]))
        self.query = query
        self._query_edges = np.flatnonzero(new_query)
        self._tie_edges = np.flatnonzero(new_query | new_score)

    def cut(self, k: int) -> Cut:
        start = self._query_edges[:-1]
        stop = np.minimum(start + k, self._query_edges[1:])
        tie = np.searchsorted(self._tie_edges, stop)
        return Cut(start, self._tie_edges[tie - 1], stop, self._tie_edges[tie])


def floor_of_top(scores: Floats, k: int) -> Floats:
    """For each row, a score that its best k all reach, as a column.

    A long row is first folded into lanes, keeping each lane's best. The k-th best lane is at most the
    k-th best score, and finding it takes one quick pass.
    """
    rows, width = scores.shape
    lanes = max(LANES, k)
    if folds := width // lanes:
        scores = scores[:, : folds * lanes].reshape(rows, folds, lanes).max(axis=1)
    place = -min(k, width)
    return np.partition(scores, place)[:, [place]]


def contenders(scores: Floats, k: int, queries: Ints, documents: Ints) -> Iterator[Hits]:
    """The hits in a matrix of scores, whose rows are `queries` and whose columns are `documents`."""
    for block in blocks(len(queries), len(documents)):
        part = scores[block]
        keep = part >= floor_of_top(part, k)
        row, column = np.divmod(np.flatnonzero(keep), len(documents))
        yield Hits(queries[block][row], documents[column], part[keep])


def top(scores: Sequence[float] | Floats, k: int) -> list[int]:
    """The places of the best k of one query's scores."""
    places = np.arange(len(scores))
    best: list[int] = Ranking(Hits(np.zeros_like(places), places, np.asarray(scores))).document[:k].tolist()
    return best


def as_listed(rankings: Sequence[Sequence[int]]) -> Hits:
    """Finished rankings, one for each query, as hits without ties."""
    rows = [(query, found, -place) for query, row in enumerate(rankings) for place, found in enumerate(row)]
    return Hits(*np.array(rows).T)
