"""A user's own scenarios: the example project passes, and each guard can fail."""

import os
import shutil
import subprocess
import sys

import pytest
from paths import EXAMPLES


@pytest.fixture
def project(tmp_path):
    folder = shutil.copytree(EXAMPLES / "helpdesk", tmp_path / "helpdesk")

    def run(*args, ci=""):
        command = [sys.executable, "-m", "pytest", "-q", folder, *args]
        return subprocess.run(
            command, env=os.environ | {"CI": ci}, capture_output=True, encoding="utf-8"
        ).stdout

    run.folder = folder
    return run


def replace(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_the_example_passes_with_its_committed_baseline(project):
    assert project(ci="true").splitlines()[-1].startswith("7 passed")


def test_a_regression_names_its_queries_and_is_not_pinned_under_ci(project):
    replace(project.folder / "articles.csv", "water runs from a pipe, a valve or the street", "it drips")
    said = project("-k", "unnoticed")
    assert "bm25 recall: 1.0 -> 0.833333" in said
    assert "q1 'water is running down the street': precision 0.50 -> 0.00" in said
    assert "before: leak reading\n    now: reading tiers" in said
    assert "not regenerated under CI" in project("-k", "unnoticed", "--regen-all", ci="true")
    assert "1 failed" in project("-k", "unnoticed", "--force-regen")
    assert "1 passed" in project("-k", "unnoticed")


def test_each_guard_can_fail(project):
    complaints = {
        "the keyword concept hit is at least 0.9": "q6 'do you take a card': 0.00, finds tiers payment",
        "the keyword concept hit is at least 0.84 in every tie order": "worst keyword concept hit:",
        "the recall ceiling is at most 0.9": "observed 1.0000",
        "the bm26 recall is 1": "has measured no 'bm26 recall'. The nearest are: bm25 recall",
        "keyword beats bm25 on concept hit": "bm25: payment",
        "bm25 beats keyword on recall": "bm25 does not beat keyword:",
        "bm25 beats keyword on concept hit beyond noise": "the interval of the difference begins at -0.2618",
        "bm25 beats keyword on concept hit in every tie order": "best keyword concept hit 1.0000",
        'keyword finds "payment" first for the query "q6"': "keyword finds tiers payment",
        'keyword finds "leak" for the query "q7"': "no measured query has the id or text 'q7'",
        "bm25 costs at most 35 comparisons": "bm25 costs 36 comparisons",
        "titles costs at most 35 comparisons": "cannot be counted",
    }
    feature = project.folder / "search.feature"
    scenarios = [
        f"Scenario: {n}\nWhen the setups are measured\nThen {step}\n" for n, step in enumerate(complaints)
    ]
    feature.write_text(feature.read_text().partition("Scenario")[0] + "".join(scenarios))
    said = project()
    assert f"{len(complaints)} failed, 2 passed" in said
    assert [complaint for complaint in complaints.values() if complaint not in said] == []


@pytest.mark.parametrize(
    ("new", "message"), [('"format": 2', "Upgrade gomme"), ("<<<<<<<", "cannot be read")]
)
def test_a_baseline_that_cannot_be_read_fails(project, new, message):
    replace(project.folder / "test_search" / "nothing_moves_unnoticed.json", '"format": 1', new)
    assert message in project("-k", "unnoticed")


def test_each_baseline_step_has_its_own_file(project):
    with (project.folder / "search.feature").open("a") as feature:
        feature.write(
            "Given k is 1\nWhen the setups are measured\nThen the figures match the pinned baseline\n"
        )
    assert "nothing_moves_unnoticed_2.json" in project("-k", "unnoticed")
    assert "1 passed" in project("-k", "unnoticed")


def test_a_guard_before_any_measuring_says_so(project):
    replace(project.folder / "search.feature", "When the setups are measured", "")
    assert "Put it before the When that is to use it" in project("-k", "unnoticed")
