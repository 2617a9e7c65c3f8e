"""However a run ends, gomme ends too, and leaves no process and no temporary folder."""

import csv
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import psutil
import pytest

from gomme.runner.confinement import FOR_STUDENTS, landlock_version

pytestmark = pytest.mark.skipif(
    landlock_version() < FOR_STUDENTS, reason="this kernel cannot confine a class"
)

STUBBORN = """
import signal, subprocess, time
for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
    signal.signal(number, signal.SIG_IGN)
subprocess.run('sleep 987 &', shell=True, start_new_session=True)
time.sleep(987)
"""
COMMANDS = {"check": ["check", "a.py"], "audit": ["audit", "a.md"], "class": ["check", "a.py", "b.py"]}


@contextmanager
def started(folder, args):
    """Yields gomme once the program has left a daemon behind. Afterwards nothing may be left of either."""
    (folder / "temporary").mkdir()
    (folder / "a.py").write_text(STUBBORN)
    (folder / "a.md").write_text(f"```python{STUBBORN}```")
    (folder / "b.py").write_text("TOHUM = 20260218")
    with subprocess.Popen(
        [sys.executable, "-m", "gomme", *args, "--timeout", "120"],
        cwd=folder,
        env=os.environ | {"TMPDIR": str(folder / "temporary")},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: [signal.signal(each, signal.SIG_DFL) for each in (signal.SIGINT, signal.SIGHUP)],
    ) as process:
        family, deadline = {}, time.monotonic() + 60
        try:
            while "sleep" not in family.values():
                assert time.monotonic() < deadline
                time.sleep(0.05)
                with suppress(psutil.NoSuchProcess):
                    family = {each: each.name() for each in psutil.Process(process.pid).children(True)}
            yield process, family
        finally:
            process.terminate()
    assert [each for each in family if each.is_running() and each.status() != psutil.STATUS_ZOMBIE] == []
    assert list((folder / "temporary").iterdir()) == []


@pytest.mark.parametrize("send", [os.kill, os.killpg], ids=["process", "group"])
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
@pytest.mark.parametrize(
    "command", ["class", *(pytest.param(it, marks=pytest.mark.slow) for it in ("check", "audit"))]
)
def test_a_signal(tmp_path, command, name, send):
    with started(tmp_path, COMMANDS[command]) as (process, _):
        send(process.pid, getattr(signal, name))
        assert (process.communicate(timeout=30)[1].strip(), process.returncode) == (
            "gomme: interrupted.",
            130,
        )


def test_a_dead_worker_costs_one_row(tmp_path):
    with started(tmp_path, [*COMMANDS["class"], "--csv", "marks.csv"]) as (process, family):
        daemon = next(each for each, name in family.items() if name == "sleep")
        next(parent for parent in daemon.parents() if parent.ppid() == process.pid).kill()
        assert (process.communicate(timeout=60)[1], process.returncode) == ("", 2)
    dead, other = csv.DictReader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines())
    assert (dead["file"], "was marking this work died" in dead["remarks"]) == ("a.py", True)
    assert other["result"] == "incomplete"


INTERRUPT_IN_IMPORT = """
import os, signal, sys
from gomme.cli import main

def interrupt(event, args):
    if event == "import" and args[0] == {module!r}:
        os.kill(os.getpid(), signal.SIGTERM)

sys.addaudithook(interrupt)
main()
"""
INTERRUPT_BEFORE_THE_TWIN = """
import os, signal, time
from gomme import cli
from gomme.lesson.subjects.python_program import Served

def held_up(subject, twin=Served._isolated_twin):
    os.kill(os.getpid(), signal.SIGTERM)
    while os.listdir(os.environ["TMPDIR"]):
        time.sleep(0.001)
    return twin(subject)

def slowly(message, complain=cli._complain):
    time.sleep(0.5)
    complain(message)

Served._isolated_twin, cli._complain = held_up, slowly
cli.main()
"""
MOMENTS = {
    "half of psutil is imported": INTERRUPT_IN_IMPORT.format(module="psutil._common"),
    "half of pytest is imported": INTERRUPT_IN_IMPORT.format(module="_pytest.config"),
    "another thread is about to start a run": INTERRUPT_BEFORE_THE_TWIN,
}


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_signal_at_an_awkward_moment(tmp_path, moment):
    (temporary := tmp_path / "temporary").mkdir()
    (tmp_path / "a.py").write_text("TOHUM = 20260218")
    done = subprocess.run(
        [sys.executable, "-c", MOMENTS[moment], "check", "a.py"],
        cwd=tmp_path,
        env=os.environ | {"TMPDIR": str(temporary)},
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert (done.stderr.strip(), done.returncode) == ("gomme: interrupted.", 130)
    assert list(temporary.iterdir()) == []


LATE_START = """
import os, sys, threading, psutil
from gomme.runner import ending
from gomme.runner.process import Process

ending.keep_track()
ending._tidy_up()
late = threading.Thread(target=Process, args=([sys.executable], os.environ, None), daemon=True)
late.start()
late.join(0.5)
print(len(psutil.Process().children()))
"""


def test_no_process_starts_once_gomme_has_tidied_up():
    done = subprocess.run([sys.executable, "-c", LATE_START], capture_output=True, text=True, timeout=60)
    assert (done.stdout, done.stderr) == ("0\n", "")
