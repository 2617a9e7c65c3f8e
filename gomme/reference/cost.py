"""Cost (bedel, GM10): chunks, comparisons, embedding calls and stored numbers. Never time."""

from collections import Counter
from collections.abc import Callable
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
Cost = Counter[str]


def counted(work: Callable[P, T], cost: Cost, name: str) -> Callable[P, T]:
    """The same function, but each call of it goes on the bill."""

    def billed(*args: P.args, **options: P.kwargs) -> T:
        cost[name] += 1
        return work(*args, **options)

    return billed
