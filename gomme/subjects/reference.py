"""The reference as a subject. Run as a module, it answers over the protocol like any other."""

from collections.abc import Sequence
from copy import copy
from functools import cache, cached_property
from itertools import islice

from gomme.messages import Message
from gomme.reference import cost, embedding, generator, search, tokens
from gomme.reference.concepts import CONCEPTS
from gomme.reference.corpus import whole_text
from gomme.reference.lesson import Lesson
from gomme.reference.printout import printout

from .calls import Call, Calls, Concept, Cost, Document, Found, Query, Settings
from .server import Channel
from .subject import Example, Subject

FIRST_STEPS = {None: embedding.weigh, True: embedding.weigh, False: embedding.weigh_out_of_domain}
"""By whether the embedder knows the query language."""


class Answers(Calls):
    def __init__(self, lesson: Lesson) -> None:
        self._lesson = lesson
        self._search = cache(lambda method: cache(lesson.search(method, cost.Cost())))
        self._cost = cache(self._count)
        self._printout = cache(lambda: printout(lesson))
        self._in_dimension = cache(lambda dim: type(lesson)(lesson.seed, dim) if dim else lesson)

    def constant(self, name: str) -> int:
        return int(getattr(self._lesson, name))

    def draws(self, seeds: list[int], count: int) -> list[list[float]]:
        return [list(islice(generator.draws(seed), count)) for seed in seeds]

    def choose(self, draw: float, weights: list[float]) -> int:
        return generator.choose(draw, weights)

    def concepts(self) -> list[Concept]:
        return [
            {"name": name, "class": class_, "in_documents": written, "in_queries": asked}
            for name, class_, written, asked in CONCEPTS
        ]

    def corpus(self) -> list[Document]:
        return [
            {
                "code": code,
                "class": main.class_,
                "concept": main.name,
                "mentions": [concept.name for concept in mentions],
                "title": title,
                "paragraphs": paragraphs,
            }
            for code, main, mentions, title, paragraphs in self._lesson.documents
        ]

    def text(self, title: str, paragraphs: list[str]) -> str:
        return whole_text(title, paragraphs)

    def queries(self) -> list[Query]:
        return [
            {"text": text, "concept": aim.name, "class": aim.class_} for text, aim in self._lesson.queries
        ]

    def tokens(self, text: str) -> list[str]:
        return tokens.tokenise(text)

    def weights(self, text: str, knows_queries: bool | None = None) -> list[float]:
        return FIRST_STEPS[knows_queries](text)

    def embed(self, text: str, dim: int | None = None, knows_queries: bool | None = None) -> list[float]:
        return self._in_dimension(dim).embed(text, FIRST_STEPS[knows_queries])

    def vectors(self) -> list[list[float]]:
        return [self._lesson.embed(text) for text in self._lesson.texts()]

    def similarity(self, a: list[float], b: list[float]) -> float:
        return embedding.similarity(a, b)

    def top(self, scores: list[float]) -> list[int]:
        return search.top(scores, self._lesson.k)

    def search(self, method: str, text: str) -> Found:
        documents, scores = self._search(method)(text)
        return {"documents": documents, "scores": list(scores)}

    def measure(self, rankings: list[list[int]]) -> list[float]:
        return self._lesson.measure(rankings)

    def cost(self, method: str) -> Cost:
        return self._cost(method)

    def _count(self, method: str) -> Cost:
        find = self._lesson.search(method, bill := cost.Cost())
        for query in self._lesson.queries:
            find(query.text)
        return {
            "chunks": bill["chunks"],
            "comparisons": bill["comparisons"],
            "embedding_calls": bill["embedding_calls"],
            "stored_numbers": bill["stored_numbers"],
        }

    def printout(self) -> str:
        return self._printout()


class Reference(Subject):
    name: str = Message("the reference")
    lesson, answers = Lesson, Answers

    def __init__(self) -> None:
        self._unused = cache(self.lesson)
        self._at = cache(lambda **settings: self.answers(copy(self._unused(**settings))))

    def at(self, settings: Settings) -> Calls:
        return self._at(**settings)

    def on(self, example: Example, settings: Settings) -> Calls:
        lesson = copy(self._unused(**settings))
        lesson.documents, lesson.queries = example
        return self.answers(lesson)

    @cached_property
    def _child(self) -> Subject:
        from gomme.runner.commands import own_module

        from .reproduction import Reproduction  # the child itself starts sooner without it

        return Reproduction(self.name, own_module(type(self).__module__), isolated=True)

    def elsewhere(self) -> Subject:
        return self._child

    def warm_up(self, expected: Sequence[Call] = ()) -> None:
        self._child.warm_up()

    def close(self) -> None:
        if child := vars(self).pop("_child", None):
            child.close()

    def serve(self) -> None:
        Channel().serve(lambda call: {"result": self.answer(call)})


REFERENCE = Reference()
"""One for the process, so that scenarios, experiments and a class's checks share what it has worked out."""

if __name__ == "__main__":
    Reference().serve()
