"""A pytest plugin that selects scenarios, and writes down what each of their steps did.

Every step starts out as not checked, and only its own return makes it passed.
"""

from collections.abc import Callable, Generator, Sequence
from typing import Any

import pytest
from pytest_bdd import parser
from pytest_bdd.scenario import scenario_wrapper_template_registry

from gomme.messages import Message

from .finding import Status
from .gherkin import ID, cells, examples, sentence
from .outcomes import Fault, Mismatch, NotOffered, Unwritten
from .record import Check, Failure, Scenario, Step

CHECKS = pytest.StashKey[list[Check]]()
"""Where a scenario's steps leave what they have compared."""


class Recorder:
    def __init__(self, topics: Sequence[str], wanted: Callable[[set[str]], bool]) -> None:
        """Each scenario has one of the topics among its tags. They are run and listed in that order."""
        self._topics = topics
        self._wanted = wanted
        self.scenarios: dict[Any, Scenario] = {}
        """Each under its pytest item."""
        self.fault: str | None = None

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            error = report.longreprtext.splitlines()[-1]
            self.fault = Message("cannot load the features: {error}. Install gomme again.", error=error)

    def pytest_collection_modifyitems(self, items: list[pytest.Function]) -> None:
        blanks = {item: _blank(item, self._topics) for item in items}
        wanted = [item for item, it in blanks.items() if self._wanted({*it.tags, ID + it.id})]

        def place(item: pytest.Function) -> tuple[int, bool, int]:
            scenario = blanks[item]
            return (
                self._topics.index(scenario.topic),
                "comparison" in scenario.tags,
                _template(item).line_number,
            )

        self.scenarios = {item: blanks[item] for item in sorted(wanted, key=place)}
        items[:] = sorted(self.scenarios, key=lambda item: self.would_wait(blanks[item]))

    def would_wait(self, scenario: Scenario) -> bool:
        """What waits for other processes runs last. The record keeps the features' order."""
        return False

    def pytest_bdd_after_step(self, request: pytest.FixtureRequest) -> None:
        self._close_step(request.node, "passed")

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, Any, Any]:
        scenario = self.scenarios[item]
        scenario.seconds += call.duration
        if call.excinfo:
            self._end_badly(item, call.excinfo.value)
            call.excinfo = None  # it is on record; spare pytest the work of a traceback
        elif (
            call.when == "call" and scenario.steps and all(step.status == "passed" for step in scenario.steps)
        ):
            scenario.status, scenario.reason = "passed", ""
        return (yield)

    def _end_badly(self, item: pytest.Item, error: BaseException) -> None:
        scenario = self.scenarios[item]
        if isinstance(error, Fault):
            self.fault = self.fault or str(error)
            scenario.status, scenario.reason = "not checked", Message("the program could not be run")
        elif isinstance(error, NotOffered | pytest.skip.Exception):
            scenario.status, scenario.reason = "not checked", str(error)
            scenario.unwritten = error.name if isinstance(error, Unwritten) else ""
        else:
            self._close_step(item, "failed")
            scenario.status, scenario.reason, scenario.failure = "failed", "", _failure(error)

    def _close_step(self, item: pytest.Item, status: Status) -> None:
        step = next((step for step in self.scenarios[item].steps if step.status == "not checked"), None)
        if step:
            step.status = status
            step.checks = [*item.stash.setdefault(CHECKS, [])]
            item.stash[CHECKS].clear()


def _template(item: pytest.Function) -> parser.ScenarioTemplate:
    return scenario_wrapper_template_registry[item.function]


def _blank(item: pytest.Function, topics: Sequence[str]) -> Scenario:
    """The record of a scenario that has not run yet."""
    row: Any = item.callspec.params["_pytest_bdd_example"] if hasattr(item, "callspec") else {}
    template = _template(item)
    source = template.render(row)
    name = next(name for name, example in examples(template).items() if example == row)
    tags = {tag for tag in source.tags | source.feature.tags if not tag.startswith(ID)}
    about = next(topic for topic in topics if topic in tags)
    text = parser.render_string(source.description, row).strip("\n")
    steps = []
    for step in source.steps:
        table = cells(step, "criterion" in tags)
        steps.append(Step(Message(step.keyword), sentence(step.type, step.name), table, step.docstring))
    return Scenario(name, Message(source.name), [about, *sorted(tags - {about})], about, None, text, steps)


def _failure(error: BaseException) -> Failure:
    if not isinstance(error, Mismatch):
        return Failure(detail=f"{type(error).__name__}: {error}")
    return Failure(
        error.call, error.figure, error.expected, error.observed, error.detail, error.sign, error.lack
    )
