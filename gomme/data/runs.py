"""A run: TREC's query, Q0, document, rank, score and tag, or MS MARCO's query, document and rank.

In a TREC run only the scores rank. The file is read in pieces, and of each only the lines that could make
a query's top k are kept.
"""

import re
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from typing import TextIO

import numpy as np
import polars as pl

from gomme.engine.arrays import Ints

from .files import File, check_size, refuse, text_of
from .quoting import BLANK, kept_marks
from .run_layout import FORM, GAP, Layout, cells_of, is_plain, made_plain, opening
from .totals import closing_total, is_total

PIECE = 2**23
TREC = {
    "query": pl.String,
    "round": pl.String,
    "document": pl.String,
    "rank": pl.Float64,
    "score": pl.Float64,
}
MARCO = {"query": pl.String, "document": pl.String, "rank": pl.Float64, "more": pl.String}


def read_run(
    file: File, encoding: str, k: int, single_precision: bool, notes: list[str] | None = None
) -> pl.DataFrame:
    """The columns query, document and score, in the order of the lines."""
    check_size(file, 4, "Keep fewer results for each query: k, and any that tie with the last.")
    kept, numbers, keys, steps = [], [], [], Counter[str]()
    score, last_queries = pl.col("score"), list[tuple[int, str]]()
    with text_of(file, encoding) as stream:
        layout, pieces = _pieces(file, stream)
        for piece in pieces:
            _check_scores(file, encoding, piece, layout)
            numbers.append(piece["line"].to_numpy())
            keys.append((piece["query"].hash(1) ^ piece["document"].hash(2)).to_numpy())
            last_queries += piece.tail(2).select("line", "query").rows()
            steps += _steps(piece[:20_000])
            piece = piece.select("query", "document", score.cast(pl.Float32) if single_precision else score)
            kept.append(_contenders(piece, k))
    _check_repeats(file, encoding, np.concatenate(numbers), np.concatenate(keys), layout)
    total = _total(file, encoding, last_queries, layout)
    rows = _contenders(pl.concat(kept), k)
    if notes is not None:
        marked = [
            it for ids in (rows["query"], rows["document"]) for it in ids.filter(ids.str.starts_with('"'))
        ]
        notes += _doubts(file, steps, layout) + total + kept_marks(file, marked)
    return rows


def _total(file: File, encoding: str, last_queries: list[tuple[int, str]], layout: Layout) -> list[str]:
    """A query called Total is a real one if the line before has it too."""
    number, query = last_queries[-1]
    may_begin_a_label = is_total(query) or is_total(f"{query} total")  # as Grand does
    if not may_begin_a_label or query in (before for _, before in last_queries[-2:-1]):
        return []
    cells = cells_of(_line(file, encoding, number), layout.separator)
    if not is_total(query):
        cells[:2] = [" ".join(cells[:2])]
    return closing_total(file, number, cells[0], cells) if is_total(cells[0]) else []


def _contenders(rows: pl.DataFrame, k: int) -> pl.DataFrame:
    return rows.filter(pl.col("score") >= pl.col("score").top_k(k).min().over("query"))


def _pieces(file: File, stream: TextIO) -> tuple[Layout, Iterator[pl.DataFrame]]:
    layout, first, begun = opening(file, stream)

    def fetch(text: str = "") -> tuple[bytes, int]:
        text += stream.read(PIECE) + stream.readline()
        blanks = {b"\t", b"\v", b"\f"}
        if not is_plain(text, layout.separator):
            text = "\n".join(made_plain(line, layout) for line in text.split("\n"))
        elif layout.separator != " ":
            blanks.add(layout.separator.encode())
        data = text.encode(errors="replace")
        for blank in blanks:
            data = data.replace(blank, b" ") if blank in data else data
        return data, int(np.count_nonzero(np.frombuffer(data, np.uint8) == ord("\n")))

    def read(line: int, text: str) -> Iterator[pl.DataFrame]:
        """One piece is fetched while the one before is parsed."""
        with ThreadPoolExecutor(1) as reader:
            data, lines = fetch(text)
            while data:
                coming, rows = reader.submit(fetch), _parse(data, line, layout)
                if b"#" in data or any(
                    rows[name].has_nulls() for name in ("query", "document", "rank", "score")
                ):
                    rows = _parse(_tidy(data), line, layout).filter(pl.col("query").is_not_null())
                if GAP.encode() in data:
                    ids = pl.col("query", "document")
                    rows = rows.with_columns(ids.str.replace_all(GAP, " ", literal=True).str.strip_chars(" "))
                yield rows
                line += lines
                data, lines = coming.result()

    return layout, read(first, begun)


