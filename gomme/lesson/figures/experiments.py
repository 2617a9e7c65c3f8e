"""The figures of experiments on the lesson's world: other orders, a larger corpus, surfaces and vectors."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import permutations

import numpy as np

from gomme.reference.concepts import CONCEPTS, Concept
from gomme.reference.corpus import CLASSES
from gomme.reference.tokens import shared_tokens

from .group import Row
from .searches import ratio, value_of
from .trial import Trial, trial
from .world import always_naming

SURFACES = [
    (surface, place)
    for place, concept in enumerate(CONCEPTS)
    for surface in (concept.in_documents, concept.in_queries)
]
"""Every surface, with the place of its concept."""
PAIRS = list(permutations(CONCEPTS, 2))
"""Every concept that a query may ask for, with every other concept."""


def _share_of_another(world: Trial, search: str, other: str, measure: str) -> float:
    return ratio(value_of(world, search, measure), value_of(world, other, measure))


def _growth_of_comparisons(world: Trial) -> float:
    doubled = trial(world.seed, world.dim, world.k, 2 * len(world.documents))
    return doubled.result("embedding").cost["comparisons"] / world.result("embedding").cost["comparisons"]


def _in_reverse_order(world: Trial, search: str, measure: str) -> float:
    last_first = np.arange(len(world.documents))[::-1]
    return world.reordered(search, last_first).figures[measure].value


def _shuffled_precision(world: Trial, summary: Callable[[Sequence[float]], float], search: str) -> float:
    return float(summary(world.shuffled(search, 100)))


def _distance_from_one_class(world: Trial) -> float:
    class_hit = value_of(world, "keyword", "class_hit")
    return min(abs(class_hit - always_naming(world, class_)) for class_ in CLASSES)


def _tokens_within_concepts(_: Trial) -> int:
    return sum(len(shared_tokens(concept.in_documents, concept.in_queries)) for concept in CONCEPTS)


@cache
def _sharing_a_token() -> list[Concept]:
    """The concept asked for, in each of PAIRS whose surfaces share a token."""
    return [asked for asked, other in PAIRS if shared_tokens(asked.in_queries, other.in_documents)]


def _concepts_found(world: Trial, texts: Sequence[str]) -> list[int]:
    """For each text, how many concepts the embedder's first step gives a weight."""
    first_step = world.first_steps["embedding"]
    return [sum(weight != 0 for weight in first_step(text)) for text in texts]


def _surfaces_that_miss(world: Trial) -> int:
    first_step = world.first_steps["embedding"]
    return sum(first_step(surface)[place] == 0 for surface, place in SURFACES)


def _surfaces_with_more_concepts(world: Trial) -> int:
    counts = _concepts_found(world, [surface for surface, _ in SURFACES])
    return sum(count > 1 for count in counts)


def _distinct_vectors(world: Trial) -> int:
    vectors = world.embed_all(world.texts(), world.first_steps["embedding"])
    return len({vector.tobytes() for vector in vectors})


FIGURES: tuple[Row, ...] = (
    (
        "{search} share of the {other} {measure}",
        "The first search's figure divided by the other's",
        _share_of_another,
    ),
    (
        "half of the {search} misses",
        "Its misses, divided by 2",
        lambda world, search: len(world.misses(search)) / 2,
    ),
    (
        "growth of comparisons in a doubled corpus",
        "How many times as many comparisons embedding search makes with twice the documents",
        _growth_of_comparisons,
    ),
    (
        "{search} {measure} in reverse order",
        "The mean over the queries, with ties going to the later document",
        _in_reverse_order,
    ),
    (
        "{summary} shuffled {search} precision",
        "Its precision over 100 seeded orders of the documents",
        _shuffled_precision,
    ),
    (
        "keyword distance from always naming one class",
        "How far the keyword class hit is from the nearest `class hit of always CLASS`",
        _distance_from_one_class,
    ),
    (
        "number of shared tokens",
        "The tokens that a concept's two surfaces share, added over the concepts",
        _tokens_within_concepts,
    ),
    (
        "pairs of different concepts",
        "How many pairs there are of one concept's query surface and another's document surface",
        lambda _: len(PAIRS),
    ),
    (
        "pairs that share a token",
        "How many of those pairs have a token in common",
        lambda _: len(_sharing_a_token()),
    ),
    (
        "queries that such a pair touches",
        "How many queries ask for a concept whose query surface is in a pair that shares a token",
        lambda world: sum(query.concept in _sharing_a_token() for query in world.queries),
    ),
    (
        "surfaces that miss their concept",
        "How many of the 40 surfaces, each embedded alone, give their own concept no weight",
        _surfaces_that_miss,
    ),
    (
        "surfaces that give another concept too",
        "How many of the 40 surfaces, each embedded alone, give a weight to more than one concept",
        _surfaces_with_more_concepts,
    ),
    (
        "queries with one concept",
        "How many queries give a weight to exactly one concept, in the embedder's first step",
        lambda world: _concepts_found(world, world.asked("embedding")).count(1),
    ),
    (
        "queries with two concepts",
        "How many queries give a weight to exactly two",
        lambda world: _concepts_found(world, world.asked("embedding")).count(2),
    ),
    ("numbers in", "How many numbers the projection takes", lambda world: len(world.rows)),
    ("numbers out", "How many numbers the projection gives", lambda world: len(world.rows[0])),
    (
        "concept vectors recovered",
        "How many documents' weights come back, up to their scale, when the projection is undone",
        lambda world: world.recovered,
    ),
    ("distinct vectors", "How many different vectors the documents have", _distinct_vectors),
)
