"""A group of figures: those that can be read off the thing that one When step has found."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import product
from typing import Any, Generic, NamedTuple, TypeVar

from gomme.engine.cost import COSTS
from gomme.engine.measures import spellings
from gomme.engine.ties import ORDERS
from gomme.messages import MISSING
from gomme.reference.corpus import CLASSES

from ..table import COLUMNS

S = TypeVar("S")
OF_A_SEARCH = re.compile(r"({\w+} )*{measure}( in reverse order)?")
PLACE = re.compile(r"\b[1-9]\d*\b")


def spaced(keys: Sequence[str]) -> dict[str, str]:
    """Each key, under the words that a step writes for it: "in documents" for `in_documents`."""
    return {key.replace("_", " "): key for key in keys}


WORDS: dict[str, Mapping[str, object]] = {
    "measure": spellings(COLUMNS),
    "order": spaced(ORDERS[1:]),
    "cost": spaced(COSTS),
    "class_": spaced(CLASSES),
}
"""What may stand for each {word} in a name, and what its function is then given."""


class Recipe(NamedTuple):
    name: str
    """An N in it stands for a place, counted from 1. A {word} stands for each of that word's choices."""
    meaning: str
    """What the manual says of it."""
    measure: Callable[..., object]
    """Given what the step found, then the index of each N, and each {word} by name."""


Row = tuple[str, str, Callable[..., object]]
"""A figure as a group is given it: its name, its meaning, and the function that measures it."""
Names = dict[str, tuple[Recipe, dict[str, object]]]
"""Each full name, such as "keyword recall", with its figure and the arguments that its words stand for."""


class Group(Generic[S]):
    """The figures that one When step offers. `S` is the type of what the step finds."""

    def __init__(
        self,
        step: str,
        *figures: Row,
        own_words: Callable[[S], Sequence[str]] = lambda _: (),
        **words: Mapping[str, object],
    ) -> None:
        """`words` adds to WORDS, or replaces its entries.

        `own_words` gives the choices for {name}, which depend on what was found.
        """
        self.step = step
        self.figures = [Recipe(*row) for row in figures]
        self.words = WORDS | words
        self._own_words = own_words
        self._spelt_out = cache(self._spell_out)

    def _spell_out(self, *own_words: str) -> Names:
        """Fill in each figure's name with every choice of its {words}."""
        words = self.words | {"name": {name: name for name in own_words}}
        names: Names = {}
        for figure in self.figures:
            blanks = re.findall(r"{(\w+)}", figure.name)
            for choice in product(*(words[blank] for blank in blanks)):
                chosen = dict(zip(blanks, choice, strict=True))
                arguments = {blank: words[blank][word] for blank, word in chosen.items()}
                names[figure.name.format(**chosen)] = figure, arguments
        return names

    def names(self, found: S | None = None) -> Names:
        """All the names that the group answers to, with N still standing for a place."""
        own_words = () if found is None else self._own_words(found)
        return self._spelt_out(*own_words)

    def has(self, name: str, found: S | None = None) -> bool:
        """Whether a step may name this figure. It has to write a number in place of each N."""
        names = self.names(found)
        if name in names and "N" not in name.split():
            return True
        return bool(PLACE.search(name)) and PLACE.sub("N", name) in names

    def is_a_searchs_measure(self, name: str, found: S) -> bool:
        recipe, _ = self.names(found).get(name, (None, None))
        return bool(recipe and OF_A_SEARCH.fullmatch(recipe.name))

    def read(self, name: str, found: S) -> Any:
        """Measure the figure of that name. One at a place past the end is MISSING."""
        names = self.names(found)
        if name in names:
            figure, arguments = names[name]
            return figure.measure(found, **arguments)

        figure, arguments = names[PLACE.sub("N", name)]
        indices = [int(place) - 1 for place in PLACE.findall(name)]
        try:
            return figure.measure(found, *indices, **arguments)
        except IndexError:
            return MISSING
