"""Each way for a reproduction to break ends in a message of its own, and leaves no process behind."""

import re
import shlex
import sys
import time

import psutil
import pytest
from records import leads

SPAWN = (
    "import subprocess, sys; child = subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(99)']);"
    " open('pid', 'w').write(str(child.pid))\n"
)


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return True


def gone(folder):
    try:
        return psutil.Process(int((folder / "pid").read_text())).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("def broken(:", "SyntaxError"),
        ("1 / 0", "ZeroDivisionError: division by zero. The program crashed"),
        ("import no_such_module", "Install it where gomme is installed"),
        ("sys.exit(3)", "SystemExit: 3"),
        ("import ctypes; ctypes.string_at(0)", "crashed or left"),
        ("while True: pass", "timed out after 3 s"),
        ("name = input()", "waits for input"),
        ("while True: print('x' * 999)", "flooded its output"),
        ("while True: print('x' * 999, file=sys.stderr)", "flooded its output"),
    ],
)
def test_a_python_fault_points_at_the_line(gomme, tmp_path, line, message):
    (tmp_path / "mine.py").write_text(f"{SPAWN}{line}\n")
    done = gomme("check", "mine.py", "--timeout", "3" if "pass" in line else "60", "--json", "run.json")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert message in done.stderr
    assert "mine.py, line 2" in done.stderr
    assert {scenario["status"] for scenario in done.json["scenarios"]} == {"not checked"}
    assert not (tmp_path / "pid").exists() or wait_until(lambda: gone(tmp_path))


@pytest.mark.slow
def test_memory_is_bounded(gomme, tmp_path):
    (tmp_path / "mine.py").write_text("kept = []\nwhile True: kept.append(b'x' * 10**7)\n")
    done = gomme("check", "mine.py", "--timeout", "120")
    assert (done.returncode, "more than 2 GiB of memory" in done.stderr) == (2, True)


@pytest.mark.slow
def test_an_exception_in_one_call_is_a_difference_with_its_line(gomme, port):
    done = gomme("check", *port("hypot(*vector) or 1", "hypot(*vector)"), "--rule", "GM3", "--json", "a.json")
    assert done.returncode == 1
    assert re.match(r"port.py, line \d+: ZeroDivisionError", leads(done.json)[0]["failure"]["observed"])


@pytest.mark.slow
def test_an_end_in_mid_run_is_a_fault(gomme, port):
    done = gomme("check", *port("    words = ", "    text or __import__('os')._exit(7)\n    words = "))
    assert done.returncode == 2
    assert "before answering belirtecle('') (exit status 7)" in done.stderr


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("print('Merhaba')", "malformed reply to the call hello: 'Merhaba'"),
        ("""print('{"id": 9, "result": 1}')""", "malformed reply"),
        ("print('[' * 10**5)", "malformed reply"),
        ("""print('{"id": 1, "result": {"protocol": 2}}')""", 'must be {"protocol": 1}'),
        ("raise SystemExit('no luck')", "(exit status 1)\n  no luck"),
        ("while True: print(end='x' * 999)", "flooded its output"),
        ("input(); input()", "timed out"),
    ],
)
def test_a_command_that_breaks_the_protocol(gomme, tmp_path, code, message):
    (tmp_path / "mine.py").write_text(code)
    done = gomme("check", "--command", shlex.join([sys.executable, "mine.py"]), "--timeout", "3")
    assert done.returncode == 2
    assert message in done.stderr
