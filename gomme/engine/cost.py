"""Cost: work that is counted as it happens, and so is the same on every machine."""

from collections import Counter
from collections.abc import Callable
from typing import ParamSpec

from .arrays import Floats

P = ParamSpec("P")
Cost = Counter[str]
COSTS = ("chunks", "comparisons", "embedding_calls", "stored_numbers")


def billed(embed: Callable[P, Floats], cost: Cost) -> Callable[P, Floats]:
    """The same embedder, but each vector that it hands over counts as a call."""

    def counting(*args: P.args, **options: P.kwargs) -> Floats:
        vectors = embed(*args, **options)
        cost["embedding_calls"] += len(vectors)
        return vectors

    return counting
