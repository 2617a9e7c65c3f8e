"""The lesson on the engine: at any size, with its labels, its index and its vectors in NumPy."""

from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np

from gomme.engine.arrays import Floats
from gomme.engine.cosine import unit
from gomme.engine.keyword import KeywordIndex
from gomme.engine.relevance import SameLabel
from gomme.reference.concepts import CONCEPTS
from gomme.reference.corpus import make_document, make_query
from gomme.reference.embedding import Vector, projection_row, weigh
from gomme.reference.lesson import DIM, DOCUMENTS, QUERIES, SEED, K, Lesson

FirstStep = Callable[[str], Vector]


class World(Lesson):
    def __init__(self, seed: int = SEED, dim: int = DIM, k: int = K, size: int = DOCUMENTS) -> None:
        self.seed, self.dim, self.k = seed, dim, k
        self.documents = [make_document(seed, number) for number in range(size)]
        self.queries = [make_query(seed, number, self.documents) for number in range(QUERIES)]
        self.rows = [projection_row(seed, number, dim) for number in range(len(CONCEPTS))]

    @cached_property
    def relevance(self) -> SameLabel:
        return SameLabel(*([each.concept.name for each in rows] for rows in (self.documents, self.queries)))

    @cached_property
    def classes(self) -> SameLabel:
        return SameLabel(*([each.concept.class_ for each in rows] for rows in (self.documents, self.queries)))

    @cached_property
    def index(self) -> KeywordIndex:
        return KeywordIndex(self.texts())

    def gists(self) -> list[str]:
        """Each document's surfaces alone. They weigh as its text does, and many documents share them."""
        return [" ".join(sorted({it.in_documents for it in each.mentions})) for each in self.documents]

    def embed_all(self, texts: Sequence[str], first_step: FirstStep = weigh) -> Floats:
        weights = np.array([*map(first_step, texts)], float)
        # Unlike a matrix product, this sum gives a text the same bits whichever texts come with it.
        vectors = np.zeros((len(texts), self.dim))
        for concept, row in enumerate(np.array(self.rows)):
            vectors += weights[:, concept, np.newaxis] * row
        return unit(vectors)
