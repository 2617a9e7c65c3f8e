"""The lesson on the engine: grown, embedded, searched and judged in NumPy, many queries at a time."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property

import numpy as np

from gomme.engine.arrays import Floats
from gomme.engine.cosine import unit
from gomme.engine.cost import Cost, billed
from gomme.engine.embedding import embedding_search
from gomme.engine.keyword import KeywordIndex, search_by
from gomme.engine.ranking import Hits
from gomme.engine.relevance import SameLabel
from gomme.engine.result import Result, judge
from gomme.reference.concepts import CONCEPTS
from gomme.reference.corpus import make_query
from gomme.reference.embedding import Vector, weigh
from gomme.reference.lesson import DIM, DOCUMENTS, QUERIES, SEED, K, Lesson

from .growing import grow_documents, grow_rows
from .table import COLUMNS

FirstStep = Callable[[str], Vector]


def weigh_all(texts: Sequence[str]) -> Floats:
    """The lesson's first step, a row for each text. A surface that no text has is looked for only once."""
    lowered = [text.lower() for text in texts]
    everything = "\n".join(lowered)
    weights = np.zeros((len(texts), len(CONCEPTS)))
    for column, concept in enumerate(CONCEPTS):
        for surface in (concept.in_documents, concept.in_queries):
            if surface in everything:
                weights[:, column] += [surface in text for text in lowered]
    return weights


class World(Lesson):
    def __init__(self, seed: int = SEED, dim: int = DIM, k: int = K, size: int = DOCUMENTS) -> None:
        self.seed, self.dim, self.k = seed, dim, k
        self.documents = grow_documents(seed, size)
        self.queries = [make_query(seed, number, self.documents) for number in range(QUERIES)]
        self.rows = grow_rows(seed, dim).tolist()

    @cached_property
    def relevance(self) -> SameLabel:
        return SameLabel(*([each.concept.name for each in rows] for rows in (self.documents, self.queries)))

    @cached_property
    def classes(self) -> SameLabel:
        return SameLabel(*([each.concept.class_ for each in rows] for rows in (self.documents, self.queries)))

    @cached_property
    def index(self) -> KeywordIndex:
        return KeywordIndex(self.texts())

    def embed_all(self, texts: Sequence[str], first_step: FirstStep = weigh) -> Floats:
        weights = weigh_all(texts) if first_step is weigh else np.array([*map(first_step, texts)], float)
        # Unlike a matrix product, this sum gives a text the same bits whichever texts come with it.
        vectors = np.zeros((len(texts), self.dim))
        for concept, row in enumerate(np.array(self.rows)):
            vectors += weights[:, concept, np.newaxis] * row
        return unit(vectors)

    def prepare(self, cost: Cost, first_step: FirstStep | None) -> Callable[[Sequence[str]], Iterator[Hits]]:
        """Indexes the corpus, and returns a search for many queries: by keyword, without a first step."""
        if not first_step:
            return lambda asked: search_by(self.index.scores, asked, len(self.documents), self.k, cost)
        embed = billed(self.embed_all, cost)
        stored = embed(self.texts(), first_step)
        return lambda asked: embedding_search(stored, embed(asked, first_step), self.k, cost)

    def judge(self, hits: Iterable[Hits], cost: Cost) -> Result:
        return judge(hits, self.relevance, self.classes, self.k, cost, COLUMNS)
