"""A scenario's setups, each built when a step first reads it, and the notes on those that were read."""

from collections.abc import Callable, Iterator, Mapping

import pytest

from gomme.data.judging import Judging
from gomme.data.measurement import Measurement, Setup
from gomme.errors import GommeError
from gomme.messages import Message

from .complaints import in_a_scenarios_terms, with_steps
from .fixtures import NOTE, is_ours

UNASKED = ("keyword", "bm25")
"""The setups that any corpus with text has, though nobody asked for them."""


class Setups(Mapping[str, Setup]):
    """What one `When the setups are measured` offers to the steps after it."""

    def __init__(self, judging: Judging) -> None:
        self._judging = judging
        self._read: set[str] = set()

    def __getitem__(self, name: str) -> Setup:
        with in_a_scenarios_terms():
            setup = self._judging.setup(name)
        self._read.add(name)
        return setup

    def __contains__(self, name: object) -> bool:
        return name in self._judging.names

    def __iter__(self) -> Iterator[str]:
        return iter(self._judging.names)

    def __len__(self) -> int:
        return len(self._judging.names)

    def whole(self) -> Measurement:
        """Builds every setup. The notes will be on the user's own, if there are any."""
        with in_a_scenarios_terms():
            measurement = self._judging.whole()
        self._read.update([name for name in self if name not in UNASKED] or self)
        return measurement

    def notes(self) -> list[str]:
        return [*map(with_steps, self._judging.notes(self._read))]


MEASURED = pytest.StashKey[list[Setups]]()
"""The setups of each of a scenario's Whens, the latest last."""


@pytest.fixture
def measurement(request: pytest.FixtureRequest) -> Measurement:
    """What `gomme.measure` would return, for a step of your own."""
    if MEASURED not in request.node.stash:
        pytest.fail(
            Message("nothing is measured yet. Put this first: When the setups are measured"), pytrace=False
        )
    return _whole_or_fail(request.node.stash[MEASURED][-1])


def _whole_or_fail(setups: Setups) -> Measurement:
    try:
        return setups.whole()
    except GommeError as error:
        raise pytest.fail.Exception(f"When the setups are measured\n{error}", pytrace=False) from None


def pytest_bdd_before_step(request: pytest.FixtureRequest, step_func: Callable[..., object]) -> None:
    """A step of the user's own may change a file or an engine, so all is built before it runs."""
    if MEASURED in request.node.stash and not is_ours(step_func):
        _whole_or_fail(request.node.stash[MEASURED][-1])


def pytest_bdd_after_scenario(request: pytest.FixtureRequest) -> None:
    for setups in request.node.stash.get(MEASURED, []):
        # pytest-xdist can send a plain string from a worker, but no Message.
        request.node.user_properties += [(NOTE, str.__str__(note)) for note in setups.notes()]
