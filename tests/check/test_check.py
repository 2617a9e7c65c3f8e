"""The ways into `gomme check`, and what it says."""

import json
import os
import re
import subprocess
from itertools import pairwise
from random import Random
from xml.etree import ElementTree

import pytest
from catalogue import HARMLESS, WRONG, WRONG_IN_JAVASCRIPT
from counts import without_counts
from records import checks, having, leads

from gomme.check.probes import SETTINGS, searches
from gomme.figures.answers import TABLE
from gomme.figures.lesson import LESSON
from gomme.figures.trial import trial
from gomme.subjects.outcomes import Mismatch
from gomme.subjects.tolerance import TOLERANCE, same_ranking


def test_the_javascript_example_conforms(gomme, port):
    done = gomme("check", *port(file="port.js"), "--json", "a.json")
    assert (done.returncode, len(trusted(done))) == (0, 5)


def trusted(done):
    return {check["name"] for check in checks(done.json) if check["trusted"]}


def test_a_matrix_products_comparisons_are_taken_on_trust_and_said_to_be(gomme, port):
    done = gomme(
        "check", *port(*HARMLESS["scores from one matrix product"]), "--rule=GM10", "--json", "a.json"
    )
    assert (done.returncode, trusted(done)) == (0, {"comparisons"})
    assert "on trust" in done.stdout


@pytest.mark.slow
def test_a_small_example_is_carried_over_to_the_lessons_corpus(gomme, port):
    wrong = port(*WRONG["ranking"]["a repeated query token counts twice"])
    (lead,) = leads(gomme("check", *wrong, "--rule", "GM5", "--json", "a.json").json)
    assert lead["steps"][0]["table"]
    assert lead["failure"]["figure"] == "results on the lesson's corpus"
    assert lead["failure"]["expected"] == "AR002 AR013 AR015 AR017 AR018"


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["dataclasses.make_dataclass", "collections.namedtuple"])
def test_documents_and_queries_may_be_records(gomme, port, tmp_path, kind):
    port("import math", "import collections, dataclasses, math")
    code = re.sub(
        r"\[.(kod|sinif|ana|kavram|baslik|par|metin).]", r".\1", (tmp_path / "port.py").read_text("utf-8")
    )
    code = re.sub(r"\[(document|query)\(number\) for", r"[record(\1(number)) for", code)
    code = code.replace("def pick", f"def record(row):\n    return {kind}('Row', row)(**row)\n\n\ndef pick")
    (tmp_path / "port.py").write_text(code, "utf-8")
    assert gomme("check", "port.py").returncode == 0


@pytest.mark.slow
def test_english_names_get_a_thin_file_that_works(gomme, port, tmp_path):
    port()
    names = {
        "TOHUM": "SEED",
        "uretec": "make_generator",
        "belirtecle": "tokenize",
        "gom": "embed",
        "olc": "evaluate",
    }
    code = re.sub(
        rf"\b({'|'.join(names)})\b", lambda it: names[it[0]], (tmp_path / "port.py").read_text("utf-8")
    )
    (tmp_path / "port.py").write_text(code, "utf-8")
    done = gomme("check", "port.py", "--json", "a.json")
    assert (done.json["missing"], len(done.stdout.splitlines()) < 45) == (list(names), True)
    assert all(name in done.stdout.splitlines()[2] for name in names)
    (tmp_path / "thin.py").write_text("\n".join(re.findall(r"(?m)^    (from .*|main.*)", done.stdout)))
    assert gomme("check", "thin.py").returncode == 0


@pytest.mark.slow
def test_a_port_is_shown_a_request_that_it_can_be_sent(gomme, port, tmp_path):
    done = gomme(
        "check",
        *port(*WRONG_IN_JAVASCRIPT["ranking"]["scores are compared as text"], file="lesson.js"),
        "--json",
        "a.json",
    )
    assert all(
        json.loads(each["failure"]["call"].splitlines()[0])["call"] for each in having(done.json, "failed")
    )
    request = leads(done.json)[0]["failure"]["call"]
    assert f" {request}\n" in done.stdout
    assert json.loads(subprocess.check_output(["node", "port.js"], cwd=tmp_path, input=request.encode()))[
        "result"
    ][:3] == [2, 1, 3]


def test_long_texts_are_shown_where_they_part():
    found = Mismatch("", "a" * 900 + "x" + "b" * 900, "a" * 900 + "y" + "b" * 900)
    assert ("ax" in found.expected, "ay" in found.observed, len(found.observed) < 450) == (True, True, True)


