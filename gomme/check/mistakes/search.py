"""Mistakes in the two searches."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations

from gomme.reference.concepts import CONCEPTS
from gomme.reference.embedding import weigh
from gomme.reference.lesson import K
from gomme.reference.search import top
from gomme.reference.tokens import tokenise
from gomme.subjects.calls import SEARCHES, Call
from gomme.subjects.reference import REFERENCE

from .ranking import Rounding, roundings
from .trial import Experiment, Trial, ask, at_own_constants, lesson, probes, states

Search = Callable[[str], list[int]]
Score = Callable[[list[str], list[str]], float]
"""What a document earns, given the query's tokens and its own."""

TELLING = ["yordami", "vana vana vana ariza kodu", "merhaba"]
"""On these the models differ from each other."""
CLOSE_SCORES = [
    # Two of the best similarities are less than 0.0001 apart. At four decimals they tie...
    "mesken mi isyeri mi yanlis girilmis mi nereden ogrenirim ne kadar surer",  # only if they are cut
    "plan degistirme sayac ustundeki rakam ne zaman gelir musluk kapatma duzeni",  # only if rounded
    # Among the texts with two concepts are gaps of every larger size.
    *(f"{one.in_queries} {other.in_queries}" for one, other in combinations(CONCEPTS, 2)),
]
"""These tell rounding from other ways to make ties, such as taking close scores for equal."""


def searches_like(method: str, *models: Search, telling: Sequence[str] = TELLING) -> Experiment:
    """One of these finds the same documents as the subject's search, for every text."""

    def experiment(trial: Trial) -> bool:
        calls = [ask("search", method=method, text=text) for text in telling]
        calls += [it for it in at_own_constants(probes("searches", "search")) if it.args["method"] == method]
        return any(
            all(trial.answer(call)["documents"] == model(call.args["text"]) for call in calls)
            for model in models
        )

    return experiment


@cache
def tokens_of_documents() -> list[list[str]]:
    return [tokenise(text) for text in lesson().texts()]


@cache
def tokens_of_paragraphs() -> list[list[str]]:
    return [tokenise(" ".join(document.paragraphs)) for document in lesson().documents]


def scored_by(score: Score, index: Callable[[], list[list[str]]] = tokens_of_documents) -> Search:
    def search(text: str) -> list[int]:
        asked = tokenise(text)
        return top([score(asked, held) for held in index()], K)

    return search


def shared(asked: list[str], held: list[str]) -> float:
    return len(set(asked) & set(held))


def occurrences_in_the_document(asked: list[str], held: list[str]) -> float:
    return sum(map(held.count, set(asked)))


def occurrences_in_the_query(asked: list[str], held: list[str]) -> float:
    return sum(map(asked.count, set(held)))


def share_of_all_tokens(asked: list[str], held: list[str]) -> float:
    return shared(asked, held) / len({*asked, *held})


def share_of_distinct_tokens(asked: list[str], held: list[str]) -> float:
    return shared(asked, held) / len(set(held))


def share_of_the_length(asked: list[str], held: list[str]) -> float:
    return shared(asked, held) / len(held)


def similarities(text: str) -> Sequence[float]:
    return REFERENCE.at({}).search("embedding", text)["scores"]


def rounded_by(rounding: Rounding) -> Search:
    return lambda text: top([rounding(score) for score in similarities(text)], K)


def nothing_for_a_zero_vector(text: str) -> list[int]:
    return top(similarities(text), K) if any(weigh(text)) else []


def always_five_results(trial: Trial) -> bool:
    def count(method: str, k: int) -> int:
        call = Call("search", {"method": method, "text": "nasil kaydediliyor form"}, {"k": k})
        return len(trial.answer(call)["documents"])

    return any(count(method, 3) == count(method, 12) == 5 for method in SEARCHES)


def label_is_read(trial: Trial) -> bool:
    """A Python search is given a query that objects when its label is read. The failure says so itself."""
    return states(trial.failure.observed, "program.label-read")


EXPERIMENTS: dict[str, Experiment] = {
    "label-read": label_is_read,
    "similarities-rounded": searches_like(
        "embedding", *map(rounded_by, roundings(most_decimals=4)), telling=CLOSE_SCORES
    ),
    "occurrences-in-document": searches_like("keyword", scored_by(occurrences_in_the_document)),
    "scaled-by-length": searches_like(
        "keyword", *map(scored_by, [share_of_all_tokens, share_of_distinct_tokens, share_of_the_length])
    ),
    "titles-not-searched": searches_like("keyword", scored_by(shared, tokens_of_paragraphs)),
    "query-tokens-repeat": searches_like("keyword", scored_by(occurrences_in_the_query)),
    "gives-up": searches_like("embedding", nothing_for_a_zero_vector),
    "literal-k": always_five_results,
}
