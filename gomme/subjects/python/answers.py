"""Answers the protocol's calls from a program that uses the lesson's names."""

import copy
import inspect
import sys
from collections.abc import Iterator, Mapping
from dataclasses import is_dataclass
from typing import Any

from gomme.messages import fact

from ..calls import CONSTANTS, SEARCHES, Calls, Concept
from ..outcomes import NotOffered
from ..plan import NAMES, Outline
from .counting import Indexing, count_cost
from .frames import is_users
from .program import Program
from .rows import DOCUMENT_KEYS, QUERY_KEYS, field, in_order, like
from .watching import Question, calls_to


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
    return f"<{type(value).__name__}>"


class Answers(Calls):
    """What the user's code returns may be anything. The parent holds it to the protocol's types."""

    def __init__(self, program: Program, indexing: Indexing) -> None:
        self._program, self._indexing = program, indexing
        self._earlier: list[Any] = []

    def constant(self, name: str) -> Any:
        return self._program[CONSTANTS[name]]

    def draws(self, seeds: list[int], count: int) -> Any:
        streams = [self._program["uretec"](seed) for seed in seeds]
        return zip(*([stream() for stream in streams] for _ in range(count)), strict=True)

    def choose(self, draw: float, weights: list[float]) -> Any:
        return self._call("ayrik", draw, weights)

    def concepts(self) -> Any:
        rows = {
            name: vars(row).values() if is_dataclass(row) else row
            for name, row in self._program["KAVRAM"].items()
        }
        return [dict(zip(Concept.__annotations__, (name, *row), strict=False)) for name, row in rows.items()]

    def corpus(self) -> Any:
        return [
            {ours: field(row, theirs) for ours, theirs in DOCUMENT_KEYS.items()}
            for row in in_order(self._program["BELGE"])
        ]

    def text(self, title: str, paragraphs: list[str]) -> Any:
        model = in_order(self._program["BELGE"])[0]
        return self._program["metin"](like(model, {"baslik": title, "par": paragraphs}))

    def queries(self) -> Any:
        return [
            {ours: field(row, theirs) for ours, theirs in QUERY_KEYS.items()}
            for row in self._program["SORGU"]
        ]

    def tokens(self, text: str) -> Any:
        return self._program["belirtecle"](text)

    def weights(self, text: str, knows_queries: bool | None = None) -> Any:
        return self._with_options("_kavramla", text, alan=knows_queries)

    def embed(self, text: str, dim: int | None = None, knows_queries: bool | None = None) -> Any:
        before = self._earlier and plain(self._earlier[0])
        vector = self._with_options("gom", text, boyut=dim, alan=knows_queries)
        if self._earlier and repr(plain(self._earlier.pop())) != repr(before):
            raise ValueError(fact("program.vector-overwritten"))
        self._earlier += [] if isinstance(vector, Iterator) else [vector]
        return vector

    def vectors(self) -> Any:
        return in_order(self._program["VEKTOR"])

    def similarity(self, a: list[float], b: list[float]) -> Any:
        return self._call("aci", a, b)

    def top(self, scores: list[float]) -> Any:
        return self._call("ilk_k", scores)

    def search(self, method: str, text: str) -> Any:
        search = self._program[SEARCHES[method]]
        with calls_to(self._program, "ilk_k") as seen:
            documents = plain(search(Question(metin=text)))
        return {"documents": documents, "scores": seen[-1][0][0] if seen else None}

    def measure(self, rankings: list[list[int]]) -> Any:
        by_text = {
            field(query, "metin"): row for query, row in zip(self._program["SORGU"], rankings, strict=False)
        }
        return self._program["olc"](lambda query: list(by_text[field(query, "metin")]))

    def cost(self, method: str) -> Any:
        asked = [query["text"] for query in self.queries()]
        return count_cost(self._program, method, asked, self._indexing)

    def printout(self) -> Any:
        if self._program.crash:
            raise self._program.crash
        if not self._program.printed.strip():
            raise NotOffered(fact("program.silent"))
        return self._program.printed

    def outline(self) -> Outline:
        program, names = self._program, [name for stage in NAMES.values() for name in stage]
        own = [
            name
            for name, value in program.spaces[0].items()
            if name not in names
            and (name.isupper() or (inspect.isfunction(value) and is_users(value.__code__.co_filename)))
        ]
        missing = [name for name in names if program.lacks(name)]
        return {"missing": missing, "own": own[:200], "assigned_again": program.assigned_again}

    def _call(self, name: str, *args: Any) -> Any:
        """Call with lists, as the lesson does, or with arrays if NumPy code will not take lists."""
        function, given = self._program[name], copy.deepcopy(args)
        try:
            result = function(*given)
        except (TypeError, AttributeError):
            if not (numpy := sys.modules.get("numpy")):
                raise
            return function(*(numpy.array(arg) if isinstance(arg, list) else arg for arg in args))
        if given != args:
            raise ValueError(fact("program.list-changed", name=name))
        return result

    def _with_options(self, name: str, text: str, **options: object) -> Any:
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
            raise NotOffered(fact("program.argument-missing", name=name, argument=missing[0]))
        return function(text, **{theirs[key].name: value for key, value in given.items()})
