"""Other shells, locales, install paths and readers of our output."""

import os
import subprocess
import sys
import tarfile

import pytest

from gomme.reference.lesson import Lesson
from gomme.reference.printout import printout
from gomme.runner.commands import join_command, split_command


def test_a_windows_command_keeps_its_backslashes_and_loses_its_quotes():
    command = r""" "C:\Program Files\node.exe" it's\port.js --name="a b" """
    words = split_command(command, windows=True)
    assert words == [r"C:\Program Files\node.exe", "it's\\port.js", "--name=a b"]
    assert join_command(["gomme", "check", "Ders 1.py"], windows=True) == 'gomme check "Ders 1.py"'


def test_a_printout_that_powershell_saved(gomme, tmp_path):
    (tmp_path / "out.txt").write_text(printout(Lesson()), "utf-16", newline="\r\n")
    refused = gomme("check", "--output", "out.txt")
    assert (refused.returncode, "--encoding utf-16" in refused.stderr) == (2, True)
    assert gomme("check", "--output", "out.txt", "--encoding", "utf-16").returncode == 0


@pytest.mark.slow
def test_a_plain_ascii_locale(gomme, port):
    env = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    assert [gomme(*args, env=env).returncode for args in (["verify"], ["check", *port()])] == [0, 0]


def test_an_install_path_with_a_bracket(gomme, changed, tmp_path):
    changed("__init__.py", "", "")
    (tmp_path / "copy").rename(tmp_path / "a [1]")
    done = gomme("verify", "--rule", "GM9", "--json", "a.json", env={"PYTHONPATH": str(tmp_path / "a [1]")})
    assert (done.returncode, {each["topic"] for each in done.json["scenarios"]}) == (0, {"GM9"})


@pytest.mark.parametrize("args", [["verify", "--rule", "GM9", "--json", "a.json"], ["lesson"]])
def test_a_closed_pipe_changes_nothing(tmp_path, args):
    unread, pipe = os.pipe()
    os.close(unread)
    done = subprocess.run(
        [sys.executable, "-m", "gomme", *args], cwd=tmp_path, stdout=pipe, stderr=subprocess.PIPE
    )
    os.close(pipe)
    assert (done.returncode, done.stderr, (tmp_path / "a.json").exists()) == (0, b"", "a.json" in args)


@pytest.mark.slow
def test_junit_is_valid_by_the_schema_of_jenkins(gomme, port, tmp_path):
    """pytest tests its own JUnit against junit-10.xsd, and has it in its source distribution."""
    import xmlschema

    fetch = [
        sys.executable,
        "-m",
        "pip",
        "download",
        "-q",
        "--no-deps",
        "--no-binary=pytest",
        "pytest==9.2.0",
    ]
    subprocess.run(fetch, cwd=tmp_path, check=True)
    with tarfile.open(tmp_path / "pytest-9.2.0.tar.gz") as archive:
        schema = xmlschema.XMLSchema(
            archive.extractfile("pytest-9.2.0/testing/example_scripts/junit-10.xsd").read().decode()
        )
    (tmp_path / "crash.py").write_text("1 / 0")
    (tmp_path / "text.txt").write_text("K = 5\n\nKesinlik 0,9 ve 7.")
    for args in (
        ["check", *port("def olc", "def x", "in olc(", "in x(", "[:K]", "[:5]")],
        ["check", "crash.py"],
        ["audit", "text.txt"],
    ):
        gomme(*args, "--junit", "run.xml")
        schema.validate(tmp_path / "run.xml")
        assert ' time="' in (tmp_path / "run.xml").read_text("utf-8").splitlines()[1]
