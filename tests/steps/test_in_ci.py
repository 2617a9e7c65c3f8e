"""Guards in a user's CI: none is green by accident, and each failure speaks of steps and of their code."""

import ast
import importlib
import re
import sys

import pytest
from paths import ROOT

CONFTEST = """
import pytest
from pytest_bdd import given, then, when

INDEX = ["a"]

def broken(text, k):
    return {"su": ["a"]}[text]

def mine(text, k):
    return [(name, 1.0) for name in INDEX]

@pytest.fixture
def gomme_options(request):
    searches = {"mine": mine} if "own" in request.node.name else {"mine": mine, "broken": broken}
    return {"searches": searches}

@when("it rains")
def rain(): pass

@when("the index is emptied")
def empty(): INDEX.clear()

@then("all were measured at 1")
def at_1(measurement): assert ([*measurement.setups], measurement.k) == (["keyword", "bm25", "mine"], 1)

@then("all were measured at 2")
def at_2(measurement): assert measurement.as_dict()["k"] == 2
"""
FILES = 'Given the corpus "c.csv"\nAnd the queries "q.csv"\n'
WHEN = "When the setups are measured\n"
FOUND = 'Then mine finds "a" for the query "q1"\n'


@pytest.fixture
def files(tmp_path):
    (tmp_path / "c.csv").write_text("id,text,concept\na,su,x\nb,vana,y\n")
    (tmp_path / "q.csv").write_text("id,text,concept\nq1,su,x\nq2,boru,y\n")
    (tmp_path / "old.csv").write_bytes("id,text,concept\na,ışık,x\n".encode("cp1254"))
    (tmp_path / "conftest.py").write_text(CONFTEST)


@pytest.mark.slow
def test_what_a_user_is_told(outcomes, files):
    expected = {
        FILES + WHEN: "has no Then, and so checks nothing",
        FILES + WHEN + FOUND: "",
        FILES + 'And the model "./no-such-folder"\n' + WHEN + FOUND: "",
        FILES + 'And the run "absent.txt"\n' + WHEN + FOUND: "absent.txt",
        "When it rains": "",
        FILES + WHEN + "Then the broken recall is 1": "The search broken raised this on the query q2, 'boru'",
        FILES + WHEN + "Then all were measured at 1": "KeyError: 'boru'",
        FILES
        + WHEN
        + 'Then mine finds "b" for the query "q2"': "wanted 'b' among the first 5 for the query q2",
        FILES
        + "And the lowest relevant grade is 2\n"
        + WHEN
        + FOUND: 'Give `Given the judgements "FILE"` too',
        FILES.replace("c.csv", "old.csv") + WHEN + FOUND: "as in `Given the encoding",
        f"{FILES}{WHEN}{FOUND}Scenario: own\n{FILES}And k is 1\n{WHEN}Then all were measured at 1\n"
        f"Given k is 2\n{WHEN}Then all were measured at 2\n"
        f"Scenario: own change\n{FILES}{WHEN}And the index is emptied\n{FOUND}": "",
    }
    *said, again, changed = outcomes(*expected)
    assert (again, changed) == ("", "")
    for complaint, wanted in zip(said, expected.values(), strict=True):
        assert wanted in complaint if wanted else complaint == ""
        assert complaint.count("\n") < 8
    assert all('return {"su": ["a"]}[text]' in complaint for complaint in said[5:7])


@pytest.mark.slow
def test_notes_name_steps_and_only_the_setups_that_were_asked_for(outcomes, files, tmp_path):
    with (tmp_path / "conftest.py").open("a") as conftest:
        conftest.write(
            "def pytest_runtest_logreport(report):\n"
            "    with open('notes', 'a') as notes: print(report.user_properties, file=notes)\n"
        )
    own = f"Scenario: own\n{FILES}And k is 2\n{WHEN}Then all were measured at 2"
    assert outcomes(FILES + WHEN + FOUND + own) == ["", ""]
    notes = (tmp_path / "notes").read_text()
    assert "Go 5 deep, or lower the N in `Given k is N`." in notes
    assert re.findall("(?i)bm25|keyword|--", notes) == []


def test_every_flag_in_a_message_has_its_step():
    complaints, spelt = importlib.import_module("gomme.steps.complaints"), set()
    for file in (ROOT / "gomme/data").glob("*.py"):
        nodes = list(ast.walk(ast.parse(file.read_text("utf-8"))))
        calls = [it for it in nodes if isinstance(it, ast.Call) and getattr(it.func, "id", "") == "Message"]
        templates = [call.args[0] for call in calls]
        docstrings = [it.value for it in nodes if isinstance(it, ast.Expr)]
        others = [
            it.value for it in nodes if isinstance(it, ast.Constant) and it not in templates + docstrings
        ]
        others += [complaints.FLAG.sub("", it.value) for it in templates]
        assert [it for it in others if re.search("--[a-z]", str(it))] == [], file
        spelt |= {flag for it in templates for flag in complaints.FLAG.findall(it.value)}
    assert spelt == set(complaints.STEPS)


def test_a_flag_in_the_users_own_words_stays():
    from gomme.messages import Message, joined

    said = joined(" ", [Message("{id}: lower --k.", id="--k"), "--run"])
    with_steps = importlib.import_module("gomme.steps.complaints").with_steps
    assert with_steps(said) == "--k: lower the N in `Given k is N`. --run"


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
def test_a_regeneration_that_fails_leaves_the_baseline_whole(outcomes, files, tmp_path, monkeypatch):
    pinned = f"{FILES}{WHEN}Then the mine figures match the pinned baseline"
    outcomes(pinned)
    (file,) = (tmp_path / "test_own").iterdir()
    before = file.read_bytes()
    with (tmp_path / "conftest.py").open("a") as conftest:
        conftest.write(
            "import resource\nINDEX.append('b')\nLIMITS = resource.getrlimit(resource.RLIMIT_FSIZE)\n"
            "def pytest_bdd_before_step(step):\n"
            "    if step.type == 'then': resource.setrlimit(resource.RLIMIT_FSIZE, (200, LIMITS[1]))\n"
            "def pytest_bdd_after_scenario(): resource.setrlimit(resource.RLIMIT_FSIZE, LIMITS)\n"
        )
    monkeypatch.setenv("PYTEST_ADDOPTS", "--force-regen")
    assert f"cannot write {file}: File too large." in outcomes(pinned)[0]
    assert [each.read_bytes() for each in file.parent.iterdir()] == [before]
