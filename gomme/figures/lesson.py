"""All the figures of a run of the lesson: its table's, a closer look, and their spread over seeds."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import permutations
from typing import Any

import numpy as np

from gomme.reference.concepts import CONCEPTS
from gomme.reference.corpus import CLASSES, Document
from gomme.reference.tokens import shared_tokens

from .group import Group
from .table import ANY_SEARCH, DUEL, SEARCH, STEP, WORLD, always, ratio, value_of
from .trial import SEARCHES, Trial, trial

SUMMARIES: dict[str, Any] = {"lowest": np.min, "median": np.median, "mean": np.mean, "highest": np.max}
SURFACES = [(surface, n) for n, each in enumerate(CONCEPTS) for surface in each[2:]]
PAIRS = list(permutations(CONCEPTS, 2))
Runs = Callable[[str], Sequence[float]]
"""Given a figure's name, its value in each of some runs."""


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


CLOSER = Group[Trial](
    STEP,
    (
        "{search} share of the {other} {measure}",
        "The one's figure over the other's",
        lambda it, search, other, measure: ratio(value_of(it, search, measure), value_of(it, other, measure)),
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
        lambda it: min(abs(value_of(it, "keyword", "class_hit") - always(it, each)) for each in CLASSES),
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
