"""The figures behind the page's table, charts and query explorer."""

from contextlib import suppress
from typing import Any

from gomme.experiments import interventions, seeds
from gomme.lesson.corpus import whole_text
from gomme.retrieval.measures import MEASURES, chance, mean, recall, recall_ceiling
from gomme.retrieval.ranking import as_listed
from gomme.subjects.calls import SEARCHES
from gomme.subjects.outcomes import Fault, Mismatch, NotOffered
from gomme.subjects.subject import Subject

SHOWN = 5
DEEPEST_K = 30


def of_subject(subject: Subject) -> dict[str, Any]:
    """As much as the subject can answer for. Its failures are the scenarios' to report."""
    exhibits: dict[str, Any] = {}
    with suppress(Fault, Mismatch, NotOffered, IndexError):
        corpus, queries = subject.ask("corpus"), subject.ask("queries")[:40]
        found = {
            name: [subject.ask("search", method=name, text=q["text"]) for q in queries] for name in SEARCHES
        }
        tokens = _Tokens(subject)
        exhibits["queries"] = [
            {key: query[key][:80] for key in ("text", "concept", "class")}
            | {name: _results(found[name][number], query, corpus, tokens) for name in SEARCHES}
            for number, query in enumerate(queries)
        ]
        exhibits["concepts"] = [
            {key: each[key][:80] for key in ("name", "class")} for each in subject.ask("concepts")[:20]
        ]
        rankings = {name: [each["documents"] for each in found[name]] for name in SEARCHES}
        exhibits["table"] = {name: subject.ask("measure", rankings=rankings[name])[:4] for name in SEARCHES}
    return exhibits


class _Tokens(dict[str, set[str]]):
    def __init__(self, subject: Subject) -> None:
        self._subject = subject

    def __missing__(self, text: str) -> set[str]:
        return self.setdefault(text, set(self._subject.ask("tokens", text=text)))


def _results(found: Any, query: Any, corpus: Any, tokens: _Tokens) -> list[dict[str, Any]]:
    scores, rows = found.get("scores"), []
    for number in found["documents"][:SHOWN]:
        document = corpus[number]
        shared = tokens[query["text"]] & tokens[whole_text(document["title"], document["paragraphs"])]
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
    """What only the built-in simulator can tell: every tie order, and recall at every k."""
    world, depths = seeds.world(), range(1, DEEPEST_K + 1)
    ties = {
        name: {each: result.figures[each]._asdict() for each in MEASURES}
        for name, result in world.results().items()
    }
    deep = {name: seeds.world(k=DEEPEST_K).results()[name].top for name in SEARCHES}
    deep["counting"] = seeds.world(k=DEEPEST_K, read=interventions.read_occurrences).embedding().top
    curves = {"ceiling": [recall_ceiling(world.relevance, k) for k in depths]}
    for name, rankings in deep.items():
        hits = as_listed(rankings)
        found = world.relevance.holds(hits.query, hits.document).reshape(len(rankings), -1).cumsum(axis=1)
        curves[name] = [mean(recall(column, world.relevance)) for column in found.T]
    by_chance = chance(world.relevance, world.classes, len(world.documents), world.k)
    return {"ties": ties, "chance": by_chance, "k": world.k, "recall_by_k": curves}
