"""The rules and the broad comparison, against the Python example: what `gomme check` runs."""

import pytest
from paths import EXAMPLES
from pytest_bdd import scenarios

import gomme

scenarios(*gomme.CHECK_FEATURES)


@pytest.fixture(scope="module")
def subject():
    with gomme.reproduction(EXAMPLES / "reproductions" / "port.py") as port:
        yield port
