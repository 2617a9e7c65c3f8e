"""A user's own scenarios: the example project passes, and each guard can fail."""

import os
import re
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
    assert project(ci="true").splitlines()[-1].startswith("8 passed")


@pytest.mark.slow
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
        "the keyword concept hit is 0.8": "expected 0.8, observed 0.8333",
        "the recall ceiling is at most 0.9": "observed 1.0000",
        "the bm26 recall is 1": "has measured no 'bm26 recall'. The nearest are: bm25 recall",
        "keyword beats bm25 on concept hit": "bm25: payment",
        "bm25 beats keyword on recall": "bm25 does not beat keyword:",
        "bm25 beats keyword on concept hit beyond noise": "such a lead with a chance of 1.000",
        "bm25 beats keyword on concept hit in every tie order": "best keyword concept hit 1.0000",
        'keyword finds "payment" first for the query "q6"': (
            "wanted 'payment' first for the query q6 'do you take a card', but keyword finds tiers payment"
        ),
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


@pytest.mark.slow
@pytest.mark.parametrize(
    ("new", "message"),
    [
        ('"format": 3', "Upgrade gomme"),
        ("<<<<<<<", "cannot be read"),
        ('"format": 2, "queries": {}}\0', "has no queries"),
    ],
)
def test_a_baseline_that_guards_nothing_fails(project, new, message):
    (pinned,) = project.folder.glob("test_search/nothing*.json")
    pinned.write_text(pinned.read_text().replace('"format": 2', new).partition("\0")[0])
    assert message in project("-k", "unnoticed")


@pytest.mark.slow
def test_each_baseline_step_has_its_own_file(project):
    with (project.folder / "search.feature").open("a") as feature:
        feature.write(
            "Given k is 1\nWhen the setups are measured\nThen the figures match the pinned baseline\n"
        )
    assert "pinned the figures in" in project("-k", "unnoticed")
    assert len(list(project.folder.glob("test_search/nothing*.json"))) == 2
    assert "1 passed" in project("-k", "unnoticed")


def test_a_guard_before_any_measuring_says_so(project):
    replace(project.folder / "search.feature", "When the setups are measured", "")
    assert "Put it before the When that is to use it" in project("-k", "unnoticed")


RUN = (
    'Given the judgements "qrels.txt"\nAnd the run "run.txt" called "e"\nWhen the setups are measured\nThen '
)


def ranked(tmp_path, order):
    (tmp_path / "qrels.txt").write_text("q 0 a 2\nq 0 b 2\nq 0 c 1\n")
    (tmp_path / "run.txt").write_text("".join(f"q Q0 {it} {n} {-n} e\n" for n, it in enumerate(order, 1)))


@pytest.mark.slow
def test_a_worse_order_fails_and_a_better_one_is_said_to_be(outcomes, tmp_path):
    guards = ["the e figures match the pinned baseline", "e is not worse than the baseline"]
    scenarios = [
        RUN + guard for guard in [*guards, "the figures are not worse than the baseline by more than 0.2"]
    ]
    ranked(tmp_path, "axbcy")
    assert all("not written under CI" in said for said in outcomes(*scenarios, ci="true"))
    assert not (tmp_path / "test_own").exists()
    assert all(said.count("\n") == 1 and "pinned the figures" in said for said in outcomes(*scenarios))
    ranked(tmp_path, "axycb")
    exact, floor, with_margin = outcomes(*scenarios)
    assert ("differ from" in exact, "e ndcg: " in floor, "before: a x b c y" in floor, with_margin) == (
        True,
        True,
        True,
        "",
    )
    ranked(tmp_path, "abcxy")
    exact, *others = outcomes(*scenarios)
    assert ("moved upwards" in exact, others) == (True, ["", ""])


@pytest.mark.slow
def test_alike_names_get_a_baseline_each_and_a_repeated_name_fails(outcomes, tmp_path):
    ranked(tmp_path, "abcxy")
    steps = RUN + "the figures match the pinned baseline"
    names = "".join(f"\nScenario: {name}\n{steps}" for name in ("ışık", "isik", "isik!", "IŞIK"))
    outline = f"\nScenario Outline: row <n>\n{steps}\nExamples:\n| n |\n| a.b |\n| a-b |"
    outcomes(steps + names + outline)
    assert len(list(tmp_path.glob("test_own/*.json"))) == 7
    assert "also called 's0', and never runs" in outcomes(f"{steps}\nScenario: s0\n{steps}")[0]


