"""A pytest plugin that selects scenarios, and writes down what each of their steps did.

Every step starts out as not checked, and only its own return makes it passed.
"""

from collections.abc import Callable, Generator
from typing import Any

import pytest
from pytest_bdd import parser
from pytest_bdd.scenario import scenario_wrapper_template_registry

from gomme.messages import Message
from gomme.subjects.calls import Settings
from gomme.subjects.names import PARTS, STAGES, part_behind
from gomme.subjects.outcomes import Fault, Mismatch, NotOffered, Unwritten
from gomme.subjects.subject import Subject

from .catalogue import ID, RULES, claim_ids, topic
from .gherkin import cells, examples, sentence
from .record import Failure, Scenario, Status, Step
from .scene import Scene

SUBJECT = pytest.StashKey[Subject]()
CONSTANTS = pytest.StashKey[Settings]()
"""Those of an audited text, where they are not the lesson's. Claims are then judged at them."""
SCENE = pytest.StashKey[Scene]()


class Recorder:
    def __init__(
        self,
        subject: Subject,
        wanted: Callable[[set[str]], bool],
        on_start: Callable[[Scenario], object],
        constants: Settings | None,
    ) -> None:
        self._subject, self._wanted, self._on_start = subject, wanted, on_start
        self._constants = constants or {}
        self.scenarios: dict[pytest.Item, Scenario] = {}
        self.fault: str | None = None

    def pytest_configure(self, config: pytest.Config) -> None:
        config.stash[SUBJECT] = self._subject
        config.stash[CONSTANTS] = self._constants

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            error = report.longreprtext.splitlines()[-1]
            self.fault = Message("cannot load the features: {error}. Install gomme again.", error=error)

    def pytest_collection_modifyitems(self, items: list[pytest.Function]) -> None:
        topics = [*RULES, *claim_ids()]
        blanks = {item: _blank(item) for item in items}
        wanted = [item for item, it in blanks.items() if self._wanted({*it.tags, ID + it.id})]

        def place(item: pytest.Function) -> tuple[int, bool, int]:
            scenario = blanks[item]
            return topics.index(scenario.topic), "comparison" in scenario.tags, _template(item).line_number

        self.scenarios = {item: blanks[item] for item in sorted(wanted, key=place)}
        # What waits for other processes runs last. The record keeps the features' order.
        items[:] = sorted(sorted(wanted, key=place), key=lambda item: "seeds" in blanks[item].tags)

    def pytest_runtest_setup(self, item: pytest.Item) -> None:
        self._subject.last_asked = None
        self._on_start(self.scenarios[item])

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
        scenario, asked = self.scenarios[item], self._subject.last_asked
        of_its_stage = next((name for name, part in PARTS.items() if part.stage == scenario.stage), None)
        scenario.part = part_behind(asked) if asked and scenario.stage else of_its_stage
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
            if scene := item.stash.get(SCENE, None):
                step.checks, scene.findings.checks = scene.findings.checks, []


def _template(item: pytest.Function) -> parser.ScenarioTemplate:
    return scenario_wrapper_template_registry[item.function]


def _blank(item: pytest.Function) -> Scenario:
    """The record of a scenario that has not run yet."""
    row: Any = item.callspec.params["_pytest_bdd_example"] if hasattr(item, "callspec") else {}
    template = _template(item)
    source = template.render(row)
    name = next(name for name, example in examples(template).items() if example == row)
    tags = {tag for tag in source.tags | source.feature.tags if not tag.startswith(ID)}
    about = topic(tags)
    stage = next((stage for stage in STAGES if stage in tags and about in RULES), None)
    text = parser.render_string(source.description, row).strip("\n")
    steps = []
    for step in source.steps:
        table = cells(step, "criterion" in tags)
        steps.append(Step(Message(step.keyword), sentence(step.type, step.name), table, step.docstring))
    return Scenario(name, Message(source.name), [about, *sorted(tags - {about})], about, stage, text, steps)


def _failure(error: BaseException) -> Failure:
    if not isinstance(error, Mismatch):
        return Failure(detail=f"{type(error).__name__}: {error}")
    return Failure(error.call, error.figure, error.expected, error.observed, error.detail, error.sign)