def _parse(data: bytes, line: int, layout: Layout) -> pl.DataFrame:
    lazy = pl.scan_csv(
        (b"- - - 0 0\n" if layout.scored else b"- - 0 -\n") + data,  # the first line sets the width
        has_header=False,
        separator=" ",
        quote_char=None,
        schema=TREC if layout.scored else MARCO,
        ignore_errors=True,
        truncate_ragged_lines=True,
    )
    rows = lazy.drop("round", strict=False).collect()[1:].with_row_index("line", line)
    if not layout.scored:
        whole = pl.col("more").is_null() & (pl.col("rank") == pl.col("rank").round())
        return rows.with_columns(score=pl.when(whole).then(-pl.col("rank")))
    return rows if layout.ranked else rows.with_columns(rank=0.0)


def _tidy(data: bytes) -> bytes:
    """Without padding and comments."""
    while b"  " in data:
        data = data.replace(b"  ", b" ")
    return re.sub(rb"\n#.*", b"\n", (b"\n" + data).replace(b"\n ", b"\n"))[1:]


def _line(file: File, encoding: str, number: int) -> str:
    with text_of(file, encoding) as stream:
        return next(islice(stream, number - 1, None)).strip(BLANK)


def _check_scores(file: File, encoding: str, rows: pl.DataFrame, layout: Layout) -> None:
    """A rank that is no number, where the first was one, shows that the columns have slipped."""
    bad = rows.filter(~pl.col("score").is_finite().fill_null(False) | pl.col("rank").is_null())
    if not len(bad):
        return
    number, score = bad["line"][0], bad["score"][0]
    line = _line(file, encoding, number)
    if not layout.scored:
        cause = f"is not a query, a document and a whole rank. If that is a score: {FORM}"
    elif score is None or bad["rank"][0] is None:
        comma = " Its decimal comma must be a point." * bool(
            any(
                re.fullmatch(r"[-+]?\d+,\d+([eE][-+]?\d+)?", cell)
                for cell in cells_of(line, layout.separator)
            )
        )
        cause = f"needs a number for its rank and one like 0.5 for its score.{comma} {FORM}"
    else:
        cause = f"has the score {score}. Give it a finite score, or remove the line."
    raise refuse(file, number, f"{line[:80]!r} {cause}")


def _check_repeats(file: File, encoding: str, numbers: Ints, keys: Ints, layout: Layout) -> None:
    """Equal keys are all but certain to be one pair; the lines themselves decide."""
    ordered, document = pl.Series(keys).sort().to_numpy(), 1 + layout.scored
    for key in ordered[1:][ordered[1:] == ordered[:-1]]:
        first, second = numbers[keys == key][:2].tolist()
        one, other = (
            cells_of(_line(file, encoding, number), layout.separator, layout.quoted)
            for number in (first, second)
        )
        if (one[0], one[document]) == (other[0], other[document]):
            raise refuse(
                file,
                second,
                f"{one[0]} returns {one[document]} on line {first} too. List each document once.",
            )


def _steps(rows: pl.DataFrame) -> Counter[str]:
    """How rank and score move from each line to the next of the same query."""
    same = (rows["query"] == rows["query"].shift()).fill_null(False).to_numpy()[1:]
    ranks, scores = rows["rank"].to_numpy(), rows["score"].to_numpy()
    rank, score = np.diff(ranks)[same], np.diff(scores)[same]
    signs = {
        "with": rank * score < 0,
        "against": rank * score > 0,
        "counting": score == 1,
        "all": score == score,
    }
    signs |= {"broken ranks": ranks % 1 != 0, "broken scores": scores % 1 != 0, "rising": score > 0}
    return Counter({name: int(found.sum()) for name, found in signs.items()})


def _doubts(file: File, steps: Counter[str], layout: Layout) -> list[str]:
    if not layout.scored:
        falling = (
            f"In {file}, the third column falls from line to line. It is read as a rank, where 1 is best."
        )
        return [f"{falling} If it is a score: {FORM}"] * (steps["rising"] > 0.9 * steps["all"])
    if not steps["broken scores"] and (
        steps["broken ranks"] or steps["counting"] > 0.9 * steps["all"] > 0 == steps["against"]
    ):
        return [f"In {file}, rank and score seem to be swapped: the scores are what count. {FORM}"]
    against = f"In {file}, the ranks run against the scores. Only scores count, and the higher wins."
    return [f"{against} If lower is better, as with distances, negate them."] * (
        steps["against"] > steps["with"]
    )