@pytest.mark.slow
def test_known_failures_keep_it_green_only_while_the_list_is_exact(gomme, port, tmp_path):
    args = [
        *port(*WRONG["tokens"]["casefold"]),
        "--rule",
        "GM2",
        "--known-failures",
        "known.txt",
        "--json",
        "a.json",
    ]

    def run(*lines):
        (tmp_path / "known.txt").write_text("\ufeff# yet to do\r\n\r\n" + "\r\n".join(lines), "utf-8")
        return gomme("check", *args)

    first = run()
    failing = [each["name"] for each in having(first.json, "failed")]
    assert (first.returncode, all(f"# {name}\n" in first.stdout for name in failing)) == (1, True)
    known = run(*map(str.upper, failing[1:]), f" {failing[0]}  # soon", "draw-step")
    assert (known.returncode, [each["name"] for each in known.json["scenarios"] if each["known"]]) == (
        0,
        failing,
    )
    stale = run(*failing, "twenty concepts, four to a class")
    assert (stale.returncode, len(having(stale.json, "failed"))) == (1, len(failing) + 1)
    unknown = run("twenty concepts")
    assert (unknown.returncode, "known.txt, line 3" in unknown.stderr) == (2, True)


@pytest.mark.slow
def test_other_names_need_only_a_thin_file(gomme, port, tmp_path):
    port()
    code = (tmp_path / "port.py").read_text("utf-8").replace("TOHUM", "SEED").replace("gom(", "embed(")
    (tmp_path / "port.py").write_text(code, "utf-8")
    (tmp_path / "thin.py").write_text(
        "from port import *\nfrom port import SEED as TOHUM, embed as gom\nmain()\n"
    )
    before = sorted(os.listdir(tmp_path))
    done = gomme("check", "thin.py")
    assert (done.returncode, sorted(os.listdir(tmp_path))) == (0, before), done.stdout


def test_it_leads_with_the_first_divergence_and_folds_the_rest(gomme, port, tmp_path, file_regression):
    done = gomme("check", *port(*WRONG["ranking"]["ties go by code"]), "--json", "a.json", "--junit", "a.xml")
    failed = having(done.json, "failed")
    assert (done.returncode, [each["follows"] for each in failed].count(False)) == (1, 1)
    assert [each for each in failed if each["failure"]["cause"]] == leads(done.json)
    file_regression.check(without_counts(done.stdout), "utf-8", basename="divergence")
    assert ElementTree.parse(tmp_path / "a.xml").getroot().get("failures") == str(len(failed))


def test_a_text_that_differs_is_cut_down(gomme, port):
    done = gomme("check", *port(*WRONG["tokens"]["hyphens separate"]), "--rule", "GM2", "--json", "a.json")
    assert [*leads(done.json)[0]["failure"].values()][:4] == ["belirtecle('-')", "", "['-']", "[]"]


@pytest.mark.slow
def test_what_is_not_offered_is_listed_and_never_passes(gomme, port, tmp_path):
    args = [*port("def olc", "def measure", "in olc(", "in measure("), "--rule", "GM7"]
    done = gomme("check", *args, "--json", "a.json", "--junit", "a.xml")
    unchecked = [each["name"] for each in done.json["scenarios"] if each["status"] == "not checked"]
    assert (done.returncode, done.json["result"], len(unchecked)) == (1, "incomplete", 6)
    assert done.json["missing"] == ["olc"]
    assert ElementTree.parse(tmp_path / "a.xml").find("testsuite").get("skipped") == "6"
    assert gomme("check", *args, "--partial").returncode == 0


@pytest.mark.slow
def test_lines_that_are_not_printed_yet_are_not_checked(gomme, port):
    args = port("    for name, search in", "    return\n    for name, search in")
    done = gomme("check", *args, "--partial", "--json", "a.json")
    assert (done.returncode, {each["stage"] for each in having(done.json, "not checked")}) == (
        0,
        {"printout"},
    )


@pytest.mark.slow
@pytest.mark.parametrize("before", ["ILGILI = ", "if __name__"])
def test_an_assert_on_the_lessons_own_figures_is_a_gap_and_no_difference(gomme, port, before):
    done = gomme("check", *port(before, f"assert len(VEKTOR[0]) == 32\n{before}"), "--json", "a.json")
    assert (done.returncode, done.json["result"]) == (1, "incomplete")
    assert re.match(r"port.py, line \d+: this assert", having(done.json, "not checked")[0]["reason"])


def test_a_difference_that_cannot_be_seen_is_spelt_out(gomme, port):
    done = gomme(
        "check",
        *port("CLASSES = {", "KAVRAM['kalib'][2] += ' '\nCLASSES = {"),
        "--rule",
        "GM2",
        "--json",
        "a.json",
    )
    assert leads(done.json)[0]["failure"]["observed"] == "'olcum ayari '"


@pytest.mark.slow
def test_partial_excuses_neither_a_difference_nor_an_empty_program(gomme, port, tmp_path):
    (tmp_path / "empty.py").write_text("TOHUM = 20260218")
    assert gomme("check", "empty.py", "--partial").returncode == 1
    assert gomme("check", *port(*WRONG["tokens"]["casefold"]), "--partial", "--rule", "GM2").returncode == 1


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ([], "exactly one of"),
        (["port.py", "--output", "-"], "exactly one of"),
        (["absent.py"], "no such file"),
        (["port.js"], "--command"),
        (["--command", "no-such-program"], "cannot start no-such-program"),
        (["--command", "node 'port.js"], "Check its quotes"),
        (["--output", "absent.txt"], "cannot read absent.txt"),
        (["port.py", "--encoding", "utf-16"], "for --output"),
        (["port.py", "--csv", "a.csv", "--rule", "GM1"], "A class takes"),
        (["port.py", "--csv", "a.csv", "--separator", "ab"], "is one of"),
        (["port.py", "--csv", "port.py"], "also an input"),
        (["port.py", "--timeout", "nan"], "above 0"),
        (["port.py", "--json", "./port.py"], "also an input"),
    ],
)
def test_what_cannot_be_run_exits_2(gomme, port, args, message):
    port()
    done = gomme("check", *args)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert message in done.stderr


