"""The columns of a CSV, TSV or JSON Lines file, and the line of each row.

Large files are read a column at a time. A row is looked at by itself only to say what is wrong with it.
"""

import csv
import json
from collections.abc import Iterator, Sequence
from itertools import compress, repeat
from typing import Any, NamedTuple

from gomme.errors import GommeError

from .files import GIB, PREAMBLE, File, refuse, unpacked_name
from .quoting import OWN_MARKS, quotes_throughout, split, unquoted
from .totals import is_total

IDS = ("id", "_id", "docid", "doc_id", "pid", "qid", "query_id")
TEXTS = ("text", "contents", "query")
FIELDS = {*IDS, *TEXTS, "title", "concept", "class"}
BATCH = 2**10
"""How many lines of JSON are parsed at once: few enough to stay in the processor's cache."""


class Records(NamedTuple):
    lines: Sequence[int]
    columns: dict[str, list[str]]
    """By name, in lower case. A row without a value has an empty one."""


def records(file: File, lines: list[str]) -> Records:
    first = next((line.lstrip() for line in lines if line.strip()), "")
    if first.startswith("{") or unpacked_name(file).suffix.lower() in (".jsonl", ".ndjson", ".json"):
        return _json_lines(file, lines)
    return _delimited(file, lines)


def _field(name: str) -> str:
    return name.strip().replace("İ", "i").replace("ı", "i").lower()


def _json_lines(file: File, lines: list[str]) -> Records:
    lines = [*map(str.strip, lines, repeat("\ufeff \t\n"))]
    numbers = [*compress(range(1, len(lines) + 1), lines)]
    lines, columns = [*filter(None, lines)], dict[str, list[str]]()
    for start in range(0, len(lines), BATCH):
        at, rows = numbers[start : start + BATCH], _objects(lines[start : start + BATCH])
        if rows is None:
            number = next(n for n, line in zip(at, lines[start:], strict=False) if _objects([line]) is None)
            raise refuse(
                file, number, "it is not a JSON object. JSON Lines has one whole object on each line."
            )
        keys = sorted(set[str]().union(*rows))
        for key in (key for key in keys if _field(key) in FIELDS or len(keys) < 40):
            values = _texts(file, _field(key), [*map(dict.get, rows, repeat(key), repeat(""))], at)
            if _field(key) not in columns:
                columns[_field(key)] = [""] * start
            column = columns[_field(key)]
            column[start:] = (
                [a or b for a, b in zip(column[start:], values, strict=True)] if column[start:] else values
            )
        for column in columns.values():
            column += [""] * (start + len(rows) - len(column))
    return Records(numbers, columns)


def _objects(lines: list[str]) -> list[dict[str, Any]] | None:
    try:
        rows = json.loads(
            "[" + ",\n".join(lines) + "]", parse_int=str, parse_float=str, parse_constant=lambda _: None
        )
    except (ValueError, RecursionError):
        return None
    return rows if len(rows) == len(lines) and {*map(type, rows)} == {dict} else None


def _texts(file: File, field: str, values: list[Any], lines: list[int]) -> list[str]:
    if {*map(type, values)} == {str}:
        return values
    for value, line in zip(values, lines, strict=True):
        if field in ("id", "_id", "text", "title", "concept", "class") and not isinstance(value, str | None):
            raise refuse(file, line, f"its {field} is a {type(value).__name__}. Make it one text.")
    return [value if isinstance(value, str) else "" for value in values]


def _delimited(file: File, lines: list[str]) -> Records:
    start, separator, header = _header(file, lines)
    if twice := [name for name in header if name in FIELDS and header.count(name) > 1]:
        raise refuse(file, start, f"two columns are called {twice[0]}. Rename one.")
    numbers, cells = _plain(lines, start, separator, header) or _row_by_row(
        file, lines, start, separator, header
    )
    return Records(numbers, {name: cells[place] for place, name in enumerate(header) if name})


def _plain(
    lines: list[str], start: int, separator: str, header: list[str]
) -> tuple[range, list[list[str]]] | None:
    """A file with no quote, and no row that is short, long, empty or the header again, is split at once."""
    body, width = lines[start:], len(header)
    if (
        {*map(str.count, body, repeat(separator))} != {width - 1}
        or "" in header
        or '"' in (text := "".join(body))
    ):
        return None
    cells = text.removesuffix("\n").replace("\n", separator).split(separator)
    first = [*map(str.strip, cells[::width])]
    if (
        not all(first)
        or f"{separator} " in text
        or any(_field(it) == header[0] for it in first if len(it) == len(header[0]) and it.isidentifier())
    ):
        return None
    return range(start + 1, len(lines) + 1), [cells[place::width] for place in range(width)]


