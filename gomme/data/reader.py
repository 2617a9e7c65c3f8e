"""The one reader of tables: a corpus, queries, judgements or a run, column by column.

Every cell is read as text. `kinds` says what the columns may be called, and `layout` finds them in a file.
"""

import csv
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, compress, count, islice, repeat, zip_longest
from typing import Any, TextIO

from gomme.messages import Message

from .files import File, check_size, refuse, text_of
from .kinds import TableKind
from .layout import BLANK, JSON, QUOTED, Layout, find_layout, no_rows, without_comment

BATCH = 2**10
"""This many lines of JSON are parsed at once: few enough to stay in the processor's cache."""
Batch = tuple[list[int], dict[str, Sequence[Any]]]
"""The lines of some rows, and their columns by the file's own names."""


@dataclass
class Columns:
    """The rows of a table, held column by column."""

    layout: Layout
    cells: dict[str, list[str]]
    """There is a column for every field of the kind. A row without a value has an empty one."""
    lines: list[int]
    """These are the lines on which the rows begin."""
    unread: set[str]
    """These names stand for no field, but have a text of several words under them."""
    last_row: Iterable[object] = ()
    """It has all the cells of the last row, in the file's order."""

    def add(self, lines: list[int], written: dict[str, Sequence[Any]]) -> None:
        """Appends a batch. Of the names that stand for one field, a row has the first that is not null."""
        self.lines += lines
        self.last_row = [column[-1] for column in written.values()]
        fields = self.layout.kind.fields(written)
        for field, column in self.cells.items():
            values: Sequence[Any] = [""] * len(lines)
            for name in reversed(fields.get(field, ())):
                values = _unless_null(written.pop(name), values)
            if field in fields and {*map(type, values)} != {str}:
                line = lines[[*map(isinstance, values, repeat(str))].index(False)]
                said = Message(
                    "its {field} is a list, an object or a truth value. Make it one text.", field=field
                )
                raise refuse(self.layout.file, line, said)
            column += values
        self.unread |= {
            name
            for name, column in written.items()
            if any(isinstance(cell, str) and " " in cell.strip() for cell in column)
        }


def _unless_null(values: Sequence[Any], others: Sequence[Any]) -> Sequence[Any]:
    if None not in values:
        return values
    return [other if value is None else value for value, other in zip(values, others, strict=True)]


@contextmanager
def opened(
    file: File, encoding: str, kind: TableKind, if_too_large: str
) -> Iterator[tuple[Layout, list[str], TextIO]]:
    """Gives the table's layout, the first lines of its rows, and a stream of the rest."""
    check_size(file, kind.gib * 1024, if_too_large)
    remedy = Message(
        'Save it as UTF-8, or name its encoding, as in --encoding "{file}=cp1254" or utf-16.', file=file
    )
    with text_of(file, encoding, remedy, kind.gib) as stream:
        yield *find_layout(file, kind, stream), stream


def read_columns(file: File, encoding: str, kind: TableKind, if_too_large: str) -> Columns:
    with opened(file, encoding, kind, if_too_large) as (layout, first_lines, stream):
        columns = columns_of(layout, layout.start, chain(first_lines, stream))
    if not columns.lines:
        raise no_rows(file, kind)
    return columns


def columns_of(layout: Layout, start: int, lines: Iterable[str]) -> Columns:
    """Reads lines of a table, of which the first has the number `start`."""
    columns = Columns(layout, {field: [] for field in layout.kind.names}, [], set())
    for batch in (_json_lines if layout.separator == JSON else _delimited)(layout, start, lines):
        columns.add(*batch)
    return columns


def _json_lines(layout: Layout, start: int, lines: Iterable[str]) -> Iterator[Batch]:
    stripped = map(str.strip, lines, repeat("\ufeff \t\n"))
    while batch := [*islice(stripped, BATCH)]:
        numbers, filled = [*compress(count(start), batch)], [*filter(None, batch)]
        start += len(batch)
        if rows := _objects(filled):
            yield numbers, {key: [*map(dict.get, rows, repeat(key))] for key in dict.fromkeys(chain(*rows))}
            continue
        for number, line in zip(numbers, filled, strict=True):
            if not _objects([line]):
                said = Message("it is not a JSON object. JSON Lines has one whole object on each line.")
                raise refuse(layout.file, number, said)


def _objects(lines: list[str]) -> list[dict[str, Any]]:
    """The object on each line, with its numbers as text; or none, unless every line has just one."""
    try:
        text = "[" + ",\n".join(lines) + "]"
        rows = json.loads(text, parse_int=str, parse_float=str, parse_constant=lambda _: None)
        if "\\ud" in text or "\\uD" in text:  # half a character, such as a cut-off emoji, is read as ?
            rows = json.loads(json.dumps(rows, ensure_ascii=False).encode(errors="replace"))
    except (ValueError, RecursionError):
        return []
    return rows if len(rows) == len(lines) and {*map(type, rows)} == {dict} else []


def _delimited(layout: Layout, start: int, lines: Iterable[str]) -> Iterator[Batch]:
    """Empty rows are passed over, and so is the header where it comes again."""
    least = 1 + max(layout.places.get(field, 0) for field in [*layout.kind.ids, "text"])
    numbers, rows = [], []
    for number, cells in _cells(layout, start, [without_comment(line, layout.kind) for line in lines]):
        if cells == layout.names or not "".join(cells).strip():
            continue
        if len(cells) < least or "".join(cells[layout.width :]).strip():
            said = Message(
                "the columns are {names}, but this has {n} cells. Put quotes around a cell that holds"
                " {separator!r} or a line end, write numbers without a decimal comma, or remove the line.",
                names=", ".join(layout.names),
                n=len(cells),
                separator=layout.separator,
            )
            raise refuse(layout.file, number, said)
        numbers.append(number)
        rows.append(cells)
    if rows:
        yield numbers, dict(zip(layout.names, zip_longest(*rows, fillvalue=""), strict=False))


def _cells(layout: Layout, start: int, lines: list[str]) -> Iterator[tuple[int, list[str]]]:
    """Gives each row's line and cells. In plain TSV a row is a line, so a quotation may stay open."""
    has_every_tab = (line.count("\t") == len(layout.names) - 1 for line in lines if line.strip())
    if layout.separator in BLANK and (layout.kind.is_trec or all(has_every_tab)):
        for number, line in enumerate(lines, start):
            cells = layout.split(line)
            yield number, _unquoted(layout, cells) if '"' in line else cells
        return
    reader = csv.reader(lines, delimiter=layout.separator, strict=True, skipinitialspace=True)
    number = start
    try:
        for cells in reader:
            yield number, cells
            number = start + reader.line_num
    except csv.Error as error:
        said = Message(
            "a quote is not closed where its cell ends ({error}). Put quotes around the whole cell, and"
            ' write a quote inside it as "".',
            error=str(error),
        )
        raise refuse(layout.file, number, said) from error


def _unquoted(layout: Layout, cells: list[str]) -> list[str]:
    """Between tabs or spaces, an id keeps quotation marks that it does not need, as "Heroes" does."""
    may_keep_marks = [layout.places[name] for name in layout.kind.ids if not layout.quotes_throughout]
    for place, cell in enumerate(map(str.strip, cells)):
        is_own = place in may_keep_marks and re.fullmatch(f'"[^"{layout.separator}]+"', cell)
        if QUOTED.fullmatch(cell) and not is_own:
            cells[place] = cell[1:-1].replace('""', '"')
    return cells
