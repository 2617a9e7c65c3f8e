"""A notebook is judged by what "Restart and run all" would lead to, and the starter by its own contracts."""

import json
import subprocess
import sys

import pytest
from paths import EXAMPLES
from records import having, leads

import gomme as api

CODE = (EXAMPLES / "reproductions/port.py").read_text("utf-8").replace("Path(__file__).with_name", "Path")
FIRST, SECOND = CODE.replace("\nBELGE = ", "\0BELGE = ").split("\0")


def saved(*cells):
    """A cell is its code, or its code and a tag. A text cell comes first, and counts."""
    pairs = [(cell, []) if isinstance(cell, str) else (cell[0], [cell[1]]) for cell in cells]
    code = [
        {"cell_type": "code", "metadata": {"tags": tags}, "source": it.splitlines(True)} for it, tags in pairs
    ]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "#"}, *code]})


@pytest.fixture
def notebook(gomme, tmp_path):
    def check(*cells):
        (folder := tmp_path / "ödev").mkdir(exist_ok=True)
        (folder / "concepts.json").write_bytes((EXAMPLES / "reproductions/concepts.json").read_bytes())
        (folder / "first.ipynb").write_text(saved(FIRST))
        (folder / "Ders 1.ipynb").write_text(saved(*cells))
        return gomme("check", "ödev/Ders 1.ipynb", "--json", "run.json")

    return check


@pytest.mark.parametrize(
    "cells",
    [
        [
            "%matplotlib inline",
            "pwd",
            "import asyncio\nawait asyncio.sleep(0)\nwords = !echo a\nassert words.s == 'a'",
            ("input()", "skip-execution"),
            f"%%time\n{FIRST}",
            ("1 / 0", "raises-exception"),
            "gom?",
            f"%%time\n{SECOND}",
        ],
        [f"%%writefile mine.py\n{CODE}", "from mine import *\nmain()"],
        [f"%%writefile whole.py\n{CODE}", "%run whole.py"],
        ["%run first.ipynb", SECOND],
        [FIRST, "def ilk_k(scores): return []", FIRST, SECOND],
    ],
    ids=[
        "magics, await and tags",
        "a module that it writes",
        "%run",
        "%run of a notebook",
        "a draft, mended",
    ],
)
def test_it_conforms(notebook, cells):
    done = notebook(*cells)
    assert done.returncode == 0, done.stdout + done.stderr


JUPYTER = {
    "%run of a file that exits": "%run exits.py",
    "%run of a file with a sibling": "%run sub/imports.py\nassert sibling.value == 1",
    "%run of IPython's own syntax": "%run magic.ipy\nassert words.s == 'a'",
    "%cd": "%cd sub\nimport sibling\nopen('sibling.py').close()",
    "%store": "x = 1\n%store x\ndel x\n%store -r x\nassert x == 1",
    "a task": "import asyncio\ntask = asyncio.create_task(asyncio.sleep(0))",
    "the descriptor of standard output": "import os, sys\nos.write(sys.stdout.fileno(), b'x')",
}


def test_what_works_in_jupyter_works_in_every_run(tmp_path):
    (tmp_path / "sub").mkdir()
    files = {"exits.py": "import sys\nsys.exit(0)", "magic.ipy": "words = !echo a"}
    files |= {"sub/imports.py": "import sibling", "sub/sibling.py": "value = 1"}
    cells = [*JUPYTER.values(), "await task\nK = 5"]
    for name, text in {**files, "work.ipynb.json": saved(*cells)}.items():
        (tmp_path / name).write_text(text)
    with api.reproduction(tmp_path / "work.ipynb.json") as subject:
        assert [subject.at(settings).constant("k") for settings in ({}, {"k": 3})] == [5, 3]


def test_a_script_that_nbconvert_exported(tmp_path):
    lines = ["get_ipython().run_line_magic('time', 'BOYUT = 32')", "files = get_ipython().getoutput('ls')"]
    lines += ["get_ipython().system('ls')", "get_ipython().run_cell_magic('time', '', 'K = 5\\n')"]
    (tmp_path / "work.py").write_text("\n".join(lines))
    with api.reproduction(tmp_path / "work.py") as subject:
        assert [subject.at({"k": 3}).constant(name) for name in ("dim", "k")] == [32, 3]


@pytest.mark.parametrize(
    ("cell", "message"),
    [
        ("%tiem 1", "UsageError"),
        ("x = (", "SyntaxError"),
        ("%%time\n1 / 0", "ZeroDivision"),
        ("input()", "waits for"),
    ],
)
def test_an_error_names_its_cell(notebook, cell, message):
    done = notebook("x = 1", cell, CODE)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "Ders 1.ipynb, cell 3, line " in done.stderr
    assert message in done.stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    "later", ["K = 10", "TOHUM, BOYUT = 7, 8", "def belirtecle(text): return text.split()"]
)
def test_a_later_experiment_is_one_finding(notebook, later):
    (lead,) = leads(notebook(CODE, later).json)
    assert lead["failure"]["mistake"] == "assigned-again"
    assert lead["failure"]["cause"].startswith("Cell 3 assigns")


@pytest.mark.slow
def test_a_later_cell_is_not_blamed_for_an_earlier_slip(notebook):
    (lead,) = leads(notebook(CODE.replace("[:K]", "[:5]"), "def aci(a, b, f=aci): return f(a, b)").json)
    assert lead["failure"]["mistake"] == "literal-k"


@pytest.mark.slow
def test_the_shared_notebooks(gomme, shared, tmp_path):
    subprocess.run([sys.executable, shared / "notebooks/make", tmp_path], check=True)
    found = {path.parent.name: gomme("check", path).returncode for path in tmp_path.glob("*/work.ipynb")}
    assert found == dict.fromkeys(["data-beside", "bare-magic", "await", "skipped-cell"], 0) | {
        "misspelt-magic": 2,
        "later-experiment": 1,
    }


@pytest.mark.slow
@pytest.mark.parametrize("name", ["mine.py", "mine.ipynb"])
def test_the_starter_says_what_to_write_first_and_is_never_overwritten(gomme, tmp_path, name):
    assert gomme("lesson", "--starter", name).returncode == 0
    done = gomme("check", name, "--partial", "--json", "run.json")
    assert (done.returncode, having(done.json, "failed"), done.stdout.splitlines()[2]) == (
        1,
        [],
        "Write uretec first.",
    )
    (tmp_path / name).write_text("my work")
    assert (gomme("lesson", "--starter", name).returncode, (tmp_path / name).read_text()) == (2, "my work")


@pytest.mark.slow
def test_the_starter_leads_from_one_function_to_the_next(gomme, tmp_path):
    gomme("lesson", "--starter", "mine.py")
    generator = CODE[CODE.index("def uretec") : CODE.index("def pick")]
    text = (tmp_path / "mine.py").read_text("utf-8").replace("def belge_kur", f"{generator}def belge_kur")
    (tmp_path / "mine.py").write_text(f"from __future__ import annotations\n{text}", "utf-8")
    assert gomme("check", "mine.py").stdout.splitlines()[2] == "Write belge_kur first."
