"""The lesson on the engine, with the further searches that the claims' experiments set beside its two."""

from functools import cache, cached_property, lru_cache
from random import Random

import numpy as np

from gomme.engine.arrays import Floats, Ints
from gomme.engine.cosine import cosines
from gomme.engine.cost import Cost
from gomme.engine.keyword import KeywordIndex
from gomme.engine.ranking import contenders
from gomme.engine.result import Result
from gomme.reference.concepts import CONCEPTS, Concept
from gomme.reference.corpus import Document
from gomme.reference.embedding import Vector, weigh, weigh_out_of_domain
from gomme.reference.lesson import DIM, DOCUMENTS, SEED, K
from gomme.subjects.engine import World

SEARCHES = {
    "keyword": "the lesson's",
    "embedding": "the lesson's",
    "counting": "embedding search, whose first step counts each surface's occurrences",
    "out-of-domain": "embedding search, with the lesson's embedder that does not know the query language",
    "filler": "keyword search, given only each query's filler word",
    "perfect": "a ranking that scores 1 for a relevant document, and 0 for any other",
    "blind": "a ranking that scores 0 for every document",
}


def weigh_occurrences(text: str) -> Vector:
    text = text.lower()
    return [text.count(each.in_documents) + text.count(each.in_queries) for each in CONCEPTS]


FIRST_STEPS = {"embedding": weigh, "counting": weigh_occurrences, "out-of-domain": weigh_out_of_domain}


class Trial(World):
    """`embedder` is the one of FIRST_STEPS that stands in for the lesson's."""

    def __init__(
        self, seed: int = SEED, dim: int = DIM, k: int = K, size: int = DOCUMENTS, embedder: str = "embedding"
    ) -> None:
        super().__init__(seed, dim, k, size)
        self.first_steps = FIRST_STEPS | {"embedding": FIRST_STEPS[embedder]}
        self.result, self.scores = cache(self._result), cache(self._scores)
        self.misses, self.shuffled = cache(self._misses), cache(self._shuffled)

    def asked(self, search: str) -> list[str]:
        return [
            text.removeprefix(aim.in_queries) if search == "filler" else text for text, aim in self.queries
        ]

    def _result(self, search: str) -> Result:
        if search in ("perfect", "blind"):
            return self.reordered(search, np.arange(len(self.documents)))
        method, cost = "embedding" if search in self.first_steps else "keyword", Cost()
        find = self.prepare(method, cost, self.first_steps.get(search, weigh))
        return self.judge(find(self.asked(search)), cost)

    def _scores(self, search: str) -> Floats:
        """A row for each query, and a column for each document."""
        if step := self.first_steps.get(search):
            return cosines(self.embed_all(self.asked(search), step), self.embed_all(self.texts(), step))
        if search in ("keyword", "filler"):
            return np.array([*map(KeywordIndex(self.texts()).scores, self.asked(search))])
        relevant = self.relevance.holds(*np.indices((len(self.queries), len(self.documents))))
        return relevant * float(search == "perfect")

    def _misses(self, search: str) -> list[tuple[Concept, Document]]:
        """Each query's aim and its first result, where that is of another concept."""
        firsts = (self.documents[found[0]] for found in self.result(search).top)
        return [(aim, it) for (_, aim), it in zip(self.queries, firsts, strict=True) if it.concept != aim]

    def reordered(self, search: str, order: Ints) -> Result:
        """The same scores, with ties broken by another order of the documents."""
        scores = self.scores(search)[:, order]
        return self.judge(contenders(scores, self.k, np.arange(len(scores)), order), Cost())

    def _shuffled(self, search: str, times: int) -> list[float]:
        """Its precision in each of some seeded orders."""
        draws = (Random(seed).random for seed in range(times))  # the one stream that Python promises to keep
        orders = (np.argsort([draw() for _ in self.documents]) for draw in draws)
        return [self.reordered(search, order).figures["precision"].value for order in orders]

    @cached_property
    def recovered(self) -> int:
        """How many documents' weights come back, up to their scale, when the projection is undone."""
        step, texts = self.first_steps["embedding"], self.texts()
        undone = self.embed_all(texts, step) @ np.linalg.pinv(self.rows)
        return int((np.diagonal(cosines(undone, np.array([*map(step, texts)], float))) > 1 - 1e-12).sum())


trial = lru_cache(maxsize=160)(Trial)
