"""Embedding search (gömme araması): documents are ranked by the cosine of their vector with the query's.

Every query meets every document; nothing is approximate. A quick product in single precision rules
out the documents that are too far behind to matter, and the rest get their exact score.
"""

from collections.abc import Iterator

import numpy as np

from .arrays import Floats, Ints, blocks
from .cosine import cosines
from .cost import Cost
from .ranking import Hits, contenders, floor_of_top

ROUGH_CELLS = 2**26
EXACT_CELLS = 2**22
CACHE_CELLS = 2**16


def embedding_search(documents: Floats, queries: Floats, k: int, cost: Cost) -> Iterator[Hits]:
    cost.embedding_calls += len(documents) + len(queries)
    cost.stored_numbers += documents.size
    for numbers, shortlist in _shortlists(documents, queries, k, cost):
        parts = blocks(len(shortlist), documents.shape[1], CACHE_CELLS)
        exact = np.hstack([cosines(queries[numbers], documents[shortlist[part]]) for part in parts])
        yield from contenders(exact, k, numbers, shortlist)


def _shortlists(documents: Floats, queries: Floats, k: int, cost: Cost) -> Iterator[tuple[Ints, Ints]]:
    """Small groups of queries, each with the documents that could be in the top k of one of them."""
    size, dim = documents.shape
    slack = 2 * (dim + 4) * np.finfo(np.float32).eps  # twice the most that a rough score can be off
    rough_documents, numbers = _rough(documents), np.arange(len(queries))
    room = np.empty((min(len(queries), ROUGH_CELLS // size), size), np.float32)
    for block in blocks(len(queries), size, ROUGH_CELLS):
        rough = np.matmul(_rough(queries[block]), rough_documents.T, out=room[: len(numbers[block])])
        cost.comparisons += rough.size
        for group in blocks(len(rough), size, EXACT_CELLS):
            close = rough[group] >= floor_of_top(rough[group], k) - slack
            yield numbers[block][group], np.flatnonzero(close.any(axis=0))


def _rough(vectors: Floats) -> Floats:
    """Unit vectors in single precision. Lengths must be 0, or between 1e-15 and 1e15."""
    rough = np.asarray(vectors, np.float32)
    lengths = np.sqrt(np.vecdot(rough, rough))[:, np.newaxis]
    scaled: Floats = rough / np.where(lengths, lengths, 1)
    return scaled
