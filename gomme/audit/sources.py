"""Where a figure may come from: a printed number, one of gomme's own figures, or a mark's expression."""

import math
import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from operator import methodcaller
from typing import Any, NamedTuple

from gomme.data.language import fold
from gomme.spec.finding import Source

from .mentions import Mention

MOST_SOURCES = 8
"""A figure that equals more is given no marks to choose from."""


class Value(NamedTuple):
    source: Source
    value: Any
    is_percent: bool = False
    has_label: bool = True
    """Whether words tell it from every other number, and not its line's order alone."""
    shape: str = ""
    """Of a printed number: what its name says of its line."""

    @property
    def words(self) -> list[str]:
        """Those that its name has from the code or from gomme, folded."""
        return re.findall(r"[^\W\d]+", fold(self.source.name.partition('"')[2] or self.source.name))

    def scaled(self, as_percentage: bool) -> Any:
        """A share that the text gives as a percentage is a hundred times itself."""
        in_hundredths = as_percentage and not self.is_percent and not isinstance(self.value, str)
        return self.value * 100 if in_hundredths else self.value


class Index:
    """Some values, sorted so that those which a numeral states are found at once."""

    def __init__(self, values: Sequence[Value]) -> None:
        finite = [it for it in values if math.isfinite(it.value)]
        self._sorted = {way: sorted(finite, key=methodcaller("scaled", way)) for way in (False, True)}

    def stated_by(self, mention: Mention) -> tuple[list[Value], int]:
        """The first few values that a figure in digits equals, and how many there are in all.

        `16.000` may be a measured 16.0002, but it is no way to write a count of 16.
        """
        assert mention.numeral
        pool, key = self._sorted[mention.is_percent], methodcaller("scaled", mention.is_percent)
        found, count, readings = [], 0, mention.numeral.readings()
        for reading in readings:
            low, high = mention.numeral.range_of(reading)
            places: Sequence[int] = range(bisect_left(pool, low, key=key), bisect_right(pool, high, key=key))
            if reading != readings[-1]:
                places = [place for place in places if not isinstance(pool[place].value, int)]
            found += [pool[place] for place in places[:MOST_SOURCES]]
            count += len(places)
        return found, count
