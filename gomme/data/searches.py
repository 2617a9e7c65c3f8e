"""The two searches by words, and the form in which every setup hands over its hits."""

import logging
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import cast

import numpy as np

from gomme.engine.arrays import Floats
from gomme.engine.cost import Cost
from gomme.engine.keyword import KeywordIndex, search_by
from gomme.engine.ranking import Hits
from gomme.errors import GommeError

from .collection import Collection
from .files import require
from .language import lower
from .tables import Table

WORD = re.compile(r"[\w\u0300-\u036f]+")
Search = Callable[[str, int], Iterable[str] | Mapping[str, float]]
"""Given a query's text and k: document ids, best first, or a score for each id."""


@dataclass
class Found:
    hits: Iterable[Hits]
    cost: Cost = field(default_factory=Cost)
    stranger: Callable[[int], str] | None = None
    """For an outside engine, the id of a document that is numbered past the collection's."""
    truncated: int | None = None


def texts(table: Table | None, purpose: str) -> list[str]:
    if not table or not table.texts:
        where = (
            f"{table.file} has no text in a column called text"
            if table
            else "the corpus or the queries are missing"
        )
        raise GommeError(f"{purpose} needs text, but {where}. Give files with an id and a text.")
    return table.texts


def _lowered(collection: Collection) -> list[list[str]]:
    tables = (collection.corpus, collection.queries)
    return [[lower(text, collection.language) for text in texts(table, "keyword search")] for table in tables]


def keyword(collection: Collection, k: int) -> Found:
    (documents, queries), cost = _lowered(collection), Cost()
    return Found(search_by(KeywordIndex(documents).scores, queries, len(documents), k, cost), cost)


def bm25(collection: Collection, k: int) -> Found:
    """Lucene's variant, k1 = 1.5 and b = 0.75, on whole words, with no stop list and no stemming."""
    (documents, queries), cost = _lowered(collection), Cost()
    vocabulary: dict[str, int] = {}
    words = [
        [vocabulary.setdefault(word, len(vocabulary)) for word in WORD.findall(text)] for text in documents
    ]
    index = require("bm25s", "data").BM25(k1=1.5, b=0.75, method="lucene", dtype="float64")
    logging.getLogger("bm25s").setLevel(logging.WARNING)
    if vocabulary:
        index.index((words, dict(vocabulary)), show_progress=False)

    def scores(query: str) -> Floats:
        known = [vocabulary[word] for word in WORD.findall(query) if word in vocabulary]
        return cast(Floats, index.get_scores(known) if known else np.zeros(size))

    return Found(search_by(scores, queries, size := len(documents), k, cost), cost)
