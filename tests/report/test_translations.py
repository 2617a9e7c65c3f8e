"""Each catalogue is whole, current, and true to the English in its figures and placeholders."""

import ast
import re
import subprocess
import sys
from collections import Counter

import pytest
import translations
from babel.messages import Catalog
from paths import ROOT

from gomme import locales

LOCALES = locales.available()[1:]
KEPT = re.compile(r"{\w+(?:!r)?}|%\(\w+\)s|(?<![\w-])--[a-z-]+|\d+(?:[.,]\d+)?")
"""Placeholders, flags and figures."""


def kept(text):
    """A placeholder may be used more or less often; a figure may not."""
    found = Counter(each.replace(",", ".") for each in KEPT.findall(text))
    return {each: count if each[0].isdigit() else 1 for each, count in found.items()}


def complaints(english, catalogue):
    """`english` holds the texts' keys."""
    found = [("no longer in the English", it.id) for it in catalogue if it.id and it.id not in english]
    for key in english:
        entry = catalogue.get(key)
        forms = entry and translations.always_list(entry.string)
        if not (forms and all(forms)) or entry.fuzzy:
            found.append(("not translated", key))
        elif any(kept(form) not in map(kept, translations.always_list(key)) for form in forms):
            found.append(("other figures or placeholders", key))
    return found


@pytest.fixture(scope="module")
def english():
    """From a new process, for the features run under a pytest of their own."""
    code = "import translations; print([it.id for it in translations.template() if it.id])"
    return ast.literal_eval(
        subprocess.check_output([sys.executable, "-Xutf8", "-c", code], cwd=ROOT / "tests", encoding="utf-8")
    )


@pytest.mark.parametrize("locale", LOCALES)
def test_every_text_has_a_faithful_translation(english, locale):
    assert complaints(english, translations.read(locale)) == [], "run tests/translations.py, and mend these"


@pytest.mark.parametrize(
    ("english", "turkish", "flags", "said"),
    [
        ("{n} at 0.05", "0,05 ile {n}", [], []),
        ("{n} at 0.05", "", [], ["not translated"]),
        ("{n} at 0.05", "0,05 ile {n}", ["fuzzy"], ["not translated"]),
        ("{n} at 0.5", "0,05 ile {n}", [], ["no longer in the English", "not translated"]),
        ("{n} at 0.05", "0,5 ile {n}", [], ["other figures or placeholders"]),
        ("{n} at 0.05", "0,05 ile {m}", [], ["other figures or placeholders"]),
        ("{n} at 0.05", "0,05 ile {n} --dil", [], ["other figures or placeholders"]),
    ],
)
def test_that_check_can_fail(english, turkish, flags, said):
    (catalogue := Catalog("tr")).add("{n} at 0.05", turkish, flags=flags)
    assert [complaint for complaint, _ in complaints([english], catalogue)] == said


def test_no_error_of_the_translated_commands_is_a_bare_string():
    errors = {"GommeError", "NotOffered", "UsageError", "BadParameter", "_fail", "_abort", "_stop", "say"}
    files = [
        file
        for it in ("audit", "cli", "runner", "lesson/subjects")
        for file in (ROOT / "gomme" / it).rglob("*.py")
    ]
    bare = [
        f"{file.name}: {ast.unparse(node)}"
        for file in files
        for node in ast.walk(ast.parse(file.read_bytes()))
        if file.name != "measure.py" and isinstance(node, ast.Call) and node.args
        if ast.unparse(node.func).split(".")[-1] in errors
        if isinstance(node.args[0], ast.Constant | ast.JoinedStr)
        if re.search("[a-z] [a-z]", ast.unparse(node.args[0]))
    ]
    assert files
    assert bare == []
