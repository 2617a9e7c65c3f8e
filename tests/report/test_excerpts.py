"""The code that the page shows beside a rule is the code that the rule runs."""

import html
import inspect
import subprocess
import sys
from pathlib import Path

import pytest

from gomme.lesson import running
from gomme.lesson.catalogue import RULES
from gomme.lesson.excerpts import EXCERPTS, PRINTING, definitions
from gomme.lesson.subjects.reference import Reference
from gomme.reference import search

REFERENCE = str(Path(search.__file__).parent)


def functions_run(rule, printing):
    """By a rule's scenarios, on a reference that has nothing cached. Those that print run everything."""
    called = set()

    def note(frame, event, _):
        code = frame.f_code
        is_function = code.co_flags & inspect.CO_OPTIMIZED
        if is_function and code.co_filename.startswith(REFERENCE):
            called.add(code.co_qualname.partition(".")[0])

    with Reference() as reference:
        sys.settrace(note)
        record = running.run(
            "verify", reference, lambda it: rule in it and ("printout" in it) == printing, ""
        )
        sys.settrace(None)
    assert record.result == "holds"
    return called


@pytest.fixture(scope="module")
def traced():
    """In a process of its own, for the runner starts pytest."""
    lines = subprocess.check_output([sys.executable, __file__], text=True).splitlines()
    return {name: set(functions) for name, *functions in map(str.split, lines)}


def names(rule):
    return set(EXCERPTS[rule].names.split())


def test_a_rule_shows_all_the_code_that_it_runs(verified, traced):
    page = html.unescape(verified.read_text("utf-8"))
    for rule in RULES:
        article = page.partition(f'<article id="{rule}"')[2].partition("</article>")[0]
        assert traced[rule]
        assert {name for name in traced[rule] if definitions()[name] not in article} == set(), rule
        assert article.partition('class="code"')[0].count('<details class="scenario"') == 1, rule
    assert {name for name in traced["printing"] if definitions()[name] not in page} == set()


def test_a_rule_shows_no_rule_or_function_that_it_does_not_run(traced):
    for rule, excerpt in EXCERPTS.items():
        functions = {name for name in names(rule) if not name.isupper()}
        assert functions <= traced[rule] | traced["printing"], rule
        for other in excerpt.builds_on.split():
            assert (names(other) - names(rule)) & traced[rule], (rule, other)
    assert {name for name in PRINTING.split() if not name.isupper()} <= traced["printing"]


def test_an_excerpt_is_the_references_own_source():
    assert definitions()["keyword_search"] == inspect.getsource(search.keyword_search).rstrip()


if __name__ == "__main__":
    for rule in RULES:
        print(rule, *functions_run(rule, printing=False))
    print("printing", *functions_run("GM1", printing=True))
