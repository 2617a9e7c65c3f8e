"""The two searches by words, and the form in which every setup hands over its hits."""

import logging
import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import cast

import numpy as np

from gomme.engine.arrays import Floats, Ints
from gomme.engine.cost import Cost
from gomme.engine.keyword import KeywordIndex, search_by
from gomme.engine.ranking import Hits
from gomme.errors import GommeError
from gomme.messages import Message, joined

from .collection import Collection
from .extras import require
from .language import lower
from .tables import Table

Search = Callable[[str, int], Iterable[str] | Iterable[tuple[str, float]] | Mapping[str, float]]
"""A search is given a query's text and k. It returns ids, best first, or scores by id, in pairs or a dict."""


@dataclass
class Retrieved:
    """What one setup retrieved for all the queries, and what that cost."""

    hits: Iterable[Hits]
    cost: Cost = field(default_factory=Cost)
    stranger: Callable[[int], str] | None = None
    """For an outside engine, the id of a document that is numbered past the collection's."""
    truncated: int | None = None
    copies: Ints | None = None
    """How many documents each stands for, where copies of a vector were thinned out."""


def _word_pattern(texts: Iterable[str]) -> re.Pattern[str]:
    """Python's \\w leaves out combining marks, which in many scripts are a word's vowels."""
    marks = "".join(letter for letter in set().union(*texts) if unicodedata.category(letter)[0] == "M")
    return re.compile(rf"[\w{marks}]+")


def texts(table: Table | None, purpose: str) -> list[str]:
    """The table's texts. If it has none, the refusal names the purpose that needs them."""
    if not table:
        raise GommeError(
            Message(
                "{purpose} needs text, but the corpus or the queries are missing. Give both.", purpose=purpose
            )
        )
    if not table.texts:
        said = Message(
            "{purpose} needs text, but {file} has no text in a column called text."
            " Give files with an id and a text.",
            purpose=purpose,
            file=table.file,
        )
        raise GommeError(joined(" ", [said, *table.notes]))
    return table.texts


def _lowered(collection: Collection) -> list[list[str]]:
    """Gives the texts of the documents and of the queries, in lower case."""
    tables = (collection.corpus, collection.queries)
    return [[lower(text, collection.language) for text in table.texts] for table in tables if table]


def keyword(collection: Collection, k: int) -> Retrieved:
    (documents, queries), cost = _lowered(collection), Cost()
    return Retrieved(search_by(KeywordIndex(documents).scores, queries, len(documents), k, cost), cost)


def bm25(collection: Collection, k: int) -> Retrieved:
    """It is Lucene's variant, k1 = 1.5 and b = 0.75, on whole words, with no stop list and no stemming."""
    (documents, queries), cost = _lowered(collection), Cost()
    pattern = _word_pattern(documents + queries)
    vocabulary: dict[str, int] = {}
    words = [
        [vocabulary.setdefault(word, len(vocabulary)) for word in pattern.findall(text)] for text in documents
    ]
    index = require("bm25s", "data").BM25(k1=1.5, b=0.75, method="lucene", dtype="float64")
    logging.getLogger("bm25s").setLevel(logging.WARNING)
    if vocabulary:
        index.index((words, dict(vocabulary)), show_progress=False)

    def scores(query: str) -> Floats:
        known = [vocabulary[word] for word in pattern.findall(query) if word in vocabulary]
        return cast(Floats, index.get_scores(known) if known else np.zeros(len(documents)))

    return Retrieved(search_by(scores, queries, len(documents), k, cost), cost)
