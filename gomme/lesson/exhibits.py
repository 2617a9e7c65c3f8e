"""The figures behind the page's table, charts and query explorer."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

import numpy as np

from gomme.engine.measures import chance, mean, recall
from gomme.reference.concepts import CONCEPTS
from gomme.reference.corpus import whole_text
from gomme.reference.embedding import project, similarity, weigh
from gomme.reference.tokens import tokenise
from gomme.spec.outcomes import Fault, Mismatch, NotOffered

from .calls import SEARCHES
from .figures.trial import trial
from .subjects.subject import Subject
from .table import COLUMNS

SHOWN = 5
DEPTHS = range(1, 31)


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
    """What only the engine can tell: every tie order, the table at every k, and the example step by step."""
    world = trial()
    ties = {
        name: {key: figure._asdict() for key, figure in world.result(name).figures.items()}
        for name in SEARCHES
    }
    by_chance = [chance(world.relevance, world.classes, len(world.documents), k, COLUMNS) for k in DEPTHS]
    by_k = {name: _at_every_k(name) for name in (*SEARCHES, "counting", "out-of-domain")}
    by_k |= {"chance": [[*row.values()] for row in by_chance], "ceiling": _at_every_k("perfect")}

    query, found = world.queries[0], (world.documents[number] for number in world.result("embedding").top[0])
    document = next(each for each in found if each.concept == query.concept)
    walk: dict[str, Any] = {
        "query": _steps(query.text),
        "document": _steps(whole_text(document.title, document.paragraphs)),
    }
    walk |= {
        "code": document.code,
        "similarity": similarity(walk["query"]["vector"], walk["document"]["vector"]),
    }
    two_concepts = _steps(next(each.in_queries for each in CONCEPTS if sum(weigh(each.in_queries)) > 1))
    return {
        "ties": ties,
        "chance": by_chance[world.k - 1],
        "k": world.k,
        "by_k": by_k,
        "walk": walk,
        "two_concepts": two_concepts,
    }


def _at_every_k(search: str) -> list[list[float]]:
    """A search's row of the table, for each k from 1. The two hits are of the first result alone."""
    world = trial(k=DEPTHS[-1])
    result = world.result(search)
    top = np.array(result.top)
    found = world.relevance.holds(np.indices(top.shape)[0], top).cumsum(axis=1)
    firsts = [result.figures[key].value for key in ("concept_hit", "class_hit")]
    return [
        [mean(column / k), mean(recall(column, world.relevance)), *firsts]
        for k, column in enumerate(found.T, 1)
    ]


def _steps(text: str) -> dict[str, Any]:
    weights = dict(zip((concept.name for concept in CONCEPTS), weigh(text), strict=True))
    return {
        "text": text,
        "tokens": list(dict.fromkeys(tokenise(text))),
        "weights": weights,
        "vector": project(weigh(text), trial().rows),
    }
