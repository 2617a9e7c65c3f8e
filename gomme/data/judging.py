"""Puts each setup's hits through the measuring core, and turns its numbers back into ids."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import asdict

import numpy as np

from gomme.retrieval.measures import chance, recall_ceiling
from gomme.retrieval.ranking import Hits
from gomme.retrieval.result import Result, judge

from .collection import Collection
from .measurement import Measurement, Setup, paired
from .searches import Found


def judged(
    collection: Collection, searches: Mapping[str, Callable[[], Found]], baseline: str, k: int, trec: bool
) -> Measurement:
    ids, relevance, classes = list(collection.numbers), collection.relevance, collection.classes
    results: dict[str, tuple[Found, Result]] = {}
    for name in reversed([*searches]):  # files that may be refused come last, so they are read first
        found = searches[name]()
        hits = _by_id_descending(found.hits, ids) if trec and not found.stranger else found.hits
        results[name] = found, judge(hits, relevance, classes, k, found.cost)

    setups, base = {}, results[baseline][1]
    for name in searches:
        found, result = results[name]
        values = {measure: rows[0].tolist() for measure, rows in result.by_query.items()}
        queries = {
            query: {measure: column[row] for measure, column in values.items()}
            | {
                "results": [
                    found.stranger(n) if found.stranger and n >= len(ids) else ids[n] for n in result.top[row]
                ]
            }
            | {"scores": result.scores[row]}
            for row, query in enumerate(collection.query_ids)
        }
        silent = (query for query, top in zip(collection.query_ids, result.top, strict=True) if not top)
        collection.note(f"Queries unanswered by {name}, which score 0", silent)
        if found.stranger and not result.figures["precision"].best:
            collection.notes.append(
                f"{name} finds nothing relevant. Check its ids, and that higher scores are better."
            )
        cost = {
            key: None if found.stranger and key != "chunks" else n for key, n in asdict(found.cost).items()
        }
        versus = {
            each: paired(result.by_query[each][0], base.by_query[each][0])
            for each in values
            if name != baseline
        }
        setups[name] = Setup(result.figures, cost, versus, queries, found.truncated)

    texts = collection.queries.texts if collection.queries else None
    by_chance = chance(relevance, classes, collection.size, k) if collection.size else None
    asked = {query: texts[row] if texts else None for row, query in enumerate(collection.query_ids)}
    return Measurement(
        k, collection.size, asked, setups, baseline, recall_ceiling(relevance, k), by_chance, collection.notes
    )


def _by_id_descending(search: Iterable[Hits], ids: list[str]) -> Iterator[Hits]:
    place = np.argsort(sorted(range(len(ids)), key=ids.__getitem__, reverse=True))
    for hits in search:
        yield hits.at(np.argsort(place[hits.document]))
