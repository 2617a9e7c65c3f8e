"""Cosine similarity, computed so that equal vectors get equal scores.

A matrix product adds its terms in an order that depends on the processor and on a row's position, so
two copies of a vector can differ in their last bits, and rounding would then decide the ties. Here
each unit vector is split into a coarse and a fine part, each on a grid so wide that every product and
partial sum fits a double exactly. Exact sums are the same in any order (Ozaki's splitting).
"""

import numpy as np

from .arrays import Floats

COARSE_GRID = 2.0**-26


def unit(vectors: Floats) -> Floats:
    """Each row scaled to length 1. A zero row has no direction, and stays zero."""
    vectors = np.asarray(vectors, float, order="C")
    lengths = np.sqrt((vectors * vectors).sum(axis=1, keepdims=True))
    scaled: Floats = vectors / np.where(lengths, lengths, 1)
    return scaled


def cosines(queries: Floats, documents: Floats) -> Floats:
    """A row for each query and a column for each document, within about 1e-14 of the true cosine."""
    return _products(unit(queries), unit(documents))


def dots(queries: Floats, documents: Floats) -> Floats:
    """The same for dot products. Scaling by a power of two loses nothing, so whole numbers stay exact."""
    pair = [np.asarray(vectors, float, order="C") for vectors in (queries, documents)]
    one, other = (np.frexp(np.sqrt((each * each).sum(axis=1, keepdims=True)))[1] for each in pair)
    scores: Floats = np.ldexp(_products(np.ldexp(pair[0], -one), np.ldexp(pair[1], -other)), one + other.T)
    return scores


def _products(queries: Floats, documents: Floats) -> Floats:
    query_coarse, query_fine = _split(queries)
    coarse, fine = _split(documents)
    return query_coarse @ coarse.T + (query_coarse @ fine.T + query_fine @ coarse.T)


def _split(vectors: Floats) -> tuple[Floats, Floats]:
    """The coarse and the fine part of vectors whose length is at most 1."""
    fine_grid = 2.0 ** (vectors.shape[1].bit_length() // 2 - 52)
    coarse = np.rint(vectors / COARSE_GRID) * COARSE_GRID
    return coarse, np.rint((vectors - coarse) / fine_grid) * fine_grid
