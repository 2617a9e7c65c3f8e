"""Mistakes in the similarity of two vectors, and in taking the best k of some scores."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from gomme.reference.embedding import Vector, similarity
from gomme.reference.lesson import DOCUMENTS, K
from gomme.reference.search import top
from gomme.subjects.calls import Call

from .trial import Experiment, Trial, ask, at_own_constants, lesson, probes

Cut = Callable[[Sequence[float]], list[int]]
Rounding = Callable[[float], float]


def roundings(most_decimals: int) -> list[Rounding]:
    """The usual ways to round or cut a number, to each number of decimals up to a limit."""

    def shortened(whole: Rounding, decimals: int, number: float) -> float:
        return float(whole(number * 10**decimals) / 10**decimals)

    ways: list[Rounding] = [round, math.floor, math.trunc]
    return [partial(shortened, way, decimals) for decimals in range(most_decimals, 0, -1) for way in ways]


def compares_like(*models: Callable[[Vector, Vector], float]) -> Experiment:
    def experiment(trial: Trial) -> bool:
        calls = [
            call for call in probes("scores and cuts", "similarity") if all(map(any, call.args.values()))
        ]
        return any(trial.follows(model, calls) for model in models)

    return experiment


def distance(a: Vector, b: Vector) -> float:
    return math.dist(a, b)


def negative_distance(a: Vector, b: Vector) -> float:
    return -math.dist(a, b)


def divided_by_first_length(a: Vector, b: Vector) -> float:
    return similarity(a, b) / math.hypot(*a)


def divided_by_second_length(a: Vector, b: Vector) -> float:
    return similarity(a, b) / math.hypot(*b)


def divided_by_both_lengths(a: Vector, b: Vector) -> float:
    return similarity(a, b) / math.hypot(*a) / math.hypot(*b)


def cuts() -> list[Call]:
    """The probes, and some scores whose best k are not all the same, or are hard to tell apart."""
    few: list[Vector] = [[1, 5, 3, 4, 2], [1, 2, 1, 2, 1, 1, 2], [-0.5, 0, 0.25], [0, 3, 0, -0.5, 1, -1]]
    telling = [scores + [-2] * (DOCUMENTS - len(scores)) for scores in few]
    for step in (math.pi / 10**decimals for decimals in (3, 4, 5, 6)):  # so no score is an exact half
        telling.append([0.5 + number * step for number in range(DOCUMENTS)])
    return [ask("top", scores=it) for it in telling] + at_own_constants(probes("scores and cuts", "top"))


def cuts_like(*models: Cut) -> Experiment:
    return lambda trial: any(trial.follows(model, cuts()) for model in models)


def best_by(key: Callable[[float, int], tuple[float, int | str]]) -> Cut:
    """The first k in the order of a key, which is made of a document's score and its number."""
    return lambda scores: sorted(range(len(scores)), key=lambda number: key(scores[number], number))[:K]


upwards = best_by(lambda score, number: (score, number))
upwards_and_later_wins = best_by(lambda score, number: (score, -number))
later_wins = best_by(lambda score, number: (-score, -number))
ties_by_code = best_by(lambda score, number: (-score, lesson().documents[number].code))
without_sign = best_by(lambda score, number: (-abs(score), number))


def rounded_by(rounding: Rounding) -> Cut:
    return best_by(lambda score, number: (-rounding(score), number))


def zeros_left_out(scores: Sequence[float]) -> list[int]:
    return [number for number in top(scores, len(scores)) if scores[number] != 0][:K]


def zeros_dropped_from_the_best(scores: Sequence[float]) -> list[int]:
    return [number for number in top(scores, K) if scores[number] != 0]


def only_positive(scores: Sequence[float]) -> list[int]:
    return [number for number in top(scores, K) if scores[number] > 0]


def only_ties_differ(trial: Trial) -> bool:
    """Each place holds a document with the right score, and none comes twice, but some are other ones."""
    for call in cuts():
        scores, own = dict(enumerate(call.args["scores"])), trial.answer(call)
        best = sorted(scores.values(), reverse=True)[:K]
        if len(set(own)) != len(own) or [scores.get(number) for number in own] != best:
            return False
    return not trial.is_right(cuts())


EXPERIMENTS: dict[str, Experiment] = {
    "distance": compares_like(distance, negative_distance),
    "similarity-divided": compares_like(
        divided_by_both_lengths, divided_by_first_length, divided_by_second_length
    ),
    "sort-upwards": cuts_like(upwards, upwards_and_later_wins),
    "later-wins": cuts_like(later_wins),
    "ties-by-code": cuts_like(ties_by_code),
    "ties-otherwise": only_ties_differ,
    "zero-dropped": cuts_like(zeros_left_out, zeros_dropped_from_the_best, only_positive),
    "sign-lost": cuts_like(without_sign),
    "scores-rounded": cuts_like(*map(rounded_by, roundings(most_decimals=5))),
}
