"""Which failures come first, by how the parts of the lesson's code build on each other."""

from collections.abc import Iterable

from gomme.spec.record import Scenario

from .parts import PARTS, sources


def plainest(failed: Iterable[Scenario]) -> Scenario:
    """The first of some failures. A rule's own small example goes before the broad comparison."""
    return min(failed, key=lambda scenario: "comparison" in scenario.tags)


def first_failures(scenarios: list[Scenario]) -> list[int]:
    """The place of one failure for each part that fails while all that it builds on does not."""
    failed: dict[str, list[Scenario]] = {}
    for scenario in scenarios:
        if scenario.part and scenario.failure:
            failed.setdefault(scenario.part, []).append(scenario)
    first = [part for part in PARTS if part in failed and sources(part).isdisjoint(failed)]
    return [scenarios.index(plainest(failed[part])) for part in first]
