"""No output option loses somebody's work, and every one may replace an earlier report."""

import json

import pytest
from paths import EXAMPLES

from gomme import GommeError
from gomme.writing import write

HELPDESK = ["--corpus", EXAMPLES / "helpdesk/articles.csv", "--queries", EXAMPLES / "helpdesk/questions.csv"]


@pytest.mark.parametrize(
    "args",
    [
        ["check", "--csv", "my work.py", "b.py"],
        ["check", "--html", "my work.py", "b.py"],
        ["check", "--command", "python 'my work.py'", "--json", "my work.py"],
        ["lesson", "--cases", "my work.py"],
        ["lesson", "--starter", "my work.py"],
        ["verify", "--junit", "my work.py"],
        ["audit", "b.md", "--update", "my work.py"],
        ["measure", *HELPDESK, "--write-run", "bm25=my work.py"],
    ],
    ids=lambda args: " ".join(map(str, args[:2])),
)
def test_work_is_refused_before_anything_runs(gomme, tmp_path, args):
    for name in ("my work.py", "b.py", "b.md"):
        (tmp_path / name).write_text("open('ran', 'w')")
    done = gomme(*args)
    assert (done.returncode, done.stdout, "cannot write my work.py" in done.stderr) == (2, "", True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["open('ran', 'w')"] * 3


def test_a_read_only_file_is_refused(gomme, tmp_path):
    (tmp_path / "run.xml").touch(0o444)
    done = gomme("verify", "--junit", "run.xml")
    assert (done.returncode, "read-only" in done.stderr) == (2, True)


@pytest.mark.slow
@pytest.mark.parametrize(
    "args",
    [
        ["check", "a.py", "--json", "run.json", "--junit", "run.xml", "--html", "page.html", "--rule", "GM9"],
        ["check", "a.py", "--csv", "notlar.csv", "--feedback", "pages", "--locale", "tr"],
        ["measure", *HELPDESK, "--json", "figures.json", "--write-run", "bm25=run.txt"],
        ["lesson", "--cases", "cases.jsonl"],
        ["lesson", "--export", "data"],
    ],
    ids=lambda args: " ".join(map(str, args[:3:2])),
)
def test_an_earlier_report_is_replaced(gomme, tmp_path, args):
    (tmp_path / "a.py").touch()
    first, second = gomme(*args), gomme(*args)
    assert (first.returncode < 2, second.returncode, second.stderr) == (True, first.returncode, "")


@pytest.mark.parametrize(
    "text",
    [
        "q1 Q0 d1 1 2 mine\nq1 Q0 d2 2 1 mine\n",
        json.dumps({"command": "verify", "subject": "mine"}, indent=1),
        '<!doctype html>\n<html lang="en">\n<p>Notes, not written by gomme',
    ],
    ids=["run", "json", "page"],
)
def test_a_report_replaces_only_what_gomme_has_signed(gomme, tmp_path, text):
    (tmp_path / "mine.txt").write_text(text)
    assert gomme("verify", "--rule", "GM9", "--json", "mine.txt").returncode == 2
    assert (tmp_path / "mine.txt").read_text() == text


@pytest.mark.parametrize(
    ("args", "name"),
    [
        (["measure", *HELPDESK, "--write-run", "bm25=run.txt"], "run.txt"),
        (["check", "a.py", "--csv", "marks.csv"], "marks.csv"),
        (["audit", "a.md", "--mark", "notes.md"], "notes.md"),
    ],
    ids=["run", "marks", "text"],
)
def test_what_people_edit_is_kept_before_it_is_replaced(gomme, tmp_path, args, name):
    (tmp_path / "a.py").touch()
    (tmp_path / "a.md").write_text("```python\nprint(1)\n```\n")
    for number, edit in enumerate(["# My own words", "and other ones"], 1):
        (tmp_path / name).write_text(edit)
        kept = name.replace(".", f".{number}.")
        assert f"is kept as {kept}" in gomme(*args).stdout
        assert (tmp_path / kept).read_text() == edit != (tmp_path / name).read_text()
    assert "is kept" not in gomme(*args).stdout


def test_a_text_that_is_saved_during_its_audit_is_left_alone(tmp_path):
    (text := tmp_path / "a.md").write_text("as read")
    write(text, b"marked", unless_changed_from=b"as read")
    text.write_text("edited")
    with pytest.raises(GommeError, match="has changed since it was read"):
        write(text, b"marked again", unless_changed_from=b"marked")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["edited"]
