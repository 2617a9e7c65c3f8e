"""Experiments on the lesson, which decide its claims. They never ask the subject."""

from typing import Any

import pytest
from pytest_bdd import given, then, when

from gomme.errors import GommeError
from gomme.lesson.catalogue import VERDICTS
from gomme.lesson.claims.criteria import CRITERION, verdict
from gomme.lesson.claims.seeds import over_seeds
from gomme.lesson.figures.lesson import LESSON, SPREAD
from gomme.lesson.figures.trial import trial
from gomme.lesson.running import CONSTANTS
from gomme.lesson.scene import Scene
from gomme.messages import Message, joined, together
from gomme.spec.outcomes import Mismatch

from .phrases import Phrase

PARTS = ("dim", "k", "size", "embedder")


@given(Phrase("the corpus has {size:d} documents", "the corpus has 400 documents"))
def grow_corpus(scene: Scene, size: int) -> None:
    if size < 1:
        raise GommeError("a corpus needs a document. Make it 1 or more.")
    scene.give(size=size)


@when(Phrase("the lesson is measured( at seeds 1 to {last:d})?", "the lesson is measured"))
def measure_lesson(scene: Scene, pytestconfig: pytest.Config, last: int | None = None) -> None:
    """With `at seeds 1 to 100` at its end, each figure gets a lowest, a median, a mean and a highest."""
    options: dict[str, Any] = {**pytestconfig.stash.get(CONSTANTS, {})}
    if last is None:
        scene.found(LESSON, trial(**options | dict(scene.use("seed", *PARTS))), "")
    else:
        options.pop("seed", None)
        scene.found(SPREAD, over_seeds(last, **options | dict(scene.use(*PARTS))), "")


@then(Phrase(CRITERION))
def judge_claim(scene: Scene, pytestconfig: pytest.Config, datatable: list[list[str]]) -> None:
    """A table of conditions follows. It fails unless the verdict that they give is the feature's tag."""
    rows = enumerate(datatable[1:], 1)
    met = [scene.findings.condition(name, how, limit, (row, 0)) for row, (name, how, limit) in rows]
    assert met, "the table has no condition"
    tagged = together(map(Message, sorted(scene.tags.intersection(VERDICTS)))) or Message("no verdict tag")
    if verdict(met) != tagged and not pytestconfig.stash.get(CONSTANTS, {}):
        conditions = scene.findings.checks[-len(met) :]
        detail = joined(
            "\n",
            (
                Message(
                    "{figure} is {value}; the claim needs {needed}",
                    figure=it.name,
                    value=it.observed,
                    needed=it.expected,
                )
                for it in conditions
            ),
        )
        raise Mismatch("", tagged, Message(verdict(met)), figure=Message("verdict"), detail=detail)
