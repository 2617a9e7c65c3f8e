"""What the experiments share: the subject's answers, the probes, and the lesson to model mistakes on."""

from collections.abc import Callable, Iterable
from functools import cache
from random import Random
from typing import Any

from gomme.lesson.calls import Call
from gomme.lesson.subjects.reference import REFERENCE
from gomme.lesson.subjects.subject import Subject
from gomme.lesson.tolerance import TOLERANCE, first_difference
from gomme.spec.record import Failure

from ..probes import PROBES
from ..probes import ask as ask

SMALLER = {"seed": 7, "dim": 8, "k": 3}
"""Constants at which a scenario has run the subject already, so that asking again costs little."""


class Suspect:
    """One subject under experiment."""

    def __init__(self, subject: Subject) -> None:
        self.answer = subject.answer
        self.failure = Failure()
        """The failure that is to be explained."""

    def follows(self, model: Callable[..., Any], calls: Iterable[Call], tolerance: float = TOLERANCE) -> bool:
        """Whether the subject answers every call as the model does, given the call's arguments."""
        return all(close(model(**call.args), self.answer(call), tolerance) for call in calls)


Experiment = Callable[[Suspect], bool]
"""Whether a mistake is shown. If it raises NoAnswer or NotOffered, the mistake is not."""


def close(expected: object, observed: object, tolerance: float = TOLERANCE) -> bool:
    return first_difference(expected, observed, tolerance) is None


@cache
def probes(kind: str, name: str, at_any_constants: bool = False) -> list[Call]:
    """The calls of one name among the broad comparison's probes of one kind."""
    calls = [call for call in PROBES[kind](Random(kind), REFERENCE) if call.name == name]
    return [call for call in calls if at_any_constants or not call.settings]


def like(
    calls: Callable[[], list[Call]], *models: Callable[..., Any], tolerance: float = TOLERANCE
) -> Experiment:
    """Whether the subject answers all the calls as one of the models does."""
    return lambda suspect: any(suspect.follows(model, calls(), tolerance) for model in models)
