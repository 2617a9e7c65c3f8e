"""What the lesson prints, and what its printout hides, pinned with pytest-regressions."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from paths import ROOT

from gomme.lesson.figures.lesson import LESSON
from gomme.lesson.figures.trial import trial
from gomme.lesson.findings import show
from gomme.lesson.printed import readings
from gomme.reference.cost import Cost
from gomme.reference.lesson import Lesson
from gomme.reference.printout import printout

PINS = Path(__file__).with_suffix("")
NUMBER = re.compile(r"[-+]?\d+(?:\.\d+)?")


def named_numbers(text):
    figures = {name: value for _, line in readings(text) for name, value in line.items()}
    return {name: value for name, value in figures.items() if NUMBER.search(value)}


@pytest.mark.parametrize(("name", "block"), [("block_1", slice(11)), ("block_2", slice(11, None))])
def test_a_printed_block(file_regression, name, block):
    file_regression.check(
        "".join(printout(Lesson()).splitlines(True)[block]).encode(), basename=name, binary=True
    )


def test_every_printed_number_by_name(data_regression):
    data_regression.check(named_numbers(printout(Lesson())), basename="numbers")


def test_the_printout_at_other_constants(file_regression):
    file_regression.check(printout(Lesson(seed=7, dim=70, k=3)), basename="other_constants")


def test_no_printed_number_lacks_a_pin():
    """Change any one number of the printout, and exactly one pin moves."""
    text = printout(Lesson())
    pinned, moved = named_numbers(text), []
    for number in NUMBER.finditer(text):
        changed = named_numbers(text[: number.end()] + "1" + text[number.end() :])
        (name,) = [name for name in pinned if changed.get(name) != pinned[name]]
        moved.append(name)
    assert sorted(moved) == sorted(
        line.split(":")[0] for line in (PINS / "numbers.yml").read_text().splitlines()
    )


def test_a_printed_figure_has_the_same_name_and_value_in_the_registry():
    printed = named_numbers(printout(Lesson(7, 8, 3)))
    known = {name: LESSON.read(name, trial(7, 8, 3)) for name in printed if LESSON.has(name)}
    assert len(known) == 29
    for name, value in known.items():
        assert show(value, printed[name]) == printed[name]


def test_the_corpus(file_regression):
    lesson = Lesson()
    lines = [
        f"{each.code} {each.concept.class_} {'/'.join(concept.name for concept in each.mentions)}: {text}\n"
        for each, text in zip(lesson.documents, lesson.texts(), strict=True)
    ]
    file_regression.check("".join(lines), basename="corpus")


def test_the_queries(file_regression):
    lines = [f"{aim.class_} {aim.name}: {text}\n" for text, aim in Lesson().queries]
    file_regression.check("".join(lines), basename="queries")


@pytest.mark.parametrize("search", ["keyword", "embedding"])
def test_all_forty_rankings(data_regression, search):
    lesson = Lesson()
    found = map(lesson.search(search, Cost()), (query.text for query in lesson.queries))
    rankings = {
        f"query {number:02}": " ".join(f"{lesson.documents[n].code}:{scores[n]:.4f}" for n in best)
        for number, (best, scores) in enumerate(found, 1)
    }
    data_regression.check(rankings, basename=f"{search}_rankings")


def test_the_pinned_blocks_are_the_lessons(shared):
    pinned = (PINS / "block_1.txt").read_bytes() + (PINS / "block_2.txt").read_bytes()
    assert pinned == (shared / "lesson" / "printed.txt").read_bytes()


@pytest.mark.slow
@pytest.mark.parametrize("flag", ["--regen-all", "--force-regen"])
def test_pins_are_not_regenerated_under_ci(flag):
    command = [sys.executable, "-m", "pytest", "--collect-only", flag, __file__]
    done = subprocess.run(command, cwd=ROOT, env=os.environ | {"CI": "true"}, capture_output=True, text=True)
    assert done.returncode == pytest.ExitCode.USAGE_ERROR
    assert "not regenerated under CI" in done.stderr
