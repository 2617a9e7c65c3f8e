"""The lesson on the engine, with the further searches that the claims' experiments set beside its two."""

from functools import cache, cached_property, lru_cache
from random import Random

import numpy as np

from gomme.engine.arrays import Floats, Ints
from gomme.engine.cosine import cosines
from gomme.engine.cost import Cost
from gomme.engine.measures import mean
from gomme.engine.ranking import contenders
from gomme.engine.result import Result
from gomme.reference.concepts import CONCEPTS, Concept
from gomme.reference.corpus import Document
from gomme.reference.embedding import Vector, weigh, weigh_out_of_domain
from gomme.reference.lesson import DIM, DOCUMENTS, SEED, K
from gomme.subjects.engine import World

SEARCHES = {
    "keyword": "the lesson's keyword search",
    "embedding": "the lesson's embedding search",
    "counting": "embedding search, whose first step counts each surface's occurrences",
    "out-of-domain": "embedding search, with the lesson's embedder that does not know the query language",
    "filler": "keyword search, given only each query's filler word",
    "perfect": "a ranking that scores 1 for a relevant document, and 0 for any other",
    "blind": "a ranking that scores 0 for every document",
}


def weigh_occurrences(text: str) -> Vector:
    """A first step that gives each concept the number of times that its surfaces occur in the text."""
    text = text.lower()
    return [text.count(each.in_documents) + text.count(each.in_queries) for each in CONCEPTS]


FIRST_STEPS = {"embedding": weigh, "counting": weigh_occurrences, "out-of-domain": weigh_out_of_domain}
"""For each search by vectors, the function that turns a text into a weight for each concept."""


class Trial(World):
    """The lesson's world at one seed, with the result of any of SEARCHES, each worked out once.

    `embedder` names the one of FIRST_STEPS that stands in for the lesson's.
    """

    def __init__(
        self, seed: int = SEED, dim: int = DIM, k: int = K, size: int = DOCUMENTS, embedder: str = "embedding"
    ) -> None:
        super().__init__(seed, dim, k, size)
        self.first_steps = FIRST_STEPS | {"embedding": FIRST_STEPS[embedder]}
        self.result = cache(self._result)
        self.scores = cache(self._scores)
        self.misses = cache(self._misses)
        self.shuffled = cache(self._shuffled)

    @cached_property
    def _texts(self) -> list[str]:
        return super().texts()

    def texts(self) -> list[str]:
        """The documents' whole texts, joined once for all the searches."""
        return self._texts

    def asked(self, search: str) -> list[str]:
        """The text that a search is given for each query."""
        if search == "filler":
            return [query.text.removeprefix(query.concept.in_queries) for query in self.queries]
        return [query.text for query in self.queries]

    def _result(self, search: str) -> Result:
        """Run a search on every query, and judge it."""
        if search in ("perfect", "blind"):
            return self.reordered(search, np.arange(len(self.documents)))
        cost = Cost()
        if search in self.first_steps:
            find = self.prepare("embedding", cost, self.first_steps[search])
        else:
            find = self.prepare("keyword", cost)
        return self.judge(find(self.asked(search)), cost)

    def _scores(self, search: str) -> Floats:
        """All of a search's scores: a row for each query, and a column for each document."""
        if step := self.first_steps.get(search):
            queries = self.embed_all(self.asked(search), step)
            return cosines(queries, self.embed_all(self.texts(), step))
        if search in ("keyword", "filler"):
            return np.array([self.index.scores(query) for query in self.asked(search)])
        shape = len(self.queries), len(self.documents)
        if search == "perfect":
            return self.relevance.holds(*np.indices(shape)).astype(float)
        return np.zeros(shape)

    def _misses(self, search: str) -> list[tuple[Concept, Document]]:
        """For each query whose first result is not relevant, the query's concept and that result."""
        firsts = [self.documents[top[0]] for top in self.result(search).top]
        pairs = zip(self.queries, firsts, strict=True)
        return [(query.concept, first) for query, first in pairs if first.concept != query.concept]

    def reordered(self, search: str, order: Ints) -> Result:
        """A search's result when its ties are broken by another order of the documents."""
        scores = self.scores(search)[:, order]
        hits = contenders(scores, self.k, np.arange(len(scores)), order)
        return self.judge(hits, Cost())

    def _shuffled(self, search: str, times: int) -> list[float]:
        """A search's precision in each of some seeded orders of the documents."""
        scores, queries = self.scores(search), np.arange(len(self.queries))[:, np.newaxis]
        precisions = []
        for seed in range(times):
            draw = Random(seed).random  # the one stream that Python promises to keep
            order = np.argsort([draw() for _ in self.documents])
            best = order[np.argsort(-scores[:, order], kind="stable")[:, : self.k]]
            precisions.append(mean(self.relevance.holds(queries, best).sum(axis=1) / self.k))
        return precisions

    @cached_property
    def recovered(self) -> int:
        """How many documents' weights come back, up to their scale, when the projection is undone."""
        step, texts = self.first_steps["embedding"], self.texts()
        weights = np.array([step(text) for text in texts], float)
        undone = self.embed_all(texts, step) @ np.linalg.pinv(self.rows)
        likeness = np.diagonal(cosines(undone, weights))
        return int((likeness > 1 - 1e-12).sum())


trial = lru_cache(maxsize=160)(Trial)
"""A Trial that is kept, so that steps which ask for the same one share its results."""
