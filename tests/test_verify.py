"""`gomme verify` and `gomme lesson`, as a user runs them."""

import os
import re
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from paths import ROOT

from gomme.lesson.printout import printout
from gomme.lesson.world import World
from gomme.spec.catalogue import FEATURES, RULES


def test_a_whole_run(gomme, tmp_path):
    done = gomme("verify", "--json", "run.json", "--junit", "run.xml")
    record = done.json
    assert (done.returncode, done.stderr, record["format"], record["result"]) == (0, "", 1, "holds")
    assert max(map(len, done.stdout.splitlines())) <= 80
    assert "\x1b" not in done.stdout
    assert [rule["id"] for rule in record["rules"]] == list(RULES)
    assert {scenario["status"] for scenario in record["scenarios"]} == {"passed"}
    tags = {scenario["name"]: scenario["tags"] for scenario in record["scenarios"]}
    assert "GM2" in tags["shared tokens across 20 concepts is 0"]
    assert "GM8" in tags["class hit 1.0000 while concept hit 0.5000"]
    assert all(any(step["checks"] for step in scenario["steps"]) for scenario in record["scenarios"])
    assert ElementTree.parse(tmp_path / "run.xml").getroot().get("tests") == str(len(record["scenarios"]))
    assert sorted(os.listdir(tmp_path)) == ["run.json", "run.xml"]


def test_the_verdicts_are_those_of_the_shared_list(gomme, shared):
    rows = re.findall(
        r"^\| ([a-z-]+) \| [\d, ]+ \| .+? \| (\w+) \|", (shared / "claims.md").read_text("utf-8"), re.M
    )
    ours = {claim["id"]: claim["verdict"] for claim in gomme("verify", "--json", "run.json").json["claims"]}
    assert len(rows) == 25
    assert {name: ours[name] for name, _ in rows} == dict(rows)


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


def test_a_claim_is_shown_in_full(gomme):
    done = gomme("verify", "--claim", "gap-is-due-to-k")
    assert "Given an embedder that counts occurrences" in done.words
    assert "Then the embedding recall is 0.4869 measured 0.4869" in done.words


def test_five_hundred_seeds(gomme):
    words = gomme("verify", "--rule", "GM9", "--seeds", "500").words
    assert "keyword precision 0.1200 0.0901 0.045-0.150" in words
    assert "embedding precision 0.4600 0.4969 0.400-0.595" in words
    assert "embedding recall 0.2223 0.2350 0.185-0.282" in words
    assert "embedding concept hit 0.5000 0.6009 0.350-0.825" in words
    assert "embedding class hit 1.0000 0.9725 0.875-1.000" in words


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
    [("recall is 0.4869", "recall is 0.4870"), ("When the lesson is measured", "When pigs fly")],
)
def test_a_failed_scenario_exits_1_and_withholds_the_verdict(gomme, tmp_path, old, new):
    shutil.copytree(ROOT / "gomme", tmp_path / "copy/gomme")
    shutil.copytree(ROOT / "steps", tmp_path / "copy/gomme/steps")
    claim = shutil.copytree(FEATURES, tmp_path / "copy/gomme/features") / "claims/14-gap-is-due-to-k.feature"
    claim.write_text(claim.read_text("utf-8").replace(old, new, 1), "utf-8")
    done = gomme("verify", "--claim", "gap-is-due-to-k", "--json", "run.json", env={"PYTHONPATH": "copy"})
    assert (done.returncode, done.json["claims"][0]["verdict"]) == (1, None)
    assert done.json["scenarios"][0]["steps"][-1]["status"] == "not checked"
    assert "1 scenario did not pass. That is a fault here, not in the lesson." in done.words


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("verify --rule GM11", "there is no rule 'gm11'. The rules are GM1"),
        ("verify --claim gap-due-to-k", "Did you mean gap-is-due-to-k?"),
        ("verify --seeds 0", "--seeds"),
        ("verify --json nowhere/run.json", "Create its folder first"),
        ("verify --junit .", "Name a file"),
        ("verify --json a --junit a", "also another report"),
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
    assert gomme("lesson", "--seed", "-7", "--dim", "8", "--k", "3").stdout == printout(World(-7, 8, 3))


@pytest.mark.parametrize("flag", ["--help", "--version"])
def test_help_and_version_import_nothing_heavy(flag):
    done = subprocess.run(
        [sys.executable, "-Ximporttime", "-m", "gomme", flag], capture_output=True, text=True
    )
    assert (done.returncode, "gomme" in done.stdout) == (0, True)
    assert not re.search(r"\| +(numpy|pytest|jinja2)$", done.stderr, re.M)
