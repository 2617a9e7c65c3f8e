"""The lesson, with the further searches that the claims' experiments set beside its two."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache, cached_property, lru_cache
from random import Random
from typing import Any

import numpy as np

from gomme.engine.arrays import Floats, Ints
from gomme.engine.cosine import cosines
from gomme.engine.cost import Cost, billed
from gomme.engine.measures import mean, recall_ceiling
from gomme.engine.ranking import contenders
from gomme.engine.result import Result, judge
from gomme.lesson.engine import FirstStep, World
from gomme.lesson.subjects.reference import REFERENCE
from gomme.reference import measures
from gomme.reference.concepts import CONCEPTS
from gomme.reference.corpus import Document, Query
from gomme.reference.embedding import Vector, project, weigh, weigh_out_of_domain
from gomme.reference.lesson import DIM, DOCUMENTS, QUERIES, SEED, K
from gomme.reference.search import Found, embedding_search, fetch, keyword_search

from ..table import COLUMNS, HEADINGS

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


_weigh_once = cache(weigh)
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
        self.texts = cache(super().texts)  # type: ignore[method-assign]
        self.result = cache(self._result)
        self.misses = cache(self._misses)
        self.shuffled = cache(self._shuffled)

    def asked(self, search: str) -> list[str]:
        """The text that a search is given for each query."""
        if search == "filler":
            return [query.text.removeprefix(query.concept.in_queries) for query in self.queries]
        return [query.text for query in self.queries]

    def _result(self, search: str) -> Result:
        """Run a search on every query, and judge it."""
        return self.reordered(search, np.arange(len(self.documents)))

    def scores(self, search: str, cost: Cost) -> Floats:
        """All of a search's scores: a row for each query, and a column for each document."""
        if search in ("perfect", "blind"):
            right = self.relevance.holds(*np.indices((len(self.queries), len(self.documents))))
            return right * float(search == "perfect")
        if step := self.first_steps.get(search):
            embed = billed(self.embed_all, cost)
            stored = embed(self.gists(), _weigh_once) if step is weigh else embed(self.texts(), step)
            cost["stored_numbers"] = stored.size
            scores = cosines(embed(self.asked(search), step), stored)
        else:
            scores = np.array([self.index.scores(query) for query in self.asked(search)])
        cost["comparisons"] = scores.size
        return scores

    def _misses(self, search: str) -> list[tuple[Query, Document]]:
        """Each query whose first result is not relevant, with that result."""
        firsts = [self.documents[top[0]] for top in self.result(search).top]
        pairs = zip(self.queries, firsts, strict=True)
        return [(query, first) for query, first in pairs if not measures.concept_hit(query, [first])]

    def ceiling(self) -> float:
        return recall_ceiling(self.relevance, self.k)

    def relevant_per_query(self) -> float:
        return measures.mean([measures.relevant(query, self.documents) for query in self.queries])

    def reordered(self, search: str, order: Ints) -> Result:
        """A search's result when its ties are broken by another order of the documents."""
        scores = self.scores(search, cost := Cost())[:, order]
        hits = contenders(scores, self.k, np.arange(len(scores)), order)
        return judge(hits, self.relevance, self.classes, self.k, cost, COLUMNS)

    def _shuffled(self, search: str, times: int) -> list[float]:
        """A search's precision in each of some seeded orders of the documents."""
        scores, queries = self.scores(search, Cost()), np.arange(len(self.queries))[:, np.newaxis]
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


class ReferenceTrial(Trial):
    """The same at the lesson's own constants, where the reference gives every figure that it can.

    The engine adds only what the reference has no function for: the figures in other orders of the ties.
    """

    def __init__(self, embedder: str) -> None:
        super().__init__(embedder=embedder)
        self._project = cache(lambda *weights: project([*weights], self.rows))  # many texts have the same

    def embed_all(self, texts: Sequence[str], first_step: FirstStep = weigh) -> Floats:
        return np.array([self._project(*first_step(text)) for text in texts])

    def ceiling(self) -> float:
        return sum(measures.recall_ceiling(each, self.documents, self.k) for each in self.queries) / QUERIES

    def _result(self, search: str) -> Result:
        found, cost = self._found(search)
        result = replace(
            super()._result(search),
            top=[best for best, _ in found],
            scores=[[scores[number] for number in best] for best, scores in found],
            tied_first=np.array([scores.count(max(scores)) for _, scores in found]),
            cost=cost,
        )
        pairs = zip(self.queries, result.top, strict=True)
        rows = [measures.measure([query], [best], self.documents, self.k) for query, best in pairs]
        for key, values in zip(HEADINGS, zip(*rows, strict=True), strict=True):
            result.by_query[key][0] = values
            result.figures[key] = result.figures[key]._replace(value=measures.mean(values))
        return result

    def _found(self, search: str) -> tuple[list[Found], Cost]:
        cost = Cost()
        if search in ("perfect", "blind"):
            return [fetch(scores, self.k, cost) for scores in self.scores(search, cost).tolist()], cost
        step = self.first_steps.get(search)
        if search == "keyword" or step is weigh:  # the rules ask the reference for the same, and it keeps it
            answers: Any = REFERENCE.at({})
            return [Found(**answers.search(search, text)) for text in self.asked(search)], answers.bill(
                search
            )
        if step:
            find = embedding_search(self.texts(), lambda text: self._project(*step(text)), self.k, cost)
        else:
            find = keyword_search(self.texts(), self.k, cost)
        return [find(text) for text in self.asked(search)], cost


@lru_cache(maxsize=160)
def trial(
    seed: int = SEED, dim: int = DIM, k: int = K, size: int = DOCUMENTS, embedder: str = "embedding"
) -> Trial:
    """A Trial that is kept, so that steps which ask for the same one share its results."""
    if (seed, dim, k, size) == (SEED, DIM, K, DOCUMENTS):
        return ReferenceTrial(embedder)
    return Trial(seed, dim, k, size, embedder)
