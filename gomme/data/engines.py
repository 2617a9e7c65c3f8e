"""An outside engine's results, from a run file or a function, as hits for the engine."""

import heapq
import math
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing
from itertools import pairwise
from typing import Any

import numpy as np
import polars as pl

from gomme.engine.arrays import CELLS
from gomme.engine.ranking import Hits
from gomme.errors import GommeError

from .collection import Collection
from .embeddings import Options
from .files import File, Piped, is_pipe, listed
from .runs import read_run
from .searches import Found, Search, texts


def function(collection: Collection, k: int, name: str, search: Search, how: Options) -> Found:
    """Ties go as a run's do."""
    rows, rising = [], []
    for query, text in zip(collection.query_ids, texts(collection.queries, name), strict=True):
        answer = _answer(search, name, query, text, k)
        if (scores := _scores(answer)) is None:
            remedy = (
                "Return ids as text, each once: alone and best first, or with finite scores,"
                " as (id, score) pairs or a dict."
            )
            raise GommeError(f"the search {name} answered the query {query} with {answer!r:.80}. {remedy}")
        if not isinstance(answer, Mapping) and _only_rises(list(scores.values())):
            rising.append(query)
        floor = min(heapq.nlargest(k, scores.values()), default=0)
        rows += [(query, document, score) for document, score in scores.items() if score >= floor]
    doubt = f"Queries for which {name} lists its lowest score first"
    remedy = "The highest score wins here. If yours are distances, negate them."
    collection.notes += [f"{note} {remedy}" for note in listed(doubt, rising)]
    schema = {"query": pl.String, "document": pl.String, "score": pl.Float64}
    return _outside(collection, pl.DataFrame(rows, schema, orient="row"), name, how)


def _only_rises(scores: list[float]) -> bool:
    return len(set(scores)) > 1 and scores == sorted(scores)


def _answer(search: Search, name: str, query: str, text: str, k: int) -> object:
    """What the search returns. If it raises, its own error goes on, with a note that names the query."""
    try:
        answer = search(text, k)
        return list(answer) if isinstance(answer, Iterator) else answer
    except Exception as error:
        error.add_note(f"The search {name} raised this on the query {query}, {text[:60]!r}.")
        raise


def _scores(answer: Any) -> dict[str, float] | None:
    """A score for each id, or None if the answer has none of the forms that a search may return."""
    if isinstance(answer, str | set):
        return None
    try:
        items = list(answer.items() if isinstance(answer, Mapping) else answer)
        if all(isinstance(item, str) for item in items):
            items = list(zip(items, range(len(items), 0, -1), strict=True))
        if any(isinstance(item, str) for item in items):
            return None
        scores = {document: float(score) for document, score in items}
    except (TypeError, ValueError):
        return None
    sound = all(isinstance(name, str) and math.isfinite(score) for name, score in scores.items())
    return scores if sound and len(scores) == len(items) else None


def run(collection: Collection, k: int, name: str, file: File, encoding: str, how: Options) -> Found:
    if not is_pipe(file):
        rows = read_run(file, encoding, k, how.trec, collection.notes)
    else:
        with closing(Piped(file, 4)) as copy:
            rows = read_run(copy, encoding, k, how.trec, collection.notes)
    if not rows["query"].is_in(collection.query_ids).any():
        ids = f"it has {rows['query'][0]} where they have {collection.query_ids[0]}"
        raise GommeError(f"{file} answers none of the judged queries: {ids}. Use the same ids in both.")
    return _outside(collection, rows, name, how)


def _outside(collection: Collection, rows: pl.DataFrame, name: str, how: Options) -> Found:
    def number(column: str, names: Sequence[str]) -> pl.Expr:
        return pl.col(column).replace_strict(names, range(len(names)), default=None, return_dtype=pl.Int64)

    rows = rows.filter(pl.col("query") != pl.col("document")) if how.own_ids else rows
    known = len(collection.ids)
    rows = rows.with_row_index("place").with_columns(asked=number("query", collection.query_ids))
    collection.note(
        f"Queries in {name} left out, unjudged",
        rows.filter(pl.col("asked").is_null())["query"].unique(maintain_order=True),
    )
    ids = rows["document"]
    rows = rows.drop_nulls("asked").with_columns(
        found=number("document", collection.ids).fill_null(pl.col("place") + known)
    )
    if collection.size:
        strangers = rows.filter(pl.col("found") >= collection.size)["document"].unique(maintain_order=True)
        collection.note(f"Found by {name}, but absent from the corpus", strangers)
    tie_order = "document" if how.trec else "found" if collection.size else "place"
    rows = rows.sort("asked", tie_order, descending=[False, how.trec])
    hits = Hits(*(rows[column].to_numpy() for column in ("asked", "found", "score")))
    return Found(_in_blocks(hits), stranger=lambda number: str(ids[number - known]))


def _in_blocks(hits: Hits) -> Iterator[Hits]:
    edges = np.unique([*np.searchsorted(hits.query, hits.query[:: CELLS // 4]), len(hits.query)])
    return (hits.at(slice(start, stop)) for start, stop in pairwise(edges))
