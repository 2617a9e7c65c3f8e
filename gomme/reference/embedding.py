"""The embedding (gömme), in two steps (GM3), with no chance in either (GM4).

First a text becomes a weight for each concept. Then a fixed random matrix projects those weights to the
chosen dimension (izdüşüm), and the result is scaled to length 1.
"""

from math import sqrt
from operator import mul

from .concepts import CONCEPTS
from .corpus import FILLERS
from .generator import draws

Vector = list[float]


def weigh(text: str) -> Vector:
    """One point for each of a concept's surfaces that occurs anywhere in the text, however often."""
    text = text.lower()
    return [(concept.in_documents in text) + (concept.in_queries in text) for concept in CONCEPTS]


def weigh_out_of_domain(text: str) -> Vector:
    """The lesson's other first step (alan dışı): blind to query surfaces, and blurred by filler words."""
    text = text.lower()
    blur = 0.05 * sum(filler in text.split(" ") for filler in FILLERS)
    return [(concept.in_documents in text) + blur for concept in CONCEPTS]


def projection_row(seed: int, number: int, dim: int) -> Vector:
    """A concept's direction: 64 numbers between −1 and 1, repeated as far as the dimension needs."""
    stream = draws(seed ^ ((number + 1) * 2654435761))
    numbers = [next(stream) * 2 - 1 for _ in range(64)]
    return [numbers[column % 64] for column in range(dim)]


def project(weights: Vector, rows: list[Vector]) -> Vector:
    """The weighted sum of the rows, scaled to length 1. With no weight at all, it stays zero."""
    vector = [0.0 for _ in rows[0]]
    for number, weight in enumerate(weights):
        if weight:
            vector = [total + weight * rows[number][column] for column, total in enumerate(vector)]
    length = sqrt(similarity(vector, vector))
    return [total / length for total in vector] if length else vector


def similarity(one: Vector, other: Vector) -> float:
    """The dot product. For vectors of length 1, it is the cosine of their angle (açı benzerliği)."""
    total: float = sum(map(mul, one, other))
    return total
