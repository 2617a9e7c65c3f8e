"""Replaces some stages of a program by the reference's, as soon as the program has made its own.

A class's marks use this: a later stage that then passes is right in itself.
"""

import ast
import builtins
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from gomme.reference import embedding, generator, search, tokens
from gomme.reference.concepts import CONCEPTS
from gomme.reference.corpus import whole_text
from gomme.reference.lesson import DIM, SEED, K, Lesson

from ..calls import SEARCHES
from ..plan import NAMES
from ..reference import Answers
from .rows import DOCUMENT_KEYS, QUERY_KEYS, field, in_order, like

HOOK = "__gomme_mend__"
CONSTANTS = {"generator": ("seed", SEED), "embedding": ("dim", DIM), "ranking": ("k", K)}


class Mender:
    def __init__(self, stages: Sequence[str], settings: Mapping[str, int]) -> None:
        self.constants = dict(CONSTANTS[stage] for stage in stages if stage in CONSTANTS)
        self._lesson = Lesson(**settings)
        self._right, self._ours = Answers(self._lesson), list[object]()
        self._names = [
            name for stage in stages for name in NAMES.get(stage, ()) if name not in ("TOHUM", "BOYUT", "K")
        ]

    def rewrite(self, tree: ast.Module) -> None:
        setattr(builtins, HOOK, self._mend)
        body, tree.body = tree.body, []
        for node in body:
            tree.body.append(node)
            if not isinstance(node, ast.ImportFrom) and not (isinstance(node, ast.Expr) and node is body[0]):
                tree.body.append(ast.copy_location(ast.parse(f"{HOOK}(globals())").body[0], node))

    def _mend(self, space: dict[str, Any]) -> None:
        for name in self._names:
            theirs = space.get(name)
            whole = callable(theirs) or (
                hasattr(theirs, "__len__") and len(space[name])
            )  # not a list yet to be filled
            if whole and (name == "KAVRAM" or not any(theirs is each for each in self._ours)):
                space[name] = self._function(name, space) if callable(theirs) else self._data(name, theirs)
                self._ours.append(space[name])

    def _data(self, name: str, theirs: Any) -> Any:
        if name == "KAVRAM":
            return {concept.name: [*concept[1:]] for concept in CONCEPTS}
        if name == "VEKTOR":
            vectors = self._right.vectors()
            if hasattr(theirs, "shape"):
                return __import__("numpy").array(vectors)
            return dict(enumerate(vectors)) if isinstance(theirs, dict) else vectors
        rows: Any = self._right.corpus() if name == "BELGE" else self._right.queries()
        keys = DOCUMENT_KEYS if name == "BELGE" else QUERY_KEYS
        return [like(in_order(theirs)[0], {keys[key]: row[key] for key in keys}) for row in rows]

    def _function(self, name: str, space: dict[str, Any]) -> Any:
        right, lesson = self._right, self._lesson

        def find(method: str, query: Any) -> list[int]:
            return right.search(method, field(query, "metin"))["documents"]

        functions: dict[str, Any] = {
            "uretec": lambda seed: generator.draws(seed).__next__,
            "ayrik": generator.choose,
            "metin": lambda row: whole_text(field(row, "baslik"), field(row, "par")),
            "belirtecle": tokens.tokenise,
            "gom": lambda text, boyut=None, alan=True: right.embed(text, boyut, alan),
            "aci": embedding.similarity,
            "ilk_k": lambda scores: search.top(scores, lesson.k),
            "olc": lambda getir: lesson.measure([[*getir(query)] for query in space["SORGU"]]),
        }
        return (functions | {theirs: partial(find, ours) for ours, theirs in SEARCHES.items()})[name]
