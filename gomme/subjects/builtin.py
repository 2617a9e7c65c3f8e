"""The built-in simulator as a subject. Run as a module, it answers over the protocol like any other."""

from dataclasses import asdict
from functools import cache
from itertools import islice
from typing import Any

import numpy as np

from gomme.lesson.concepts import CONCEPTS
from gomme.lesson.corpus import whole_text
from gomme.lesson.embedder import Reader, embed, projection, read_both_languages, read_documents_only
from gomme.lesson.generator import choose, draws
from gomme.lesson.printout import printout
from gomme.lesson.world import World
from gomme.retrieval.cosine import cosines
from gomme.retrieval.cost import Cost
from gomme.retrieval.keyword import KeywordIndex
from gomme.retrieval.ranking import as_listed, top
from gomme.retrieval.result import judge
from gomme.retrieval.tokens import tokenise

from .calls import CONCEPT, VERSION, Call
from .reproduction import Reproduction, own_module
from .server import Channel
from .subject import Subject


class Builtin(Subject):
    def __init__(self) -> None:
        super().__init__("the built-in implementation")
        self._elsewhere = Reproduction(self.name, own_module(__name__), isolated=True)

    def _answer(self, call: Call) -> Any:
        return answer(call)

    def elsewhere(self) -> Subject:
        return self._elsewhere

    def warm_up(self) -> None:
        self._elsewhere.warm_up()

    def close(self) -> None:
        self._elsewhere.close()


class Answers:
    """A method for each call of the protocol."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._index = KeywordIndex(world.texts)
        self._vectors = world.embed(world.texts)

    def hello(self) -> object:
        return {"protocol": VERSION}

    def constant(self, name: str) -> object:
        return getattr(self._world, name)

    def draws(self, seeds: list[int], count: int) -> object:
        return [list(islice(draws(seed), count)) for seed in seeds]

    def choose(self, draw: float, weights: list[float]) -> object:
        return choose(draw, weights)

    def concepts(self) -> object:
        return [dict(zip(CONCEPT, concept, strict=True)) for concept in CONCEPTS]

    def corpus(self) -> object:
        return [
            document._asdict()
            | {"class": document.concept.class_, "concept": document.concept.name}
            | {"mentions": [concept.name for concept in document.mentions]}
            for document in self._world.documents
        ]

    def text(self, title: str, paragraphs: list[str]) -> object:
        return whole_text(title, paragraphs)

    def queries(self) -> object:
        return [{"text": text, "concept": aim.name, "class": aim.class_} for text, aim in self._world.queries]

    def tokens(self, text: str) -> object:
        return tokenise(text)

    def weights(self, text: str, knows_queries: bool = True) -> object:
        return _reader(knows_queries)(text)

    def embed(self, text: str, dim: int | None = None, knows_queries: bool = True) -> object:
        matrix = self._world.projection if dim is None else projection(self._world.seed, dim)
        return embed([text], matrix, _reader(knows_queries))[0].tolist()

    def vectors(self) -> object:
        return self._vectors.tolist()

    def similarity(self, a: list[float], b: list[float]) -> object:
        """The lesson's is a bare dot product, which is the cosine only for vectors of length 1."""
        return float(cosines(np.array([a]), np.array([b])).item() * np.linalg.norm(a) * np.linalg.norm(b))

    def top(self, scores: list[float]) -> object:
        return top(scores, self._world.k)

    def search(self, method: str, text: str) -> object:
        if method == "keyword":
            scores = self._index.scores(text)
        else:
            scores = cosines(self._world.embed([text]), self._vectors)[0]
        return {"documents": top(scores, self._world.k), "scores": scores.tolist()}

    def measure(self, rankings: list[list[int]]) -> object:
        """The lesson counts all that it is handed, even past k, and divides by k."""
        world, depth = self._world, max(map(len, rankings))
        result = judge([as_listed(rankings)], world.relevance, world.classes, depth, Cost())
        precision, *others = (result.figures[measure].value for measure in result.by_query)
        return [precision * depth / world.k, *others]

    def cost(self, method: str) -> object:
        return asdict(self._world.results()[method].cost)

    def printout(self) -> object:
        return printout(self._world)


def _reader(knows_queries: bool) -> Reader:
    return read_both_languages if knows_queries else read_documents_only


@cache
def _answers(**settings: Any) -> Answers:
    return Answers(World(**settings))


def answer(call: Call) -> Any:
    return getattr(_answers(**call.settings), call.name)(**call.args)


if __name__ == "__main__":
    Channel().serve(lambda call: {"result": answer(call)})
