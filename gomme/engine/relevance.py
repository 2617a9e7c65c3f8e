"""Relevance (ilgililik): which documents are right for which query.

By GM6, a document is relevant when its main concept is the query's. Test collections list the
relevant pairs instead. Either way, only the measures see this; a search never does.
"""

from collections.abc import Hashable, Sequence
from typing import Protocol

import numpy as np

from .arrays import Bools, Ints


class Relevance(Protocol):
    wanted: Ints
    """For each query, how many documents are right for it."""
    present: Ints
    """How many of those the corpus has."""

    def holds(self, query: Ints, document: Ints) -> Bools:
        """Whether each document is right for the query beside it."""


class SameLabel:
    """A document is right when it bears the query's label: its concept, or its class."""

    def __init__(self, documents: Sequence[Hashable], queries: Sequence[Hashable]) -> None:
        codes = {label: code for code, label in enumerate(dict.fromkeys(queries))}
        other = len(codes)
        self._queries = np.array([codes[label] for label in queries])
        self._documents = np.array([codes.get(label, other) for label in documents])
        self.wanted: Ints = np.bincount(self._documents, minlength=other)[self._queries]
        self.present = self.wanted

    def holds(self, query: Ints, document: Ints) -> Bools:
        inside = document < len(self._documents)  # an outside engine may return what the corpus lacks
        same: Bools = self._documents.take(document, mode="clip") == self._queries[query]
        return inside & same


class Listed:
    """A document is right when the pair is listed. Documents numbered from `size` on are absent."""

    def __init__(self, query: Ints, document: Ints, queries: int, size: float) -> None:
        self._pairs = np.append(np.sort(_pair(query, document)), np.iinfo(np.int64).max)
        self.wanted: Ints = np.bincount(query, minlength=queries)
        self.present: Ints = np.bincount(query[document < size], minlength=queries)

    def holds(self, query: Ints, document: Ints) -> Bools:
        pairs = _pair(query, document)
        listed: Bools = self._pairs[np.searchsorted(self._pairs, pairs)] == pairs
        return listed


def _pair(query: Ints, document: Ints) -> Ints:
    return query.astype(np.int64) << 32 | document
