"""Cost (bedel, GM10): chunks, comparisons, embedding calls and stored numbers. Never time."""

from collections import Counter
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")
Cost = Counter[str]


def counted(work: Callable[..., T], cost: Cost, name: str) -> Callable[..., T]:
    """The same function, but each call of it goes on the bill."""

    def billed(*args: object) -> T:
        cost[name] += 1
        return work(*args)

    return billed
