"""The parts put together: one corpus, its queries and an embedder, all from one seed (tohum)."""

from collections.abc import Callable, Sequence

from .concepts import CONCEPTS
from .corpus import make_document, make_query, whole_text
from .cost import Cost
from .embedding import Vector, project, projection_row, weigh
from .measures import measure
from .search import Search, embedding_search, keyword_search

SEED, DIM, K = 20260218, 32, 5
DOCUMENTS, QUERIES = 200, 40


class Lesson:
    def __init__(self, seed: int = SEED, dim: int = DIM, k: int = K) -> None:
        self.seed, self.dim, self.k = seed, dim, k
        self.documents = [make_document(seed, number) for number in range(DOCUMENTS)]
        self.queries = [make_query(seed, number, self.documents) for number in range(QUERIES)]
        self.rows = [projection_row(seed, number, dim) for number in range(len(CONCEPTS))]

    def texts(self) -> list[str]:
        return [whole_text(document.title, document.paragraphs) for document in self.documents]

    def embed(self, text: str, first_step: Callable[[str], Vector] = weigh) -> Vector:
        return project(first_step(text), self.rows)

    def search(self, method: str, cost: Cost) -> Search:
        if method == "keyword":
            return keyword_search(self.texts(), self.k, cost)
        return embedding_search(self.texts(), self.embed, self.k, cost)

    def measure(self, rankings: Sequence[Sequence[int]]) -> list[float]:
        return measure(self.queries, rankings, self.documents, self.k)
