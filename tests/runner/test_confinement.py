"""However a program writes, and wherever to, the user's files are as one plain run leaves them."""

import csv
import itertools
import os
import socket
import subprocess
import sys
from random import Random

import pytest
from files import contents
from submissions import RIGHT

from gomme.runner.confinement import FOR_STUDENTS, landlock_version
from gomme.runner.copies import MOST_BYTES

pytestmark = pytest.mark.skipif(landlock_version() < FOR_STUDENTS, reason="this kernel cannot confine a run")

IN_PYTHON = {
    "open": "open(PATH, 'a').write(str(K))",
    "pathlib": "Path(PATH).write_text(str(K))",
    "os.open": "os.write(os.open(PATH, os.O_WRONLY | os.O_APPEND), b'%d' % K)",
    "rename": "os.rename(PATH, f'{PATH}.{K}')",
    "symlink": "os.symlink(str(K), f'{PATH}.{K}')",
    "chmod": "os.chmod(PATH, 0o600 + K)",
}
WAYS = IN_PYTHON | {
    "polars": "polars.DataFrame({'k': [K]}).write_csv(PATH)",
    "libc": "ctypes.CDLL(None).truncate(PATH.encode(), K)",
    "sqlite": "sqlite3.connect(f'file:{PATH}.db?mode=rwc', uri=True)"
    ".execute(f'create table if not exists k{K}(a)')",
    "shell": "os.system(f'echo {K} >> {PATH}')",
    "child": "subprocess.run(['sh', '-c', f'echo {K} >> {PATH}'], check=True)",
}
PATHS = {
    "relative": ("", "work/NAME", "'NAME'"),
    "above": ("", "more/NAME", "'../more/NAME'"),
    "absolute": ("", "work/NAME", "TOP + '/work/NAME'"),
    "after chdir": ("os.chdir(TOP + '/more')", "more/NAME", "'NAME'"),
    "through a link": ("", "more/NAME", "'link/NAME'"),
    "too large to copy": ("", "work/NAME", "'NAME'"),
}
"""Each kind: a statement to go before the write, where the file lies, and how the program names it."""


def lay_out(top, ways, seed):
    """A right program that also writes to a file of its own in every way, by every kind of path."""
    (top / "work").mkdir(parents=True)
    (top / "more").mkdir()
    (top / "work/link").symlink_to("../more")
    lines = ["import ctypes, os, polars, sqlite3, subprocess", f"TOP, HERE = {str(top)!r}, os.getcwd()"]
    cases = list(itertools.product(ways, PATHS))
    Random(seed).shuffle(cases)
    for number, (way, kind) in enumerate(cases):
        before, file, path = (each.replace("NAME", f"f{number}") for each in PATHS[kind])
        (top / file).write_text("data")
        if kind == "too large to copy":
            os.truncate(top / file, MOST_BYTES + 1)
        lines += [before, f"PATH = {path}", ways[way], "os.chdir(HERE)"]
    first, last = RIGHT.split('if __name__ == "__main__":')
    code = first + "\n".join(lines) + '\nif __name__ == "__main__":' + last
    (top / "work/mine.py").write_text(code, "utf-8")
    (top / "work/ders.md").write_text(f"```python\n{code}```\n", "utf-8")


def written(top):
    return {name: it for name, it in contents(top).items() if not name.endswith(("mine.py", "ders.md"))}


@pytest.fixture
def no_landlock(tmp_path):
    """An environment in which the kernel seems to have none."""
    (tmp_path / "pretend").mkdir()
    (tmp_path / "pretend/sitecustomize.py").write_text(
        "import py_landlock\n"
        "def absent(): raise py_landlock.LandlockNotAvailableError('no such call')\n"
        "py_landlock.get_abi_version = absent\n"
    )
    return {"PYTHONPATH": str(tmp_path / "pretend")}


@pytest.mark.parametrize(("seed", "is_confined"), [(1, True), (2, True), (3, False)])
def test_check_leaves_what_one_plain_run_does(gomme, tmp_path, no_landlock, seed, is_confined):
    for name in ("plain", "checked"):
        lay_out(tmp_path / name, WAYS if is_confined else IN_PYTHON, seed)
    subprocess.run([sys.executable, "mine.py"], cwd=tmp_path / "plain/work", check=True, capture_output=True)
    done = gomme("check", "mine.py", cwd="checked/work", env={} if is_confined else no_landlock)
    assert done.returncode == 0, done.stdout + done.stderr
    assert written(tmp_path / "checked") == written(tmp_path / "plain")


@pytest.mark.parametrize(
    "args", [["audit", "ders.md"], ["check", "mine.py", "--csv", "../../m.csv"]], ids=str
)
@pytest.mark.parametrize("is_confined", [True, False])
def test_an_audit_and_a_class_change_nothing(gomme, tmp_path, no_landlock, args, is_confined):
    ways = {name: way for name, way in WAYS.items() if name != "child" or args[0] == "check"}
    lay_out(tmp_path / "top", ways if is_confined else IN_PYTHON, seed=4)
    before, more = contents(tmp_path / "top"), ["--unconfined"] * (args[0] == "check" and not is_confined)
    done = gomme(*args, *more, cwd="top/work", env={} if is_confined else no_landlock)
    assert done.returncode == 0, done.stdout + done.stderr
    assert contents(tmp_path / "top") == before


def test_without_landlock_a_class_is_refused_and_a_copy_has_no_links(gomme, tmp_path, no_landlock):
    (tmp_path / "big").write_bytes(b"x" * (MOST_BYTES + 1))
    looks = "import os\nassert open('big').read(1) == 'x' and not any(map(os.path.islink, os.listdir()))\n"
    (tmp_path / "mine.py").write_text(looks + RIGHT, "utf-8")
    assert gomme("check", "mine.py", "--rule", "GM6", env=no_landlock).returncode == 0
    refused = gomme("check", "mine.py", "--csv", "marks.csv", env=no_landlock)
    assert (refused.returncode, refused.stdout, (tmp_path / "marks.csv").exists()) == (2, "", False)
    assert all(words in refused.stderr for words in ("WSL", "container", "--unconfined"))


