"""Puts each setup's hits through the engine, and turns its numbers back into ids."""

from collections.abc import Callable, Container, Mapping
from dataclasses import replace
from functools import cache
from itertools import zip_longest
from typing import Any, NamedTuple

import numpy as np

from gomme.engine.arrays import Floats
from gomme.engine.cost import COSTS
from gomme.engine.measures import MEASURES, chance, recall_ceiling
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
        """Builds every setup, the last first, for those are the files that may be refused."""
        judged = {name: self._judged(name) for name in reversed(self.names)}
        theirs, setups = judged[self.bare.baseline].by_query, {}
        for name, (setup, ours, _) in reversed(judged.items()):
            versus = {key: paired(ours[key][0], theirs[key][0]) for key in ours if ours is not theirs}
            setups[name] = replace(setup, versus_baseline=versus)
        return replace(self.bare, setups=setups, notes=self.notes(self.names))

    def notes(self, names: Container[str]) -> list[str]:
        """On the files and the named setups. Without the baseline, the first of them stands in for it."""
        setups = {name: self.setup(name) for name in self.names if name in names}
        own = [note for name in setups for note in self._judged(name).notes]
        return [*self.bare.notes, *own, *doubts(setups, self.bare)]

    def _judge(self, name: str) -> _Judged:
        collection, how = self._collection, self._how
        collection.notes = []  # whatever is noted from here on concerns this setup
        found = self._searches[name]()
        hits = found.hits
        is_ours = not found.stranger  # an outside engine's hits come in order, and without own ids
        if is_ours and how.trec:
            place = np.argsort(collection.trec_order)
            hits = (it.at(np.argsort(place[it.document])) for it in hits)
        if is_ours and how.own_ids:  # the search has gone one deeper, so k are left
            own = np.array([collection.numbers.get(query, -1) for query in collection.query_ids])
            hits = (it.at(np.flatnonzero(it.document != own[it.query])) for it in hits)
        result = judge(
            hits, collection.relevance, collection.classes, self.bare.k, found.cost, copies=found.copies
        )
        return _Judged(_setup(collection, name, found, result), result.by_query, collection.notes)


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
