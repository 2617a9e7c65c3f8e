"""Searching, measuring and counting the cost."""

from collections.abc import Iterator
from typing import Any

from pytest_bdd import when

from gomme.spec.findings import Findings
from gomme.spec.rankings import codes, explain
from gomme.subjects.calls import SEARCHES
from gomme.subjects.outcomes import NoAnswer
from gomme.subjects.subject import Subject
from gomme.subjects.tolerance import same_ranking

from .phrases import Phrase

MEASURES = ("precision", "recall", "concept hit", "class hit")


@when(Phrase("the documents score {scores}, and all the others {rest:f}"))
def cut(subject: Subject, overrides: dict[str, int], findings: Findings, scores: str, rest: float) -> None:
    """Documents are numbered from 0, in order."""
    given = [float(score) for score in scores.split()]
    given += [rest] * (len(subject.ask("corpus", overrides)) - len(given))
    found = subject.ask("top", overrides, scores=given)
    in_order = sorted(range(len(given)), key=lambda number: -given[number])[: len(found)]
    detail = explain({"documents": in_order, "scores": given}, {"documents": found}, str)
    findings.add({"results": found}, subject.last_call, detail)


@when(Phrase('{method:keyword|embedding} search looks for "{text}"'))
def search(
    subject: Subject,
    reference: Subject,
    overrides: dict[str, int],
    findings: Findings,
    method: str,
    text: str,
) -> None:
    """The reference only explains a wrong ranking, or excuses one that rounding decided."""
    name = codes(subject.ask("corpus", overrides))
    found, lesson = (each.ask("search", overrides, method=method, text=text) for each in (subject, reference))
    ranking = lesson if same_ranking(lesson, found) else found
    figures = {"results": [*map(name, ranking["documents"])], "number of results": len(found["documents"])}
    findings.add(figures, subject.last_call, explain(lesson, found, name))


@when(Phrase("both searches are measured"))
def measure_searches(subject: Subject, overrides: dict[str, int], findings: Findings) -> None:
    queries = subject.ask("queries", overrides)
    for method, name in SEARCHES.items():
        rankings = [
            subject.ask("search", overrides, method=method, text=q["text"])["documents"] for q in queries
        ]
        figures = {f"{method} {measure}": value for measure, value in _measure(subject, overrides, rankings)}
        findings.add(figures, f"olc({name})")


@when(Phrase('the first query finds "{found}", and the others find nothing of their class'))
def measure_one_answer(subject: Subject, overrides: dict[str, int], findings: Findings, found: str) -> None:
    corpus, (_, *others) = subject.ask("corpus", overrides), subject.ask("queries", overrides)
    numbers = {document["code"]: number for number, document in enumerate(corpus)}
    rankings = [[numbers.get(code, 0) for code in found.split()]]
    for query in others:
        strangers = [number for number, document in enumerate(corpus) if document["class"] != query["class"]]
        rankings.append(strangers[: len(rankings[0])])
    figures = dict(_measure(subject, overrides, rankings))
    call = f"olc(getir), where getir gives SORGU[0] {rankings[0]} and the other queries only misses"
    findings.add(figures, call + "".join(f", with K = {k}" for k in overrides.values()))


def _measure(
    subject: Subject, overrides: dict[str, int], rankings: list[list[int]]
) -> Iterator[tuple[str, Any]]:
    values = subject.ask("measure", overrides, rankings=rankings)
    if len(values) != len(MEASURES):
        raise NoAnswer("olc(getir)", ", ".join(MEASURES), f"{len(values)} numbers")
    return zip(MEASURES, map(float, values), strict=True)


@when(Phrase("{method:keyword|embedding} search answers every query once"))
def count_cost(subject: Subject, overrides: dict[str, int], findings: Findings, method: str) -> None:
    cost = subject.ask("cost", overrides, method=method)
    findings.add({name.replace("_", " "): count for name, count in cost.items()}, subject.last_call)
