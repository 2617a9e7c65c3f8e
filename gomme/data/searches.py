"""The two searches by words, and the form in which every setup hands over its hits."""

import logging
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import chain, groupby
from typing import cast

import numpy as np

from gomme.engine.arrays import Floats, Ints
from gomme.engine.cost import Cost
from gomme.engine.keyword import KeywordIndex, search_by
from gomme.engine.ranking import Hits
from gomme.errors import GommeError

from .collection import Collection
from .files import require
from .language import lower
from .tables import Table

Search = Callable[[str, int], Iterable[str] | Iterable[tuple[str, float]] | Mapping[str, float]]
"""Given a query's text and k: document ids, best first, or a score for each id, in pairs or a dict."""


@dataclass
class Found:
    hits: Iterable[Hits]
    cost: Cost = field(default_factory=Cost)
    stranger: Callable[[int], str] | None = None
    """For an outside engine, the id of a document that is numbered past the collection's."""
    truncated: int | None = None
    copies: Ints | None = None
    """How many documents each stands for, where copies of a vector were thinned out."""


@cache
def _word() -> re.Pattern[str]:
    """Python's \\w leaves out combining marks, which in many scripts are a word's vowels."""
    points = chain(range(0x300, 0x1F000), range(0xE0100, 0xE01F0))
    marks = [point for point in points if unicodedata.category(chr(point))[0] == "M"]
    runs = ([point for _, point in run] for _, run in groupby(enumerate(marks), lambda it: it[1] - it[0]))
    return re.compile("[\\w" + "".join(f"{chr(run[0])}-{chr(run[-1])}" for run in runs) + "]+")


def texts(table: Table | None, purpose: str) -> list[str]:
    if not table or not table.texts:
        where = (
            f"{table.file} has no text in a column called text"
            if table
            else "the corpus or the queries are missing"
        )
        stray = "".join(f" {note}" for note in table.notes) if table else ""
        raise GommeError(f"{purpose} needs text, but {where}. Give files with an id and a text.{stray}")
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
        [vocabulary.setdefault(word, len(vocabulary)) for word in _word().findall(text)] for text in documents
    ]
    index = require("bm25s", "data").BM25(k1=1.5, b=0.75, method="lucene", dtype="float64")
    logging.getLogger("bm25s").setLevel(logging.WARNING)
    if vocabulary:
        index.index((words, dict(vocabulary)), show_progress=False)

    def scores(query: str) -> Floats:
        known = [vocabulary[word] for word in _word().findall(query) if word in vocabulary]
        return cast(Floats, index.get_scores(known) if known else np.zeros(size))

    return Found(search_by(scores, queries, size := len(documents), k, cost), cost)
