"""Ways to see what the user's search does, without changing what it returns."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from gomme.messages import Message

from .program import Program


class LabelRead(BaseException):
    """Not an Exception, so that a search cannot catch it and carry on."""


class Question(dict[str, Any]):
    """A query as a search may know it: its text, and no label."""

    def __getattr__(self, name: str) -> Any:
        """It stands in for a dataclass or a named tuple too."""
        if (value := self.get(name)) is None:
            raise AttributeError(name)
        return value

    def __missing__(self, key: str) -> Any:
        self.get(key)
        raise KeyError(key)

    def get(self, key: str, default: Any = None, /) -> Any:
        if key in ("sinif", "kavram"):
            raise LabelRead(Message("the search read the query's label {key!r}", key=key))
        return super().get(key, default)


@contextmanager
def calls_to(program: Program, name: str) -> Iterator[list[tuple[tuple[Any, ...], Any]]]:
    """Collects the arguments and result of each call to a function, under whatever name it is called."""
    seen: list[tuple[tuple[Any, ...], Any]] = []
    spaces, function = program.spaces, program.get(name)

    def spy(*args: Any, **kwargs: Any) -> Any:
        seen.append(((*args, *kwargs.values()), function(*args, **kwargs)))
        return seen[-1][1]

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
