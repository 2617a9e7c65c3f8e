"""`gomme verify` and `gomme lesson`, as a user runs them."""

import json
import os
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from counts import without_counts
from records import having

from gomme.lesson.calls import Calls
from gomme.lesson.catalogue import RULES
from gomme.lesson.tolerance import first_difference
from gomme.reference.lesson import Lesson
from gomme.reference.printout import printout


def test_a_whole_run(gomme, tmp_path, file_regression):
    done = gomme("verify", "--json", "run.json", "--junit", "run.xml")
    record = done.json
    assert (done.returncode, done.stderr, record["format"], record["result"]) == (0, "", 1, "holds")
    assert len(done.stdout.splitlines()) <= 60
    assert max(map(len, done.stdout.splitlines())) <= 80
    file_regression.check(without_counts(done.stdout), "utf-8", basename="brief")
    assert f"Scenarios: {len(record['scenarios'])} passed" in done.stdout
    topics = [scenario["topic"] for scenario in record["scenarios"]]
    shares = [f"{topics.count(rule)}/{topics.count(rule)}" for rule in RULES]
    assert re.findall(r"\d+/\d+$", done.stdout, re.M) == shares
    assert [rule["id"] for rule in record["rules"]] == list(RULES)
    assert {scenario["status"] for scenario in record["scenarios"]} == {"passed"}
    tags = {scenario["name"]: scenario["tags"] for scenario in record["scenarios"]}
    assert "GM2" in tags["shared tokens across 20 concepts is 0"]
    assert "GM8" in tags["class hit 1.0000 while concept hit 0.5000"]
    assert all(any(step["checks"] for step in scenario["steps"]) for scenario in record["scenarios"])
    assert ElementTree.parse(tmp_path / "run.xml").getroot().get("tests") == str(len(record["scenarios"]))
    assert {path.name for path in tmp_path.iterdir() if "brief" not in path.name} <= {
        "run.json",
        "run.xml",
        "test_verify",
    }


@pytest.mark.slow
def test_the_verdicts_are_those_of_the_shared_list(gomme, shared):
    rows = re.findall(
        r"^\| ([a-z-]+) \| ([\d, ]+) \| .+? \| (\w+) \|", (shared / "claims.md").read_text("utf-8"), re.M
    )
    claims = gomme("verify", "--json", "run.json").json["claims"]
    ours = {(claim["id"], ", ".join(map(str, claim["lines"])), claim["verdict"]) for claim in claims}
    assert len(rows) == 26
    assert set(rows) <= ours


@pytest.mark.parametrize(
    ("args", "topics"),
    [
        (["--rule", "GM1"], {"GM1"}),
        (["--rule", "gm5,GM10"], {"GM5", "GM10"}),
        (["--claim", "cost", "--rule", "GM9"], {"cost", "GM9"}),
    ],
)
def test_a_selection(gomme, args, topics):
    done = gomme("verify", *args, "--json", "run.json")
    assert (done.returncode, {scenario["topic"] for scenario in done.json["scenarios"]}) == (0, topics)


def test_a_claim_is_shown_in_full(gomme, file_regression):
    file_regression.check(gomme("verify", "--claim", "gap-is-due-to-k").stdout, "utf-8", basename="claim")


@pytest.mark.slow
def test_verbose_shows_every_rules_scenario_and_every_claim(gomme):
    done = gomme("verify", "--verbose", "--json", "run.json")
    names = [each["name"] for each in done.json["scenarios"] if each["topic"] in RULES]
    assert [
        name for name in names + [it["id"] for it in done.json["claims"]] if name not in done.stdout
    ] == []


@pytest.mark.slow
def test_five_hundred_seeds(gomme):
    spread = gomme("verify", "--rule", "GM9", "--seeds", "500", "--json", "run.json").json["seeds"]["figures"]
    for name, (mean, low, high) in {
        "keyword precision": (0.0901, 0.045, 0.150),
        "embedding precision": (0.4969, 0.400, 0.595),
        "embedding recall": (0.2350, 0.185, 0.282),
        "embedding concept hit": (0.6009, 0.350, 0.825),
        "embedding class hit": (0.9725, 0.875, 1.000),
    }.items():
        assert [round(spread[name][key], 4 if key == "mean" else 3) for key in ("mean", "low", "high")] == [
            mean,
            low,
            high,
        ]


def test_the_users_pytest_set_up_has_no_effect(gomme, tmp_path):
    for name in ("conftest.py", "evil.py"):
        (tmp_path / name).write_text("raise SystemExit(9)")
    (tmp_path / "pytest.ini").write_text("[pytest]\naddopts = --nonsense")
    env = {"PYTEST_ADDOPTS": "-k nothing", "PYTEST_PLUGINS": "evil", "FORCE_COLOR": "1"}
    done = gomme("verify", "--rule", "GM9", env=env)
    assert (done.returncode, len(os.listdir(tmp_path))) == (0, 3)
    assert "\x1b[32m" in done.stdout


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("recall is 0.4869", "recall is 0.4870"),
        ("When the lesson is measured", "When pigs fly"),
        ("@refuted", "@holds"),
        ("@refuted", "@uncheckable"),
        ("at least | 0.9", "at least | 0.4"),
    ],
)
def test_a_failed_scenario_exits_1_and_withholds_the_verdict(gomme, changed, old, new):
    env = changed("features/claims/14-gap-is-due-to-k.feature", old, new)
    done = gomme("verify", "--claim", "gap-is-due-to-k", "--json", "run.json", env=env)
    assert (done.returncode, done.json["claims"][0]["verdict"], len(having(done.json, "failed"))) == (
        1,
        None,
        1,
    )