def test_a_ranking_may_leave_the_lessons_only_by_its_own_close_scores():
    lesson = {"documents": [0, 1], "scores": [0.5, 0.5, 0.1]}
    assert same_ranking(lesson, {"documents": [1, 0], "scores": [0.5, 0.5 + 1e-7, 0.1]})
    assert not same_ranking(lesson, {"documents": [1, 0], "scores": [0.5, 0.5, 0.1]})
    assert not same_ranking(lesson, {"documents": [1, 0], "scores": [0.5, 0.6, 0.1]})
    assert not same_ranking(lesson, {"documents": [1, 0]})


def test_no_probe_turns_on_rounding(reference):
    """Else a harmless reproduction could fail by bad luck."""
    for call in searches(Random("searches"), reference):
        found = reference.answer(call)
        best = sorted(found["scores"], reverse=True)[: len(found["documents"]) + 1]
        assert not [a for a, b in pairwise(best) if 0 < a - b < TOLERANCE / 10], call
    for settings in SETTINGS:
        world = trial(**settings)
        places = dict.fromkeys([*TABLE.names(), "recall ceiling"], 4)
        places |= {"relevant per query": 3, "keyword documents sharing the top score": 1}
        numbers = [(LESSON.read(name, world), digits) for name, digits in places.items()]
        numbers += [(x, 3) for x in world.embed(world.queries[0].text)[:6]]
        assert all(round(x - 1e-6, places) == round(x + 1e-6, places) for x, places in numbers)


@pytest.mark.slow
def test_a_differing_field_is_named_as_the_program_names_it(gomme, port):
    record = gomme("check", *port(*WRONG["generator"]["a mistyped seed"]), "--json", "run.json").json
    figures = {each["failure"]["figure"] for each in having(record, "failed")}
    assert {"[0]['kod']", "[0]['metin']"} <= figures


def test_names_beyond_an_early_exit_are_not_called_missing(gomme, tmp_path):
    (tmp_path / "mine.py").write_text("TOHUM = 20260218\nexit()\nBELGE = []\n")
    done = gomme("check", "mine.py", "--json", "run.json")
    assert ("BELGE" in done.json["missing"], "SORGU" in done.json["missing"]) == (False, True)
    assert "mine.py, line 2: the program exits here, before it defines BELGE" in done.words


def test_a_result_of_the_wrong_type_is_named(gomme, tmp_path):
    (tmp_path / "mine.py").write_text("def belirtecle(text): return set(text.split())")
    assert "expected [string, ...] observed <set>" in gomme("check", "mine.py").words


def test_a_missing_field_is_named(gomme, port):
    done = gomme("check", *port('"kavram": [main', '"kavramlar": [main'), "--rule", "GM6")
    assert "BELGE[0] has no field 'kavram'" in done.words


def test_a_list_cannot_excuse_a_run_in_which_nothing_passed(gomme, tmp_path):
    (tmp_path / "empty.py").touch()
    (tmp_path / "known.txt").touch()
    args = ["check", "empty.py", "--rule", "GM9", "--known-failures", "known.txt"]
    (tmp_path / "known.txt").write_text("\n".join(re.findall(r"(?m)^  \S+  # .*", gomme(*args).stdout)))
    done = gomme(*args)
    assert (done.returncode, "Not on the list" in done.stdout, "No scenario passes" in done.stdout) == (
        1,
        False,
        True,
    )


@pytest.mark.slow
@pytest.mark.parametrize("entry", ["__main__.py", "start.py"])
def test_a_package_gets_a_thin_file_that_works(gomme, port, tmp_path, entry):
    port()
    (package := tmp_path / "ders").mkdir()
    code = (tmp_path / "port.py").read_text("utf-8")
    for old, new in {"TOHUM": "SEED", "belirtecle": "tokenize", "gom": "embed"}.items():
        code = re.sub(rf"\b{old}\b", new, code)
    (package / "parts.py").write_text(code, "utf-8")
    (package / "__init__.py").touch()
    (package / entry).write_text("from .parts import main\nif __name__ == '__main__':\n    main()\n")
    (tmp_path / "concepts.json").rename(package / "concepts.json")
    done = gomme("check", f"ders/{entry}", "--rule", "GM2")
    assert "save it as thin.py" in done.words
    (tmp_path / "thin.py").write_text("\n".join(re.findall(r"(?m)^    (from .*|main.*)", done.stdout)))
    assert gomme("check", "thin.py", "--rule", "GM2,GM4").returncode == 0
