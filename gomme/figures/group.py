"""A group of figures: those that can be read off the thing that one When step has found."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import product
from typing import Any, Generic, NamedTuple, TypeVar

from gomme.engine.cost import COSTS
from gomme.engine.measures import MEASURES
from gomme.engine.ties import ORDERS
from gomme.messages import MISSING
from gomme.reference.corpus import CLASSES

S = TypeVar("S")
PLACE = re.compile(r"\b[1-9]\d*\b")


def spaced(keys: Sequence[str]) -> dict[str, str]:
    return {key.replace("_", " "): key for key in keys}


WORDS: dict[str, Mapping[str, object]] = {
    "measure": spaced(MEASURES),
    "order": spaced(ORDERS[1:]),
    "cost": spaced(COSTS),
    "class_": spaced(CLASSES),
}
"""What may stand for each {word} in a name, and what its function is then given."""


class Figure(NamedTuple):
    name: str
    """An N in it stands for a place, counted from 1."""
    meaning: str
    measure: Callable[..., object]
    """Given what the step found, then the index of each N, and each {word} by name."""


class Group(Generic[S]):
    def __init__(
        self,
        step: str,
        *figures: tuple[str, str, Callable[..., object]],
        own_words: Callable[[S], Sequence[str]] = lambda _: (),
        in_words: Mapping[str, str] | None = None,
        **words: Mapping[str, object],
    ) -> None:
        """`own_words` gives those that stand for {name}, where they depend on what was found.

        `in_words` tells the manual what may stand for a {word}, where a bare list would not.
        """
        self.step, self.figures, self.words = step, [Figure(*each) for each in figures], WORDS | words
        self._own_words, self._spelt_out = own_words, cache(self._spell_out)
        self.in_words = in_words or {}
        self._former: list[Figure] = []

    def keep(self, *figures: tuple[str, str, Callable[..., object]]) -> None:
        """Also answer to names that a release had, without listing them."""
        self._former += [Figure(*each) for each in figures]
        self._spelt_out.cache_clear()

    def _spell_out(self, *own: str) -> dict[str, tuple[Figure, dict[str, object]]]:
        words, names = self.words | {"name": {name: name for name in own}}, {}
        for figure in self.figures + self._former:
            keys = re.findall(r"{(\w+)}", figure.name)
            for choice in product(*(words[key] for key in keys)):
                chosen = dict(zip(keys, choice, strict=True))
                names[figure.name.format(**chosen)] = figure, {key: words[key][chosen[key]] for key in keys}
        return names

    def names(self, found: S | None = None) -> Mapping[str, tuple[Figure, dict[str, object]]]:
        return self._spelt_out(*(() if found is None else self._own_words(found)))

    def has(self, name: str, found: S | None = None) -> bool:
        return (name in self.names(found) and "N" not in name.split()) or (
            bool(PLACE.search(name)) and PLACE.sub("N", name) in self.names(found)
        )

    def read(self, name: str, found: S) -> Any:
        names = self.names(found)
        places = [] if name in names else [int(place) - 1 for place in PLACE.findall(name)]
        figure, words = names[PLACE.sub("N", name) if places else name]
        try:
            return figure.measure(found, *places, **words)
        except IndexError:
            if not places:
                raise
            return MISSING
