"""The embedding (gömme), in two steps (GM3) and with no chance in either (GM4).

First a text becomes twenty numbers, one for each concept. Then a fixed random matrix projects those
to the chosen dimension (izdüşüm), and the result is scaled to length 1.
"""

from collections.abc import Callable, Sequence
from itertools import islice

import numpy as np

from gomme.retrieval.arrays import Floats
from gomme.retrieval.cosine import unit

from .concepts import CONCEPTS, FILLERS
from .generator import draws

COLUMNS = 64
SURFACES = [(concept.in_documents, concept.in_queries) for concept in CONCEPTS]

Reader = Callable[[str], Sequence[float]]
"""The first step: a text's weight for each concept."""


def read_both_languages(text: str) -> list[float]:
    """One point for each surface that occurs anywhere in the text, however often."""
    text = text.lower()
    return [(in_documents in text) + (in_queries in text) for in_documents, in_queries in SURFACES]


def read_documents_only(text: str) -> list[float]:
    """The out-of-domain variant (alan dışı): blind to query surfaces, and blurred by each filler word."""
    text = text.lower()
    blur = 0.05 * len(set(text.split(" ")).intersection(FILLERS))
    return [(in_documents in text) + blur for in_documents, _ in SURFACES]


def projection(seed: int, dim: int) -> Floats:
    """A row for each concept, of numbers between −1 and 1. Past 64 columns, they repeat."""
    streams = (draws(seed ^ (row + 1) * 2654435761) for row in range(len(CONCEPTS)))
    matrix: Floats = np.array([list(islice(stream, min(dim, COLUMNS))) for stream in streams]) * 2 - 1
    return matrix[:, np.arange(dim) % COLUMNS]


def embed(texts: Sequence[str], matrix: Floats, read: Reader) -> Floats:
    """A vector for each text. A text without any concept gets the zero vector."""
    weights = np.array([read(text) for text in texts], float)
    # Unlike a matrix product, this sum gives a text the same bits whichever texts come with it.
    vectors = np.zeros((len(texts), matrix.shape[1]))
    for concept, row in enumerate(matrix):
        vectors += weights[:, concept, np.newaxis] * row
    return unit(vectors)