def test_a_claim_without_a_criterion_gets_no_verdict(gomme, changed):
    env = changed("features/claims/27-other-courses.feature", "@uncheckable", "@holds")
    done = gomme("verify", "--claim", "other-courses", "--json", "run.json", env=env)
    assert (done.returncode, done.json["result"], done.json["claims"][0]["verdict"]) == (1, "differs", None)


@pytest.mark.slow
def test_a_failure_is_shown_in_full_without_verbose(gomme, changed):
    done = gomme("verify", "--json", "run.json", env=changed("reference/tokens.py", ".lower()", ""))
    failures = [scenario["failure"] for scenario in having(done.json, "failed")]
    assert done.returncode == 1
    assert len(failures) > 1
    assert all(each["call"] in done.stdout and each["observed"] in done.stdout for each in failures)


@pytest.mark.slow
def test_the_cases_are_requests_that_a_port_can_answer(gomme, port, tmp_path):
    """They go to the JavaScript example as they are, with nothing of gomme's in between."""
    port(file="port.js")
    assert gomme("lesson", "--cases", "cases.jsonl").returncode == 0
    cases = [json.loads(line) for line in (tmp_path / "cases.jsonl").read_text().splitlines()]
    requests = "".join(json.dumps(case["request"]) + "\n" for case in cases)
    replies = subprocess.check_output(["node", "port.js"], cwd=tmp_path, input=requests.encode()).splitlines()
    assert {case["rule"] for case in cases} == {None, *RULES}
    assert {case["request"]["call"] for case in cases} == {
        "hello",
        *(name for name in vars(Calls) if name[0] != "_"),
    }
    for case, reply in zip(cases, map(json.loads, replies), strict=True):
        assert reply["id"] == case["request"]["id"]
        assert not first_difference(case["expected"], reply["result"], case["tolerance"]), case["scenario"]


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("verify --rule GM11", "there is no rule 'GM11'. The rules are GM1"),
        ("verify --claim gap-due-to-k", "Did you mean gap-is-due-to-k?"),
        ("verify --seeds 0", "--seeds"),
        ("verify --json nowhere/run.json", "Create its folder first"),
        ("verify --junit .", "Name a file"),
        ("verify --json a --junit a", "also another report"),
        ("lesson --cases a --k 3", "--cases alone"),
        ("lesson --k 0", "--k"),
        ("lesson --dim 0", "--dim"),
        ("lesson --seed x", "--seed"),
        ("nonsense", "No such command"),
    ],
)
def test_what_cannot_be_run_exits_2_with_one_line(gomme, args, message):
    done = gomme(*args.split())
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert message in done.stderr


def test_lesson_prints_the_printout(gomme):
    assert gomme("lesson", "--seed", "-7", "--dim", "8", "--k", "3").stdout == printout(Lesson(-7, 8, 3))


@pytest.mark.parametrize("flag", ["--help", "--version"])
def test_help_and_version_import_nothing_heavy(flag):
    done = subprocess.run(
        [sys.executable, "-Ximporttime", "-m", "gomme", flag], capture_output=True, text=True
    )
    assert (done.returncode, "gomme" in done.stdout) == (0, True)
    assert not re.search(r"\| +(numpy|pytest|jinja2)$", done.stderr, re.M)


def test_other_constants_move_verdicts_and_run_no_pinned_figure(gomme):
    done = gomme("verify", "--dim", "8", "--seed", "0", "--k", "10", "--json", "run.json")
    claims = {claim["id"]: claim for claim in done.json["claims"]}
    assert (done.returncode, done.json["rules"], claims["projection-compresses"]["verdict"]) == (
        0,
        [],
        "holds",
    )
    assert all("criterion" in scenario["tags"] for scenario in done.json["scenarios"])
    assert "The pinned figures do not apply" in done.words


@pytest.mark.parametrize(
    ("old", "new", "claim"),
    [
        ("found[0].concept.class_ == query.concept.class_", "False", "class-hit-perfect"),
        ("found[0].concept == query.concept", "True", "concept-hit-half"),
        ("min(k, relevant(query, corpus))", "1", "recall-ceiling"),
        ("relevant(query, found) / k", "1", "precision-fourfold"),
    ],
)
def test_the_claims_call_the_reference(gomme, changed, old, new, claim):
    done = gomme(
        "verify", "--claim", claim, "--json", "a.json", env=changed("reference/measures.py", old, new)
    )
    assert (done.returncode, done.json["claims"][0]["verdict"]) == (1, None)
