"""Where a figure may come from: a printed number, one of gomme's own figures, or a mark's expression."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from gomme.spec.record import Source

from .mentions import Mention
from .output import PrintedNumber

LESSONS_SEARCHES = ("keyword", "embedding")


class Value(NamedTuple):
    source: Source
    value: Any
    is_percent: bool = False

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
        ranges = mention.numeral.ranges()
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


class Sources:
    def __init__(self, printed: Sequence[PrintedNumber], constants: Callable[[], dict[str, int]]) -> None:
        """`constants` gives the text's own seed, dimension and k, at which gomme's figures are measured."""
        self._constants = constants
        self.by_name = {
            it.name: Value(Source("printed", it.name, it.row), it.value, it.is_percent) for it in printed
        }
        self.printed = Index(list(self.by_name.values()))
        self.by_figure: dict[str, Value] = {}
        """The printed numbers that gomme has a name for. Of two with one name, the first."""
        for number in reversed(printed):
            if number.figure:
                self.by_figure[number.figure] = self.by_name[number.name]

    def figure(self, name: str) -> Value:
        from gomme.lesson.figures.lesson import (
            LESSON,  # NumPy is slow to import, and another lesson needs none
        )
        from gomme.lesson.figures.trial import trial

        return Value(Source("figure", name), LESSON.read(name, trial(**self._constants())))

    @cached_property
    def figures(self) -> Index:
        values = map(self.figure, traceable_figures())
        return Index([it for it in values if isinstance(it.value, int | float)])


def traceable_figures() -> Iterator[str]:
    """gomme's figures of the lesson's world and its two searches, and the measures of the other searches.

    The many further figures of the experiments would match almost any number by chance. A mark can name them.
    """
    from gomme.lesson.figures.lesson import LESSON

    for name, (figure, words) in LESSON.names().items():
        is_of_the_lesson = words.get("search", "keyword") in LESSONS_SEARCHES
        is_derived = "other" in words or "summary" in words or "N" in name.split()
        if (is_of_the_lesson and not is_derived) or figure.name == "{search} {measure}":
            yield name
