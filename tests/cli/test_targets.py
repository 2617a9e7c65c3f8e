"""No output option replaces somebody's work, and every one may replace an earlier report."""

import pytest
from paths import EXAMPLES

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
        ["audit", "b.py", "--update", "my work.py"],
        ["measure", *HELPDESK, "--write-run", "bm25=my work.py"],
    ],
    ids=lambda args: " ".join(map(str, args[:2])),
)
def test_work_is_refused_before_anything_runs(gomme, tmp_path, args):
    for name in ("my work.py", "b.py"):
        (tmp_path / name).write_text("open('ran', 'w')")
    done = gomme(*args)
    assert (done.returncode, done.stdout, "cannot write my work.py" in done.stderr) == (2, "", True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["open('ran', 'w')"] * 2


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
