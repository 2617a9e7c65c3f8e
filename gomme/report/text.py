"""Plain text at 80 columns, in which a user's text can only ever be text."""

import re
import textwrap
from collections.abc import Sequence

from gomme.locales import translate

WIDTH = 80
UNPRINTABLE = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """Control characters are spelt out: a terminal would obey them, and XML cannot hold them."""
    return UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)


def wrap(text: str, indent: int = 0, label: str = "") -> list[str]:
    """Lines in the reader's language, indented by `indent`. The label stands in the first line's indent."""
    indent = max(indent, len(label) + 1 if label else 0)
    lines = [
        part
        for line in printable(translate(text)).splitlines()
        for part in textwrap.wrap(line, WIDTH - indent, break_on_hyphens=False)
    ]
    return [(" " * indent if place else label.ljust(indent)) + line for place, line in enumerate(lines)]


def columns(rows: Sequence[Sequence[str]], indent: int = 2, left: int = 1) -> list[str]:
    """A table whose first `left` columns are flush left, and the rest flush right."""
    rows = [translate([*row]) for row in rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    sides = ["<" if place < left else ">" for place in range(len(widths))]
    lines = ("  ".join(map("{:{}{}}".format, row, sides, widths)) for row in rows)
    return [printable(" " * indent + line).rstrip() for line in lines]


def count(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"
