"""Thins out a corpus in which one vector comes very often, so that a tie of any size is cheap to judge.

Of equal vectors only the first k can ever be returned. The rest matter only by how many of each kind
there are, so one document stands for all the others that have its vector and are judged as it is.
"""

import numpy as np

from .arrays import Floats, Ints, blocks

WORTH_THINNING = 64


def thin(documents: Floats, kinds: Ints, order: Ints | None, k: int) -> tuple[Ints, Ints] | None:
    """The documents to search, and how many each stands for. `order` is that in which they win ties."""
    marks = np.zeros(len(documents), np.uint64)
    for column in np.ascontiguousarray(documents[:, :8], np.float32).view(np.uint32).T:
        marks = marks * np.uint64(0x9E3779B97F4A7C15) + column
    ordered, least = np.sort(marks), k + WORTH_THINNING
    if not len(common := np.unique(ordered[least:][ordered[least:] == ordered[:-least]])):
        return None
    order = np.arange(len(documents)) if order is None else order
    order = order[np.argsort(marks[order], kind="stable")]
    copies = np.ones(len(documents), np.int64)
    for start, stop in zip(
        *(np.searchsorted(ordered, common, side) for side in ("left", "right")), strict=True
    ):
        alike = order[start:stop]
        parts = blocks(len(alike), documents.shape[1], 2**17)
        same = np.concatenate([(documents[alike[part]] == documents[alike[0]]).all(axis=1) for part in parts])
        rest = alike[same][k:]
        _, first, counts = np.unique(kinds[rest], return_index=True, return_counts=True)
        copies[rest] = 0
        copies[rest[first]] = counts
    return np.flatnonzero(copies), copies
