"""A run: the documents that an engine returned for each query, with a score or else a rank.

Of each piece of the file, only the rows that could make a query's top k are kept.
"""

import polars as pl

from gomme.messages import Message

from .files import File, refuse
from .kinds import RUN
from .layout import no_rows
from .notes import closing_total, kept_marks
from .pieces import IDS, RANK, SCORE, pieces

SAMPLE = 20_000
"""The notes on ranks and scores look at this many of the first rows."""
PAIR = pl.col("query").hash(1) ^ pl.col("document").hash(2)
FALLING = Message(
    "In {file}, the number falls from line to line. It is read as a rank, where 1 is best."
    " If it is a score, begin with a header such as: query document score."
)
AGAINST = Message(
    "In {file}, the ranks run against the scores. Only scores count, and the higher wins."
    " If lower is better, as with distances, negate them."
)
SWAPPED = Message(
    "In {file}, rank and score seem to be swapped: the scores are what count."
    " If they are swapped, begin with a header that names the columns in their order."
)


def read_run(file: File, encoding: str, k: int, single_precision: bool) -> tuple[pl.DataFrame, list[str]]:
    """Gives the columns query, document and score, in the order of the lines, and notes on the file."""
    kept, pairs, first, last = [], [], pl.DataFrame(), pl.DataFrame()
    for rows in pieces(file, encoding):
        first = pl.concat([first, rows]).head(SAMPLE)
        last = pl.concat([last, rows]).tail(2)
        pairs.append(rows.select(PAIR).to_series())
        score = SCORE if "score" in rows else -RANK.alias("score")
        kept.append(_contenders(rows.select(IDS, score.cast(pl.Float32) if single_precision else score), k))
    if first.is_empty():
        raise no_rows(file, RUN)
    _check_repeats(file, encoding, pl.concat(pairs))
    rows = _contenders(pl.concat(kept), k)
    notes = _doubts(file, first)
    notes += closing_total(file, last["line"][-1], last.select(IDS).row(-1), [*last["query"][:-1]])
    ids = pl.concat([rows["query"], rows["document"]])
    return rows, notes + kept_marks(file, ids.filter(ids.str.starts_with('"')))


def _contenders(rows: pl.DataFrame, k: int) -> pl.DataFrame:
    return rows.filter(SCORE.ge(SCORE.top_k(k).min().over("query")))


def _check_repeats(file: File, encoding: str, pairs: pl.Series) -> None:
    """Equal hashes are all but certain to mean the same query and document. The ids themselves decide."""
    ordered = pairs.sort()
    suspects = ordered.filter(ordered == ordered.shift()).head(SAMPLE).to_list()
    seen: dict[tuple[str, str], int] = {}
    for rows in pieces(file, encoding) if suspects else ():
        for line, query, document in rows.filter(PAIR.is_in(suspects)).select("line", IDS).rows():
            if (earlier := seen.setdefault((query, document), line)) != line:
                said = Message(
                    "{query} returns {document} on line {n} too. List each document once.",
                    query=query,
                    document=document,
                    n=earlier,
                )
                raise refuse(file, line, said)


def _doubts(file: File, rows: pl.DataFrame) -> list[str]:
    """Gives a note if rank and score move strangely from each line to the next of the same query."""
    if "rank" not in rows:
        return []
    query = pl.col("query")
    steps = rows.select(query == query.shift(), pl.exclude(RUN.ids).diff()).filter(query)
    if "score" not in rows:
        return [FALLING.filled(file=file)] if _only_falls(steps["rank"]) else []
    if _only_falls(-steps["rank"] * steps["score"]):
        return [AGAINST.filled(file=file)]
    scores_count_up = set(steps["score"]) == {1}
    ranks_have_fractions = (rows["rank"] % 1).sum()
    return [SWAPPED.filled(file=file)] if scores_count_up or ranks_have_fractions else []


def _only_falls(steps: pl.Series) -> bool:
    return (steps < 0).any() and not (steps > 0).any()
