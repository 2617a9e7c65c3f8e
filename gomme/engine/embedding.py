"""Embedding search (gömme araması): documents are ranked by the cosine of their vector with the query's.

Every query meets every document; nothing is approximate. A quick product in single precision rules
out the documents that are too far behind to matter, and the rest get their exact score.
"""

from collections.abc import Iterator
from hashlib import sha256

import numpy as np

from .arrays import Floats, Ints, blocks
from .cosine import cosines
from .cost import Cost
from .ranking import Hits, contenders, near_top

ROUGH_CELLS = 2**26
EXACT_CELLS = 2**22
CACHE_CELLS = 2**16
EPSILON = 2.0**-23
"""The precision of the quick product."""


def embedding_search(documents: Floats, queries: Floats, k: int, cost: Cost) -> Iterator[Hits]:
    cost["stored_numbers"] = documents.size
    blank = ~queries.any(axis=1)
    originals = _Originals(documents)
    for numbers, shortlist in _shortlists(documents, queries, np.flatnonzero(~blank), k, cost):
        distinct, places = np.unique(originals.of(shortlist), return_inverse=True)
        parts = blocks(len(distinct), documents.shape[1], CACHE_CELLS)
        exact = np.hstack([cosines(queries[numbers], documents[distinct[part]]) for part in parts])
        yield from contenders(exact[:, places], k, numbers, shortlist)

    zeros = np.broadcast_to(0.0, (blank.sum(), len(documents)))  # a zero vector ties with every document
    cost["comparisons"] += zeros.size
    yield from contenders(zeros, k, np.flatnonzero(blank), np.arange(len(documents)))


class _Originals:
    """Copies of a vector need only one exact score. Each document is looked at when first shortlisted."""

    def __init__(self, documents: Floats) -> None:
        self._documents, self._original = documents, np.full(len(documents), -1)
        self._by_digest: dict[bytes, int] = {}

    def of(self, numbers: Ints) -> Ints:
        for number in numbers[self._original[numbers] < 0].tolist():
            digest = sha256(self._documents[number].tobytes()).digest()
            self._original[number] = self._by_digest.setdefault(digest, number)
        return self._original[numbers]


def _shortlists(
    documents: Floats, queries: Floats, numbers: Ints, k: int, cost: Cost
) -> Iterator[tuple[Ints, Ints]]:
    """Small groups of the numbered queries, each with the documents that could be in one's top k."""
    size, dim = documents.shape
    slack = 2 * (dim + 8) * EPSILON  # twice the most that a rough score can be off
    rough_documents = _rough(documents)
    room = np.empty((min(len(numbers), ROUGH_CELLS // size), size), np.float32)
    for block in (numbers[block] for block in blocks(len(numbers), size, ROUGH_CELLS)):
        rough = np.matmul(_rough(queries[block]), rough_documents.T, out=room[: len(block)])
        cost["comparisons"] += rough.size
        for group in blocks(len(rough), size, EXACT_CELLS):
            yield block[group], np.flatnonzero(np.bincount(near_top(rough[group], k, slack)[1]))


def _rough(vectors: Floats) -> Floats:
    """Unit vectors in single precision, copied only if need be. Lengths are 0, or 1e-15 to 1e15."""
    rough = np.asarray(vectors, np.float32)
    lengths = np.sqrt(np.vecdot(rough, rough))[:, np.newaxis]
    lengths[lengths == 0] = 1
    scaled: Floats = rough if abs(lengths - 1).max() <= 4 * EPSILON else rough / lengths
    return scaled
