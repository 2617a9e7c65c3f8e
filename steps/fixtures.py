"""The fixtures that the steps share, and the markers for the features' tags."""

from collections.abc import Iterator
from typing import Any

import pytest

from gomme.spec.catalogue import tags
from gomme.spec.findings import Findings
from gomme.spec.recorder import FINDINGS, SUBJECT
from gomme.subjects.builtin import Builtin
from gomme.subjects.subject import Subject


def pytest_configure(config: pytest.Config) -> None:
    for tag in tags():
        config.addinivalue_line("markers", f"{tag}: a tag in gomme's features")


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
