"""The figures in a subject's answers."""

import math
import re
from collections import Counter
from typing import Any

from gomme.engine.measures import MEASURES
from gomme.subjects.calls import SEARCHES, Concept, Cost, Document, Query
from gomme.subjects.printed import readings

from .group import Group, spaced

DURATION = re.compile(r"\d ?(?:[mnuµ]?s|sn|sec|seconds?|saniye|dakika)\b|\d:\d\d:\d\d", re.IGNORECASE)
PLACES = {name: MEASURES.index(key) for name, key in spaced(MEASURES).items()}


def _itself(found: object) -> object:
    return found


def timed_lines(printout: str) -> list[str]:
    return [line for line, _ in readings(printout) if DURATION.search(line)]


CONSTANT = Group[int]("the seed is read", ("constant", "Its value", _itself))
DRAWS = Group[list[list[float]]](
    "a generator starts from 0",
    ("first draws", "The first three", lambda streams: [x for stream in streams[:1] for x in stream]),
    (
        "first state",
        "The first draw times 2³²",
        lambda streams: sum(x for stream in streams[:1] for x in stream[:1]) * 2**32,
    ),
    (
        "draws of the other",
        "Those of a second generator",
        lambda streams: [x for stream in streams[1:] for x in stream],
    ),
)
CHOICE = Group[int]("a draw of 0.6 chooses among the weights 0.5 0.5", ("chosen place", "From 0", _itself))
CONCEPTS = Group[list[Concept]](
    "the concepts are listed",
    ("number of concepts", "", len),
    ("N {field}", "A cell of the Nth concept's row", lambda rows, n, field: rows[n][field]),
    field=spaced(list(Concept.__annotations__)),
)
CORPUS = Group[list[Document]](
    "the corpus is built",
    ("number of documents", "", len),
    ("number of paragraphs", "", lambda rows: sum(len(row["paragraphs"]) for row in rows)),
    (
        "class sizes",
        "From the largest down",
        lambda rows: [size for _, size in Counter(row["class"] for row in rows).most_common()],
    ),
    ("document N {field}", "Of the Nth document", lambda rows, n, field: rows[n][field]),
    ("document N paragraph N", "One paragraph's text", lambda rows, n, m: rows[n]["paragraphs"][m]),
    field=spaced(["code", "class", "concept", "mentions", "title"]),
)
QUERIES = Group[list[Query]](
    "the queries are built",
    ("number of queries", "", len),
    ("query N {field}", "Of the Nth query", lambda rows, n, field: rows[n][field]),
    field=spaced(list(Query.__annotations__)),
)
REBUILT = Group[tuple[str, list[bool]]](
    "the vectors are built again in a new, isolated process",
    ("number of {name}", "How many were built", lambda found, name: len(found[1])),
    ("number of identical {name}", "How many came out the same, bit for bit", lambda it, name: sum(it[1])),
    in_words={"name": "what was built: `vectors`, `documents` or `queries`"},
    own_words=lambda found: found[:1],
)
TOKENS = Group[list[str]]('"su kacagi" is tokenised', ("tokens", 'In order, or "nothing"', _itself))
SURFACES = Group[list[set[str]]](
    "the two surfaces of each concept are tokenised",
    ("number of concepts", "", len),
    ("number of shared tokens", "Added over the concepts", lambda shared: sum(map(len, shared))),
)
VECTOR = Group[list[float]](
    '"su kacagi" is embedded',
    ("vector", "All its coordinates", _itself),
    ("dimension", "How many there are", len),
    ("length", "The square root of their sum of squares", lambda vector: math.hypot(*vector)),
    ("first six coordinates", "", lambda vector: vector[:6]),
    ("coordinates past 64", "", lambda vector: vector[64:]),
)
SIMILARITY = Group[float]("the vectors (1, 0) and (0, 1) are compared", ("similarity", "", _itself))
TEXT = Group[str]('a document has the title "vana" and no paragraphs', ("searched text", "", _itself))
INDEX = Group[tuple[list[Document], list[list[float]], list[bool]]](
    "the corpus is embedded",
    ("number of paragraphs", "", lambda found: CORPUS.read("number of paragraphs", found[0])),
    ("number of vectors", "How many are stored", lambda found: len(found[1])),
    (
        "number of whole-text vectors",
        "Of the first ten, those that equal the embedding of the whole text",
        lambda found: sum(found[2]),
    ),
)
RESULTS = Group[list[Any]](
    'keyword search looks for "vana"',
    ("results", "The documents' codes, best first; after bare scores, their numbers", _itself),
    ("number of results", "", len),
)
MEASURED = Group[list[float]](
    "the queries find",
    ("{measure}", "The mean over the queries", lambda row, measure: float(row[measure])),
    measure=PLACES,
)
TABLE = Group[dict[str, list[float]]](
    "both searches are measured",
    ("{search} {measure}", "The lesson's table", lambda rows, search, measure: float(rows[search][measure])),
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
