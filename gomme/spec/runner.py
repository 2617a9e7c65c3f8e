"""Runs feature files under pytest in this process, untouched by the user's pytest settings and plugins."""

import os
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

import pytest

from gomme.messages import Message

from . import bdd
from .recorder import Recorder

HERE = Path(__file__).parent
UNUSED = (
    "cacheprovider terminal capture faulthandler logging warnings doctest debugging unittest legacypath"
    " tmpdir monkeypatch recwarn pastebin junitxml setuponly setupplan stepwise subtests"
    " unraisableexception threadexception"
)
"""Built-in plugins. Every step is looked up among all fixtures, so fewer of those make a quicker run."""
OPTIONS = [
    *("-c", str(HERE / "pytest.ini"), "--rootdir", str(HERE), "--noconftest", "--disable-plugin-autoload"),
    *("--assert=plain", "--import-mode=importlib"),
    *(f"-pno:{name}" for name in UNUSED.split()),
]


def run_features(bound_by: str, steps: Iterable[str], recorder: Recorder) -> None:
    """Runs the test module `bound_by` with some modules of step definitions. The recorder has the result."""
    for variable in ("PYTEST_ADDOPTS", "PYTEST_PLUGINS", "PYTEST_DEBUG"):
        os.environ.pop(variable, None)
    # Given by name, each plugin would first be looked for among all the installed packages.
    plugins = [recorder, bdd, *map(import_module, steps)]
    status = pytest.main([*OPTIONS, "--pyargs", bound_by], plugins=plugins)
    if status == pytest.ExitCode.INTERRUPTED and not recorder.fault:
        raise KeyboardInterrupt
    if status not in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED) and not recorder.fault:
        recorder.fault = Message("pytest stopped with {status!r}. Install gomme again.", status=status)
