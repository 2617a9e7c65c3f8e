"""Finds how a table is laid out: where its rows begin, what parts its columns, and which column is which.

A header's names decide. Without a header, the first row must have one of the kind's usual forms.
"""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from gomme.errors import GommeError
from gomme.messages import Message

from .files import GIB, File, refuse, unpacked_name
from .kinds import TableKind, plain

BLANK = " \t\n\r\v\f"
"""This is white space to trec_eval. Any other character may be in an id."""
NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
QUOTED = re.compile(r'"(?:[^"]|"")*"')
WORD = re.compile(rf"{QUOTED.pattern}(?!\S)|\S+", re.ASCII)
TWO_QUOTED_CELLS = re.compile(rf"(?<!\S){QUOTED.pattern}\s(?:.*\s)?{QUOTED.pattern}(?!\S)")
OPENING = 20
"""The header or the first row is among this many lines, not counting empty ones and comments."""
JSON = "json"
"""This stands for the separator of JSON Lines, which has none."""


@dataclass
class Layout:
    """How the lines of one file are to be read."""

    file: File
    kind: TableKind
    separator: str
    """A space stands for any white space."""
    names: list[str]
    """The columns' names, from the header or from one of the kind's forms."""
    start: int
    """The number of the line at which the rows begin."""
    has_header: bool = True
    quotes_throughout: bool = False

    @cached_property
    def places(self) -> dict[str, int]:
        """The column of each field that the table has."""
        return {field: self.names.index(names[0]) for field, names in self.kind.fields(self.names).items()}

    @cached_property
    def width(self) -> int:
        """How many cells a row may fill. To trec_eval, the tag that ends a line may have any number."""
        width = max(place for place, name in enumerate(self.names, 1) if name.strip())
        ends_with_tag = self.places.get("tag") == width - 1
        return GIB if ends_with_tag and self.separator in BLANK else width

    def split(self, line: str) -> list[str]:
        """Gives the cells of one line. Between tabs or spaces they still have their quotation marks."""
        if self.separator not in BLANK:
            return next(csv.reader([line], delimiter=self.separator, skipinitialspace=True))
        may_use_spaces = self.kind.is_trec and "\t" not in line  # even if other lines have tabs
        if self.separator == "\t" and not may_use_spaces:
            return line.rstrip("\n").split("\t")
        return WORD.findall(line)

    def fits(self, line: str) -> bool:
        """Whether the line fills this layout's columns and no others, with a number where one belongs."""
        cells = [cell.strip(BLANK + '"') for cell in self.split(line)] + [""] * len(self.names)
        numbers = [cells[self.places[field]] for field in self.kind.numbers if field in self.places]
        is_full = all(cells[: len(self.names) - 1])
        return is_full and not any(cells[self.width :]) and all(map(NUMBER.fullmatch, numbers[:1]))


def without_comment(line: str, kind: TableKind) -> str:
    return "\n" if kind.is_trec and line.lstrip(BLANK).startswith("#") else line


def no_rows(file: File, kind: TableKind) -> GommeError:
    return refuse(file, 1, Message("found no {row}. {remedy}", row=kind.row, remedy=kind.remedy))


def find_layout(file: File, kind: TableKind, stream: Iterator[str]) -> tuple[Layout, list[str]]:
    """Gives the layout, and the lines that have been taken from the stream from the layout's start on."""
    csv.field_size_limit(GIB)
    lines, filled = [], 0
    while filled < OPENING and (line := next(stream, "")):
        lines.append(without_comment(line, kind))
        filled += bool(lines[-1].strip())
    named_as_json = unpacked_name(file).suffix.lower() in (".jsonl", ".ndjson", ".json")
    begins_as_json = "".join(lines).lstrip().startswith("{")
    if not kind.is_trec and (named_as_json or begins_as_json):
        return Layout(file, kind, JSON, [], 1), lines
    layout = _by_header(file, kind, lines) or _by_first_row(file, kind, lines)
    header_and_first_row = lines[layout.start - 1 - layout.has_header : layout.start]
    layout.quotes_throughout = any(map(TWO_QUOTED_CELLS.search, header_and_first_row))
    return layout, lines[layout.start - 1 :]


def _separators(line: str, kind: TableKind) -> str:
    """Gives the separators to try, in order. A line with a tab is parted by tabs or by white space."""
    return ("\t" if "\t" in line else ",;|") + " " * kind.is_trec


def _by_header(file: File, kind: TableKind, lines: list[str]) -> Layout | None:
    """Of the lines that name the id columns, the header is the one that names the most fields."""
    candidates = []
    for above, line in enumerate(lines):
        for separator in _separators(line, kind) if line.strip() else "":
            reader = csv.reader(lines[above:], delimiter=separator, skipinitialspace=True)
            layout = Layout(file, kind, separator, next(reader), above + reader.line_num + 1)
            is_row = kind.is_trec and any(map(NUMBER.fullmatch, layout.names))  # such as `q 0 d 1`
            if layout.places.keys() >= set(kind.ids) and not is_row:
                candidates.append(layout)
    if not candidates:
        return None
    layout = max(candidates, key=lambda each: len(each.places))
    names = [*map(plain, layout.names)]
    for place in layout.places.values():
        if names.count(names[place]) > 1:
            twice = Message("two columns are called {name}. Rename one.", name=names[place])
            raise refuse(file, layout.start - 1, twice)
    if kind.numbers and layout.places.keys().isdisjoint(kind.numbers):
        lacking = Message("the header names no {field} column. Name one so.", field=" or ".join(kind.numbers))
        raise refuse(file, layout.start - 1, lacking)
    return layout


def _by_first_row(file: File, kind: TableKind, lines: list[str]) -> Layout:
    for number, line in enumerate(lines, 1):
        if re.search(kind.first_row, line):
            for separator in _separators(line, kind):
                for form in kind.forms:
                    if (layout := Layout(file, kind, separator, form, number, has_header=False)).fits(line):
                        return layout
            said = Message(
                "{line!r} is no {row}. {remedy}", line=line.strip()[:80], row=kind.row, remedy=kind.remedy
            )
            raise refuse(file, number, said)
    raise no_rows(file, kind)