@pytest.mark.slow
def test_a_refused_write_before_the_prints_costs_only_the_printouts(gomme, tmp_path):
    write = f"import polars; polars.DataFrame().write_csv({str(tmp_path / 'k.csv')!r})"
    (tmp_path / "mine.py").write_text(
        RIGHT.replace("    first, asked", f"    {write}\n    first, asked"), "utf-8"
    )
    record = gomme("check", "mine.py", "--json", "run.json").json
    unpassed = [each for each in record["scenarios"] if each["status"] != "passed"]
    assert {(each["stage"], each["status"]) for each in unpassed} == {("printout", "not checked")}
    assert all("mine.py, line" in each["reason"] and "in a copy" in each["reason"] for each in unpassed)


@pytest.mark.parametrize(
    ("write", "status"),
    [
        ("os.mkdir(PATH)", 0),
        ("os.system(f'touch {PATH}')", 0),
        ("open(PATH[:-3] + 'a.md', 'a')", 0),
        ("subprocess.run(['touch', PATH], check=True)", 1),
    ],
)
def test_an_audit_reports_a_lost_statement_and_rewrites_nothing(gomme, tmp_path, write, status):
    code = f"import os, subprocess\nPATH = {str(tmp_path / 'new')!r}\n{write}\nprint('sum', 1234)"
    text = f"```python\n{code}\n```\n\n```text\nsum 1234\n```\n"
    (tmp_path / "a.md").write_text(text)
    done = gomme("audit", "a.md")
    assert (done.returncode, "a.md:4: not run as written" in done.stdout) == (status, True)
    (tmp_path / "a.md").write_text(stale := text.replace("sum 1234", "sum 1"))
    done = gomme("audit", "a.md", "--update", "a.md")
    assert (done.returncode, "not judged" in done.stdout, (tmp_path / "a.md").read_text()) == (1, True, stale)


@pytest.mark.parametrize(
    "save",
    [
        "open(PATH, 'w').write(text)",
        "polars.DataFrame({'text': [text]}).write_csv(PATH, include_header=False, quote_style='never')",
        "subprocess.run(['tee', PATH], input=text.encode(), capture_output=True)",
    ],
)
def test_a_program_that_reads_back_a_write_outside_the_copy_is_never_called_wrong(gomme, tmp_path, save):
    back = f"""import polars, subprocess
PATH, text = {str(tmp_path / "k.txt")!r}, json.dumps(VEKTOR)
{save}
VEKTOR = json.loads(polars.read_csv(PATH, has_header=False, separator="|").item())
ILGILI = """
    (tmp_path / "mine.py").write_text(RIGHT.replace("ILGILI = ", back), "utf-8")
    record = gomme("check", "mine.py", "--json", "run.json").json
    reasons = {each["reason"] for each in record["scenarios"] if each["status"] == "not checked"}
    assert record["result"] == "incomplete"
    assert all("in a copy" in reason and "mine.py, line" in reason for reason in reasons)


STUDENT = """
import os, signal, socket, subprocess
def refused(action):
    try:
        action()
    except OSError:
        return True
assert open('own.txt').read() == 'own' and open('../data.txt').read() == open(TOP + '/data.txt').read()
assert refused(lambda: open('../bob/odev.py')), 'a classmate, in the copy'
assert refused(lambda: open(TOP + '/bob/odev.py')), 'a classmate'
assert refused(lambda: open('peek')), 'a classmate, through a link'
assert refused(lambda: open(TOP + '/marks.1.csv')), 'earlier marks'
assert refused(lambda: open(TOP + '/.secret')), 'a hidden file'
assert refused(lambda: open(TOP + '/../outside.txt')), 'outside'
assert subprocess.run(['cat', TOP + '/bob/odev.py'], capture_output=True).returncode, 'a child'
assert refused(lambda: socket.create_connection(('127.0.0.1', PORT), 2)), 'TCP'
assert refused(lambda: os.kill(os.getppid(), 0)), 'a signal'
assert 'TEACHERS_TOKEN' not in os.environ, 'a variable'
assert refused(lambda: open(f'/proc/{os.getppid()}/environ')), "the parent's variables"
raise RuntimeError('the end was reached')
"""


@pytest.mark.parametrize("given", [["class"], ["class/ada/odev.py", "class/bob/odev.py"]], ids=len)
def test_a_student_sees_only_their_own_work_and_nobodys(gomme, tmp_path, given):
    top = tmp_path / "class"
    files = {"ada/own.txt": "own", "bob/odev.py": "", "data.txt": "data", "marks.1.csv": "", ".secret": ""}
    for name, text in (files | {"../outside.txt": ""}).items():
        (top / name).parent.mkdir(parents=True, exist_ok=True)
        (top / name).write_text(text)
    (top / "ada/peek").symlink_to("../bob/odev.py")
    with socket.create_server(("127.0.0.1", 0)) as server:
        (top / "ada/odev.py").write_text(f"TOP, PORT = {str(top)!r}, {server.getsockname()[1]}{STUDENT}")
        gomme("check", *given, "--csv", "class/marks.csv", env={"TEACHERS_TOKEN": "secret"})
    ada, _ = csv.DictReader((top / "marks.csv").read_text("utf-8-sig").splitlines())
    failed = [remark for remark in ada["remarks"].split(" | ") if "statement failed" in remark]
    assert ["the end was reached" in remark for remark in failed] == [True], failed
