"""Where a figure may come from: a printed number, one of gomme's own figures, or a mark's expression."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import islice
from operator import methodcaller
from typing import Any, NamedTuple

from gomme.spec.finding import Source

from .mentions import Mention

MOST_SOURCES = 3
"""A figure that equals more is given no marks to choose from."""


class Value(NamedTuple):
    source: Source
    value: Any
    is_percent: bool = False
    has_label: bool = True
    """Whether words tell it from every other number, and not its line's order alone."""
    shape: str = ""
    """Of a printed number: what its name says of its line."""
    slack: float = 0
    """Of a printed number: how far off the value may be that it was rounded from."""

    def scaled(self, as_percentage: bool) -> Any:
        """A share that the text gives as a percentage is a hundred times itself."""
        in_hundredths = as_percentage and not self.is_percent and not isinstance(self.value, str)
        return self.value * 100 if in_hundredths else self.value


class Index:
    """Some values, sorted so that those which a numeral states are found at once."""

    def __init__(self, values: Sequence[Value]) -> None:
        finite = [it for it in values if math.isfinite(it.value)]
        self._sorted = {way: sorted(finite, key=methodcaller("scaled", way)) for way in (False, True)}

    def stated_by(self, mention: Mention) -> list[Value]:
        """The values that a figure in digits equals, up to one more than MOST_SOURCES.

        `16.000` may be a measured 16.0002, but it is no way to write a count of 16.
        """
        assert mention.numeral
        pool, key = self._sorted[mention.is_percent], methodcaller("scaled", mention.is_percent)
        readings = mention.numeral.readings()
        found = (
            pool[place]
            for it in readings
            for place in range(
                bisect_left(pool, it.value - it.slack, key=key),
                bisect_right(pool, it.value + it.slack, key=key),
            )
            if it == readings[-1] or not isinstance(pool[place].value, int)
        )
        return list(islice(found, MOST_SOURCES + 1))
