"""Embedding search: documents are ranked by the cosine of their vector with the query's.

Every query meets every document; nothing is approximate. A quick product in single precision rules
out the documents that are too far behind to matter, and the rest get their exact score.
"""

from collections.abc import Iterator

import numpy as np

from .arrays import Floats, Ints, blocks
from .cosine import cosines, dots
from .cost import Cost
from .ranking import Hits, contenders

ROUGH_CELLS = 2**23
EXACT_CELLS = 2**22
CACHE_CELLS = 2**16
TILE, STRETCH = 4096, 32
"""How many documents one product takes, and how many of them are passed over at once by their best score."""
EPSILON = 2.0**-23
"""The precision of the quick product."""


def embedding_search(
    documents: Floats, queries: Floats, k: int, cost: Cost, dot: bool = False
) -> Iterator[Hits]:
    """With `dot`, the vectors' lengths count too."""
    cost["stored_numbers"] = documents.size
    blank, exactly = ~queries.any(axis=1), dots if dot else cosines
    lengths = _lengths(documents)
    lengths = np.full_like(lengths, lengths.max() or 1) if dot else np.where(lengths, lengths, 1)
    stretch = max(1, min(STRETCH, len(documents) // (32 * k)))
    tile = min(len(documents), max(TILE, k * stretch))
    asked = np.flatnonzero(~blank)
    waiting = [asked[block] for block in blocks(len(asked), tile, ROUGH_CELLS)][::-1]
    while waiting:
        block = waiting.pop()
        if not (found := _shortlist(documents, lengths, queries[block], k, tile, stretch)):
            waiting += np.array_split(block, min(len(block), 8))[::-1]
            continue
        cost["comparisons"] += len(block) * len(documents)
        for group in blocks(len(block), max(len(documents), CACHE_CELLS), EXACT_CELLS):
            numbers, (start, stop) = block[group], np.searchsorted(found[0], [group.start, group.stop])
            shortlist = np.unique(found[1][start:stop])
            parts = blocks(len(shortlist), documents.shape[1], CACHE_CELLS)
            exact = np.hstack([exactly(queries[numbers], documents[shortlist[part]]) for part in parts])
            yield from contenders(exact, k, numbers, shortlist)

    zeros = np.broadcast_to(0.0, (blank.sum(), len(documents)))  # a zero vector ties with every document
    cost["comparisons"] += zeros.size
    yield from contenders(zeros, k, np.flatnonzero(blank), np.arange(len(documents)))


def _lengths(vectors: Floats) -> Floats:
    """A column of the vectors' lengths. Single precision holds them: one that is not 0 is 1e-15 to 1e15."""
    lengths: Floats = np.sqrt(np.vecdot(vectors, vectors)).astype(np.float32)[:, np.newaxis]
    return lengths


def _shortlist(
    documents: Floats, lengths: Floats, queries: Floats, k: int, tile: int, stretch: int
) -> tuple[Ints, Ints] | None:
    """Each query, in order, beside each document that could be in its top k. None if they are too many.

    The k-th best of the stretches' best scores so far is at most the k-th best score, so only the few
    stretches that come near it need a second look.
    """
    slack = 2 * (documents.shape[1] + 8) * EPSILON  # twice the most that a rough score can be off
    rough_queries = np.ascontiguousarray((queries / _lengths(queries)).T, np.float32)
    room = np.empty((-(-tile // stretch) * stretch, len(queries)), np.float32)
    best = np.full((len(queries), min(k, len(documents))), -2, np.float32)
    kept, count = [], 0
    for start in range(0, len(documents), tile):
        part, scale = documents[start : start + tile], lengths[start : start + tile]
        part = np.asarray(part if abs(scale - 1).max() <= 4 * EPSILON else part / scale, np.float32)
        np.matmul(part, rough_queries, out=room[: len(part)])
        room[len(part) :] = -3
        stretches = room.reshape(-1, stretch, len(queries))
        peaks = stretches.max(axis=1)
        rising = np.flatnonzero(peaks.max(axis=0) > best[:, 0])
        merged = np.partition(np.hstack([best[rising], peaks.T[rising]]), len(peaks))
        best[rising] = merged[:, len(peaks) :]  # the lowest of them stands first
        floor = best[:, 0] - slack
        near, query = np.divmod(np.flatnonzero(peaks >= floor), len(queries))
        if count + len(near) * stretch > EXACT_CELLS + 4 * stretch * best.size and len(queries) > 1:
            return None
        scores = stretches[near, :, query]
        entry, place = np.nonzero(scores >= floor[query, np.newaxis])
        kept.append((query[entry], start + near[entry] * stretch + place, scores[entry, place]))
        count += len(entry)
    query, document, score = map(np.concatenate, zip(*kept, strict=True))
    close = np.flatnonzero(score >= floor[query])
    close = close[np.argsort(query[close], kind="stable")]
    return query[close], document[close]
