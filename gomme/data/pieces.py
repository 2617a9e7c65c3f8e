"""Reads a run in pieces, so that its size does not matter.

Polars parses a piece that has nothing but plain, sound rows. Any other piece goes to the table reader.
"""

import io
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import polars as pl

from gomme.messages import Message

from .files import File, refuse
from .kinds import RUN
from .layout import BLANK, Layout
from .reader import columns_of, opened

PIECE = 2**23
FIELDS = ("query", "document", "rank", "score")
IDS, RANK, SCORE = pl.col("query", "document"), pl.col("rank"), pl.col("score")
BARE_IDS = IDS.str.strip_chars(BLANK).replace("", None)


def pieces(file: File, encoding: str) -> Iterator[pl.DataFrame]:
    """Each piece has the columns line, query and document, and whichever of score and rank the file has."""
    remedy = Message("Keep fewer results for each query: k, and any that tie with the last.")
    with opened(file, encoding, RUN, remedy) as (layout, first_lines, stream), ThreadPoolExecutor() as thread:

        def fetch(begun: str = "") -> tuple[bytes, bytes, int]:
            """A piece as it is written, the same for Polars, and how many lines it has."""
            data = (begun + stream.read(PIECE) + stream.readline()).encode(errors="replace")
            return data, _single_spaced(data) if layout.separator == " " else data, data.count(b"\n")

        start = layout.start
        data, tidied, lines = fetch("".join(first_lines))
        while data:
            coming = thread.submit(fetch)  # the next piece is fetched while this one is parsed
            rows = _by_polars(layout, start, tidied)
            if rows is None or len(_faulty(rows)):
                rows = _by_reader(layout, start, [*io.StringIO(data.decode())])
            yield rows
            start += lines
            data, tidied, lines = coming.result()


def _by_polars(layout: Layout, start: int, data: bytes) -> pl.DataFrame | None:
    """Gives a piece's rows, or None if it has quotation marks, comments, or cells that fit no column."""
    has_comment = b"#" in data and re.search(rb"\n\s*#", b"\n" + data)
    if b'"' in data or has_comment:
        return None
    fields = {place: field for field, place in layout.places.items() if field in FIELDS}
    names = [fields.get(place, str(place)) for place in range(len(layout.names) + 1)]
    surplus = names[layout.width :]
    table = pl.scan_csv(
        layout.separator.join(names).encode() + b"\n" + data,
        separator=layout.separator,
        schema={name: pl.Float64 if name in RUN.numbers else pl.String for name in names},
        truncate_ragged_lines=True,
    )
    try:
        rows = table.select(*fields.values(), *surplus).collect()
    except pl.exceptions.PolarsError:
        return None
    if any(rows[name].count() for name in surplus):
        return None
    is_filled = pl.any_horizontal(pl.exclude("line").is_not_null())
    rows = rows.drop(surplus).with_row_index("line", start).filter(is_filled)
    return rows if layout.separator == " " else rows.with_columns(BARE_IDS)


def _single_spaced(data: bytes) -> bytes:
    """Gives the lines with one space for each stretch of white space, and none at their start."""
    for blank in (b"\t", b"\v", b"\f"):
        data = data.replace(blank, b" ")
    is_blank = np.frombuffer(b" " + data, np.uint8) <= ord(" ")
    is_padded = np.any(is_blank[1:] & is_blank[:-1])  # many times faster than a search for two spaces
    return re.sub(rb"(?m)^ +| (?= )", b"", data) if is_padded else data


def _by_reader(layout: Layout, start: int, lines: list[str]) -> pl.DataFrame:
    """Gives a piece's rows, however they are written. The first faulty one is refused."""
    columns = columns_of(layout, start, lines)
    cells = {field: columns.cells[field] for field in layout.places if field in FIELDS}
    rows = pl.DataFrame(cells).cast(pl.String)
    numbers = pl.exclude(RUN.ids).str.strip_chars()
    if "score" in rows and "rank" in rows:
        rows = rows.with_columns(RANK.replace("-", "0"))
    rows = rows.with_columns(BARE_IDS, numbers.cast(pl.Float64, strict=False))
    rows.insert_column(0, pl.Series("line", columns.lines, pl.UInt32))
    for line in _faulty(rows)["line"]:
        said = Message(
            "{text!r} needs a query, a document and {number}. Mend or remove the line. {remedy}",
            text=lines[line - start].strip()[:80],
            number=Message("a finite score like 0.5, and any rank must be a number")
            if "score" in rows
            else Message("a whole rank. If that is a score, name it in a header"),
            remedy=RUN.remedy,
        )
        raise refuse(layout.file, line, said)
    return rows


def _faulty(rows: pl.DataFrame) -> pl.DataFrame:
    """Gives the rows that lack an id or a sound number. A word as a rank shows slipped columns."""
    is_sound = SCORE.is_finite() if "score" in rows else RANK % 1 == 0
    return rows.filter(pl.any_horizontal(pl.all().is_null(), ~is_sound))
