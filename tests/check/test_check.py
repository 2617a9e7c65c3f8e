"""The ways into `gomme check`, and what it says of a difference."""

import json
import re
import subprocess
from xml.etree import ElementTree

import pytest
from catalogue import HARMLESS, WRONG, WRONG_IN_JAVASCRIPT
from counts import without_counts
from records import checks, having, leads

from gomme.spec.outcomes import Mismatch


def test_the_javascript_example_conforms(gomme, port):
    done = gomme("check", *port(file="port.js"), "--json", "a.json")
    assert (done.returncode, len(trusted(done))) == (0, 4)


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


def test_it_leads_with_the_first_divergence_and_folds_the_rest(gomme, port, tmp_path, file_regression):
    done = gomme("check", *port(*WRONG["ranking"]["ties go by code"]), "--json", "a.json", "--junit", "a.xml")
    failed = having(done.json, "failed")
    assert (done.returncode, {each["part"] for each in failed if not each["follows"]}) == (1, {"ilk_k"})
    assert [each for each in failed if each["failure"]["cause"]] == leads(done.json)
    file_regression.check(without_counts(done.stdout), "utf-8", basename="divergence")
    assert ElementTree.parse(tmp_path / "a.xml").getroot().get("failures") == str(len(failed))


def test_a_text_that_differs_is_cut_down(gomme, port):
    done = gomme("check", *port(*WRONG["tokens"]["hyphens separate"]), "--rule", "GM2", "--json", "a.json")
    assert [*leads(done.json)[0]["failure"].values()][:4] == ["belirtecle('-')", "", "['-']", "[]"]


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


@pytest.mark.slow
def test_a_differing_field_is_named_as_the_program_names_it(gomme, port):
    record = gomme("check", *port(*WRONG["generator"]["a mistyped seed"]), "--json", "run.json").json
    figures = {each["failure"]["figure"] for each in having(record, "failed")}
    assert {"[0]['kod']", "[0]['metin']"} <= figures


def test_a_result_of_the_wrong_type_is_named(gomme, tmp_path):
    (tmp_path / "mine.py").write_text("def belirtecle(text): return set(text.split())")
    assert "expected [string, ...] observed <set>" in gomme("check", "mine.py").words


def test_a_missing_field_is_named(gomme, port):
    done = gomme("check", *port('"kavram": [main', '"kavramlar": [main'), "--rule", "GM6")
    assert "BELGE[0] has no field 'kavram'" in done.words
