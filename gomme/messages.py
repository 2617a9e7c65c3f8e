"""Texts that a person will read, made where their facts are known.

A run is the same in every language: its record, its errors and all that judges them see English. A
`Message` is such a text that also remembers how it was made, so that a report can say it again in the
reader's language. Any other string, such as a user's own, is never translated.
"""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import count
from typing import Any, Self

NUMBERS = re.compile(r"[-+]?\d+(?:\.\d+)?(?:e[-+]\d+)?(?: [-+]?\d+(?:\.\d+)?)*")
VALUE = re.compile(rf'"[^"]*"|(?<!\w){NUMBERS.pattern}(?!\w)')


class Message(str):
    """The template is a catalogue's key, with a {name} for each part, or a function that lays parts out."""

    template: str | Callable[..., str]
    parts: dict[str, Any]

    def __new__(cls, template: str | Callable[..., str], /, **parts: object) -> Self:
        text = template(**parts) if callable(template) else template.format(**parts) if parts else template
        message = super().__new__(cls, text)
        message.template, message.parts = template, parts
        return message

    def __str__(self) -> Self:
        """So `str(error)` keeps it whole."""
        return self

    @property
    def english(self) -> str:
        """As a plain string, which is never translated: for what the reader is to type."""
        return str.__str__(self)

    def __deepcopy__(self, _: object) -> Self:
        return self


NOTHING, MISSING = Message("nothing"), Message("missing")


def _join(separator: str, texts: list[str]) -> str:
    return separator.join(texts)


def joined(separator: str, texts: Iterable[str]) -> Message:
    """Empty texts are left out."""
    return Message(_join, separator=separator, texts=[text for text in texts if text])


def together(texts: Iterable[str]) -> Message:
    return joined(Message(" and "), texts)


def _cut(text: str, limit: int) -> str:
    return f"{text[:limit]}..."


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else Message(_cut, text=text, limit=limit)


def numeric(text: str) -> str:
    """Numbers take the reader's decimal mark. Any other text is left as it is."""
    return Message(text) if type(text) is str and NUMBERS.fullmatch(text) else text


@lru_cache(maxsize=2048)
def with_values(text: str) -> Message:
    """A step, or a figure's name. Its numbers and quoted texts become parts, so one template serves many."""
    parts, names = dict[str, str](), (f"v{number}" for number in count(1))

    def take_out(value: re.Match[str]) -> str:
        parts[name := next(names)] = numeric(value[0])
        return f"{{{name}}}"

    template = VALUE.sub(take_out, text) if "{" not in text and "}" not in text else text
    return Message(template, **parts)


def at_line(file: object, line: object) -> Message:
    """Python knows a notebook's cell by a file name, such as `mine.ipynb, cell 3`."""
    if cell := re.fullmatch(r"(.+), cell (\d+)", str(file)):
        return Message("{file}, cell {cell}, line {line}", file=cell[1], cell=cell[2], line=line)
    return Message("{file}, line {line}", file=str(file), line=line)


def why(error: OSError) -> Message:
    """The catalogue has the system's commonest reasons."""
    return Message(error.strerror or str(error))


def as_data(text: object) -> object:
    """For the way from a child process, whose templates are all keys."""
    if not isinstance(text, Message):
        return text
    return [text.template, {name: as_data(part) for name, part in text.parts.items()}]


def from_data(data: Any) -> Any:
    if not isinstance(data, list):
        return data
    return Message(data[0], **{name: from_data(part) for name, part in data[1].items()})
