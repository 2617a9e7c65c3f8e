"""Ways to see what the user's search does, without changing what it returns."""

import cProfile
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import CodeType, FrameType
from typing import Any

from .frames import is_users
from .program import Program


class LabelRead(BaseException):
    """Not an Exception, so that a search cannot catch it and carry on."""


class Question(dict[str, Any]):
    """A query as a search may know it: its text, and no label."""

    def __missing__(self, key: str) -> Any:
        self.get(key)
        raise KeyError(key)

    def get(self, key: str, default: Any = None, /) -> Any:
        if key in ("sinif", "kavram"):
            raise LabelRead(f"the search read the query's label {key!r}")
        return super().get(key, default)


@contextmanager
def arguments_to(program: Program, name: str) -> Iterator[list[Any]]:
    """Collects the first argument of each call to a function, under whatever name it is called."""
    seen: list[Any] = []
    spaces = [vars(module) for module in program.modules.values()]
    function = next((space[name] for space in spaces if name in space), None)

    def spy(*args: Any, **kwargs: Any) -> Any:
        seen.extend(args[:1])
        return function and function(*args, **kwargs)

    places = [
        (space, key) for space in spaces for key, value in space.items() if function and value is function
    ]
    for space, key in places:
        space[key] = spy
    try:
        yield seen
    finally:
        for space, key in places:
            space[key] = function


def embedders(embed: Callable[[str], Any]) -> set[CodeType]:
    """The code of `gom`, and of the user's functions to which it merely hands its work."""
    text = " ".join(["kademe esigi", "not seen before"])
    sizes: dict[CodeType, int] = {}
    given: set[CodeType] = set()

    def watch(frame: FrameType, event: str, result: Any) -> None:
        if event == "call" and any(value is text for value in frame.f_locals.values()):
            given.add(frame.f_code)
        elif event == "return" and hasattr(result, "__len__") and getattr(result, "ndim", None) != 0:
            sizes[frame.f_code] = len(result)

    sys.setprofile(watch)
    try:
        size = len(embed(text))
    finally:
        sys.setprofile(None)
    return {code for code in given if sizes.get(code) == size and is_users(code.co_filename)}


def count_calls(codes: set[CodeType], job: Callable[[], object]) -> int:
    """How often the most used of some functions is called during a job."""
    with cProfile.Profile(subcalls=False, builtins=False) as profile:
        job()
    return max((entry.callcount for entry in profile.getstats() if entry.code in codes), default=0)
