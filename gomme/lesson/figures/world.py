"""The figures of the lesson's world that need no search: its corpus, its queries, chance and the ceiling."""

import numpy as np

from gomme.engine.measures import BY_KEY, chance, mean
from gomme.reference.concepts import CONCEPTS
from gomme.reference.corpus import CLASSES

from .group import Row
from .trial import Trial


def by_chance(world: Trial, measure: str) -> float:
    """What documents drawn at random score in a measure, on average."""
    size = len(world.documents)
    return chance(world.relevance, world.classes, size, world.k, [BY_KEY[measure]])[measure]


def always_naming(world: Trial, class_: str) -> float:
    """The class hit of a search that answers every query with a document of one class."""
    classes = [query.concept.class_ for query in world.queries]
    return classes.count(class_) / len(classes)


def _class_sizes(world: Trial) -> dict[str, int]:
    classes = [document.concept.class_ for document in world.documents]
    return {class_: classes.count(class_) for class_ in CLASSES}


def _paragraph_counts(world: Trial) -> list[int]:
    return [len(document.paragraphs) for document in world.documents]


FIGURES: tuple[Row, ...] = (
    ("seed", "The number that the world grows from", lambda world: world.seed),
    ("dimension", "How many coordinates a vector has", lambda world: world.dim),
    ("k", "How many results a search returns for a query", lambda world: world.k),
    ("number of documents", "How many documents the corpus has", lambda world: len(world.documents)),
    (
        "number of paragraphs",
        "The paragraphs of all documents together",
        lambda world: sum(_paragraph_counts(world)),
    ),
    ("number of concepts", "How many rows the table of concepts has", lambda _: len(CONCEPTS)),
    ("number of classes", "How many classes the concepts fall into", lambda _: len(CLASSES)),
    ("number of queries", "How many queries there are", lambda world: len(world.queries)),
    (
        "{class_} documents",
        "How many documents are of that class",
        lambda world, class_: _class_sizes(world)[class_],
    ),
    (
        "size of the largest class",
        "The most documents that any class has",
        lambda world: max(_class_sizes(world).values()),
    ),
    (
        "size of the smallest class",
        "The fewest documents that any class has",
        lambda world: min(_class_sizes(world).values()),
    ),
    (
        "fewest paragraphs",
        "The fewest paragraphs that any document has",
        lambda world: min(_paragraph_counts(world)),
    ),
    (
        "most paragraphs",
        "The most paragraphs that any document has",
        lambda world: max(_paragraph_counts(world)),
    ),
    ("half of the corpus", "The number of documents, divided by 2", lambda world: len(world.documents) / 2),
    (
        "relevant per query",
        "The mean number of documents that are relevant to a query",
        lambda world: world.relevant_per_query(),
    ),
    ("recall ceiling", "The recall of a perfect ranking", lambda world: world.ceiling()),
    (
        "k over the mean of relevant documents",
        "k divided by `relevant per query`",
        lambda world: world.k / world.relevant_per_query(),
    ),
    ("chance {measure}", "What documents drawn at random score, on average", by_chance),
    (
        "chance concept hit within the class",
        "The concept hit of a document drawn at random from the query's class",
        lambda world: mean(world.relevance.wanted / world.classes.wanted),
    ),
    ("class hit of always {class_}", "The class hit of naming that class for every query", always_naming),
    (
        "rank of the projection",
        "How many of the projection's rows are linearly independent",
        lambda world: int(np.linalg.matrix_rank(world.rows)),
    ),
    ("chunks", "As the lesson prints it: queries × k", lambda world: len(world.queries) * world.k),
    (
        "comparisons",
        "As the lesson prints it: queries × documents",
        lambda world: len(world.queries) * len(world.documents),
    ),
    (
        "embedding calls",
        "As the lesson prints it: documents + queries",
        lambda world: len(world.documents) + len(world.queries),
    ),
    (
        "stored numbers",
        "As the lesson prints it: documents × dimension",
        lambda world: len(world.documents) * world.dim,
    ),
)
