"""The only source of chance (GM1): a 32-bit linear congruential generator (üreteç).

The seed is scrambled first, so that neighbouring seeds give unrelated streams. It may be wider than 32
bits, and the projection's seeds are: the first shift folds those high bits in before any are dropped.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import floor
from typing import TypeVar

T = TypeVar("T")
LOW_32 = 0xFFFFFFFF


def draws(seed: int) -> Iterator[float]:
    """An endless stream of numbers from 0 up to, but never reaching, 1."""
    state = (seed ^ seed >> 16) * 2246822507 & LOW_32
    state = (state ^ state >> 13) * 3266489909 & LOW_32
    state ^= state >> 16
    while True:
        state = (state * 1664525 + 1013904223) & LOW_32
        yield state * 2.0**-32


def choose(draw: float, weights: Sequence[float]) -> int:
    """The first place whose running total of weights passes the draw, or else the last place (ayrık)."""
    for place, total in enumerate(accumulate(weights)):
        if draw < total:
            return place
    return len(weights) - 1


def pick(stream: Iterator[float], options: Sequence[T]) -> T:
    """Spend one draw on one of the options, all equally likely."""
    return options[floor(next(stream) * len(options))]
