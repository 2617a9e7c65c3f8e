"""Ranking: the higher score first, and among equal scores the earlier document.

Which of several tied documents makes the top k is an accident of their order. So a search hands over
every document that ties with its k-th, and the ranking remembers where each tie begins and ends.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from .arrays import Bools, Floats, Ints, blocks
from .cost import Cost

STRETCHES = 512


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
    tied: Ints
    """How many documents that tie holds."""


class Ranking:
    """Hits in ranked order, one query after another."""

    def __init__(self, hits: Hits, copies: Ints | None = None) -> None:
        """`copies` says how many documents each stands for. One that stands for several is past the top k."""
        self.query, self.document, self.score = hits.at(np.lexsort((-hits.score, hits.query)))
        self.copies = np.ones(len(self.query), np.int64) if copies is None else copies[self.document]
        self.before = np.concatenate(([0], np.cumsum(self.copies)))
        """For each offset, how many documents come before it."""
        new_query = self.query[1:] != self.query[:-1]
        self._query_edges = _edges(new_query)
        self.answered: Ints = self.query[self._query_edges[:-1]]
        """The queries that it ranks documents for, in order."""
        self._tie_edges = _edges(new_query | (self.score[1:] != self.score[:-1]))

    def cut(self, k: int) -> Cut:
        start = self._query_edges[:-1]
        stop = np.minimum(start + k, self._query_edges[1:])
        tie = np.searchsorted(self._tie_edges, stop)
        tie_start, tie_stop = self._tie_edges[tie - 1], self._tie_edges[tie]
        return Cut(start, tie_start, stop, tie_stop, self.before[tie_stop] - self.before[tie_start])

    def places(self, entries: Ints) -> tuple[Ints, Ints, Ints, Ints]:
        """For each: the number of its tie, its place for its query, and where that tie starts and stops."""
        tie = np.searchsorted(self._tie_edges, entries, "right")
        first = self.before[self._query_edges[np.searchsorted(self._query_edges, entries, "right") - 1]]
        start, stop = self.before[self._tie_edges[tie - 1]], self.before[self._tie_edges[tie]]
        return tie, self.before[entries] - first, start - first, stop - first

    def fetch(self, k: int, cost: Cost) -> Iterator[tuple[int, list[int], list[float]]]:
        """Each query's number, its best k documents, and their scores."""
        cut = self.cut(k)
        tops = map(slice, cut.start.tolist(), cut.stop.tolist())
        for query, kept in zip(self.answered.tolist(), tops, strict=True):
            documents = self.document[kept].tolist()
            cost["chunks"] += len(documents)
            yield query, documents, self.score[kept].tolist()


def _edges(changes: Bools) -> Ints:
    return np.flatnonzero(np.concatenate(([True], changes, [True])))


def contenders(scores: Floats, k: int, queries: Ints, documents: Ints) -> Iterator[Hits]:
    """The hits in a matrix of scores, whose rows are `queries` and whose columns are `documents`.

    A row is cut into stretches, and one quick pass finds the best of each. The k-th best of those is at
    most the k-th best score, so the scores that reach it are enough.
    """
    width = len(documents)
    starts, place = np.arange(0, width, width // max(STRETCHES, k) or 1), -min(k, width)
    for block in blocks(len(queries), width):
        part = scores[block]
        floor = np.partition(np.maximum.reduceat(part, starts, axis=1), place)[:, [place]]
        row, column = np.divmod(np.flatnonzero(part >= floor), width)
        yield Hits(queries[block][row], documents[column], part[row, column])
