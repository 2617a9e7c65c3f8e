"""The rules against the reference and against the engine, and the claims: what `gomme verify` runs."""

import pytest
from engine_subject import Engine
from pytest_bdd import scenarios

from gomme.lesson.catalogue import VERIFY_FEATURES
from gomme.lesson.subjects.reference import Reference

scenarios(*VERIFY_FEATURES)


def pytest_generate_tests(metafunc):
    is_rule = not metafunc.definition.get_closest_marker("claim")
    metafunc.parametrize("subject", [Reference, Engine][: 1 + is_rule], indirect=True)


@pytest.fixture(autouse=True)
def subject(request):
    """A new one for each scenario: nothing remembered can hide a mutant."""
    with request.param() as new:
        yield new
