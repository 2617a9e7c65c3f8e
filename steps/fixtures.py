"""The fixtures that the steps share, and how they fit into a pytest run."""

from collections.abc import Callable, Generator, Iterator
from typing import Any

import pytest
from pytest_bdd.parser import Feature, Step

from gomme.errors import GommeError
from gomme.spec.catalogue import tags
from gomme.spec.findings import Findings
from gomme.spec.recorder import FINDINGS, SUBJECT
from gomme.subjects.builtin import Builtin
from gomme.subjects.outcomes import NotOffered
from gomme.subjects.subject import Subject

COMPLAINT = pytest.StashKey[str]()


def pytest_configure(config: pytest.Config) -> None:
    for tag in tags():
        config.addinivalue_line("markers", f"{tag}: a tag in gomme's features")


def pytest_bdd_step_error(
    request: pytest.FixtureRequest,
    feature: Feature,
    step: Step,
    step_func: Callable[..., object],
    exception: Exception,
) -> None:
    """When one of our steps fails, its message and the feature's line say more than a traceback."""
    if step_func.__module__.startswith(f"{__package__}.") and isinstance(
        exception, AssertionError | GommeError | NotOffered
    ):
        message = f"not checked: {exception}" if isinstance(exception, NotOffered) else exception
        request.node.stash[COMPLAINT] = (
            f"{feature.rel_filename}:{step.line_number}: {step.keyword} {step.name}\n{message}"
        )


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item: pytest.Item) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    if report.failed and report.when == "call" and COMPLAINT in item.stash:
        report.longrepr = item.stash[COMPLAINT]
    return report


@pytest.fixture(scope="session")
def reference() -> Iterator[Subject]:
    with Builtin() as builtin:
        yield builtin


@pytest.fixture(scope="session")
def subject(pytestconfig: pytest.Config, reference: Subject) -> Subject:
    """What the rules judge. Override it to judge a reproduction."""
    return pytestconfig.stash.get(SUBJECT, reference)


@pytest.fixture
def overrides() -> dict[str, int]:
    """The constants that a scenario sets: seed, dim and k."""
    return {}


@pytest.fixture
def embed_options() -> dict[str, Any]:
    """The arguments that a scenario passes to the subject's embedder."""
    return {}


@pytest.fixture
def variant() -> dict[str, Any]:
    """How an experiment's world differs from the lesson's, beyond the constants."""
    return {}


@pytest.fixture
def findings(request: pytest.FixtureRequest) -> Findings:
    request.node.stash[FINDINGS] = found = Findings()
    return found
