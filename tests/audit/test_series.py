"""`gomme audit` on several texts at once, and as a pre-commit hook."""

import os
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from paths import ROOT
from texts import fence

READS = (
    fence("python", "print('rows', open('rows.txt').read())\n")
    + fence("text", "rows 123\n")
    + "It has 123 rows.\n"
)


@pytest.fixture
def course(tmp_path):
    for name, rows in {"one": "123", "two": "456"}.items():
        (folder := tmp_path / "course" / name).mkdir(parents=True)
        (folder / "rows.txt").write_text(rows)
        (folder / "text.md").write_text(READS)
    (tmp_path / "course/README.md").write_text("Welcome to 2 lessons.\n")
    return tmp_path / "course"


def test_each_text_runs_in_its_own_folder_and_there_is_one_report(gomme, course, tmp_path):
    done = gomme("audit", "course", "--json", "run.json", "--junit", "run.xml", "--html", "page.html")
    assert (done.returncode, [each["result"] for each in done.json["texts"]]) == (1, ["holds", "differs"])
    assert "Texts: 2 audited, 1 passed over for having no code.\n1 thing needs mending." in done.stdout
    assert ElementTree.parse(tmp_path / "run.xml").getroot().get("failures") == "1"
    assert "rows 456" in (tmp_path / "page.html").read_text("utf-8")


def test_a_text_that_cannot_be_run_stops_no_other_and_sets_the_status(gomme, course):
    (course / "broken.md").write_text(fence("python", "1 / 0\n"))
    done = gomme("audit", "course", "--update-in-place")
    assert (done.returncode, "broken.md, line 2: " in done.stdout) == (2, True)
    assert "rows 456" in (course / "two/text.md").read_text()


def test_texts_are_marked_and_updated_in_place(gomme, course):
    assert gomme("audit", "course/one/text.md", "course/README.md", "--mark-in-place").returncode == 0
    (course / "one/rows.txt").write_text("789")
    assert gomme("audit", "course/one", "--update-in-place", "--strict").returncode == 0
    assert "It has 789<!--" in (course / "one/text.md").read_text()
    assert sorted(os.listdir(course / "one")) == ["rows.txt", "text.md"]
    assert gomme("audit", "course", "--update", "out.md").returncode == 2


@pytest.mark.slow
def test_the_hook_with_pre_commit_itself(course, tmp_path):
    def git(folder, *args):
        subprocess.run(
            ["git", "-c", "user.name=t", "-c", "user.email=t@example.org", *args], cwd=folder, check=True
        )

    hooks = tmp_path / "hooks"
    for name in ("gomme", "steps", "features"):
        shutil.copytree(ROOT / name, hooks / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", ".pre-commit-hooks.yaml"):
        shutil.copy(ROOT / name, hooks)
    for folder in (hooks, course):
        for args in (["init", "-q"], ["add", "."], ["commit", "-qm", "First"]):
            git(folder, *args)
    command = [sys.executable, "-m", "pre_commit", "try-repo", hooks, "gomme-audit", "--all-files"]
    done = subprocess.run(command, cwd=course, capture_output=True, text=True)
    assert (done.returncode, "two/text.md:6: written 'rows 123'" in done.stdout) == (1, True), done.stdout
