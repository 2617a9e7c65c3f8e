"""The figures of each search in the lesson's world, and of the lesson's two searches side by side."""

import math
from functools import partial

from gomme.engine.measures import mean
from gomme.engine.noise import sign_test, wins_ties_losses
from gomme.reference.measures import class_hit

from .group import Row
from .trial import Trial
from .world import by_chance


def value_of(world: Trial, search: str, measure: str, order: str = "value") -> float:
    """A search's mean in one measure, with its ties in one of the engine's ORDERS."""
    figure = world.result(search).figures[measure]
    return float(getattr(figure, order))


def ratio(part: float, whole: float) -> float:
    return part / whole if whole else math.nan


def _share_of_gap_beyond_k(world: Trial, search: str) -> float:
    recall = value_of(world, search, "recall")
    if recall == 1:
        return 0.0
    return (world.ceiling() - recall) / (1 - recall)


def _edge_from_order(world: Trial, search: str) -> float:
    return value_of(world, search, "precision") - value_of(world, search, "precision", "expected")


def _edge_from_scores(world: Trial, search: str) -> float:
    return value_of(world, search, "precision", "expected") - by_chance(world, "precision")


def _share_decided_by_ties(world: Trial, search: str) -> float:
    """A tie decided a place if a document with the same score was left out of the top k."""
    result = world.result(search)
    decided = 0
    for scores, left_out in zip(result.scores, result.tied_out, strict=True):
        if left_out:
            decided += scores.count(scores[-1])
    return decided / sum(len(scores) for scores in result.scores)


def _hits(world: Trial, search: str, measure: str) -> int:
    by_query = world.result(search).by_query[measure][0]
    return int(by_query.sum())


def _misses_in_class(world: Trial, search: str) -> int:
    return sum(class_hit(query, [first]) for query, first in world.misses(search))


def _misses_that_mention(world: Trial, search: str) -> int:
    return sum(query.concept in first.mentions for query, first in world.misses(search))


OF_ONE: tuple[Row, ...] = (
    ("{search} {measure}", "The mean over the queries, with ties going to the earlier document", value_of),
    (
        "{order} {search} {measure}",
        "The lowest, mean or highest value over all orders of the tied documents",
        value_of,
    ),
    (
        "{cost} of the {search}",
        "Counted while the search indexes the corpus and answers the queries",
        lambda world, cost, search: world.result(search).cost[cost],
    ),
    (
        "{search} share of the ceiling",
        "Its recall divided by the recall ceiling",
        lambda world, search: value_of(world, search, "recall") / world.ceiling(),
    ),
    (
        "{search} share of the gap to 1 that k does not explain",
        "(ceiling − recall) / (1 − recall)",
        _share_of_gap_beyond_k,
    ),
    ("{search} edge from order", "Its precision less its expected precision", _edge_from_order),
    ("{search} edge from scores", "Its expected precision less chance precision", _edge_from_scores),
    (
        "{search} share of places that a tie decided",
        "The share of its results that have the same score as a document left out",
        _share_decided_by_ties,
    ),
    (
        "{search} queries tied at the cut",
        "How many queries leave out a document with the same score as their k-th",
        lambda world, search: int((world.result(search).tied_out > 0).sum()),
    ),
    (
        "{search} queries tied for first place",
        "How many queries give their top score to more than one document",
        lambda world, search: int((world.result(search).tied_first > 1).sum()),
    ),
    (
        "{search} documents sharing the top score",
        "How many documents have a query's top score, on average",
        lambda world, search: mean(world.result(search).tied_first),
    ),
    (
        "{search} concept hits",
        "How many queries have a relevant first result",
        partial(_hits, measure="concept_hit"),
    ),
    (
        "{search} class hits",
        "How many queries have a first result of their own class",
        partial(_hits, measure="class_hit"),
    ),
    (
        "{search} misses",
        "How many queries have a first result that is not relevant",
        lambda world, search: len(world.misses(search)),
    ),
    (
        "{search} misses in the right class",
        "The misses whose first result is of the query's class",
        _misses_in_class,
    ),
    (
        "{search} misses that mention the target",
        "The misses whose first result mentions the query's concept",
        _misses_that_mention,
    ),
)


def _precision_ratio(world: Trial, order: str = "value") -> float:
    embedding = value_of(world, "embedding", "precision", order)
    keyword = value_of(world, "keyword", "precision", order)
    return ratio(embedding, keyword)


def _duel(world: Trial) -> tuple[int, int, int]:
    """On how many queries embedding search has a higher precision than keyword search, the same, a lower."""
    embedding = world.result("embedding").by_query["precision"][0]
    keyword = world.result("keyword").by_query["precision"][0]
    return wins_ties_losses(embedding, keyword)


def _chance_of_the_duel(world: Trial) -> float:
    wins, _, losses = _duel(world)
    return sign_test(wins, losses)


OF_BOTH: tuple[Row, ...] = (
    ("precision ratio", "Embedding precision divided by keyword precision", _precision_ratio),
    (
        "ratio in random order",
        "Expected embedding precision divided by expected keyword precision",
        partial(_precision_ratio, order="expected"),
    ),
    (
        "embedding wins",
        "On how many queries embedding search has a higher precision than keyword search",
        lambda world: _duel(world)[0],
    ),
    ("draws", "On how many queries the two have the same precision", lambda world: _duel(world)[1]),
    (
        "embedding losses",
        "On how many queries embedding search has the lower precision",
        lambda world: _duel(world)[2],
    ),
    (
        "chance of so lopsided a score",
        "The chance that a fair coin splits the wins and losses at least so unevenly: a two-sided sign test",
        _chance_of_the_duel,
    ),
)
