"""The figures in a subject's answers."""

import math
import re
from collections import Counter
from typing import Any

from gomme.lesson.calls import SEARCHES, Concept, Cost, Document, Query
from gomme.lesson.printed import readings

from ..table import COLUMNS
from .group import Group, spaced

DURATION = re.compile(r"\d ?(?:[mnuµ]?s|sn|sec|seconds?|saniye|dakika)\b|\d:\d\d:\d\d", re.IGNORECASE)
PLACES = {measure.name: place for place, measure in enumerate(COLUMNS)}
"""Where each measure stands in a row of the lesson's table."""


def _itself(found: object) -> object:
    return found


def _all_draws(streams: list[list[float]]) -> list[float]:
    return [draw for stream in streams for draw in stream]


def _first_state(streams: list[list[float]]) -> float:
    """The first generator's state after one step, or 0 if it drew nothing."""
    draws = _all_draws(streams[:1])
    return draws[0] * 2**32 if draws else 0


def timed_lines(printout: str) -> list[str]:
    """The lines of the lesson's printout that also show a duration."""
    return [line for line, _ in readings(printout) if DURATION.search(line)]


CONSTANT = Group[int](
    "the seed is read", ("constant", "The value of the constant that the step names", _itself)
)
DRAWS = Group[list[list[float]]](
    "a generator starts from 0",
    ("first draws", "The generator's first three draws", lambda streams: _all_draws(streams[:1])),
    ("first state", "The first draw times 2³²", _first_state),
    ("draws of the other", "The draws of a second generator", lambda streams: _all_draws(streams[1:])),
)
CHOICE = Group[int](
    "a draw of 0.6 chooses among the weights 0.5 0.5",
    ("chosen place", "The place of the chosen weight, counted from 0", _itself),
)
CONCEPTS = Group[list[Concept]](
    "the concepts are listed",
    ("number of concepts", "How many rows the table of concepts has", len),
    ("N {field}", "A cell of the Nth concept's row", lambda rows, n, field: rows[n][field]),
    field=spaced(list(Concept.__annotations__)),
)
CORPUS = Group[list[Document]](
    "the corpus is built",
    ("number of documents", "How many documents the corpus has", len),
    (
        "number of paragraphs",
        "The paragraphs of all documents together",
        lambda rows: sum(len(row["paragraphs"]) for row in rows),
    ),
    (
        "class sizes",
        "How many documents each class has, from the largest down",
        lambda rows: [size for _, size in Counter(row["class"] for row in rows).most_common()],
    ),
    ("document N {field}", "A field of the Nth document", lambda rows, n, field: rows[n][field]),
    ("document N paragraph N", "One paragraph's text", lambda rows, n, m: rows[n]["paragraphs"][m]),
    field=spaced(["code", "class", "concept", "mentions", "title"]),
)
QUERIES = Group[list[Query]](
    "the queries are built",
    ("number of queries", "How many queries there are", len),
    ("query N {field}", "A field of the Nth query", lambda rows, n, field: rows[n][field]),
    field=spaced(list(Query.__annotations__)),
)
REBUILT = Group[tuple[str, list[bool]]](
    "the vectors are built again in a new, isolated process",
    ("number of {name}", "How many were built", lambda found, name: len(found[1])),
    ("number of identical {name}", "How many came out the same, bit for bit", lambda it, name: sum(it[1])),
    own_words=lambda found: found[:1],
)
TOKENS = Group[list[str]](
    '"su kacagi" is tokenised', ("tokens", 'The text\'s tokens in order, or "nothing"', _itself)
)
SURFACES = Group[list[set[str]]](
    "the two surfaces of each concept are tokenised",
    ("number of concepts", "How many concepts were compared", len),
    (
        "number of shared tokens",
        "The tokens that a concept's two surfaces share, added over the concepts",
        lambda shared: sum(map(len, shared)),
    ),
)
VECTOR = Group[list[float]](
    '"su kacagi" is embedded',
    ("vector", "All its coordinates", _itself),
    ("dimension", "How many coordinates it has", len),
    ("length", "The square root of the sum of its squared coordinates", lambda vector: math.hypot(*vector)),
    ("first six coordinates", "Its coordinates 1 to 6", lambda vector: vector[:6]),
    ("coordinates past 64", "Its coordinates from the 65th on", lambda vector: vector[64:]),
)
SIMILARITY = Group[float](
    "the vectors (1, 0) and (0, 1) are compared",
    ("similarity", "Their dot product, which is the cosine if both have length 1", _itself),
)
TEXT = Group[str](
    'a document has the title "vana" and no paragraphs',
    ("searched text", "The title and the paragraphs, joined as a search sees them", _itself),
)
INDEX = Group[tuple[list[Document], list[list[float]], list[bool]]](
    "the corpus is embedded",
    (
        "number of paragraphs",
        "The paragraphs of all documents together",
        lambda found: CORPUS.read("number of paragraphs", found[0]),
    ),
    ("number of vectors", "How many vectors are stored", lambda found: len(found[1])),
    (
        "number of whole-text vectors",
        "Of the first ten, those that equal the embedding of the whole text",
        lambda found: sum(found[2]),
    ),
)
RESULTS = Group[list[Any]](
    'keyword search looks for "vana"',
    ("results", "The documents' codes, best first; after bare scores, their numbers", _itself),
    ("number of results", "How many documents the search returns", len),
)
MEASURED = Group[list[float]](
    "the queries find",
    ("{measure}", "The mean over the queries", lambda row, measure: float(row[measure])),
    measure=PLACES,
)
TABLE = Group[dict[str, list[float]]](
    "both searches are measured",
    (
        "{search} {measure}",
        "A cell of the lesson's table",
        lambda rows, search, measure: float(rows[search][measure]),
    ),
    measure=PLACES,
    search=spaced(list(SEARCHES)),
)
COST = Group[Cost](
    "keyword search answers every query once",
    ("{cost}", "Counted while the corpus is indexed and the queries are answered", lambda it, cost: it[cost]),
)
PRINTOUT = Group[str](
    "the program is run",
    ("printout", "All that it prints", _itself),
    (
        "number of lesson lines with a time",
        "Lines of the lesson's that also hold a duration",
        lambda printout: len(timed_lines(printout)),
    ),
)

GROUPS: tuple[Group[Any], ...] = (
    *(CONSTANT, DRAWS, CHOICE, CONCEPTS, CORPUS, QUERIES, REBUILT, TOKENS, SURFACES, VECTOR, SIMILARITY),
    *(TEXT, INDEX, RESULTS, MEASURED, TABLE, COST, PRINTOUT),
)
