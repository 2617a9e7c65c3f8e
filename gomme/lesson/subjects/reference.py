"""The reference as a subject: each call that a step makes, beside the reference function that answers it.

Run as a module, it answers over the protocol like any other subject.
"""

from collections.abc import Sequence
from functools import cache, cached_property
from itertools import islice

from gomme.messages import Message
from gomme.reference import corpus, embedding, generator, measures, search, tokens
from gomme.reference.concepts import CONCEPTS
from gomme.reference.cost import Cost as Bill
from gomme.reference.lesson import DIM, DOCUMENTS, QUERIES, SEED, K, Lesson
from gomme.reference.printout import printout
from gomme.reference.search import Search

from ..calls import Call, Calls, Concept, Cost, Document, Query, Results, Settings
from .server import Channel
from .subject import Example, Subject

FIRST_STEPS = {None: embedding.weigh, True: embedding.weigh, False: embedding.weigh_out_of_domain}
"""By whether the embedder knows the query language."""


class ReferenceAnswers(Calls):
    def __init__(self, seed: int = SEED, dim: int = DIM, k: int = K, example: Example | None = None) -> None:
        """An example takes the place of the lesson's documents and queries."""
        self.seed, self.dim, self.k = seed, dim, k
        self._documents, self._queries = example or self._world()
        self._rows = cache(lambda dim: [embedding.projection_row(seed, n, dim) for n in range(len(CONCEPTS))])
        self._kept_search = cache(lambda method: cache(self._search(method, Bill())))
        self.bill = cache(self._bill)

    def _world(self) -> Example:
        documents = [corpus.make_document(self.seed, number) for number in range(DOCUMENTS)]
        queries = [corpus.make_query(self.seed, number, documents) for number in range(QUERIES)]
        return Example(documents, queries)

    @cached_property
    def _texts(self) -> list[str]:
        return [self.text(document.title, document.paragraphs) for document in self._documents]

    def constant(self, name: str) -> int:
        return int(getattr(self, name))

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
            for code, main, mentions, title, paragraphs in self._documents
        ]

    def text(self, title: str, paragraphs: list[str]) -> str:
        return corpus.whole_text(title, paragraphs)

    def queries(self) -> list[Query]:
        return [{"text": text, "concept": aim.name, "class": aim.class_} for text, aim in self._queries]

    def tokens(self, text: str) -> list[str]:
        return tokens.tokenise(text)

    def weights(self, text: str, knows_queries: bool | None = None) -> list[float]:
        return FIRST_STEPS[knows_queries](text)

    def embed(self, text: str, dim: int | None = None, knows_queries: bool | None = None) -> list[float]:
        return embedding.project(self.weights(text, knows_queries), self._rows(dim or self.dim))

    def vectors(self) -> list[list[float]]:
        return [self.embed(text) for text in self._texts]

    def similarity(self, a: list[float], b: list[float]) -> float:
        return embedding.similarity(a, b)

    def top(self, scores: list[float]) -> list[int]:
        return search.top(scores, self.k)

    def search(self, method: str, text: str) -> Results:
        documents, scores = self._kept_search(method)(text)
        return {"documents": documents, "scores": list(scores)}

    def _search(self, method: str, bill: Bill) -> Search:
        if method == "keyword":
            return search.keyword_search(self._texts, self.k, bill)
        return search.embedding_search(self._texts, self.embed, self.k, bill)

    def measure(self, rankings: list[list[int]]) -> list[float]:
        """Precision, recall, concept hit and class hit."""
        return measures.measure(self._queries, rankings, self._documents, self.k)

    def _bill(self, method: str) -> Bill:
        find = self._search(method, bill := Bill())
        for query in self._queries:
            find(query.text)
        return bill

    def cost(self, method: str) -> Cost:
        bill = self.bill(method)
        return {
            "chunks": bill["chunks"],
            "comparisons": bill["comparisons"],
            "embedding_calls": bill["embedding_calls"],
            "stored_numbers": bill["stored_numbers"],
        }

    def printout(self) -> str:
        return self._printout

    @cached_property
    def _printout(self) -> str:
        return printout(Lesson(self.seed, self.dim, self.k))


class Reference(Subject):
    name: str = Message("the reference")
    answers = ReferenceAnswers

    def __init__(self) -> None:
        self._at = cache(self.answers)

    def at(self, settings: Settings) -> Calls:
        return self._at(**settings)

    def on(self, example: Example, settings: Settings) -> Calls:
        return self.answers(**settings, example=example)

    @cached_property
    def _child(self) -> Subject:
        from gomme.runner.commands import own_module

        from .reproduction import Reproduction  # the child itself starts sooner without it

        return Reproduction(self.name, own_module(__name__), isolated=True)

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
