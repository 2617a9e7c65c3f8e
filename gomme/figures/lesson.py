"""The figures of one run of the lesson, and their spread over many."""

import math
from collections.abc import Callable, Sequence
from functools import cache
from itertools import permutations
from typing import Any

import numpy as np

from gomme.engine.measures import chance, mean, recall_ceiling, sign_test, wins_ties_losses
from gomme.reference.concepts import CONCEPTS
from gomme.reference.corpus import CLASSES, Document
from gomme.reference.tokens import shared_tokens

from .group import Group, spaced
from .trial import SEARCHES, Trial, trial

STEP = "the lesson is measured"
ANY_SEARCH = spaced(list(SEARCHES))
SUMMARIES: dict[str, Any] = {"lowest": np.min, "median": np.median, "mean": np.mean, "highest": np.max}
SURFACES = [(surface, n) for n, each in enumerate(CONCEPTS) for surface in each[2:]]
PAIRS = list(permutations(CONCEPTS, 2))
Runs = Callable[[str], Sequence[float]]
"""Given a figure's name, its value in each of some runs."""


def _value(it: Trial, search: str, measure: str, order: str = "value") -> float:
    return float(getattr(it.result(search).figures[measure], order))


def _ratio(part: float, whole: float) -> float:
    return part / whole if whole else math.nan


def _chance(it: Trial, measure: str = "precision") -> float:
    return chance(it.relevance, it.classes, len(it.documents), it.k)[measure]


def _ceiling(it: Trial) -> float:
    return recall_ceiling(it.relevance, it.k)


def _size(it: Trial, class_: str) -> int:
    return [document.concept.class_ for document in it.documents].count(class_)


def _always(it: Trial, class_: str) -> float:
    return [query.concept.class_ for query in it.queries].count(class_) / len(it.queries)


def _duel(it: Trial) -> tuple[int, int, int]:
    return wins_ties_losses(*(it.result(each).by_query["precision"][0] for each in ("embedding", "keyword")))


def _precision_ratio(it: Trial, order: str = "value") -> float:
    return _ratio(_value(it, "embedding", "precision", order), _value(it, "keyword", "precision", order))


def _decided_by_ties(it: Trial, search: str) -> float:
    result = it.result(search)
    places = [row.count(row[-1]) * bool(out) for row, out in zip(result.scores, result.tied_out, strict=True)]
    return sum(places) / sum(map(len, result.scores))


def _growth(it: Trial) -> float:
    doubled = trial(it.seed, it.dim, it.k, 2 * len(it.documents))
    return doubled.result("embedding").cost["comparisons"] / it.result("embedding").cost["comparisons"]


@cache
def _sharing() -> list[object]:
    return [asked for asked, other in PAIRS if shared_tokens(asked.in_queries, other.in_documents)]


def _fired(it: Trial, texts: Sequence[str]) -> list[int]:
    return [sum(map(bool, it.first_steps["embedding"](text))) for text in texts]


def _bridges(it: Trial) -> list[set[str]]:
    text, aim = it.queries[0]
    pairs = zip(it.documents, it.texts(), strict=True)
    return [shared_tokens(text, whole) for document, whole in pairs if document.concept == aim]


def _shown(it: Trial, search: str) -> list[Document]:
    return [it.documents[number] for number in it.result(search).top[0][:3]]


def _target(it: Trial, search: str) -> int:
    places = (n for n, each in enumerate(_shown(it, search), 1) if each.concept == it.queries[0].concept)
    return next(places, 0)


