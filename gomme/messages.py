"""Facts that a person will read, as a key and its parts.

Code below `gomme.report` writes no sentence. It states a fact, such as `fact("files.absent", file=name)`,
whose wording stands in `report/sentences/files.toml`. The result is a `Message`: it reads as English
wherever a string is needed, as in an exception or the JSON record, and it keeps its key and its parts, so
that a report can say it in the reader's language. Any other string, such as a user's own, is never
translated.
"""

import os
import re
import tomllib
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from itertools import count
from typing import Any, Self

SENTENCES = os.path.join(os.path.dirname(__file__), "report", "sentences")
NUMBERS = re.compile(r"[-+]?\d+(?:\.\d+)?(?:e[-+]\d+)?(?: [-+]?\d+(?:\.\d+)?)*")
VALUE = re.compile(rf'"[^"]*"|(?<!\w){NUMBERS.pattern}(?!\w)')


class Message(str):
    """The template is a catalogue's key, with a {name} for each part, or a function that lays parts out."""

    template: str | Callable[..., str]
    parts: dict[str, Any]
    key = ""
    """Which fact it states, if `fact` made it."""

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


@cache
def sentences(file: str) -> dict[str, str]:
    with open(os.path.join(SENTENCES, f"{file}.toml"), "rb") as table:
        return tomllib.load(table)


def fact(key: str, /, **parts: object) -> Message:
    """The key is the name of a file of sentences, a dot, and the name of an entry in it."""
    file, _, entry = key.partition(".")
    message = Message(sentences(file)[entry], **parts)
    message.key = key
    return message


def is_fact(text: object, key: str) -> bool:
    return isinstance(text, Message) and text.key == key


NOTHING, MISSING = fact("words.nothing"), fact("words.missing")


def _join(separator: str, texts: list[str]) -> str:
    return separator.join(texts)


def joined(separator: str, texts: Iterable[str]) -> Message:
    """Empty texts are left out."""
    return Message(_join, separator=separator, texts=[text for text in texts if text])


def together(texts: Iterable[str]) -> Message:
    return joined(fact("words.and"), texts)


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
        return fact("words.cell-line", file=cell[1], cell=cell[2], line=line)
    return fact("words.line", file=str(file), line=line)


def why(error: OSError) -> Message:
    """The catalogue has the system's commonest reasons."""
    return Message(error.strerror or str(error))


def as_data(text: object) -> object:
    """A fact as JSON, for the way from a child process. `from_data` makes it a fact again."""
    if not isinstance(text, Message) or not text.key:
        return text
    return [text.key, {name: as_data(part) for name, part in text.parts.items()}]


def from_data(data: Any) -> Any:
    if not isinstance(data, list):
        return data
    return fact(data[0], **{name: from_data(part) for name, part in data[1].items()})
