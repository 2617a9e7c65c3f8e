"""Answers the protocol's calls from a program that uses the lesson's names."""

import copy
import inspect
import sys
from collections.abc import Iterator, Mapping
from typing import Any

from ..calls import CONCEPT, CONSTANTS, SEARCHES, VERSION
from ..outcomes import NotOffered
from .program import Program
from .watching import Question, arguments_to, count_calls, embedders

DOCUMENT_KEYS = {
    "code": "kod",
    "class": "sinif",
    "concept": "ana",
    "mentions": "kavram",
    "title": "baslik",
    "paragraphs": "par",
}
QUERY_KEYS = {"text": "metin", "concept": "kavram", "class": "sinif"}


def plain(value: Any) -> Any:
    """A result in JSON's terms. Arrays and tuples become lists; what has no such form, its type's name."""
    if value is None or type(value) in (str, int, float, bool):
        return value
    if hasattr(value, "tolist"):
        return plain(value.tolist())
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple | range | Iterator):
        return [plain(item) for item in value]
    return f"a {type(value).__name__}"


class Answers:
    """A method for each call of the protocol."""

    def __init__(self, program: Program) -> None:
        self._program = program

    def hello(self) -> object:
        return {"protocol": VERSION}

    def constant(self, name: str) -> object:
        return self._program[CONSTANTS[name]]

    def draws(self, seeds: list[int], count: int) -> object:
        streams = [self._program["uretec"](seed) for seed in seeds]
        return zip(*([stream() for stream in streams] for _ in range(count)), strict=True)

    def choose(self, draw: float, weights: list[float]) -> object:
        return self._call("ayrik", draw, weights)

    def concepts(self) -> object:
        return [
            dict(zip(CONCEPT, (name, *row), strict=False)) for name, row in self._program["KAVRAM"].items()
        ]

    def corpus(self) -> object:
        return [
            {ours: row[theirs] for ours, theirs in DOCUMENT_KEYS.items()} for row in self._program["BELGE"]
        ]

    def text(self, title: str, paragraphs: list[str]) -> object:
        model = {key: self._program["BELGE"][0][key] for key in DOCUMENT_KEYS.values()}
        return self._program["metin"](model | {"baslik": title, "par": paragraphs})

    def queries(self) -> object:
        return [{ours: row[theirs] for ours, theirs in QUERY_KEYS.items()} for row in self._program["SORGU"]]

    def tokens(self, text: str) -> object:
        return self._program["belirtecle"](text)

    def weights(self, text: str, knows_queries: bool | None = None) -> object:
        return self._with_options("_kavramla", text, alan=knows_queries)

    def embed(self, text: str, dim: int | None = None, knows_queries: bool | None = None) -> object:
        return self._with_options("gom", text, boyut=dim, alan=knows_queries)

    def vectors(self) -> object:
        return self._program["VEKTOR"]

    def similarity(self, a: list[float], b: list[float]) -> object:
        return self._call("aci", a, b)

    def top(self, scores: list[float]) -> object:
        return self._call("ilk_k", scores)

    def search(self, method: str, text: str) -> object:
        search = self._program[SEARCHES[method]]
        with arguments_to(self._program, "ilk_k") as seen:
            documents = plain(search(Question(metin=text)))
        return {"documents": documents, "scores": seen[-1] if seen else None}

    def measure(self, rankings: list[list[int]]) -> object:
        by_text = {query["metin"]: row for query, row in zip(self._program["SORGU"], rankings, strict=False)}
        return self._program["olc"](lambda query: list(by_text[query["metin"]]))

    def cost(self, method: str) -> object:
        """Calls during the searches are counted. The index is taken from what VEKTOR holds."""
        search, found = self._program[SEARCHES[method]], list[Any]()
        # A word of its own keeps each query out of any cache.
        asked = [Question(metin=f"{query['metin']} q{n}") for n, query in enumerate(self._program["SORGU"])]
        calls = count_calls(
            embedders(self._program["gom"]), lambda: found.extend(map(plain, map(search, asked)))
        )
        if method == "embedding" and not calls:
            raise NotOffered("gomme_ara embeds without calling gom, so its calls cannot be counted")
        vectors = self._program["VEKTOR"] if method == "embedding" else []
        return {
            "chunks": sum(map(len, found)),
            "comparisons": len(asked) * len(vectors if method == "embedding" else self._program["BELGE"]),
            "embedding_calls": len(vectors) + calls,
            "stored_numbers": sum(map(len, vectors)),
        }

    def printout(self) -> object:
        if self._program.crash:
            raise self._program.crash
        if not self._program.printed.strip():
            raise NotOffered("the program prints nothing")
        return self._program.printed

    def _call(self, name: str, *args: Any) -> object:
        """Call with lists, as the lesson does, or with arrays if NumPy code will not take lists."""
        function, given = self._program[name], copy.deepcopy(args)
        try:
            result = function(*given)
        except (TypeError, AttributeError):
            if not (numpy := sys.modules.get("numpy")):
                raise
            return function(*(numpy.array(arg) if isinstance(arg, list) else arg for arg in args))
        if given != args:
            raise ValueError(f"{name} changed the list that it was given")
        return result

    def _with_options(self, name: str, text: str, **options: object) -> object:
        """Pass the options that are set: by name if the function has the lesson's names, else in order."""
        function = self._program[name]
        given = {key: value for key, value in options.items() if value is not None}
        parameters = inspect.signature(function).parameters
        if given.keys() <= parameters.keys():
            return function(text, **given)
        theirs = dict(zip(options, list(parameters.values())[1:], strict=False))
        if any(parameter.kind == parameter.VAR_KEYWORD for parameter in parameters.values()):
            return function(text, **given)
        if missing := sorted(given.keys() - theirs.keys()):
            raise NotOffered(f"{name} takes no argument {missing[0]}")
        return function(text, **{theirs[key].name: value for key, value in given.items()})
