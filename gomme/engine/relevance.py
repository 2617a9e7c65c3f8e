"""Relevance: which documents are right for which query.

With labels, a document is relevant when its main concept is the query's. Test collections list the
relevant pairs instead. Either way, only the measures see this; a search never does.
"""

from collections.abc import Hashable, Sequence
from itertools import repeat

import numpy as np

from .arrays import Bools, Floats, Ints


class SameLabel:
    """A document is right when it bears the query's label: its concept, or its class."""

    def __init__(self, documents: Sequence[Hashable], queries: Sequence[Hashable]) -> None:
        codes = {label: code for code, label in enumerate(dict.fromkeys(queries))}
        other = len(codes)
        self._queries = np.array([codes[label] for label in queries])
        self._documents = np.fromiter(map(codes.get, documents, repeat(other)), int, len(documents))
        self.wanted: Ints = np.bincount(self._documents, minlength=other)[self._queries]
        """For each query, how many documents are right for it."""
        self.present = self.wanted
        """How many of those the corpus has."""
        self.present_gain = self.wanted
        """The gains of the documents that the corpus has, added up."""
        self.graded = np.arange(len(queries)), np.ones(len(queries)), self.wanted
        """A query, a gain, and how many documents have that gain for it."""

    def holds(self, query: Ints, document: Ints) -> Bools:
        """Whether each document is right for the query beside it."""
        inside = document < len(self._documents)  # an outside engine may return what the corpus lacks
        same: Bools = self._documents.take(document, mode="clip") == self._queries[query]
        return inside & same

    def gain(self, query: Ints, document: Ints) -> Floats:
        """What each is worth to nDCG."""
        return self.holds(query, document).astype(float)

    def kinds(self, size: int) -> Ints:
        """A number for each document. Two with the same number are judged alike for every query."""
        return self._documents


class Listed:
    """Pairs with grades. A pair is right from the `lowest` grade up, and gains its grade if that is above 0.

    Documents numbered from `size` on are absent.
    """

    def __init__(
        self, query: Ints, document: Ints, queries: int, size: float, grade: Floats, lowest: float
    ) -> None:
        order, right, gain = np.argsort(_pair(query, document)), grade >= lowest, np.maximum(grade, 0)
        self._pairs = np.append(_pair(query, document)[order], np.iinfo(np.int64).max)
        self._grades, self._lowest, self._judged = np.append(grade[order], 0), lowest, document
        self.wanted: Ints = np.bincount(query[right], minlength=queries)
        self.present: Ints = np.bincount(query[right & (document < size)], minlength=queries)
        self.present_gain: Floats = np.bincount(query, gain * (document < size), queries).astype(float)
        self.graded = query, gain, np.ones(len(query), int)

    def _grade(self, query: Ints, document: Ints) -> Floats:
        places = np.searchsorted(self._pairs, pairs := _pair(query, document))
        return np.where(self._pairs[places] == pairs, self._grades[places], -np.inf)

    def holds(self, query: Ints, document: Ints) -> Bools:
        return self._grade(query, document) >= self._lowest

    def gain(self, query: Ints, document: Ints) -> Floats:
        return np.maximum(self._grade(query, document), 0)

    def kinds(self, size: int) -> Ints:
        numbers = np.arange(size)
        return np.where(np.isin(numbers, self._judged), numbers + 1, 0)


Relevance = SameLabel | Listed
"""The two have the same attributes and methods."""


def _pair(query: Ints, document: Ints) -> Ints:
    return query.astype(np.int64) << 32 | document
