"""Models of mistakes in the embedding's first step, which gives each concept a weight."""

import re
from collections.abc import Callable

from gomme.reference.concepts import CONCEPTS
from gomme.reference.corpus import FILLERS
from gomme.reference.embedding import Vector, weigh

FirstStep = Callable[[str], Vector]


def points(earned: Callable[[str], float]) -> Vector:
    """Each concept's weight, given what one surface earns."""
    return [earned(concept.in_documents) + earned(concept.in_queries) for concept in CONCEPTS]


def document_surfaces_only(text: str) -> Vector:
    return [concept.in_documents in text.lower() for concept in CONCEPTS]


def query_surfaces_only(text: str) -> Vector:
    return [concept.in_queries in text.lower() for concept in CONCEPTS]


def occurrences_counted(text: str) -> Vector:
    return points(text.lower().count)


def occurrences_of_document_surfaces_counted(text: str) -> Vector:
    text = text.lower()
    return [text.count(concept.in_documents) + (concept.in_queries in text) for concept in CONCEPTS]


def one_point_at_most(text: str) -> Vector:
    return [min(weight, 1) for weight in weigh(text)]


def between_spaces(text: str) -> Vector:
    return points(lambda surface: f" {surface} " in f" {text.lower()} ")


def between_word_boundaries(text: str) -> Vector:
    return points(lambda surface: bool(re.search(rf"\b{surface}\b", text.lower())))


def case_kept(text: str) -> Vector:
    return points(lambda surface: surface in text)


def folded(letters: str, plain: str) -> FirstStep:
    return lambda text: weigh(text.lower().translate(str.maketrans(letters, plain)))


def white_space_tidied(text: str) -> Vector:
    return weigh(" ".join(text.split()))


def spaces_squeezed(text: str) -> Vector:
    return weigh(re.sub(" +", " ", text))


def word_by_word(text: str) -> Vector:
    return points(lambda surface: all(word in text.lower() for word in surface.split()))


def blurred(text: str, fillers: int) -> Vector:
    """The first step out of domain, given how many fillers were counted."""
    return [weight + 0.05 * fillers for weight in document_surfaces_only(text)]


def fillers_inside_words(text: str) -> Vector:
    return blurred(text, sum(filler in text.lower() for filler in FILLERS))


def fillers_each_time(text: str) -> Vector:
    return blurred(text, sum(map(text.lower().split(" ").count, FILLERS)))


def fillers_each_time_and_inside_words(text: str) -> Vector:
    return blurred(text, sum(map(text.lower().count, FILLERS)))
