"""Where a figure may come from: a printed number, one of gomme's own figures, or a mark's expression."""

import math
import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import Any, NamedTuple

from gomme.data.language import fold
from gomme.spec.finding import Source

from .mentions import Mention


class Value(NamedTuple):
    source: Source
    value: Any
    is_percent: bool = False
    has_label: bool = True

    @property
    def words(self) -> list[str]:
        """Those that its name has from the code or from gomme, folded."""
        return re.findall(r"[^\W\d]+", fold(self.source.name.partition('"')[2] or self.source.name))

    def scaled(self, mention: Mention) -> Any:
        """A share that the text gives as a percentage is a hundred times itself."""
        in_hundredths = mention.is_percent and not self.is_percent and not isinstance(self.value, str)
        return self.value * 100 if in_hundredths else self.value


class Index:
    """Some values, sorted so that those which a numeral states are found at once."""

    def __init__(self, values: Sequence[Value]) -> None:
        self._values = sorted((it for it in values if math.isfinite(it.value)), key=lambda it: it.value)
        self._shares = [it for it in self._values if not it.is_percent]
        self._percentages = [it for it in self._values if it.is_percent]

    def stated_by(self, mention: Mention, most: int) -> tuple[list[Value], int]:
        """The first few values that a figure in digits equals, and how many there are in all.

        `16.000` may be a measured 16.0002, but it is no way to write a count of 16.
        """
        assert mention.numeral
        pools = [(self._percentages, 1), (self._shares, 100)] if mention.is_percent else [(self._values, 1)]
        found, count = [], 0
        ranges = [*map(mention.numeral.range_of, mention.numeral.readings())]
        for low, high in ranges:
            is_decimal_of_two = (low, high) != ranges[-1]
            for pool, scale in pools:
                start = bisect_left(pool, low / scale, key=lambda it: it.value)
                stop = bisect_right(pool, high / scale, key=lambda it: it.value)
                places: Sequence[int] = range(start, stop)
                if is_decimal_of_two:
                    places = [place for place in places if not isinstance(pool[place].value, int)]
                found += [pool[place] for place in places[:most]]
                count += len(places)
        return found[:most], count
