"""Everything that gomme says to a person is a Message, written in English where it arises.

`Message("{file}: no such file.", file=name)` reads as English wherever a string is needed, as in an exception
or the JSON record. It also keeps its template and its parts, so that a report can say it in the reader's
language. Any other string, such as a user's own, is never translated.
"""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import count
from typing import Any, Self

NUMBERS = re.compile(r"[-+]?\d+(?:\.\d+)?(?:e[-+]\d+)?(?: [-+]?\d+(?:\.\d+)?)*")
VALUE = re.compile(rf'"[^"]*"|(?<!\w){NUMBERS.pattern}(?!\w)')
TEMPLATE = "gomme message"
"""In JSON, the key of a message's template, beside its parts. It is no part of the protocol."""


class Message(str):
    """The template is English with a {name} for each part, or a function that lays the parts out."""

    template: str | Callable[..., str]
    parts: dict[str, Any]
    forms: tuple[str, str] | None = None
    """The templates for one and for many, if its wording depends on a count."""

    def __new__(cls, template: str | Callable[..., str], /, **parts: object) -> Self:
        text = template(**parts) if callable(template) else template.format(**parts) if parts else template
        message = super().__new__(cls, text)
        message.template, message.parts = template, parts
        return message

    @classmethod
    def counted(cls, one: str, many: str, n: int, /, **parts: object) -> Self:
        """The count is the part {n}."""
        message = cls(one if n == 1 else many, n=n, **parts)
        message.forms = one, many
        return message

    def __str__(self) -> Self:
        """`str(error)` keeps it whole."""
        return self

    def __deepcopy__(self, _: object) -> Self:
        return self

    @property
    def english(self) -> str:
        """It is a plain string, which is never translated: for what the reader is to type."""
        return str.__str__(self)

    def filled(self, **parts: object) -> Self:
        """The same template, for one that was written down before its parts were known."""
        return type(self)(self.template, **parts)


NOTHING, MISSING = Message("nothing"), Message("missing")


def _join(separator: str, texts: list[str]) -> str:
    return separator.join(texts)


def joined(separator: str, texts: Iterable[str]) -> Message:
    """Empty texts are left out."""
    return Message(_join, separator=separator, texts=[text for text in texts if text])


def together(texts: Iterable[str]) -> Message:
    """As in "a, b and c". Empty texts are left out."""
    texts = [text for text in texts if text]
    return joined(Message(" and "), [joined(", ", texts[:-1]), *texts[-1:]])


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


def from_json(data: dict[str, Any]) -> object:
    """An object hook, which makes a message again of one that a child process has sent."""
    return Message(data.pop(TEMPLATE), **data) if TEMPLATE in data else data
