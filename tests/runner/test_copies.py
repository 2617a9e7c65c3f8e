"""One plain run happens in place, and every further run in a copy. Nothing is lost, and nothing is undone."""

import json
import os
import re
import shutil
import subprocess
import sys

import pytest
from files import contents
from paths import EXAMPLES
from records import having

import gomme as api
from gomme.runner.copies import MOST_BYTES, MOST_FILES
from gomme.spec.outcomes import NoAnswer

CODE = (EXAMPLES / "reproductions/port.py").read_text("utf-8")
HABITS = {
    "a folder made anew": "shutil.rmtree('out'); os.mkdir('out'); Path('out/k').write_text(str(K))",
    "a folder rotated": "os.rename('out', 'out.bak'); os.mkdir('out'); Path('out/k').write_text(str(K))",
    "a plain mkdir and remove": "os.mkdir('new'); os.remove('out/notes.txt')",
    "native code": "import polars; polars.DataFrame({'k': [K]}).write_csv('k.csv')",
    "at exit": "import atexit; atexit.register(lambda: Path('last.txt').write_text(str(K)))",
    "a subprocess": 'subprocess.run([sys.executable, \'-c\', f\'open("log", "a").write("{K}")\'])',
    "a log of every call": "log = open('log', 'a'); f = belirtecle\n"
    "belirtecle = lambda text: log.write('.') and f(text)\nbelirtecle('')",
    "beside the file, and above it": "Path(__file__).with_name('k').write_text(str(K))\n"
    "open('../k', 'a').write('.')",
    "a whole path": "open(os.environ['ELSEWHERE'] + '/k', 'a').write(str(K))",
    "data above it": "assert open('../data.txt').read() == open('../more/data.txt').read() == 'data'",
    "its own output": "sys.stdout = open(sys.stdout.fileno(), 'w', encoding='utf-8'); print('again')",
}


@pytest.fixture
def course(tmp_path, monkeypatch):
    """Lays out a course's folder with a script in it, and goes there."""

    def lay_out(habit, name="course"):
        work = tmp_path / name / "work"
        for file in ("out/notes.txt", "../data.txt", "../more/data.txt"):
            (work / file).parent.mkdir(parents=True, exist_ok=True)
            (work / file).write_text("data")
        shutil.copy(EXAMPLES / "reproductions/concepts.json", work)
        (work / "mine.py").write_text(f"{CODE}import os, shutil, subprocess, sys\n{habit}\n", "utf-8")
        monkeypatch.chdir(work)
        monkeypatch.setenv("ELSEWHERE", str(work.parent / "more"))
        return work

    return lay_out


def results(subject, **settings):
    return len(subject.at(settings).search("keyword", "vana")["documents"])


@pytest.mark.parametrize("habit", HABITS.values(), ids=HABITS)
def test_the_folder_is_as_one_plain_run_leaves_it(course, habit):
    plain = course(habit, "plain")
    subprocess.run([sys.executable, "mine.py"], check=True, capture_output=True)
    checked = course(habit)
    with api.reproduction("mine.py") as subject:
        assert [results(subject), results(subject, k=3), results(subject.elsewhere())] == [5, 3, 5]
        assert "0.4600" in subject.at({}).printout()
    assert contents(checked.parent) == contents(plain.parent)


def test_a_crash_leaves_what_python_would(course):
    work = course(
        "import atexit; atexit.register(os.mkdir, 'left'); log = open('log', 'w'); log.write('x'); 1 / 0"
    )
    with api.reproduction("mine.py") as subject, pytest.raises(api.GommeError, match="ZeroDivisionError"):
        results(subject)
    assert ((work / "left").is_dir(), (work / "log").read_text()) == (True, "x")


def test_what_others_write_meanwhile_is_kept(course):
    work = course("open('log', 'a').write('run ')")
    with api.reproduction("mine.py") as one, api.reproduction("mine.py") as other:
        for k in (2, 3):
            assert results(one, k=k) == results(other, k=k) == k
            with open("log", "a") as log:
                log.write("mine ")
    assert (work / "log").read_text() == "run run mine mine "


