"""Replaces some of a program's names by the reference's, as soon as the program has made its own.

This is the experiment behind blame and marks: a later failure that goes away was not the later code's.
"""

import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, partial
from typing import Any

from gomme.lesson.calls import SEARCHES, Settings
from gomme.lesson.parts import FUNCTIONS
from gomme.reference import generator
from gomme.reference.concepts import CONCEPTS
from gomme.reference.lesson import DIM, SEED, K

from ..reference import ReferenceAnswers
from .rows import DOCUMENT_KEYS, QUERY_KEYS, field, in_order, like

RIGHT_CONSTANTS = {"TOHUM": SEED, "BOYUT": DIM, "K": K}
Space = dict[str, Any]


class Mender:
    def __init__(self, names: Sequence[str], settings: Settings) -> None:
        self.constants = {name: RIGHT_CONSTANTS[name] for name in names if name in RIGHT_CONSTANTS}
        self.replaced: dict[str, Any] = {}
        """What the program itself had under each name that was replaced."""
        self._names = [name for name in names if name not in RIGHT_CONSTANTS]
        self._right = ReferenceAnswers(**settings)  # type: ignore[arg-type]
        self._ours: list[object] = []

    def supply(self, space: Space, constants: dict[str, int]) -> None:
        """Define every name before the program starts, for it may never get as far as making its own."""
        space.update({name: constants[name] for name in self.constants})
        for name in self._names:
            self._replace(name, None, space)

    def mend(self, space: Space) -> None:
        """Replace each name that the program has just made its own."""
        for name in self._names:
            theirs = space.get(name)
            is_of_its_kind = callable(theirs) == (name in FUNCTIONS)  # a loop's variable may have the name
            is_ours = any(theirs is each for each in self._ours)
            is_untouched = is_ours and name != "KAVRAM"  # a table may be changed in place
            if _is_made(theirs) and is_of_its_kind and not is_untouched:
                self.replaced[name] = theirs
                self._replace(name, theirs, space)

    def _replace(self, name: str, theirs: Any, space: Space) -> None:
        space[name] = self._function(name, theirs, space) if name in FUNCTIONS else self._data(name, theirs)
        self._ours.append(space[name])

    def _data(self, name: str, theirs: Any) -> Any:
        """The right data, in the kind of container that the program uses."""
        if name == "KAVRAM":
            return {concept.name: [*concept[1:]] for concept in CONCEPTS}
        if name == "VEKTOR":
            vectors = self._right.vectors()
            if hasattr(theirs, "shape"):
                return _array(vectors)
            if theirs is not None and hasattr(in_order(theirs)[0], "shape"):
                vectors = list(_array(vectors))
            return dict(enumerate(vectors)) if isinstance(theirs, dict) else vectors
        rows: Any = self._right.corpus() if name == "BELGE" else self._right.queries()
        keys = DOCUMENT_KEYS if name == "BELGE" else QUERY_KEYS
        model = {} if theirs is None else in_order(theirs)[0]
        return [like(model, {keys[key]: row[key] for key in keys}) for row in rows]

    def _function(self, name: str, theirs: Any, space: Space) -> Any:
        right = self._right

        @cache
        def gives_arrays() -> bool:
            with suppress(Exception):
                return hasattr(theirs(CONCEPTS[0].in_documents), "shape")
            return False

        def embed(text: str, boyut: int | None = None, alan: bool = True) -> Any:
            vector = right.embed(text, boyut, alan)
            return _array(vector) if gives_arrays() else vector

        def find(method: str, query: Any) -> list[int]:
            return list(right.search(method, field(query, "metin"))["documents"])

        functions: dict[str, Any] = {
            "uretec": lambda seed: generator.draws(seed).__next__,
            "ayrik": right.choose,
            "metin": lambda row: right.text(field(row, "baslik"), field(row, "par")),
            "belirtecle": right.tokens,
            "gom": embed,
            "aci": right.similarity,
            "ilk_k": right.top,
            "olc": lambda getir: right.measure([list(getir(query)) for query in in_order(space["SORGU"])]),
        }
        for method, its_name in SEARCHES.items():
            functions[its_name] = partial(find, method)
        return functions[name]


def _is_made(value: Any) -> bool:
    """Whether it is a function, or data that is more than an empty list yet to be filled."""
    return callable(value) or (hasattr(value, "__len__") and len(value) > 0)


def _array(numbers: Any) -> Any:
    return sys.modules["numpy"].array(numbers)
