"""Puts a scenario's small example to a subject, whether or not that can take another corpus.

The reference and the engine take the example as it is. A reproduction has only the lesson's corpus, so the
question is carried over to that one, and its answer there is held to the reference's.
"""

from gomme.figures.answers import MEASURED, RESULTS
from gomme.subjects.calls import Calls
from gomme.subjects.subject import Example
from gomme.subjects.tolerance import same_ranking

from . import examples
from .findings import CarriedOver, Origin
from .rankings import codes, explain
from .scene import Scene


def top(scene: Scene, scores: list[float]) -> None:
    """A reproduction may count on a score for each of the lesson's documents, so the others get a low one."""
    takes_any_corpus = scene.subject.on(Example([], []), scene.settings)
    cut_among(scene, scores, None if takes_any_corpus else min(scores) - 1, len(scores))


def cut_among(scene: Scene, scores: list[float], rest: float | None, shown: int | None = None) -> None:
    calls = scene.calls()
    if rest is not None:
        scores = scores + [rest] * (len(calls.corpus()) - len(scores))
    found = calls.top(scores)[:shown]
    in_order = sorted(range(len(scores)), key=lambda number: -scores[number])[: len(found)]
    detail, sign = explain(
        {"documents": in_order, "scores": scores}, {"documents": found, "scores": scores}, str
    )
    scene.findings.add(RESULTS, found, Origin(scene.last_call, detail, sign))


def search(scene: Scene, method: str, text: str) -> None:
    calls = scene.calls("documents")
    example = Example(scene.setup.get("documents", []), [])
    if example.documents and (own := scene.subject.on(example, scene.settings)):
        scene.found(RESULTS, _codes_found(own, method, text), "")
        return

    # On the lesson's corpus, the reference explains a wrong ranking, or excuses one that rounding decided.
    code = codes(calls.corpus())
    right = scene.reference.at(scene.settings).search(method, text)
    found = calls.search(method, text)
    expected = [code(number) for number in right["documents"]]
    observed = expected if same_ranking(right, found) else [code(number) for number in found["documents"]]
    origin = Origin(scene.last_call, *explain(right, found, code))
    if example.documents and (small := scene.reference.on(example, scene.settings)):
        scene.findings.add(
            RESULTS, _codes_found(small, method, text), origin, CarriedOver(expected, observed)
        )
    else:
        scene.findings.add(RESULTS, observed, origin)


def _codes_found(calls: Calls, method: str, text: str) -> list[str]:
    code = codes(calls.corpus())
    return [code(number) for number in calls.search(method, text)["documents"]]


def measure(scene: Scene, table: examples.Table) -> None:
    calls = scene.calls("documents")
    example, rankings = examples.answers(scene.setup.get("documents", []), table)
    if own := scene.subject.on(example, scene.settings):
        scene.found(MEASURED, own.measure(rankings), "")
    elif small := scene.reference.on(example, scene.settings):
        alike = examples.rankings_alike(example, rankings, scene.settings)
        carried_over = CarriedOver(scene.reference.at(scene.settings).measure(alike), calls.measure(alike))
        scene.findings.add(MEASURED, small.measure(rankings), Origin(scene.last_call), carried_over)
