import compileall
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import settings
from paths import EXAMPLES, ROOT

pytest_plugins = ["gomme.steps", "pages"]

os.environ.pop("GOMME_LOCALE", None)  # the tests say which language they expect

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=100)
settings.load_profile("seeded")


def pytest_configure(config):
    if not hasattr(config, "workerinput"):  # the tests start gomme hundreds of times
        for folder in ("gomme", "steps"):
            compileall.compile_dir(ROOT / folder, quiet=2)
    if os.environ.get("CI") and (config.getoption("force_regen") or config.getoption("regen_all")):
        raise pytest.UsageError(
            "pins are not regenerated under CI. Do it on your machine, and review the diff."
        )


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Where each case of a test starts a process, all but its first case are a slow sweep."""
    seen = set()
    for item in items:
        if {"gomme", "outcomes", "course"}.intersection(item.fixturenames):
            if (item.path, item.originalname) in seen:
                item.add_marker("slow")
            seen.add((item.path, item.originalname))


@pytest.fixture(scope="session")
def shared():
    if not os.environ.get("GOMME_SHARED"):
        pytest.skip("GOMME_SHARED does not name the folder with the lesson and the public data")
    return Path(os.environ["GOMME_SHARED"])


@pytest.fixture
def gomme(tmp_path):
    """Runs the command in the test's own folder, and fails on any traceback."""

    def run(*args, input="", env=None, cwd="."):
        done = subprocess.run(
            [sys.executable, "-P", "-m", "gomme", *map(str, args)],
            cwd=tmp_path / cwd,
            input=input,
            env=os.environ | {"FORCE_COLOR": "", "NO_COLOR": ""} | (env or {}),
            capture_output=True,
            encoding="utf-8",
            timeout=600,
        )
        assert "Traceback" not in done.stderr
        done.words = " ".join(done.stdout.split())
        for file in {tmp_path / str(arg) for arg in args} & set(tmp_path.glob("*.json")):
            done.json = json.loads(file.read_bytes())
        return done

    return run


@pytest.fixture
def outcomes(tmp_path):
    """Runs scenarios as a user's own, and returns each one's complaint: nothing if it passed."""

    def run(*scenarios, ci=""):
        text = "".join(f"Scenario: s{number}\n{steps}\n" for number, steps in enumerate(scenarios))
        (tmp_path / "own.feature").write_text(f"Feature: mine\n{text}", "utf-8")
        (tmp_path / "test_own.py").write_text('from pytest_bdd import scenarios\nscenarios("own.feature")')
        command = [sys.executable, "-m", "pytest", "-pgomme.steps", "--junit-xml=own.xml", "test_own.py"]
        subprocess.run(command, cwd=tmp_path, env=os.environ | {"CI": ci}, capture_output=True)
        cases = ElementTree.parse(tmp_path / "own.xml").iter("testcase")
        return ["".join(case.itertext()) for case in cases]

    return run


@pytest.fixture
def changed(tmp_path):
    """Copies the package with one change, and returns the environment in which the copy runs."""

    def copy(file, old, new):
        package = shutil.copytree(ROOT / "gomme", tmp_path / "copy/gomme")
        for name in ("steps", "features"):
            shutil.copytree(ROOT / name, package / name)
        text = (package / file).read_text("utf-8")
        assert old in text, f"{file} no longer has {old!r}"
        (package / file).write_text(text.replace(old, new, 1), "utf-8")
        return os.environ | {"PYTHONPATH": str(package.parent)}

    return copy


@pytest.fixture
def port(tmp_path):
    """Copies the example reproductions into the test's folder, changing one of them: old, new, old, new..."""

    def copy(*changes, file="port.py"):
        shutil.copytree(EXAMPLES / "reproductions", tmp_path, dirs_exist_ok=True)
        text = (tmp_path / file).read_text("utf-8")
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in text, f"{file} no longer has {old!r}"
            text = text.replace(old, new, 1)
        (tmp_path / file).write_text(text, "utf-8")
        if file.endswith(".js") and not shutil.which("node"):
            pytest.skip("Node.js is not installed")
        return ["--command", "node port.js"] if file.endswith(".js") else ["port.py"]

    return copy
