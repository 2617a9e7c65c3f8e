"""The engine as a second subject, so that what the rules prove of the reference they prove of it too."""

import sys
from functools import cached_property

import numpy as np

from gomme.engine.cosine import cosines
from gomme.engine.cost import Cost, billed
from gomme.engine.embedding import embedding_search
from gomme.engine.keyword import search_by
from gomme.engine.ranking import Hits, Ranking, contenders
from gomme.engine.result import judge
from gomme.engine.tokens import tokenise
from gomme.lesson.engine import World
from gomme.lesson.subjects.reference import FIRST_STEPS, Reference, ReferenceAnswers
from gomme.lesson.subjects.reproduction import Reproduction
from gomme.lesson.subjects.subject import Example
from gomme.lesson.table import COLUMNS
from gomme.reference.embedding import weigh
from gomme.reference.lesson import DIM, SEED, K
from gomme.reference.printout import printout
from gomme.reference.search import Found


def as_listed(rankings):
    """Finished rankings, one for each query, as hits without ties."""
    rows = [(query, found, -place) for query, row in enumerate(rankings) for place, found in enumerate(row)]
    return Hits(*np.array(rows).T)


def top(scores, k):
    """The places of the best k of one query's scores."""
    (hits,) = contenders(np.array([scores], float), k, np.arange(1), np.arange(len(scores)))
    ((_, best, _),) = Ranking(hits).fetch(k, Cost())
    return best


class EngineLesson(World):
    """The engine, asked for one text at a time as the reference is."""

    def embed(self, text, first_step=weigh):
        return list(map(float, self.embed_all([text], first_step)[0]))

    def search(self, method, cost):
        embed = billed(self.embed_all, cost)
        stored = embed(self.texts()) if method == "embedding" else None

        def search(asked):
            if stored is None:
                return search_by(self.index.scores, asked, len(self.documents), self.k, cost)
            return embedding_search(stored, embed(asked), self.k, cost)

        def one(query):
            (hits,) = search([query])
            ((_, documents, _),) = Ranking(hits).fetch(self.k, cost)
            scores = np.full(len(self.documents), -np.inf)  # what is out of the running keeps no score
            scores[hits.document] = hits.score
            return Found(documents, scores.tolist())

        return one

    def measure(self, rankings):
        """The lesson counts all that it is handed, even past k, and divides by k."""
        depth = max(map(len, rankings))
        result = judge([as_listed(rankings)], self.relevance, self.classes, depth, Cost(), COLUMNS)
        precision, *others = (figure.value for figure in result.figures.values())
        return [precision * depth / self.k, *others]


class EngineAnswers(ReferenceAnswers):
    def __init__(self, seed=SEED, dim=DIM, k=K, example=None):
        self._engine = world = EngineLesson(seed, dim, k)
        world.documents, world.queries = example or (world.documents, world.queries)
        super().__init__(seed, dim, k, Example(world.documents, world.queries))

    def tokens(self, text):
        return tokenise(text)

    def embed(self, text, dim=None, knows_queries=None):
        return (EngineLesson(self.seed, dim) if dim else self._engine).embed(text, FIRST_STEPS[knows_queries])

    def similarity(self, a, b):
        """The lesson's is a bare dot product, which is the cosine only for vectors of length 1."""
        return float(cosines(np.array([a]), np.array([b])).item() * np.linalg.norm(a) * np.linalg.norm(b))

    def top(self, scores):
        return top(scores, self.k)

    def _search(self, method, bill):
        return self._engine.search(method, bill)

    def measure(self, rankings):
        return self._engine.measure(rankings)

    def printout(self):
        return printout(self._engine)


class Engine(Reference):
    name, answers = "the engine", EngineAnswers

    @cached_property
    def _child(self):
        return Reproduction(self.name, [sys.executable, "-B", __file__], isolated=True)


if __name__ == "__main__":
    Engine().serve()
