"""Names the mistake behind a stage's failures, if an experiment on the subject shows it."""

import tomllib
from functools import cache
from typing import Any

from gomme.lesson.catalogue import FEATURES
from gomme.lesson.first_failures import plainest
from gomme.lesson.subjects.subject import Subject
from gomme.messages import Message
from gomme.spec.outcomes import Fault, NoAnswer, NotOffered
from gomme.spec.record import Scenario


@cache
def causes() -> dict[str, dict[str, Any]]:
    """Each known mistake by its key: the ids of the `scenarios` that it fails, and what `check` `says`."""
    return tomllib.loads((FEATURES / "causes.toml").read_text("utf-8"))


def lead(failed: list[Scenario], subject: Subject) -> Scenario:
    """The first failure that a known mistake explains, which is then given its cause. Else the plainest."""
    # Imported here, so that a check that passes does not pay for the models.
    from .mistakes import EXPERIMENTS
    from .mistakes.suspect import Suspect

    suspect = Suspect(subject)
    for scenario in sorted(failed, key=lambda scenario: "comparison" in scenario.tags):
        assert scenario.failure
        suspect.failure = scenario.failure
        for key, cause in causes().items():
            try:
                shown = scenario.id in cause["scenarios"] and EXPERIMENTS[key](suspect)
            except (NoAnswer, NotOffered):
                continue
            except Fault:  # the subject can be asked nothing more
                return plainest(failed)
            if shown:
                says = cause["says"]
                scenario.failure.mistake, scenario.failure.cause = key, Message(says)
                return scenario
    return plainest(failed)
