"""Puts each setup's hits through the engine, and turns its numbers back into ids."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

import numpy as np

from gomme.engine.cost import COSTS
from gomme.engine.measures import MEASURES, chance, recall_ceiling
from gomme.engine.ranking import Hits
from gomme.engine.result import Result, judge

from .collection import Collection
from .doubts import doubts
from .embeddings import Options
from .measurement import Measurement, Setup, paired
from .searches import Found


def judged(
    collection: Collection, searches: Mapping[str, Callable[[], Found]], baseline: str, k: int, how: Options
) -> Measurement:
    relevance, classes = collection.relevance, collection.classes
    results: dict[str, tuple[Found, Result]] = {}
    for name in reversed([*searches]):  # files that may be refused come last, so they are read first
        found = searches[name]()
        hits = _by_id_descending(found.hits, collection) if how.trec and not found.stranger else found.hits
        hits = _without_own_ids(hits, collection) if how.own_ids and not found.stranger else hits
        result = judge(hits, relevance, classes, k, found.cost, measures=MEASURES, copies=found.copies)
        results[name] = found, result

    base = results[baseline][1]
    setups = {name: _setup(collection, name, *results[name], base) for name in searches}
    collection.notes += doubts(setups, baseline, k, collection.size)
    texts, by_chance = collection.queries.texts if collection.queries else None, None
    if size := collection.size:
        by_chance = chance(relevance, classes, size, k, MEASURES)
    asked = {query: texts[row] if texts else None for row, query in enumerate(collection.query_ids)}
    return Measurement(
        k, size, asked, setups, baseline, recall_ceiling(relevance, k), by_chance, collection.notes
    )


def _setup(collection: Collection, name: str, found: Found, result: Result, base: Result) -> Setup:
    ids, outside = collection.ids, found.stranger
    values = {measure: rows[0] for measure, rows in result.by_query.items()}
    queries: dict[str, dict[str, Any]] = {}
    for row, query in enumerate(collection.query_ids):
        top = [outside(n) if outside and n >= len(ids) else ids[n] for n in result.top[row]]
        queries[query] = {measure: column.item(row) for measure, column in values.items()}
        queries[query] |= {"results": top, "scores": result.scores[row]}

    unanswered = (query for query, row in queries.items() if not row["results"])
    collection.note(f"Queries unanswered by {name}, which score 0", unanswered)
    if outside and not result.figures["precision"].best:
        collection.notes.append(f"{name} finds nothing relevant. Check its ids, and that higher scores win.")
    cost = {key: None if outside and key != "chunks" else found.cost[key] for key in COSTS}
    versus = {each: paired(values[each], base.by_query[each][0]) for each in values if result is not base}
    return Setup(result.figures, cost, versus, queries, found.truncated)


def _by_id_descending(search: Iterable[Hits], collection: Collection) -> Iterator[Hits]:
    place = np.argsort(collection.trec_order)
    for hits in search:
        yield hits.at(np.argsort(place[hits.document]))


def _without_own_ids(search: Iterable[Hits], collection: Collection) -> Iterator[Hits]:
    """The search has gone one deeper, so k are left."""
    own = np.array([collection.numbers.get(query, -1) for query in collection.query_ids])
    for hits in search:
        yield hits.at(np.flatnonzero(hits.document != own[hits.query]))
