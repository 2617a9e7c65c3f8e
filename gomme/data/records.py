"""The rows of a CSV, TSV or JSON Lines file, each with its line number."""

import csv
import json
import re
from collections.abc import Iterator
from pathlib import Path

from gomme.errors import GommeError

from .files import GIB, PREAMBLE, File, refuse

FIELDS = {"id", "_id", "text", "title", "concept", "class"}
QUOTED = re.compile(r'"(?:[^"]|"")*"')
Records = Iterator[tuple[int, dict[str, str]]]


def records(file: File, lines: list[str]) -> Records:
    first = next((line.lstrip() for line in lines if line.strip()), "")
    if first.startswith("{") or Path(file).suffix.lower() in (".jsonl", ".ndjson", ".json"):
        return _json_lines(file, lines)
    return _delimited(file, lines)


def _field(name: str) -> str:
    return name.strip().replace("İ", "i").replace("ı", "i").lower()


def _json_lines(file: File, lines: list[str]) -> Records:
    decode = json.JSONDecoder(parse_int=str, parse_float=str, parse_constant=lambda _: None).raw_decode
    for number, line in enumerate(lines, 1):
        if not (text := line.strip("\ufeff \t\n")):
            continue
        try:
            row, end = decode(text)
        except (ValueError, RecursionError):
            row, end = None, 0
        if not isinstance(row, dict) or end < len(text):
            raise refuse(
                file, number, "it is not a JSON object. JSON Lines has one whole object on each line."
            )
        plain = row.keys() <= FIELDS and {*map(type, row.values())} == {str}
        yield number, row if plain else _tidied(file, number, row)


def _tidied(file: File, number: int, row: dict[str, object]) -> dict[str, str]:
    record = {}
    for key, value in row.items():
        if (field := key if key in FIELDS else _field(key)) in FIELDS:
            if not isinstance(value, str | None):
                raise refuse(file, number, f"its {field} is a {type(value).__name__}. Make it one text.")
            record[field] = value or ""
    return record


def _delimited(file: File, lines: list[str]) -> Records:
    start, separator, header = _header(file, lines)
    if twice := [name for name in header if name in FIELDS and header.count(name) > 1]:
        raise refuse(file, start, f"two columns are called {twice[0]}. Rename one.")
    places = {name: header.index(name) for name in FIELDS if name in header}
    needed = 1 + max(place for name, place in places.items() if name in ("id", "_id", "text"))
    width = max(place for place, name in enumerate(header, 1) if name)
    for number, cells in _rows(file, lines, start, separator, len(header)):
        if not any(map(str.strip, cells)) or (len(cells[0]) < 20 and [*map(_field, cells)] == header):
            continue
        if len(cells) < needed or any(map(str.strip, cells[width:])):
            remedy = f"Put quotes around a text that holds {separator!r} or a line end, or remove the line."
            raise refuse(file, number, f"the header has {width} cells, and this has {len(cells)}. {remedy}")
        yield number, {name: cells[place] if place < len(cells) else "" for name, place in places.items()}


def _header(file: File, lines: list[str]) -> tuple[int, str, list[str]]:
    """The first line that names an id column, and the separator with which it names most of ours."""
    found = []
    for number, line in enumerate(lines[:PREAMBLE], 1):
        for separator in ",\t;|":
            header = [_field(cell.strip().strip('"')) for cell in line.split(separator)]
            if {"id", "_id"}.intersection(header):
                found.append((len(FIELDS.intersection(header)), -number, separator, header))
    if not found:
        raise GommeError(f"{file}, line 1: no header names an id column. Begin with one such as: id,text")
    _, number, separator, header = max(found, key=lambda each: each[:2])
    return -number, separator, header


def _rows(
    file: File, lines: list[str], start: int, separator: str, width: int
) -> Iterator[tuple[int, list[str]]]:
    body = lines[start:]
    if separator == "\t" and all(line.count("\t") == width - 1 or line.isspace() for line in body):
        # Plain TSV has no quoting, so a text may open a quotation that it never closes.
        for number, line in enumerate(body, start + 1):
            cells = line.rstrip("\n").split("\t")
            yield (
                number,
                [cell[1:-1].replace('""', '"') if QUOTED.fullmatch(cell) else cell for cell in cells],
            )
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
