"""The figures behind the page's table, charts and query explorer."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

from gomme.engine.measures import chance, mean, recall, recall_ceiling
from gomme.engine.ranking import as_listed
from gomme.reference.corpus import whole_text
from gomme.spec.outcomes import Fault, Mismatch, NotOffered

from .calls import SEARCHES
from .figures.trial import trial
from .subjects.subject import Subject
from .table import COLUMNS

SHOWN = 5
DEEPEST_K = 30


def of_subject(subject: Subject) -> dict[str, Any]:
    """As much as the subject can answer for. Its failures are the scenarios' to report."""
    exhibits: dict[str, Any] = {}
    calls = subject.at({})
    with suppress(Fault, Mismatch, NotOffered, IndexError):
        corpus, queries = calls.corpus(), calls.queries()[:40]
        found = {name: [calls.search(name, query["text"]) for query in queries] for name in SEARCHES}
        tokens = cache(lambda text: set(calls.tokens(text)))
        exhibits["queries"] = [
            {"text": query["text"][:80], "concept": query["concept"][:80], "class": query["class"][:80]}
            | {name: _results(found[name][number], query, corpus, tokens) for name in SEARCHES}
            for number, query in enumerate(queries)
        ]
        exhibits["concepts"] = [
            {"name": each["name"][:80], "class": each["class"][:80]} for each in calls.concepts()[:20]
        ]
        rankings = {name: [each["documents"] for each in found[name]] for name in SEARCHES}
        exhibits["table"] = {name: calls.measure(rankings[name]) for name in SEARCHES}
    return exhibits


def _results(found: Any, query: Any, corpus: Any, tokens: Callable[[str], set[str]]) -> list[dict[str, Any]]:
    scores, rows = found.get("scores"), []
    for number in found["documents"][:SHOWN]:
        document = corpus[number]
        shared = tokens(query["text"]) & tokens(whole_text(document["title"], document["paragraphs"]))
        rows.append(
            {key: document[key][:20] for key in ("code", "concept", "class")}
            | {
                "relevant": document["concept"] == query["concept"],
                "mentions": query["concept"] in document["mentions"],
            }
            | {"score": scores and round(scores[number], 9), "tied": scores and scores.count(scores[number])}
            | {"shared": sorted(token[:20] for token in shared)[:6]}
        )
    return rows


def of_lesson() -> dict[str, Any]:
    """What only the engine can tell: every tie order, and recall at every k."""
    world, depths = trial(), range(1, DEEPEST_K + 1)
    ties = {
        name: {key: figure._asdict() for key, figure in world.result(name).figures.items()}
        for name in SEARCHES
    }
    deep = {name: trial(k=DEEPEST_K).result(name).top for name in (*SEARCHES, "counting")}
    curves = {"ceiling": [recall_ceiling(world.relevance, k) for k in depths]}
    for name, rankings in deep.items():
        hits = as_listed(rankings)
        found = world.relevance.holds(hits.query, hits.document).reshape(len(rankings), -1).cumsum(axis=1)
        curves[name] = [mean(recall(column, world.relevance)) for column in found.T]
    by_chance = chance(world.relevance, world.classes, len(world.documents), world.k, COLUMNS)
    return {"ties": ties, "chance": by_chance, "k": world.k, "recall_by_k": curves}
