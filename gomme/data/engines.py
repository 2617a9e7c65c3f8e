"""An outside engine's results, from a run file or a function, as hits for the engine."""

import heapq
import math
from collections.abc import Iterator, Mapping
from contextlib import closing, nullcontext
from itertools import count, pairwise
from typing import Any

import numpy as np
import polars as pl

from gomme.engine.arrays import CELLS
from gomme.engine.ranking import Hits
from gomme.errors import GommeError
from gomme.messages import Message

from .collection import Collection
from .embeddings import Options
from .files import File, Piped, is_pipe
from .notes import listed
from .runs import read_run
from .searches import Retrieved, Search, texts


def function(collection: Collection, k: int, name: str, search: Search, how: Options) -> Retrieved:
    """Asks a user's search function each query. Ties go as a run's do."""
    rows, rising = [], []
    for query, text in zip(collection.query_ids, texts(collection.queries, name), strict=True):
        answer = _answer(search, name, query, text, k)
        if (scores := _scores(answer)) is None:
            said = Message(
                "the search {name} answered the query {query} with {answer}. Return ids as text, each once:"
                " alone and best first, or with finite scores, as (id, score) pairs or a dict.",
                name=name,
                query=query,
                answer=repr(answer)[:80],
            )
            raise GommeError(said)
        if not isinstance(answer, Mapping) and _only_rises([*scores.values()]):
            rising.append(query)
        floor = min(heapq.nlargest(k, scores.values()), default=0)
        rows += [(query, document, score) for document, score in scores.items() if score >= floor]
    collection.notes += listed(
        Message("Queries for which {name} lists its lowest score first", name=name),
        rising,
        Message("The highest score wins here. If yours are distances, negate them."),
    )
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
        error.add_note(
            Message(
                "The search {name} raised this on the query {query}, {text!r}.",
                name=name,
                query=query,
                text=text[:60],
            )
        )
        raise


def _scores(answer: Any) -> dict[str, float] | None:
    """A score for each id, or None if the answer has none of the forms that a search may return."""
    if isinstance(answer, str | set):
        return None
    try:
        items = list(answer.items() if isinstance(answer, Mapping) else answer)
        if all(isinstance(item, str) for item in items):
            items = [*zip(items, count(len(items), -1))]
        if any(isinstance(item, str) for item in items):
            return None
        scores = {document: float(score) for document, score in items}
    except (TypeError, ValueError):
        return None
    sound = all(isinstance(name, str) and math.isfinite(score) for name, score in scores.items())
    return scores if sound and len(scores) == len(items) else None


def run(collection: Collection, k: int, name: str, file: File, encoding: str, how: Options) -> Retrieved:
    with closing(Piped(file, 4)) if is_pipe(file) else nullcontext(file) as source:
        rows, notes = read_run(source, encoding, k, how.trec)
    collection.notes += notes
    if not rows["query"].is_in(collection.query_ids).any():
        said = Message(
            "{file} answers none of the judged queries: it has {ours} where they have {theirs}."
            " Use the same ids in both.",
            file=file,
            ours=rows["query"][0],
            theirs=collection.query_ids[0],
        )
        raise GommeError(said)
    return _outside(collection, rows, name, how)


def _outside(collection: Collection, rows: pl.DataFrame, name: str, how: Options) -> Retrieved:
    """Numbers the rows' queries and documents, and sorts them into the order in which they win ties."""

    def number(column: str, names: list[str]) -> pl.Expr:
        return pl.col(column).replace_strict(names, range(len(names)), default=None, return_dtype=pl.Int64)

    if how.own_ids:
        rows = rows.filter(pl.col("query") != pl.col("document"))
    known = len(collection.ids)
    rows = rows.with_row_index("place").with_columns(asked=number("query", collection.query_ids))
    collection.note(
        Message("Queries in {name} left out, unjudged", name=name),
        rows.filter(pl.col("asked").is_null())["query"],
    )
    ids = rows["document"]
    rows = rows.drop_nulls("asked").with_columns(
        found=number("document", collection.ids).fill_null(pl.col("place") + known)
    )
    if collection.size:
        strangers = rows.filter(pl.col("found") >= collection.size)["document"]
        collection.note(Message("Found by {name}, but absent from the corpus", name=name), strangers)
    our_order = "found" if collection.size else "place"
    rows = rows.sort("asked", "document" if how.trec else our_order, descending=[False, how.trec])
    hits = Hits(*(rows[column].to_numpy() for column in ("asked", "found", "score")))
    return Retrieved(_in_blocks(hits), stranger=lambda number: str(ids[number - known]))


def _in_blocks(hits: Hits) -> Iterator[Hits]:
    edges = np.unique([*np.searchsorted(hits.query, hits.query[:: CELLS // 4]), len(hits.query)])
    return (hits.at(slice(start, stop)) for start, stop in pairwise(edges))
