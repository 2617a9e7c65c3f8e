"""The source keeps its shape. `lint-imports` holds the floors."""

import ast
import inspect
import re
from collections import Counter

import pytest
from paths import ROOT

from gomme.lesson.calls import Calls
from gomme.lesson.parts import ALL_NAMES
from gomme.lesson.subjects.reference import ReferenceAnswers

SOURCE = sorted([*(ROOT / "gomme").rglob("*.py"), *(ROOT / "steps").glob("*.py")])


def test_the_lower_floors_hold_none_of_the_lessons_names():
    names = [name for name in ALL_NAMES if name != "K"]
    pattern = re.compile(rf"\b(GM\d+|Gömme|kesinlik|anma|{'|'.join(names)})\b")
    lower = [file for file in SOURCE if file.parent.name in ("runner", "spec", "data", "engine")]
    assert lower
    assert [file.name for file in lower if pattern.search(file.read_text("utf-8"))] == []


def test_no_two_classes_have_one_name():
    nodes = (node for file in SOURCE for node in ast.walk(ast.parse(file.read_bytes())))
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


@pytest.mark.parametrize("call", [name for name in vars(Calls) if name[0] != "_" and name != "weights"])
def test_a_step_names_each_call_and_the_subject_answers_it_without_a_further_file(call):
    """So the way down is a feature, a step, the subject, and the reference's function."""
    steps = "".join(file.read_text("utf-8") for file in (ROOT / "steps").glob("*.py"))
    assert re.search(rf"(calls|calls\(\)|small)\.{call}\(", steps)
    assert not re.search(r"\bLesson\b|\blesson\.", inspect.getsource(getattr(ReferenceAnswers, call)))