def test_a_repeated_name_in_someone_elses_feature_is_their_business(tmp_path):
    (tmp_path / "a.feature").write_text(
        "Feature: f\nScenario: a\nWhen it rains\nScenario: a\nWhen it rains\n"
    )
    (tmp_path / "test_a.py").write_text(
        "from pytest_bdd import *\nscenarios('a.feature')\nwhen('it rains')(lambda: 0)"
    )
    assert (
        subprocess.run(
            [sys.executable, "-m", "pytest", "-pgomme.steps"], cwd=tmp_path, capture_output=True
        ).returncode
        == 0
    )


@pytest.mark.slow
def test_notes_are_shown_although_all_passes(project):
    with (project.folder / "questions.csv").open("a") as questions:
        questions.write("q9,is it raining,weather,other\n")
    said = project()
    assert "Queries left out, with a concept that no document has (1): q9." in said
    assert "passed" in said.splitlines()[-1]


@pytest.mark.slow
def test_bounds_agree_with_equality_and_queries_may_hold_quotes(outcomes, tmp_path):
    (tmp_path / "c.csv").write_text('id,text,concept\na,"say ""su""",x\nb,vana,x\nc,form,x\n')
    given = (
        'Given the corpus "c.csv"\nAnd the queries "c.csv"\nAnd k is 2\nWhen the setups are measured\nThen '
    )
    steps = [
        f"the bm25 recall is {it}" for it in ("0.6667", "at least 0.6667", "at most 0.6667", "at least 0.7")
    ]
    found = outcomes(*(given + step for step in [*steps, 'bm25 finds "a" first for the query "say "su""']))
    assert [bool(said) for said in found] == [False, False, False, True, False]


@pytest.mark.slow
def test_an_outline_embeds_the_corpus_once(outcomes, tmp_path):
    (tmp_path / "c.csv").write_text("id,text,concept\na,su,x\nb,vana,x\n")
    (tmp_path / "conftest.py").write_text(
        "import pytest\n@pytest.fixture\ndef gomme_options():\n"
        "    def embed(texts):\n        with open('calls', 'a') as log: log.write('x')\n"
        "        return [[len(text), 1] for text in texts]\n"
        "    return {'corpus': 'c.csv', 'queries': 'c.csv', 'embedders': {'e': embed}}"
    )
    step = "When the setups are measured\nThen e costs at most 4 embedding calls"
    assert outcomes(*(f"Given k is {k}\n{step}" for k in (1, 2, 3))) == [""] * 3
    assert (tmp_path / "calls").read_text() == "x"


def pinned_not_worse(project):
    feature = project.folder / "search.feature"
    scenario = "Scenario: kept\nWhen the setups are measured\nThen bm25 is not worse than the baseline\n"
    feature.write_text(feature.read_text().partition("Scenario")[0] + scenario)
    project("-k", "kept")
    return project.folder / "questions.csv"


@pytest.mark.slow
def test_a_new_query_gets_a_note_and_hides_no_fall_and_a_lost_one_fails(project):
    queries = pinned_not_worse(project)
    before = queries.read_text()
    queries.write_text(before + "q9,a burst pipe,leak,faults\n")
    said = project("-k", "kept")
    assert ("1 passed" in said, "--force-regen:\n  bm25: new queries q9" in said) == (True, True)
    replace(project.folder / "articles.csv", "water runs from a pipe, a valve or the street", "it drips")
    said = project("-k", "kept", ci="true")
    assert (said.count("bm25 recall: 1.0 -> 0.833333"), "worst bm25" in said) == (1, False)
    queries.write_text("".join(before.splitlines(True)[:-1]))
    assert re.search(r"gone queries q6\nbm25:\n.*\n  q1 ", project("-k", "kept"))


@pytest.mark.slow
def test_other_judgements_are_not_called_worse_results(project):
    replace(pinned_not_worse(project), "street,leak", "street,swap")
    said = project("-k", "kept")
    assert ("for q1, so the judgements changed" in said, "worse than kept" in said, "before:" in said) == (
        True,
        False,
        False,
    )