def _row_by_row(
    file: File, lines: list[str], start: int, separator: str, header: list[str]
) -> tuple[list[int], list[list[str]]]:
    needed = 1 + max(
        place for place, name in enumerate(header) if name in (*IDS[:2], "text") or name == _id(header)
    )
    width = max(place for place, name in enumerate(header, 1) if name)
    numbers, columns = [], [list[str]() for _ in range(width)]
    may_own_marks = separator == "\t" and not quotes_throughout(
        lines[start - 1] if start else "", lines[start:]
    )
    id_places = [place for place, name in enumerate(header) if name in IDS and may_own_marks]
    for number, cells in _rows(file, lines, start, separator, len(header)):
        if not any(map(str.strip, cells)) or (len(cells[0]) < 20 and [*map(_field, cells)] == header):
            continue
        if len(cells) < needed or any(map(str.strip, cells[width:])):
            remedy = f"Put quotes around a text that holds {separator!r} or a line end, or remove the line."
            raise refuse(file, number, f"the header has {width} cells, and this has {len(cells)}. {remedy}")
        if id_places and '"' in lines[number - 1]:
            _restore_marks(cells, lines[number - 1], id_places)
        numbers.append(number)
        for column, cell in zip(columns, cells + [""] * width, strict=False):
            column.append(cell)
    return numbers, columns


def _restore_marks(cells: list[str], line: str, id_places: list[int]) -> None:
    """Gives an id between tabs its own quotation marks back, as judgements and runs keep them."""
    for place, written in enumerate(map(str.strip, line.split("\t")[: len(cells)])):
        if place in id_places and OWN_MARKS.fullmatch(written) and written[1:-1] == cells[place]:
            cells[place] = written


def _id(header: list[str]) -> str | None:
    return next((name for name in IDS if name in header), None)


def _header(file: File, lines: list[str]) -> tuple[int, str, list[str]]:
    """The first line that names an id column, and the separator with which it names most of ours.

    Without one, two columns between tabs are an id and a text, as in MS MARCO.
    """
    found = []
    filled = [(number, line) for number, line in enumerate(lines[:PREAMBLE], 1) if line.strip()]
    body = [line for _, line in filled[1:] or filled if not is_total(unquoted(line.strip(" \t\n")))]
    tabbed = bool(filled) and all(line.rstrip().count("\t") == 1 for line in body or [filled[0][1]])
    for number, _ in filled:
        for separator in "\t" if tabbed else ",\t;|":
            names, height = _names(lines[number - 1 : PREAMBLE], separator)
            if _id(header := [*map(_field, names)]):
                found.append(
                    (len(FIELDS.intersection(header)), -number, number + height - 1, separator, header)
                )
    if found:
        _, _, last_line, separator, header = max(found, key=lambda each: each[:2])
        return last_line, separator, header
    if tabbed:
        rows = (number for number, line in filled if "\t" in (line.rstrip() if " " in line else line))
        return next(rows, 1) - 1, "\t", ["id", "text"]  # words that no text follows are a title
    raise GommeError(f"{file}, line 1: no header names an id column. Begin with one such as: id,text")


def _names(lines: list[str], separator: str) -> tuple[list[str], int]:
    """The cells of the first row, and how many lines it takes: a quoted name may hold a line end."""
    reader = csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        return split(lines[0], separator, quoted=True), 1


def _rows(
    file: File, lines: list[str], start: int, separator: str, width: int
) -> Iterator[tuple[int, list[str]]]:
    body = lines[start:]
    if separator == "\t" and all(line.count("\t") == width - 1 or line.isspace() for line in body):
        # Plain TSV has no quoting, so a text may open a quotation that it never closes.
        for number, line in enumerate(body, start + 1):
            yield number, [*map(unquoted, line.rstrip("\n").split("\t"))]
        return
    csv.field_size_limit(GIB)
    reader, number = csv.reader(body, delimiter=separator, strict=True, skipinitialspace=True), start + 1
    try:
        for cells in reader:
            yield number, cells
            number = start + reader.line_num + 1
    except csv.Error as error:
        remedy = 'Put quotes around the whole text, and write a quote inside it as "".'
        raise refuse(
            file, number, f"a quote is not closed where its cell ends ({error}). {remedy}"
        ) from error
