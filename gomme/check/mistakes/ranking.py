"""Mistakes in taking the best k of some scores, and in the two searches."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations

from gomme.lesson.calls import SEARCHES, Call
from gomme.lesson.examples import lesson_at
from gomme.lesson.subjects.reference import REFERENCE
from gomme.reference.concepts import CONCEPTS
from gomme.reference.lesson import DOCUMENTS, K
from gomme.reference.search import top
from gomme.reference.tokens import tokenise

from .suspect import Experiment, Suspect, ask, like, probes

Rounding = Callable[[float], float]
CLOSE_SCORES = [
    # Two of the best similarities are less than 0.0001 apart. At four decimals they tie...
    "mesken mi isyeri mi yanlis girilmis mi nereden ogrenirim ne kadar surer",  # only if they are cut
    "plan degistirme sayac ustundeki rakam ne zaman gelir musluk kapatma duzeni",  # only if rounded
    # Among the texts with two concepts are gaps of every larger size.
    *(f"{one.in_queries} {other.in_queries}" for one, other in combinations(CONCEPTS, 2)),
]
"""These tell rounding from other ways to make ties, such as taking close scores for equal."""


def roundings(most_decimals: int) -> list[Rounding]:
    """The usual ways to round or cut a number, to each number of decimals up to a limit."""

    def shortened(whole: Rounding, decimals: int, number: float) -> float:
        return float(whole(number * 10**decimals) / 10**decimals)

    ways: list[Rounding] = [round, math.floor, math.trunc]
    return [partial(shortened, way, decimals) for decimals in range(most_decimals, 0, -1) for way in ways]


def top_of_rounded(rounding: Rounding, scores: Sequence[float]) -> list[int]:
    return top([rounding(score) for score in scores], K)


def cuts() -> list[Call]:
    """The probes, and some scores whose best k are not all the same, or are hard to tell apart."""
    few: list[list[float]] = [[1, 5, 3, 4, 2], [1, 2, 1, 2, 1, 1, 2], [-0.5, 0, 0.25], [0, 3, 0, -0.5, 1, -1]]
    telling = [scores + [-2] * (DOCUMENTS - len(scores)) for scores in few]
    for step in (math.pi / 10**decimals for decimals in (3, 4, 5, 6)):  # so no score is an exact half
        telling.append([0.5 + number * step for number in range(DOCUMENTS)])
    return [ask("top", scores=scores) for scores in telling] + probes("scores and cuts", "top")


def sorts_by(key: Callable[[float, int], tuple[float, int | str]]) -> Experiment:
    """It takes the first k in the order of a key, which is made of a document's score and its number."""
    return like(cuts, lambda scores: sorted(range(len(scores)), key=lambda n: key(scores[n], n))[:K])


def only_ties_differ(suspect: Suspect) -> bool:
    """The model is a sort that is not stable: each place has a right score, and no document comes twice."""
    for call in cuts():
        scores, own = dict(enumerate(call.args["scores"])), suspect.answer(call)
        best = sorted(scores.values(), reverse=True)[:K]
        if len(set(own)) != len(own) or [scores.get(number) for number in own] != best:
            return False
    return not suspect.follows(REFERENCE.at({}).top, cuts())


def searches_like(suspect: Suspect, method: str, model: Callable[[str], list[int]], texts: list[str]) -> bool:
    calls = [ask("search", method=method, text=text) for text in texts]
    calls += [call for call in probes("searches", "search") if call.args["method"] == method]
    return all(suspect.answer(call)["documents"] == model(call.args["text"]) for call in calls)


def similarities_are_rounded(suspect: Suspect) -> bool:
    def search(rounding: Rounding, text: str) -> list[int]:
        return top_of_rounded(rounding, REFERENCE.at({}).search("embedding", text)["scores"])

    models = (partial(search, rounding) for rounding in roundings(most_decimals=4))
    return any(searches_like(suspect, "embedding", model, CLOSE_SCORES) for model in models)


def query_tokens_repeat(suspect: Suspect) -> bool:
    index = [set(tokenise(text)) for text in lesson_at().texts()]

    def search(text: str) -> list[int]:
        asked = tokenise(text)
        return top([sum(token in held for token in asked) for held in index], K)

    return searches_like(suspect, "keyword", search, ["yordami", "vana vana vana ariza kodu", "merhaba"])


def always_five_results(suspect: Suspect) -> bool:
    def finds_five(method: str, k: int) -> bool:
        call = Call("search", {"method": method, "text": "nasil kaydediliyor form"}, {"k": k})
        right = REFERENCE.answer(call._replace(settings={}))
        return bool(suspect.answer(call)["documents"] == right["documents"])

    return any(finds_five(method, 3) and finds_five(method, 12) for method in SEARCHES)


EXPERIMENTS: dict[str, Experiment] = {
    "sort-upwards": sorts_by(lambda score, number: (score, number)),
    "later-wins": sorts_by(lambda score, number: (-score, -number)),
    "ties-by-code": sorts_by(lambda score, number: (-score, lesson_at().documents[number].code)),
    "ties-otherwise": only_ties_differ,
    "scores-rounded": like(cuts, *(partial(top_of_rounded, each) for each in roundings(most_decimals=5))),
    "similarities-rounded": similarities_are_rounded,
    "query-tokens-repeat": query_tokens_repeat,
    "literal-k": always_five_results,
    # A Python search is given a query that objects when its label is read.
    "label-read": lambda suspect: suspect.failure.sign == "label",
}
