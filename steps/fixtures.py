"""The fixtures that the steps share, and how they fit into a pytest run."""

from collections.abc import Callable, Generator, Iterator
from typing import Any

import pytest
from pytest_bdd.parser import Feature, Scenario, Step

from gomme.errors import GommeError
from gomme.lesson.catalogue import tags
from gomme.lesson.running import SUBJECT
from gomme.lesson.scene import Scene
from gomme.lesson.subjects.reference import REFERENCE
from gomme.lesson.subjects.subject import Subject
from gomme.report.text import printable
from gomme.spec.outcomes import NotOffered
from gomme.spec.recorder import CHECKS
from gomme.spec.vocabulary import twice_named

NOTE = "gomme note"
"""The name of a test's property that is to be shown even if it passes."""
SCENE = pytest.StashKey[Scene]()
COMPLAINT = pytest.StashKey[str]()


def pytest_configure(config: pytest.Config) -> None:
    for tag in tags():
        config.addinivalue_line("markers", f"{tag}: a tag in gomme's features")


def is_ours(step_func: Callable[..., object]) -> bool:
    return step_func.__module__.startswith(f"{__package__}.")


def pytest_terminal_summary(terminalreporter: pytest.TerminalReporter) -> None:
    reports = (report for reports in terminalreporter.stats.values() for report in reports)
    properties = (each for report in reports for each in getattr(report, "user_properties", ()))
    if notes := dict.fromkeys(note for name, note in properties if name == NOTE):
        terminalreporter.section("gomme's notes")
        for note in notes:
            terminalreporter.line(printable(note))


def pytest_bdd_before_scenario(feature: Feature) -> None:
    if complaint := twice_named(feature.filename):
        pytest.fail(f"{feature.rel_filename}:{complaint}", pytrace=False)


def pytest_bdd_before_step_call(
    request: pytest.FixtureRequest, scenario: Scenario, step: Step, step_func: Callable[..., object]
) -> None:
    """A Given must have been used by the next Then, and by the scenario's end."""
    if scene := request.node.stash.get(SCENE, None):
        scene.step, scene.tags = f"{step.type.title()} {step.name}", scenario.feature.tags
        kind, last = step.type if is_ours(step_func) else "", step is scenario.steps[-1]
        if kind == "given":
            scene.waiting.append(scene.step)
            scene.background |= {scene.step} if step.background else set()
        if kind == "then" or (last and kind != "when"):
            scene.refuse_waiting()


def pytest_bdd_after_step(request: pytest.FixtureRequest, scenario: Scenario, step: Step) -> None:
    """A scenario that uses any of our steps must have a Then, ours or its author's own."""
    ends_here = step is scenario.steps[-1] and SCENE in request.node.stash
    if ends_here and not any(each.type == "then" for each in scenario.steps):
        pytest.fail(
            f"{scenario.feature.rel_filename}:{scenario.line_number}: {scenario.keyword}: {scenario.name}\n"
            "this scenario has no Then, and so checks nothing. Add a Then that says what you expect.",
            pytrace=False,
        )


def pytest_bdd_step_error(
    request: pytest.FixtureRequest,
    feature: Feature,
    step: Step,
    step_func: Callable[..., object],
    exception: Exception,
) -> None:
    """When one of our steps fails, its message and the feature's line say more than a traceback."""
    if is_ours(step_func) and isinstance(exception, AssertionError | GommeError | NotOffered):
        message = f"not checked: {exception}" if isinstance(exception, NotOffered) else exception
        request.node.stash[COMPLAINT] = (
            f"{feature.rel_filename}:{step.line_number}: {step.keyword} {step.name}\n{message}"
        )


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    if report.failed and report.when == "call" and COMPLAINT in item.stash:
        try:
            pytest.fail(item.stash[COMPLAINT], pytrace=False)
        except pytest.fail.Exception:
            shown: Any = item.repr_failure(pytest.ExceptionInfo.from_current())
        # pytest's summary repeats this message, so it is only the step.
        shown.reprcrash.message = item.stash[COMPLAINT].splitlines()[0]
        report.longrepr = shown
    return report


@pytest.fixture(scope="session")
def reference() -> Iterator[Subject]:
    with REFERENCE:
        yield REFERENCE


@pytest.fixture(scope="session")
def subject(pytestconfig: pytest.Config, reference: Subject) -> Subject:
    """What the rules judge. Override it to judge a reproduction."""
    return pytestconfig.stash.get(SUBJECT, reference)


@pytest.fixture
def scene(request: pytest.FixtureRequest, subject: Subject, reference: Subject) -> Scene:
    request.node.stash[SCENE] = started = Scene(subject, reference)
    request.node.stash[CHECKS] = started.findings.checks
    return started
