"""The package as users get it: from a wheel, and from a git URL."""

import shutil
import subprocess
import sys

import pytest
from paths import EXAMPLES, ROOT

pytestmark = pytest.mark.slow


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def installed(folder, requirement):
    """A new environment with the package, and an empty folder to work in."""
    run(sys.executable, "-m", "venv", "env", cwd=folder)
    run(folder / "env/bin/pip", "install", "-q", requirement, cwd=folder)
    (empty := folder / "empty").mkdir()
    (packages,) = folder.glob("env/lib/*/site-packages")
    assert not {"steps", "features", "tests", "docs"} & {path.name for path in packages.iterdir()}
    assert "figures are right" in run(folder / "env/bin/gomme", "verify", "--html", "../page.html", cwd=empty)
    assert "senaryolar geçti" in run(
        folder / "env/bin/gomme", "verify", "--rule=GM6", "--locale=tr", cwd=empty
    )
    assert not list(empty.iterdir())
    return folder / "env/bin"


def test_a_wheel_verifies_checks_and_guards_a_users_project(tmp_path):
    run(sys.executable, "-m", "build", "--outdir", tmp_path, ROOT, cwd=tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    programs = installed(tmp_path, wheel)
    examples = shutil.copytree(EXAMPLES, tmp_path / "examples")
    assert "It conforms." in run(programs / "gomme", "check", "port.py", cwd=examples / "reproductions")
    run(programs / "pip", "install", "-q", f"{wheel}[data]", cwd=tmp_path)
    assert "8 passed" in run(programs / "pytest", cwd=examples / "helpdesk")


def test_a_git_url_verifies(tmp_path):
    installed(tmp_path, f"git+{ROOT.as_uri()}")
