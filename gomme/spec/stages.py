"""How the stages of the lesson's code build on each other."""

from collections.abc import Collection, Iterable

from .catalogue import STAGES
from .record import Scenario


def sources(stage: str) -> set[str]:
    """Every stage whose work reaches this one, directly or through others."""
    found = set(STAGES[stage])
    for source in STAGES[stage]:
        found |= sources(source)
    return found


def earliest(stages: Collection[str]) -> list[str]:
    """Those of some stages that build on none of the others, in order."""
    return [stage for stage in STAGES if stage in stages and sources(stage).isdisjoint(stages)]


def plainest(failed: Iterable[Scenario]) -> Scenario:
    """The first of some failures. A rule's own small example goes before the broad comparison."""
    return min(failed, key=lambda scenario: "comparison" in scenario.tags)


def first_failures(scenarios: list[Scenario]) -> list[int]:
    """The place of one failure for each stage that fails while all that it builds on does not."""
    failed: dict[str, list[Scenario]] = {}
    for scenario in scenarios:
        if scenario.stage and scenario.failure:
            failed.setdefault(scenario.stage, []).append(scenario)
    return [scenarios.index(plainest(failed[stage])) for stage in earliest(failed)]
