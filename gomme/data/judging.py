"""Puts each setup's hits through the engine, and turns its numbers back into ids."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from gomme.engine.arrays import Floats
from gomme.engine.cost import COSTS
from gomme.engine.measures import MEASURES, chance, recall_ceiling
from gomme.engine.ranking import Hits
from gomme.engine.result import Result, judge

from .collection import Collection
from .doubts import doubts
from .embeddings import Options
from .measurement import Measurement, Setup, paired
from .searches import Found


class _Judged(NamedTuple):
    setup: Setup
    """Not yet compared with a baseline."""
    by_query: dict[str, Floats]
    search_notes: list[str]
    result_notes: list[str]


class Judging:
    """A collection and its setups. Each setup is built and judged once, when it is first asked for."""

    def __init__(
        self,
        collection: Collection,
        searches: Mapping[str, Callable[[], Found]],
        baseline: str,
        k: int,
        how: Options,
    ) -> None:
        self.names = list(searches)
        self._collection, self._searches, self._how = collection, searches, how
        self._judged: dict[str, _Judged] = {}
        texts, by_chance = collection.queries.texts if collection.queries else None, None
        if size := collection.size:
            by_chance = chance(collection.relevance, collection.classes, size, k, MEASURES)
        asked = {query: texts[row] if texts else None for row, query in enumerate(collection.query_ids)}
        ceiling = recall_ceiling(collection.relevance, k)
        self.bare = Measurement(k, size, asked, {}, baseline, ceiling, by_chance, collection.notes)
        """What is known without any setup."""

    def setup(self, name: str) -> Setup:
        """One setup on its own."""
        if name not in self._judged:
            self._judged[name] = self._judge(name)
        return self._judged[name].setup

    def measurement(self, names: Container[str]) -> Measurement:
        """Of the named setups alone. If the baseline is not among them, the first stands in for it."""
        chosen = [name for name in self.names if name in names]
        if not chosen:
            return self.bare
        notes = list(self.bare.notes)
        for name in reversed(chosen):  # files that may be refused come last, so they are read first
            self.setup(name)
            notes += self._judged[name].search_notes
        baseline = self.bare.baseline if self.bare.baseline in chosen else chosen[0]
        setups = {name: self._compared(name, baseline) for name in chosen}
        notes += [note for name in chosen for note in self._judged[name].result_notes]
        notes += doubts(setups, baseline, self.bare.k, self.bare.documents)
        return replace(self.bare, setups=setups, baseline=baseline, notes=notes)

    def _judge(self, name: str) -> _Judged:
        collection, how = self._collection, self._how
        collection.notes = search_notes = list[str]()
        found = self._searches[name]()
        hits = _by_id_descending(found.hits, collection) if how.trec and not found.stranger else found.hits
        hits = _without_own_ids(hits, collection) if how.own_ids and not found.stranger else hits
        relevance, classes, k = collection.relevance, collection.classes, self.bare.k
        result = judge(hits, relevance, classes, k, found.cost, copies=found.copies)
        collection.notes = result_notes = list[str]()
        return _Judged(_setup(collection, name, found, result), result.by_query, search_notes, result_notes)

    def _compared(self, name: str, baseline: str) -> Setup:
        if name == baseline:
            return self.setup(name)
        ours, theirs = self._judged[name].by_query, self._judged[baseline].by_query
        versus = {measure: paired(ours[measure][0], theirs[measure][0]) for measure in ours}
        return replace(self.setup(name), versus_baseline=versus)


def _setup(collection: Collection, name: str, found: Found, result: Result) -> Setup:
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
    return Setup(result.figures, cost, {}, queries, found.truncated)


def _by_id_descending(search: Iterable[Hits], collection: Collection) -> Iterator[Hits]:
    place = np.argsort(collection.trec_order)
    for hits in search:
        yield hits.at(np.argsort(place[hits.document]))


def _without_own_ids(search: Iterable[Hits], collection: Collection) -> Iterator[Hits]:
    """The search has gone one deeper, so k are left."""
    own = np.array([collection.numbers.get(query, -1) for query in collection.query_ids])
    for hits in search:
        yield hits.at(np.flatnonzero(hits.document != own[hits.query]))
