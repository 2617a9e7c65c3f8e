"""The two searches (GM5). Each prepares every document once, then compares a query with them all."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from .cost import Cost, counted
from .embedding import Vector, similarity
from .tokens import tokenise


class Found(NamedTuple):
    documents: list[int]  # the numbers of the best k, best first
    scores: Sequence[float]  # every document's


Search = Callable[[str], Found]


def top(scores: Sequence[float], k: int) -> list[int]:
    """The higher score first, and among equal scores (eşitlik) the earlier document."""
    return sorted(range(len(scores)), key=lambda number: (-scores[number], number))[:k]


def fetch(scores: Sequence[float], k: int, cost: Cost) -> Found:
    best = top(scores, k)
    cost["chunks"] += len(best)
    return Found(best, scores)


def keyword_search(texts: Sequence[str], k: int, cost: Cost) -> Search:
    """A document scores one point for each distinct token of the query that it contains."""
    compare = counted(lambda asked, held: len(asked & held), cost, "comparisons")
    index = [set(tokenise(text)) for text in texts]

    def search(query: str) -> Found:
        asked = set(tokenise(query))
        return fetch([compare(asked, held) for held in index], k, cost)

    return search


def embedding_search(texts: Sequence[str], embed: Callable[[str], Vector], k: int, cost: Cost) -> Search:
    """A document scores the similarity of its vector with the query's."""
    embed, compare = counted(embed, cost, "embedding_calls"), counted(similarity, cost, "comparisons")
    index = [embed(text) for text in texts]
    cost["stored_numbers"] = sum(map(len, index))

    def search(query: str) -> Found:
        asked = embed(query)
        return fetch([compare(asked, stored) for stored in index], k, cost)

    return search
