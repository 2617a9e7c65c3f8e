"""Finds where a reproduction first goes wrong, and folds away the failures that follow from it."""

from .catalogue import STAGES
from .record import Scenario


def divergences(scenarios: list[Scenario]) -> list[int]:
    """The leading failure of each stage that inherits no mistake. Marks the other failures as following."""
    tainted: set[str] = set()
    leads = []
    for stage, sources in STAGES.items():
        failed = [place for place, each in enumerate(scenarios) if each.stage == stage and each.failure]
        if tainted.intersection(sources):
            tainted.add(stage)
        elif failed:
            tainted.add(stage)
            leads.append(min(failed, key=lambda place: _vagueness(scenarios[place])))
    for place, scenario in enumerate(scenarios):
        scenario.follows = bool(scenario.stage and scenario.failure) and place not in leads
    return leads


def _vagueness(scenario: Scenario) -> int:
    """A scenario written to isolate one mistake says most; then a shrunk comparison; then a total."""
    return 0 if scenario.likely_cause else 1 if "comparison" in scenario.tags else 2
