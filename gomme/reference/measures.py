"""How good one query's results are (GM6 to GM8). The lesson reports each measure's mean over the queries."""

from collections.abc import Sequence

from .corpus import Document, Query


def relevant(query: Query, documents: Sequence[Document]) -> int:
    """How many have the query's concept as their main one (ilgili). A mention is not enough."""
    return sum(document.concept == query.concept for document in documents)


def precision(query: Query, found: Sequence[Document], k: int) -> float:
    """The share of the k places that holds a relevant document (kesinlik)."""
    return relevant(query, found) / k


def recall(query: Query, found: Sequence[Document], corpus: Sequence[Document]) -> float:
    """The share of the relevant documents that was found (anma)."""
    return relevant(query, found) / relevant(query, corpus)


def recall_ceiling(query: Query, corpus: Sequence[Document], k: int) -> float:
    """The recall of a perfect ranking (anma tavanı)."""
    return min(k, relevant(query, corpus)) / relevant(query, corpus)


def concept_hit(query: Query, found: Sequence[Document]) -> bool:
    """Whether the first result is relevant (kavram isabeti)."""
    return found[0].concept == query.concept


def class_hit(query: Query, found: Sequence[Document]) -> bool:
    """Whether the first result is at least of the right class (sınıf isabeti)."""
    return found[0].concept.class_ == query.concept.class_


def measure(
    queries: Sequence[Query], rankings: Sequence[Sequence[int]], corpus: Sequence[Document], k: int
) -> list[float]:
    """A row of the lesson's table, given the numbers of the documents that each query found."""
    answers = [(query, [corpus[number] for number in rankings[i]]) for i, query in enumerate(queries)]
    return [
        mean([precision(query, found, k) for query, found in answers]),
        mean([recall(query, found, corpus) for query, found in answers]),
        mean([concept_hit(query, found) for query, found in answers]),
        mean([class_hit(query, found) for query, found in answers]),
    ]


def mean(values: Sequence[float]) -> float:
    """Added one by one, as the lesson adds them: a mean such as 0.33125 then rounds the same way."""
    total = 0.0
    for value in values:
        total += value
    return total / len(values)
