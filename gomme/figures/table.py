"""The figures of a run's world, of each search in it, and of the lesson's two searches side by side."""

import math
from functools import partial

import numpy as np

from gomme.engine.measures import chance, mean, recall_ceiling, sign_test, wins_ties_losses
from gomme.reference.concepts import CONCEPTS
from gomme.reference.corpus import CLASSES

from .group import Group, spaced
from .trial import SEARCHES, Trial

STEP = "the lesson is measured"
ANY_SEARCH = spaced(list(SEARCHES))


def value_of(it: Trial, search: str, measure: str, order: str = "value") -> float:
    return float(getattr(it.result(search).figures[measure], order))


def ratio(part: float, whole: float) -> float:
    return part / whole if whole else math.nan


def _chance(it: Trial, measure: str = "precision") -> float:
    return chance(it.relevance, it.classes, len(it.documents), it.k)[measure]


def _ceiling(it: Trial) -> float:
    return recall_ceiling(it.relevance, it.k)


def _size(it: Trial, class_: str) -> int:
    return [document.concept.class_ for document in it.documents].count(class_)


def always(it: Trial, class_: str) -> float:
    return [query.concept.class_ for query in it.queries].count(class_) / len(it.queries)


def _hits(it: Trial, search: str, measure: str) -> int:
    return int(it.result(search).by_query[measure][0].sum())


def _duel(it: Trial) -> tuple[int, int, int]:
    return wins_ties_losses(*(it.result(each).by_query["precision"][0] for each in ("embedding", "keyword")))


def _precision_ratio(it: Trial, order: str = "value") -> float:
    return ratio(value_of(it, "embedding", "precision", order), value_of(it, "keyword", "precision", order))


def _decided_by_ties(it: Trial, search: str) -> float:
    result = it.result(search)
    places = [row.count(row[-1]) * bool(out) for row, out in zip(result.scores, result.tied_out, strict=True)]
    return sum(places) / sum(map(len, result.scores))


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
    ("fewest paragraphs", "In a document", lambda it: min(len(each.paragraphs) for each in it.documents)),
    ("most paragraphs", "", lambda it: max(len(each.paragraphs) for each in it.documents)),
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
    ("class hit of always {class_}", "What naming that class for every query scores", always),
    ("rank of the projection", "", lambda it: int(np.linalg.matrix_rank(it.rows))),
    ("chunks", "As the lesson prints it: queries × k", lambda it: len(it.queries) * it.k),
    ("comparisons", "As printed: queries × documents", lambda it: len(it.queries) * len(it.documents)),
    ("embedding calls", "As printed: documents + queries", lambda it: len(it.documents) + len(it.queries)),
    ("stored numbers", "As printed: documents × dimension", lambda it: len(it.documents) * it.dim),
)
SEARCH = Group[Trial](
    STEP,
    ("{search} {measure}", "With ties in the order of the documents", value_of),
    ("{order} {search} {measure}", "Over all orders of the tied documents", value_of),
    ("{cost} of the {search}", "Counted", lambda it, cost, search: it.result(search).cost[cost]),
    (
        "{search} share of the ceiling",
        "Its recall over the ceiling",
        lambda it, search: value_of(it, search, "recall") / _ceiling(it),
    ),
    (
        "{search} share of the gap to 1 that k does not explain",
        "(ceiling − recall) / (1 − recall)",
        lambda it, search: (_ceiling(it) - (got := value_of(it, search, "recall"))) / ((1 - got) or 1),
    ),
    (
        "{search} edge from order",
        "Its precision less the expected",
        lambda it, search: value_of(it, search, "precision") - value_of(it, search, "precision", "expected"),
    ),
    (
        "{search} edge from scores",
        "Its expected precision less chance",
        lambda it, search: value_of(it, search, "precision", "expected") - _chance(it),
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
    ("{search} concept hits", "How many queries hit", partial(_hits, measure="concept_hit")),
    ("{search} class hits", "", partial(_hits, measure="class_hit")),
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
