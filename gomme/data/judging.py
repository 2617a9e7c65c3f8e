"""Puts each setup's hits through the engine, and turns its numbers back into ids."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from itertools import zip_longest
from typing import Any, NamedTuple

import numpy as np

from gomme.engine.arrays import Floats
from gomme.engine.cost import COSTS
from gomme.engine.measures import MEASURES, chance, recall_ceiling
from gomme.engine.ranking import Hits
from gomme.engine.result import Result, judge
from gomme.messages import Message

from .collection import Collection
from .doubts import doubts
from .embeddings import Options
from .measurement import Measurement, Setup, paired
from .searches import Retrieved


class _Judged(NamedTuple):
    """A setup that is not yet compared with a baseline, its value for each query, and the notes on it."""

    setup: Setup
    by_query: dict[str, Floats]
    notes: list[str]


class Judging:
    """A collection and its setups. Each setup is built and judged once, when it is first asked for."""

    def __init__(
        self,
        collection: Collection,
        searches: Mapping[str, Callable[[], Retrieved]],
        baseline: str,
        k: int,
        how: Options,
    ) -> None:
        self.names = [*searches]
        self._collection, self._searches, self._how = collection, searches, how
        self._judged = cache(self._judge)
        size = collection.size
        by_chance = chance(collection.relevance, collection.classes, size, k, MEASURES) if size else None
        texts = collection.queries.texts if collection.queries else []
        asked = dict(zip_longest(collection.query_ids, texts))
        ceiling = recall_ceiling(collection.relevance, k)
        self.bare = Measurement(k, size or None, asked, {}, baseline, ceiling, by_chance, collection.notes)
        """What is known without any setup."""

    def setup(self, name: str) -> Setup:
        """Gives one setup, compared with no other."""
        return self._judged(name).setup

    def whole(self) -> Measurement:
        return self.measurement(self.names)

    def measurement(self, names: Container[str]) -> Measurement:
        """Measures the named setups alone. If the baseline is not among them, the first stands in for it."""
        chosen = [name for name in self.names if name in names]
        if not chosen:
            return self.bare
        for name in reversed(chosen):  # files that may be refused come last, so they are read first
            self.setup(name)
        baseline = self.bare.baseline if self.bare.baseline in chosen else chosen[0]
        setups = {name: self._compared(name, baseline) for name in chosen}
        notes = self.bare.notes + [note for name in chosen for note in self._judged(name).notes]
        notes += doubts(setups, baseline, self.bare.k, self.bare.documents)
        return replace(self.bare, setups=setups, baseline=baseline, notes=notes)

    def _judge(self, name: str) -> _Judged:
        collection, how = self._collection, self._how
        collection.notes = []  # whatever is noted from here on concerns this setup
        found = self._searches[name]()
        hits = found.hits
        if not found.stranger:  # an outside engine's hits come with both done
            hits = _by_id_descending(hits, collection) if how.trec else hits
            hits = _without_own_ids(hits, collection) if how.own_ids else hits
        result = judge(
            hits, collection.relevance, collection.classes, self.bare.k, found.cost, copies=found.copies
        )
        return _Judged(_setup(collection, name, found, result), result.by_query, collection.notes)

    def _compared(self, name: str, baseline: str) -> Setup:
        if name == baseline:
            return self.setup(name)
        ours, theirs = self._judged(name).by_query, self._judged(baseline).by_query
        versus = {measure: paired(ours[measure][0], theirs[measure][0]) for measure in ours}
        return replace(self.setup(name), versus_baseline=versus)


def _setup(collection: Collection, name: str, found: Retrieved, result: Result) -> Setup:
    ids, outside = collection.ids, found.stranger
    queries: dict[str, dict[str, Any]] = {}
    for row, query in enumerate(collection.query_ids):
        top = [outside(n) if outside and n >= len(ids) else ids[n] for n in result.top[row]]
        queries[query] = {measure: values.item(0, row) for measure, values in result.by_query.items()}
        queries[query] |= {"results": top, "scores": result.scores[row]}

    unanswered = (query for query, row in queries.items() if not row["results"])
    collection.note(Message("Queries unanswered by {name}, which score 0", name=name), unanswered)
    if outside and not result.figures["precision"].best:
        collection.notes.append(
            Message("{name} finds nothing relevant. Check its ids, and that higher scores win.", name=name)
        )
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