def test_a_large_folder_is_not_copied_and_what_is_used_of_it_still_works(course):
    work = course("assert open('z/big').read(1) == '\\0' and open(f'many/{299}').read() == ''")
    for name in ("many", "z"):
        (work / name).mkdir()
    for number in range(MOST_FILES + 100):
        (work / f"many/{number}").touch()
    with open(work / "z/big", "wb") as big:
        big.truncate(2 * MOST_BYTES)
    with api.reproduction("mine.py") as subject:
        assert results(subject, k=3) == 3
        copied = [*os.walk(subject.plan.scratch), *os.walk(subject.plan.snapshot)]
        files = [os.path.join(folder, name) for folder, _, names in copied for name in names]
        files = [file for file in files if not os.path.islink(file)]
        assert sum(map(os.path.getsize, files)) < MOST_BYTES
        assert sum("many" in file for file in files) <= 3 * MOST_FILES


def test_a_write_that_only_another_k_makes_is_refused_and_costs_only_its_statement(course):
    work = course("K == 3 and os.remove(os.environ['ELSEWHERE'] + '/data.txt')\nprint('after it')")
    with api.reproduction("mine.py") as subject:
        assert "after it" in subject.at({"k": 3}).printout()
    assert (work.parent / "more/data.txt").exists()


def test_an_error_that_only_another_k_raises_is_still_the_programs(course):
    course("print([1, 2, 3, 4, 5, 6][K])")
    with api.reproduction("mine.py") as subject, pytest.raises(NoAnswer, match="IndexError"):
        subject.at({"k": 12}).printout()


def test_what_cannot_be_made_in_a_copy_is_not_checked(course, gomme, tmp_path):
    shutil.copytree(course(""), tmp_path, dirs_exist_ok=True)
    picky = "import os\nBELGE = [document(number + 0 // ('copy-' not in os.getcwd()))"
    (tmp_path / "mine.py").write_text(CODE.replace("BELGE = [document(number)", picky), "utf-8")
    record = gomme("check", "mine.py", "--json", "run.json").json
    assert (record["result"], record["divergences"]) == ("incomplete", [])
    assert all("does not work in a copy" in each["reason"] for each in having(record, "not checked"))
    assert {"generator", "tokens"} <= {each["stage"] for each in having(record, "passed")}


def test_in_a_class_a_submission_changes_no_neighbour(gomme, tmp_path):
    (tmp_path / "big.bin").write_bytes(before := b"x" * 1_900_000)
    (tmp_path / "a.py").write_text(
        "assert open('big.bin').read(1) == 'x'\nopen('big.bin', 'w').write('')\n1 / 0"
    )
    gomme("check", "a.py", "--csv", "marks.csv")
    assert re.findall(r"\w+Error", (tmp_path / "marks.csv").read_text("utf-8")) == ["ZeroDivisionError"]
    assert (tmp_path / "big.bin").read_bytes() == before


@pytest.mark.parametrize("method", ["fork", "spawn", "forkserver"])
def test_a_process_pool_follows_the_constants_and_needs_no_network(course, method):
    work = course("")
    pooled = f"""if __name__ == "__main__":
    import multiprocessing
    multiprocessing.set_start_method("{method}")
    with multiprocessing.Pool(1) as pool:
        VEKTOR = pool.map(gom, [metin(each) for each in BELGE])
"""
    (work / "mine.py").write_text(
        CODE.replace("VEKTOR = [gom(metin(each)) for each in BELGE]\n", pooled), "utf-8"
    )
    with api.reproduction("mine.py") as subject:
        assert subject.elsewhere().at({}).vectors() == subject.at({}).vectors()
        assert len(subject.at({"dim": 8}).vectors()[0]) == 8


def test_a_notebooks_shell_commands_work_in_each_copy(course):
    work = course("")
    sources = ["!mkdir made && echo a >> made/log", "open('made/log').read()\nK = 5"]
    cells = [{"cell_type": "code", "source": source} for source in sources]
    (work / "mine.ipynb").write_text(json.dumps({"cells": cells}))
    with api.reproduction("mine.ipynb") as subject:
        assert subject.at({"k": 3}).constant("k") == 3
    assert (work / "made/log").read_text() == "a\n"
