"""Names the mistake behind a stage's failures."""

import re
import tomllib
from functools import cache
from typing import Any

from gomme.messages import Message
from gomme.spec.catalogue import FEATURES
from gomme.spec.record import Scenario
from gomme.subjects.subject import Subject


@cache
def causes() -> dict[str, dict[str, Any]]:
    return tomllib.loads((FEATURES / "causes.toml").read_text("utf-8"))


def lead(failed: list[Scenario], subject: Subject) -> Scenario:
    """The failure that shows a known mistake, which it is then given. Failing that, the first."""
    first = min(failed, key=lambda scenario: "comparison" in scenario.tags)
    for mistake, cause in causes().items():
        for scenario in failed if cause.get("anywhere") else [first]:
            assert scenario.failure
            evidence = vars(scenario.failure) | {"scenario": scenario.name}
            signs = cause.keys() - {"says", "anywhere"}
            if all(re.fullmatch(cause[sign], evidence[sign], re.DOTALL) for sign in signs):
                scenario.failure.mistake, scenario.failure.cause = mistake, Message(cause["says"])
                return scenario
    return first
