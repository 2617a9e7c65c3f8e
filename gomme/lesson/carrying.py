"""Carries a scenario's small example over to a reproduction, which has only the lesson's corpus.

The same question is put to it about that corpus, and its answer there is held to the reference's.
"""

from .calls import Calls, Results
from .examples import rankings_alike
from .figures.answers import MEASURED, RESULTS
from .findings import CarriedOver, Origin
from .rankings import codes, explain
from .scene import Scene
from .subjects.subject import Example
from .tolerance import same_ranking


def padded(scene: Scene, scores: list[float]) -> list[float]:
    """A reproduction may count on a score for each of the lesson's documents, so the others get a low one."""
    if scene.subject.on(Example([], []), scene.settings):
        return scores
    return scores + [min(scores) - 1] * (len(scene.calls().corpus()) - len(scores))


def codes_found(calls: Calls, found: Results) -> list[str]:
    return list(map(codes(calls.corpus()), found["documents"]))


def found_in_the_lesson(scene: Scene, method: str, text: str, found: Results, example: Example) -> None:
    """The reference explains a wrong ranking of the lesson's corpus, or excuses one that rounding decided."""
    call, reference = scene.last_call, scene.reference.at(scene.settings)
    right, code = reference.search(method, text), codes(reference.corpus())
    expected = codes_found(reference, right)
    observed = expected if same_ranking(right, found) else codes_found(reference, found)
    origin = Origin(call, explain(right, found, code))
    if example.documents and (small := scene.reference.on(example, scene.settings)):
        in_the_example = codes_found(small, small.search(method, text))
        scene.findings.add(RESULTS, in_the_example, origin, CarriedOver(expected, observed))
    else:
        scene.findings.add(RESULTS, observed, origin)


def measured_in_the_lesson(scene: Scene, example: Example, rankings: list[list[int]]) -> None:
    small, alike = (
        scene.reference.on(example, scene.settings),
        rankings_alike(example, rankings, scene.settings),
    )
    assert small
    expected = scene.reference.at(scene.settings).measure(alike)
    carried_over = CarriedOver(expected, scene.calls("documents").measure(alike))
    scene.findings.add(MEASURED, small.measure(rankings), Origin(scene.last_call), carried_over)
