"""The ways into `gomme check`, and what it says."""

import json
import os
import re
from itertools import pairwise
from random import Random
from xml.etree import ElementTree

import pytest
from catalogue import WRONG

from gomme.lesson.printout import search_figures, world_figures
from gomme.lesson.world import World
from gomme.spec.probes import SETTINGS, searches
from gomme.subjects.tolerance import TOLERANCE, same_ranking


def test_the_javascript_example_conforms(gomme, port):
    done = gomme("check", *port(file="port.js"))
    assert (done.returncode, done.stdout.splitlines()[-1]) == (0, "It conforms.")


def test_a_notebook_with_magics_conforms(gomme, port, tmp_path):
    port("Path(__file__).with_name", "Path")
    first, second = (tmp_path / "port.py").read_text("utf-8").split("\nBELGE = ")
    cells = [
        "%matplotlib inline\n!pip install numpy",
        first,
        "%%bash\nls -l",
        "gom?",
        f"%%time\nBELGE = {second}",
    ]
    notebook = [{"cell_type": "code", "source": text.splitlines(True)} for text in cells]
    (tmp_path / "Ders 1.ipynb").write_text(
        json.dumps({"cells": [{"cell_type": "markdown", "source": "#"}, *notebook]})
    )
    assert gomme("check", "Ders 1.ipynb").returncode == 0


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


def test_it_leads_with_the_first_divergence_and_folds_the_rest(gomme, port, tmp_path):
    done = gomme("check", *port(*WRONG["ranking"]["ties go by code"]), "--json", "a.json", "--junit", "a.xml")
    failed = [scenario for scenario in done.json["scenarios"] if scenario["status"] == "failed"]
    assert done.returncode == 1
    assert "First divergence: ranking rule GM5." in done.words
    assert "expected 1 3 6 0 2 observed 1 6 3 12 14" in done.words
    assert "A tie decided it: 3 and 6 score the same" in done.words
    assert "likely cause the sort is unstable" in done.words
    assert f"{len(failed) - 1} more failures folded away" in done.words
    assert max(map(len, done.stdout.splitlines())) <= 80
    assert ElementTree.parse(tmp_path / "a.xml").getroot().get("failures") == str(len(failed))


def test_mistakes_that_do_not_follow_from_each_other_are_both_shown(gomme, port):
    done = gomme("check", *port(*WRONG["tokens"]["no lower-casing"], *WRONG["embedding"]["no scaling"]))
    assert "First divergence: tokens" in done.stdout
    assert "Another divergence: embedding" in done.stdout


def test_a_text_that_differs_is_cut_down(gomme, port):
    done = gomme("check", *port(*WRONG["tokens"]["hyphens separate"]), "--rule", "GM2")
    assert "call belirtecle('-') expected ['-'] observed []" in done.words


def test_what_is_not_offered_is_listed_and_never_passes(gomme, port, tmp_path):
    args = [*port("def olc", "def measure", "in olc(", "in measure("), "--rule", "GM7"]
    done = gomme("check", *args, "--json", "a.json", "--junit", "a.xml")
    unchecked = [each["name"] for each in done.json["scenarios"] if each["status"] == "not checked"]
    assert (done.returncode, done.json["result"], len(unchecked)) == (1, "incomplete", 5)
    assert all(name in done.stdout for name in ["Not checked: no olc", *unchecked])
    assert ElementTree.parse(tmp_path / "a.xml").getroot().get("skipped") == "5"
    assert gomme("check", *args, "--partial").returncode == 0


def test_lines_that_are_not_printed_yet_are_not_checked(gomme, port):
    args = port("    for name, search in", "    return\n    for name, search in")
    assert "Not checked: the program does not print all" in gomme("check", *args).stdout
    assert gomme("check", *args, "--partial").returncode == 0


@pytest.mark.parametrize("before", ["ILGILI = ", "if __name__"])
def test_an_assert_on_the_lessons_own_figures_is_a_gap_and_no_difference(gomme, port, before):
    done = gomme("check", *port(before, f"assert len(VEKTOR[0]) == 32\n{before}"), "--json", "a.json")
    assert (done.returncode, done.json["result"]) == (1, "incomplete")
    assert re.search(r"Not checked: port.py, line \d+: this assert holds only", done.words)


def test_a_difference_that_cannot_be_seen_is_spelt_out(gomme, port):
    done = gomme("check", *port("CLASSES = {", "KAVRAM['kalib'][2] += ' '\nCLASSES = {"), "--rule", "GM2")
    assert "expected 'olcum ayari' observed 'olcum ayari '" in done.words


def test_partial_excuses_neither_a_difference_nor_an_empty_program(gomme, port, tmp_path):
    (tmp_path / "empty.py").touch()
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
        found = reference.ask("search", call.settings, **call.args)
        best = sorted(found["scores"], reverse=True)[: len(found["documents"]) + 1]
        assert not [a for a, b in pairwise(best) if 0 < a - b < TOLERANCE / 10], call
    for settings in SETTINGS:
        world = World(**settings)
        figures = search_figures(world)
        numbers = [(x, 3) for x in world_figures(world)["coordinate #"]] + [
            (figures["relevant per query"], 3)
        ]
        numbers += [
            (x, 4) for name, x in figures.items() if name.endswith(("precision", "recall", "hit", "ceiling"))
        ]
        numbers += [(figures["documents sharing the top score"], 1)]
        assert all(round(x - 1e-6, places) == round(x + 1e-6, places) for x, places in numbers)
