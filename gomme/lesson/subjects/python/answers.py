"""Answers the protocol's calls from a program that uses the lesson's names."""

import copy
import inspect
import sys
from collections.abc import Iterator, Mapping
from dataclasses import is_dataclass
from typing import Any

from gomme.lesson.calls import CONSTANTS, SEARCHES, Calls, Concept
from gomme.messages import TEMPLATE, Message
from gomme.spec.outcomes import NotOffered

from ..subject import Outline
from .counting import Indexing, count_cost
from .outline import outline
from .program import Program
from .rows import DOCUMENT_KEYS, QUERY_KEYS, as_protocol, field, in_order, like
from .watching import Question, calls_to


def plain(value: Any) -> Any:
    """A result in JSON's terms. Arrays and tuples become lists; what has no such form, its type's name."""
    if isinstance(value, Message) and isinstance(value.template, str):
        return {TEMPLATE: value.template, **plain(value.parts)}
    if value is None or type(value) in (str, int, float, bool, Message):
        return value
    if hasattr(value, "tolist"):
        return plain(value.tolist())
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    if type(value) is list and set(map(type, value)) <= {str, int, float}:
        return value
    if isinstance(value, list | tuple | range | Iterator):
        return [plain(item) for item in value]
    return f"<{type(value).__name__}>"


class ProgramAnswers(Calls):
    """What the user's code returns may be anything. The parent holds it to the protocol's types."""

    def __init__(self, program: Program, indexing: Indexing) -> None:
        self.program = program
        self._indexing = indexing
        self._last_vector: Any = None

    def constant(self, name: str) -> Any:
        return self.program[CONSTANTS[name]]

    def draws(self, seeds: list[int], count: int) -> Any:
        streams = [self.program["uretec"](seed) for seed in seeds]
        return zip(*([stream() for stream in streams] for _ in range(count)), strict=True)

    def choose(self, draw: float, weights: list[float]) -> Any:
        return self._call("ayrik", draw, weights)

    def concepts(self) -> Any:
        rows = {
            name: vars(row).values() if is_dataclass(row) else row
            for name, row in self.program["KAVRAM"].items()
        }
        return [dict(zip(Concept.__annotations__, (name, *row), strict=False)) for name, row in rows.items()]

    def corpus(self) -> Any:
        return as_protocol("BELGE", self.program["BELGE"], DOCUMENT_KEYS)

    def text(self, title: str, paragraphs: list[str]) -> Any:
        model = in_order(self.program["BELGE"])[0]
        return self.program["metin"](like(model, {"baslik": title, "par": paragraphs}))

    def queries(self) -> Any:
        return as_protocol("SORGU", self.program["SORGU"], QUERY_KEYS)

    def tokens(self, text: str) -> Any:
        return self.program["belirtecle"](text)

    def weights(self, text: str, knows_queries: bool | None = None) -> Any:
        if "gom" in self.program.plan.mended:  # its first step has been replaced with it
            raise NotOffered
        return self._with_options("_kavramla", text, alan=knows_queries)

    def embed(self, text: str, dim: int | None = None, knows_queries: bool | None = None) -> Any:
        """Also sees that this call leaves the vector of the one before it as it was."""
        earlier, self._last_vector = self._last_vector, None
        before = repr(plain(earlier))
        vector = self._with_options("gom", text, boyut=dim, alan=knows_queries)
        if repr(plain(earlier)) != before:
            raise ValueError(Message("gom overwrote the vector that it had returned for an earlier text"))
        if not isinstance(vector, Iterator):
            self._last_vector = vector
        return vector

    def vectors(self) -> Any:
        return in_order(self.program["VEKTOR"])

    def similarity(self, a: list[float], b: list[float]) -> Any:
        return self._call("aci", a, b)

    def top(self, scores: list[float]) -> Any:
        return self._call("ilk_k", scores)

    def search(self, method: str, text: str) -> Any:
        search = self.program[SEARCHES[method]]
        with calls_to(self.program, "ilk_k") as seen:
            documents = plain(search(Question(metin=text)))
        return {"documents": documents, "scores": seen[-1][0][0] if seen else None}

    def measure(self, rankings: list[list[int]]) -> Any:
        by_text = {
            field(query, "metin"): row
            for query, row in zip(in_order(self.program["SORGU"]), rankings, strict=False)
        }
        return self.program["olc"](lambda query: list(by_text[field(query, "metin")]))

    def cost(self, method: str) -> Any:
        asked = [query["text"] for query in self.queries()]
        return count_cost(self.program, method, asked, self._indexing)

    def printout(self) -> Any:
        program, plan = self.program, self.program.plan
        if program.crash:
            raise program.crash
        gaps = [error for error in program.failures.errors if isinstance(error, NotImplementedError)]
        if plan.excused and not plan.ran_in_place and (error := program.failures.of_a_bare_statement()):
            raise error  # the plain run would have stopped there, had it come so far
        shown = [each["displayed"] + each["shown"] for each in program.outcomes]
        if not (printed := "\n".join([program.printed, *shown])).strip():
            raise gaps[-1] if gaps else NotOffered(Message("the program prints nothing"))
        return printed

    def outcomes(self) -> Any:
        return self.program.outcomes

    def outline(self) -> Outline:
        return outline(self.program)

    def _call(self, name: str, *args: Any) -> Any:
        """Call with lists, as the lesson does, or with arrays if NumPy code will not take lists."""
        function, given = self.program[name], copy.deepcopy(args)
        try:
            result = function(*given)
        except (TypeError, AttributeError):
            if not (numpy := sys.modules.get("numpy")):
                raise
            return function(*(numpy.array(arg) if isinstance(arg, list) else arg for arg in args))
        if given != args:
            raise ValueError(Message("{name} changed the list that it was given", name=name))
        return result

    def _with_options(self, name: str, text: str, **options: object) -> Any:
        """Pass the options that are set: by name if the function has the lesson's names, else in order."""
        function = self.program[name]
        given = {key: value for key, value in options.items() if value is not None}
        parameters = inspect.signature(function).parameters
        if given.keys() <= parameters.keys() or inspect.getfullargspec(function).varkw:
            return function(text, **given)
        theirs = dict(zip(options, list(parameters)[1:], strict=False))
        if missing := sorted(given.keys() - theirs.keys()):
            raise NotOffered(Message("{name} takes no argument {argument}", name=name, argument=missing[0]))
        return function(text, **{theirs[key]: value for key, value in given.items()})
