"""How a message names an option: by the command's flag, unless the caller has its own words for it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar

_WORDS: ContextVar[Mapping[str, str] | None] = ContextVar("words", default=None)


def option(flag: str, **parts: object) -> str:
    """Every flag in a message goes through here. It may come with an example, with a {name} for each part."""
    words = _WORDS.get()
    return (words[flag] if words else flag).format(**parts)


@contextmanager
def options_spelt(words: Mapping[str, str]) -> Iterator[None]:
    """Messages that are made meanwhile have these words in place of each flag."""
    token = _WORDS.set(words)
    try:
        yield
    finally:
        _WORDS.reset(token)
