"""The lesson on the engine: grown, tokenised, embedded, searched and measured in NumPy."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property

import numpy as np

from gomme.engine.arrays import Floats
from gomme.engine.cosine import cosines, unit
from gomme.engine.cost import Cost, billed
from gomme.engine.embedding import embedding_search
from gomme.engine.keyword import KeywordIndex, search_by
from gomme.engine.ranking import Hits, Ranking, as_listed, top
from gomme.engine.relevance import SameLabel
from gomme.engine.result import Result, judge
from gomme.engine.tokens import tokenise
from gomme.reference.concepts import CONCEPTS
from gomme.reference.corpus import make_query
from gomme.reference.embedding import Vector, weigh
from gomme.reference.lesson import DIM, DOCUMENTS, QUERIES, SEED, K, Lesson
from gomme.reference.printout import printout
from gomme.reference.search import Found, Search

from ..table import COLUMNS
from .growing import grow_documents, grow_rows
from .reference import FIRST_STEPS, Reference, ReferenceAnswers
from .subject import Example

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

    def embed(self, text: str, first_step: FirstStep = weigh) -> Vector:
        return list(map(float, self.embed_all([text], first_step)[0]))

    def search(self, method: str, cost: Cost) -> Search:
        search = self.prepare(cost, weigh if method == "embedding" else None)

        def one(query: str) -> Found:
            (hits,) = search([query])
            ((_, documents, _),) = Ranking(hits).fetch(self.k, cost)
            scores = np.full(len(self.documents), -np.inf)  # what is out of the running keeps no score
            scores[hits.document] = hits.score
            return Found(documents, scores.tolist())

        return one

    def measure(self, rankings: Sequence[Sequence[int]]) -> list[float]:
        """The lesson counts all that it is handed, even past k, and divides by k."""
        depth = max(map(len, rankings))
        result = judge([as_listed(rankings)], self.relevance, self.classes, depth, Cost(), COLUMNS)
        precision, *others = (figure.value for figure in result.figures.values())
        return [precision * depth / self.k, *others]


class EngineAnswers(ReferenceAnswers):
    def __init__(self, seed: int = SEED, dim: int = DIM, k: int = K, example: Example | None = None) -> None:
        self._engine = world = World(seed, dim, k)
        world.documents, world.queries = example or (world.documents, world.queries)
        super().__init__(seed, dim, k, Example(world.documents, world.queries))

    def tokens(self, text: str) -> list[str]:
        return tokenise(text)

    def embed(self, text: str, dim: int | None = None, knows_queries: bool | None = None) -> list[float]:
        return (World(self.seed, dim) if dim else self._engine).embed(text, FIRST_STEPS[knows_queries])

    def similarity(self, a: list[float], b: list[float]) -> float:
        """The lesson's is a bare dot product, which is the cosine only for vectors of length 1."""
        return float(cosines(np.array([a]), np.array([b])).item() * np.linalg.norm(a) * np.linalg.norm(b))

    def top(self, scores: list[float]) -> list[int]:
        return top(scores, self.k)

    def _search(self, method: str, bill: Cost) -> Search:
        return self._engine.search(method, bill)

    def measure(self, rankings: list[list[int]]) -> list[float]:
        return self._engine.measure(rankings)

    def printout(self) -> str:
        return printout(self._engine)


class Engine(Reference):
    name, answers = "the engine", EngineAnswers


if __name__ == "__main__":
    Engine().serve()
