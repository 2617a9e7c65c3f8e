"""Plain text at 80 columns, in which a user's text can only ever be text."""

import re
import textwrap
from collections.abc import Sequence

import click

from gomme.locales import translate

WIDTH = 80
UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """It is translated, and control characters are spelt out: a terminal obeys them, and XML bars them."""
    return UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], translate(text))


def style(text: str, colour: str | None = None, bold: bool | None = None) -> str:
    return click.style(translate(text), colour, bold=bold)


def wrap(text: str, indent: int = 0, label: str = "", inset: int = 0) -> list[str]:
    """Lines in the reader's language, indented by `indent`. A label stands `inset` into the first indent."""
    label = " " * inset + translate(label)
    indent = max(indent, len(label) + 1 if label else 0)
    lines = [
        part
        for line in printable(text).splitlines()
        for part in textwrap.wrap(line, WIDTH - indent, break_on_hyphens=False)
    ]
    return [(" " * indent if place else label.ljust(indent)) + line for place, line in enumerate(lines)]


def columns(rows: Sequence[Sequence[str]], indent: int = 2, left: int = 1) -> list[str]:
    """A table whose first `left` columns are flush left, and the rest flush right."""
    rows = [[*map(translate, row)] for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    sides = ["<" if place < left else ">" for place in range(len(widths))]
    lines = ("  ".join(map("{:{}{}}".format, row, sides, widths)) for row in rows)
    return [printable(" " * indent + line).rstrip() for line in lines]


def count(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"