WORLD = Group[Trial](
    STEP,
    ("seed", "", lambda it: it.seed),
    ("dimension", "", lambda it: it.dim),
    ("k", "", lambda it: it.k),
    ("number of documents", "", lambda it: len(it.documents)),
    ("number of paragraphs", "", lambda it: sum(len(document.paragraphs) for document in it.documents)),
    ("number of concepts", "", lambda _: len(CONCEPTS)),
    ("number of classes", "", lambda _: len(CLASSES)),
    ("number of queries", "", lambda it: len(it.queries)),
    ("{class_} documents", "The size of a class", _size),
    ("size of the largest class", "", lambda it: max(_size(it, each) for each in CLASSES)),
    ("size of the smallest class", "", lambda it: min(_size(it, each) for each in CLASSES)),
    ("half of the corpus", "", lambda it: len(it.documents) / 2),
    ("relevant per query", "The mean number of relevant documents", lambda it: mean(it.relevance.wanted)),
    ("recall ceiling", "The recall of a perfect ranking", _ceiling),
    ("k over the mean of relevant documents", "", lambda it: it.k / mean(it.relevance.wanted)),
    ("chance {measure}", "What documents drawn at random score, on average", _chance),
    (
        "chance concept hit within the class",
        "The same, drawn from the query's class",
        lambda it: mean(it.relevance.wanted / it.classes.wanted),
    ),
    ("class hit of always {class_}", "What naming that class for every query scores", _always),
    ("rank of the projection", "", lambda it: int(np.linalg.matrix_rank(it.rows))),
    ("chunks", "As the lesson prints it: queries × k", lambda it: len(it.queries) * it.k),
    ("comparisons", "As printed: queries × documents", lambda it: len(it.queries) * len(it.documents)),
    ("embedding calls", "As printed: documents + queries", lambda it: len(it.documents) + len(it.queries)),
    ("stored numbers", "As printed: documents × dimension", lambda it: len(it.documents) * it.dim),
)
SEARCH = Group[Trial](
    STEP,
    ("{search} {measure}", "With ties in the order of the documents", _value),
    ("{order} {search} {measure}", "Over all orders of the tied documents", _value),
    ("{cost} of the {search}", "Counted", lambda it, cost, search: it.result(search).cost[cost]),
    (
        "{search} share of the ceiling",
        "Its recall over the ceiling",
        lambda it, search: _value(it, search, "recall") / _ceiling(it),
    ),
    (
        "{search} share of the gap to 1 that k does not explain",
        "(ceiling − recall) / (1 − recall)",
        lambda it, search: (_ceiling(it) - (got := _value(it, search, "recall"))) / ((1 - got) or 1),
    ),
    (
        "{search} edge from order",
        "Its precision less the expected",
        lambda it, search: _value(it, search, "precision") - _value(it, search, "precision", "expected"),
    ),
    (
        "{search} edge from scores",
        "Its expected precision less chance",
        lambda it, search: _value(it, search, "precision", "expected") - _chance(it),
    ),
    ("{search} share of places that a tie decided", "Of all the places in its results", _decided_by_ties),
    ("{search} queries tied at the cut", "", lambda it, search: int((it.result(search).tied_out > 0).sum())),
    (
        "{search} queries tied for first place",
        "",
        lambda it, search: int((it.result(search).tied_first > 1).sum()),
    ),
    (
        "{search} documents sharing the top score",
        "The mean over the queries",
        lambda it, search: mean(it.result(search).tied_first),
    ),
    (
        "{search} misses",
        "Queries whose first result is not relevant",
        lambda it, search: len(it.misses(search)),
    ),
    (
        "{search} misses in the right class",
        "",
        lambda it, search: sum(first.concept.class_ == aim.class_ for aim, first in it.misses(search)),
    ),
    (
        "{search} misses that mention the target",
        "",
        lambda it, search: sum(aim in first.mentions for aim, first in it.misses(search)),
    ),
    search=ANY_SEARCH,
)
DUEL = Group[Trial](
    STEP,
    ("precision ratio", "The embedding's precision over keyword search's", _precision_ratio),
    (
        "ratio in random order",
        "The same, of the expected precisions",
        lambda it: _precision_ratio(it, "expected"),
    ),
    ("embedding wins", "Queries on which it has the higher precision", lambda it: _duel(it)[0]),
    ("draws", "Those on which the two are equal", lambda it: _duel(it)[1]),
    ("embedding losses", "", lambda it: _duel(it)[2]),
    ("chance of so lopsided a score", "By a two-sided sign test", lambda it: sign_test(*_duel(it)[::2])),
)
CLOSER = Group[Trial](
    STEP,
    (
        "{search} share of the {other} {measure}",
        "The one's figure over the other's",
        lambda it, search, other, measure: _ratio(_value(it, search, measure), _value(it, other, measure)),
    ),
    ("half of the {search} misses", "", lambda it, search: len(it.misses(search)) / 2),
    ("growth of comparisons in a doubled corpus", "Counted in embedding search", _growth),
    (
        "{search} {measure} in reverse order",
        "With ties going to the later document",
        lambda it, search, measure: it.reordered(search, np.arange(len(it.documents))[::-1]).figures[measure][
            0
        ],
    ),
    (
        "{summary} shuffled {search} precision",
        "Over 100 seeded orders of the documents",
        lambda it, summary, search: float(summary(it.shuffled(search, 100))),
    ),
    (
        "keyword distance from always naming one class",
        "In class hit, from the nearest class",
        lambda it: min(abs(_value(it, "keyword", "class_hit") - _always(it, each)) for each in CLASSES),
    ),
    (
        "number of shared tokens",
        "Between a concept's two surfaces, added over the concepts",
        lambda _: sum(len(shared_tokens(*concept[2:])) for concept in CONCEPTS),
    ),
    (
        "pairs of different concepts",
        "One's query surface, and another's document surface",
        lambda _: len(PAIRS),
    ),
    ("pairs that share a token", "", lambda _: len(_sharing())),
    (
        "queries that such a pair touches",
        "",
        lambda it: sum(query.concept in _sharing() for query in it.queries),
    ),
    (
        "surfaces that miss their concept",
        "Of the 40, embedded alone",
        lambda it: sum(not it.first_steps["embedding"](surface)[n] for surface, n in SURFACES),
    ),
    (
        "surfaces that give another concept too",
        "",
        lambda it: sum(count > 1 for count in _fired(it, [surface for surface, _ in SURFACES])),
    ),
    ("queries with one concept", "In the first step", lambda it: _fired(it, it.asked("embedding")).count(1)),
    ("queries with two concepts", "", lambda it: _fired(it, it.asked("embedding")).count(2)),
    ("numbers in", "What the projection takes", lambda it: len(it.rows)),
    ("numbers out", "What it gives", lambda it: len(it.rows[0])),
    ("concept vectors recovered", "Documents whose weights undoing it gives back", lambda it: it.recovered),
    (
        "distinct vectors",
        "Among the documents'",
        lambda it: len({row.tobytes() for row in it.embed_all(it.texts(), it.first_steps["embedding"])}),
    ),
)
EXAMPLE = Group[Trial](
    STEP,
    (
        "relevant documents",
        "For the first query, which is the lesson's example",
        lambda it: len(_bridges(it)),
    ),
    ("relevant documents linked to the example", "", lambda it: sum(map(bool, _bridges(it)))),
    ("tokens that they share", "", lambda it: sorted(set().union(*_bridges(it)))),
    ("sample code", "The first document's", lambda it: it.documents[0].code),
    (
        "{search} code N",
        "Of the example's first three results",
        lambda it, n, search: _shown(it, search)[n].code,
    ),
    ("{search} classes", "", lambda it, search: [each.concept.class_ for each in _shown(it, search)]),
    (
        "number of {search} classes",
        "",
        lambda it, search: len({each.concept.class_ for each in _shown(it, search)}),
    ),
    ("{search} scores", "", lambda it, search: it.result(search).scores[0][:3]),
    ("{search} target's place", "That of the first relevant one, or 0", _target),
    ("{search} documents with the top score", "", lambda it, search: int(it.result(search).tied_first[0])),
    search=ANY_SEARCH,
)
LESSON = Group[Trial](
    STEP,
    *(figure for group in (WORLD, SEARCH, DUEL, CLOSER, EXAMPLE) for figure in group.figures),
    search=ANY_SEARCH,
    other=ANY_SEARCH,
    in_words={
        "search": "".join(f"\n  - `{name}`: {what}" for name, what in SEARCHES.items()),
        "other": "another SEARCH",
    },
    summary=SUMMARIES,
)
SPREAD = Group[Runs](
    f"{STEP} at seeds 1 to 100",
    ("{summary} {figure}", "Over the seeds", lambda runs, summary, figure: float(summary(runs(figure)))),
    ("seeds with a perfect class hit", "The embedding's", lambda runs: runs("embedding class hit").count(1)),
    summary=SUMMARIES,
    in_words={"figure": "any of the figures above, from `seed` to `chance of so lopsided a score`"},
    figure={name: name for group in (WORLD, SEARCH, DUEL) for name in group.names()},
)

GROUPS: tuple[Group[Any], ...] = (LESSON, SPREAD)
