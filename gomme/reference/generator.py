"""The only source of chance (GM1): a 32-bit linear congruential generator (üreteç)."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import TypeVar

T = TypeVar("T")


def scramble(seed: int) -> int:
    """Makes neighbouring seeds unrelated. A wide seed's high bits are folded in before any are dropped."""
    state = (seed ^ (seed >> 16)) * 2246822507 % 2**32
    state = (state ^ (state >> 13)) * 3266489909 % 2**32
    return state ^ (state >> 16)


def draws(seed: int) -> Iterator[float]:
    """An endless stream of numbers from 0 up to, but never reaching, 1."""
    state = scramble(seed)
    while True:
        state = (state * 1664525 + 1013904223) % 2**32
        yield state / 2**32


def choose(draw: float, weights: Sequence[float]) -> int:
    """The first place whose running total of weights passes the draw, or else the last place (ayrık)."""
    for place, total in enumerate(accumulate(weights)):
        if draw < total:
            return place
    return len(weights) - 1


def pick(stream: Iterator[float], options: Sequence[T]) -> T:
    """Spend one draw on one of the options, all equally likely."""
    return options[int(next(stream) * len(options))]
