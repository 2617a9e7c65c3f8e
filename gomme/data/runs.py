"""A TREC run: query, Q0, document, rank, score, tag. Only the scores rank; the rank column is ignored.

The file is read in pieces, and of each only the lines that could make a query's top k are kept.
"""

import re
from collections.abc import Iterator
from itertools import islice
from typing import TextIO

import numpy as np
import polars as pl

from gomme.engine.arrays import Ints
from gomme.errors import GommeError

from .files import PREAMBLE, File, check_size, refuse, text_of

PIECE = 2**24
SCHEMA = pl.Schema(
    {"query": pl.String, "round": pl.String, "document": pl.String, "rank": pl.Float64, "score": pl.Float64}
)
FORM = "Write: query Q0 document rank score tag, with no space inside an id."
RESULT = re.compile(r"\S+?([ \t,;|])\s*(?:Q?0\b.*\d|(?:\S+?[\s,;|]+){2}[\d.]+[\s,;|]+[-+]?[\d.])")
"""A line that is meant as a result: Q0 comes second, or numbers come fourth and fifth."""


def read_run(file: File, encoding: str, k: int, single_precision: bool) -> pl.DataFrame:
    """The columns query, document and score, in the order of the lines."""
    check_size(file, 4, "Keep fewer results for each query: k, and any that tie with the last.")
    kept, numbers, keys = [], [], []
    score = pl.col("score")
    with text_of(file, encoding) as stream:
        for piece in _pieces(file, stream):
            _check_scores(file, encoding, piece)
            numbers.append(piece["line"].to_numpy())
            keys.append((piece["query"].hash(1) ^ piece["document"].hash(2)).to_numpy())
            piece = piece.select("query", "document", score.cast(pl.Float32) if single_precision else score)
            kept.append(_contenders(piece, k))
    _check_repeats(file, encoding, np.concatenate(numbers), np.concatenate(keys))
    return _contenders(pl.concat(kept), k)


def _contenders(rows: pl.DataFrame, k: int) -> pl.DataFrame:
    return rows.filter(pl.col("score") >= pl.col("score").top_k(k).min().over("query"))


def _pieces(file: File, stream: TextIO) -> Iterator[pl.DataFrame]:
    """A title or header before the first result is passed over."""
    start = next(
        ((n, m) for n in range(1, PREAMBLE + 1) if (m := RESULT.match(stream.readline().lstrip(), 0, 200))),
        None,
    )
    if not start:
        raise GommeError(f"{file}, line 1: found no result. {FORM}")
    line, text = start[0], start[1].string
    separator = start[1][1] if len(text.split()) < 5 else " "
    while text := text + stream.read(PIECE) + stream.readline():
        data = text.replace("\t", " ").replace(separator, " ").encode(errors="replace")
        rows = _parse(data, line)
        if rows.null_count().sum_horizontal().item():  # perhaps only padding, blank lines or comments
            rows = _parse(_tidy(data), line).filter(pl.col("query").is_not_null())
        yield rows
        line, text = line + text.count("\n"), ""


def _parse(data: bytes, line: int) -> pl.DataFrame:
    rows = pl.read_csv(
        b"- - - 0 0\n" + data,  # the first line sets the width
        has_header=False,
        separator=" ",
        quote_char=None,
        schema=SCHEMA,
        ignore_errors=True,
        truncate_ragged_lines=True,
    )
    return rows[1:].with_row_index("line", line)


def _tidy(data: bytes) -> bytes:
    while b"  " in data:
        data = data.replace(b"  ", b" ")
    return re.sub(rb"\n# .*", b"\n", (b"\n" + data).replace(b"\n ", b"\n"))[1:]


def _line(file: File, encoding: str, number: int) -> str:
    with text_of(file, encoding) as stream:
        return next(islice(stream, number - 1, None)).strip()


def _check_scores(file: File, encoding: str, rows: pl.DataFrame) -> None:
    """A rank that is no number shows that the columns have slipped."""
    bad = rows.filter(~pl.col("score").is_finite().fill_null(False) | pl.col("rank").is_null())
    if len(bad):
        number, score = bad["line"][0], bad["score"][0]
        slipped = score is None or bad["rank"][0] is None
        cause = f"needs a number for its rank and one like 0.5 for its score. {FORM}"
        cause = cause if slipped else f"has the score {score}. Give it a finite score, or remove the line."
        raise refuse(file, number, f"{_line(file, encoding, number)[:80]!r} {cause}")


def _check_repeats(file: File, encoding: str, numbers: Ints, keys: Ints) -> None:
    """Equal keys are all but certain to be one pair; the lines themselves decide."""
    ordered = np.sort(keys)
    for key in ordered[1:][ordered[1:] == ordered[:-1]]:
        first, second = numbers[keys == key][:2].tolist()
        lines = [_line(file, encoding, number) for number in (first, second)]
        one, other = (
            line.split() if len(line.split()) > 4 else re.split(r"[\s,;|]+", line) for line in lines
        )
        if (one[0], one[2]) == (other[0], other[2]):
            raise refuse(
                file, second, f"{one[0]} returns {one[2]} on line {first} too. List each document once."
            )
