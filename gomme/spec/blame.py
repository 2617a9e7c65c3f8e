"""Finds where a reproduction first goes wrong and why, and folds away the failures that follow from it."""

import re
import tomllib
from functools import cache
from typing import Any

from gomme.messages import Message

from .catalogue import FEATURES, STAGES
from .record import Scenario


@cache
def causes() -> dict[str, dict[str, Any]]:
    return tomllib.loads((FEATURES / "causes.toml").read_text("utf-8"))


def divergences(scenarios: list[Scenario]) -> list[int]:
    """The leading failure of each stage that inherits no mistake. Marks the other failures as following."""
    tainted: set[str] = set()
    leads = []
    for stage, sources in STAGES.items():
        failed = [each for each in scenarios if each.stage == stage and each.failure]
        if failed and not tainted.intersection(sources):
            leads.append(scenarios.index(_lead(failed)))
        if failed or tainted.intersection(sources):
            tainted.add(stage)
    for place, scenario in enumerate(scenarios):
        scenario.follows = bool(scenario.stage and scenario.failure) and place not in leads
    return leads


def _lead(failed: list[Scenario]) -> Scenario:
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
