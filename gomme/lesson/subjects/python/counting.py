"""Counts the work that the user's code does (GM10), and says which counts it could not see.

Embedding calls are seen as calls of the user's functions, and comparisons as calls of `aci` or as
intersections with the sets in `BELIRTEC`. A matrix product does all its work out of sight.
"""

import cProfile
import inspect
import math
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sized
from contextlib import contextmanager, suppress
from types import CodeType, FrameType
from typing import Any, NamedTuple, Self

from gomme.lesson.calls import SEARCHES, Cost
from gomme.messages import Message
from gomme.runner.frames import is_users
from gomme.spec.outcomes import NotOffered

from .program import Program
from .rows import in_order
from .watching import LabelRead, Question, calls_to

MOST_NOTED = 100_000
MENDED_EMBEDDER = "Mender._function.<locals>.embed"
"""The right `gom` that replaces a wrong one. Its calls count, since the user's code still makes them."""


class _Call(NamedTuple):
    code: CodeType
    text: str
    result: Any
    index: Any
    """What VEKTOR was when the call was made."""
    filled: int
    """How many vectors it held then."""

    def came_before(self, whole_index: Sized) -> bool:
        return self.index is not whole_index or self.filled < len(whole_index)


class Indexing:
    """Watches a program from its start to its first search, for the calls that build its index."""

    def __init__(self, program: Program) -> None:
        self._program, self._calls = program, list[_Call]()

    def __enter__(self) -> Self:
        sys.settrace(self._on_call)
        return self

    def __exit__(self, *_: object) -> None:
        sys.settrace(None)

    def _on_call(self, frame: FrameType, *_: object) -> Any:
        code = frame.f_code
        is_theirs = is_users(code.co_filename) or code.co_qualname == MENDED_EMBEDDER
        takes_and_returns = code.co_argcount and not code.co_flags & inspect.CO_GENERATOR
        if not (is_theirs and takes_and_returns):
            return None
        if code.co_name in ("olc", "ilk_k", *SEARCHES.values()) or len(self._calls) > MOST_NOTED:
            return sys.settrace(None)
        given = map(frame.f_locals.get, code.co_varnames[: code.co_argcount])
        if (text := next((value for value in given if type(value) is str), None)) is None:
            return None
        index, frame.f_trace_lines = frame.f_globals.get("VEKTOR", self._program.get("VEKTOR")), False
        filled = len(index) if isinstance(index, Sized) else 0

        def on_return(_: FrameType, event: str, result: Any) -> Any:
            if event == "return":
                self._calls.append(_Call(code, text, result, index, filled))
            return on_return

        return on_return

    def surplus(self) -> Counter[CodeType]:
        """Each function that gave stored vectors before VEKTOR was whole, with its calls beyond one each.

        A text that comes twice in the corpus may be embedded once: a cache is no mistake.
        """
        index, texts = (
            self._program["VEKTOR"],
            [*map(self._program["metin"], in_order(self._program["BELGE"]))],
        )
        stored, wanted = dict(zip(texts, in_order(index), strict=False)), Counter(texts)
        made = Counter(
            (call.code, call.text)
            for call in self._calls
            if call.came_before(index) and _is_close(call.result, stored.get(call.text))
        )
        surplus: Counter[CodeType] = Counter()
        for (code, text), count in made.items():
            surplus[code] += max(0, count - wanted[text])
        return surplus


def _is_close(one: Any, other: Any) -> bool:
    with suppress(TypeError, ValueError):
        return math.dist(one, other) < 1e-4
    return False


def count_cost(program: Program, method: str, queries: list[str], indexing: Indexing) -> Cost:
    """Runs every query once. A count that is unseen is what one pass over the corpus would make it."""
    # Each query gets a word that no other has, so that no cache can answer it.
    questions = [Question(metin=f"{text} q{number}") for number, text in enumerate(queries)]
    search = program[SEARCHES[method]]
    # A wrong search may have been replaced by a right one. The work to be counted is still the user's.
    own_search = program.mender.replaced.get(SEARCHES[method]) if program.mender else None
    surplus = indexing.surplus() if method == "embedding" else Counter()
    embedders = {*surplus, getattr(inspect.unwrap(program["gom"]), "__code__", None)}
    watch = _comparisons_by_aci if method == "embedding" else _comparisons_of_sets
    try:
        with watch(program) as compared, cProfile.Profile(subcalls=False, builtins=False) as profile:
            found = [list((own_search or search)(question)) for question in questions]
    except (Exception, LabelRead) as error:
        if own_search and not isinstance(error, NotImplementedError):
            raise NotOffered(Message("the search fails, so its work cannot be counted")) from error
        raise
    if own_search:
        found = [search(question) for question in questions]
    calls = max((entry.callcount for entry in profile.getstats() if entry.code in embedders), default=0)
    if method == "embedding" and not calls:
        raise NotOffered(Message("gomme_ara embeds without calling gom, so its calls cannot be counted"))

    vectors = in_order(program["VEKTOR"]) if method == "embedding" else []
    one_pass = len(queries) * (len(vectors) or len(program["BELGE"]))
    unseen = ["comparisons"] if compared() < one_pass else []
    if vectors and not surplus:
        unseen.append("embedding_calls")
    return {
        "chunks": sum(map(len, found)),
        "comparisons": max(compared(), one_pass),
        "embedding_calls": len(vectors) + max(surplus.values(), default=0) + calls,
        "stored_numbers": sum(map(len, vectors)),
        "unseen": unseen,
    }


@contextmanager
def _comparisons_by_aci(program: Program) -> Iterator[Callable[[], int]]:
    """One call may score many vectors. A vector's product with itself is a length, and no comparison."""
    with calls_to(program, "aci") as seen:
        yield lambda: sum(
            len(result) if isinstance(result, list) else getattr(result, "size", 1)
            for args, result in seen
            if args[0] is not args[-1]
        )


@contextmanager
def _comparisons_of_sets(program: Program) -> Iterator[Callable[[], int]]:
    seen: list[None] = []

    class Watched(set[str]):
        def __and__(self, other: Any) -> set[str]:
            seen.append(None)
            return set.intersection(self, other)

        __rand__ = intersection = __and__  # type: ignore[assignment]

    held = program.get("BELIRTEC")
    held = held if isinstance(held, list) else []
    before = held[:]
    held[:] = [Watched(tokens) if type(tokens) is set else tokens for tokens in before]
    try:
        yield lambda: len(seen)
    finally:
        held[:] = before
