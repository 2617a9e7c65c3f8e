"""What the notes for a port and the protocol page promise is true of the reference and of `gomme check`."""

import html
import json
import re
import subprocess
import sys
from ctypes import c_int64, c_uint32

import pytest
from hypothesis import given
from hypothesis import strategies as st
from paths import ROOT
from pytest_bdd.feature import get_features

from gomme.check.probes import SETTINGS
from gomme.lesson.catalogue import FEATURES, RULES, topic
from gomme.lesson.porting import porting_notes
from gomme.lesson.tolerance import TOLERANCE
from gomme.reference.generator import scramble
from gomme.reference.lesson import Lesson
from gomme.reference.printout import printout
from gomme.reference.tokens import tokenise

PROTOCOL = (ROOT / "docs/protocol.md").read_text("utf-8")
FIELD = re.compile(r"%[+\d.]*([dfs])")
READ_AS = {"d": int, "f": float, "s": str}


@pytest.fixture(scope="module")
def cases(tmp_path_factory):
    """Every request that `gomme check` sends, with its expected result."""
    file = tmp_path_factory.mktemp("cases") / "cases.jsonl"
    subprocess.run([sys.executable, "-m", "gomme", "lesson", "--cases", file], check=True)
    return [json.loads(line) for line in file.read_bytes().splitlines()]


def requests(cases, call):
    return [case["request"] for case in cases if case["request"]["call"] == call]


def test_every_rule_names_the_comparisons_that_hold_a_port_to_it():
    [feature] = get_features([str(FEATURES / "comparison")])
    named = {
        rule: set(re.findall(r'The comparison "(.+?)"', " ".join(notes.text.split())))
        for rule, notes in porting_notes().items()
    }
    assert [rule for rule in RULES if not named.get(rule)] == []
    assert set().union(*named.values()) == set(feature.scenarios)
    for name, scenario in feature.scenarios.items():
        assert name in named[topic(scenario.tags)]


def test_the_page_ends_each_rule_with_its_notes_folded_away(verified):
    page = html.unescape(verified.read_text("utf-8"))
    for rule, notes in porting_notes().items():
        article = page.partition(f'<article id="{rule}"')[2].partition("</article>")[0]
        last_section = article.rpartition("<details")[2]
        last_paragraph = " ".join(notes.text.split("\n\n")[-1].split())
        assert last_section.startswith(' class="fold porting"><summary>Notes for a port')
        assert last_paragraph in last_section


@given(st.integers(-(2**53), 2**53))
def test_signed_integers_of_64_bits_are_enough_to_scramble_a_seed(seed):
    def low_bits_of_product(one, other):
        return c_uint32(c_int64(one * other).value).value

    state = low_bits_of_product(seed ^ (seed >> 16), 2246822507)
    state = low_bits_of_product(state ^ (state >> 13), 3266489909)
    assert state ^ (state >> 16) == scramble(seed)


def test_negative_seeds_are_asked_of_the_generator_alone(cases):
    assert min(seed for each in requests(cases, "draws") for seed in each["args"]["seeds"]) < 0
    assert min(case["request"]["settings"].get("seed", 0) for case in cases) >= 0


def test_what_the_notes_leave_free_in_a_text_is_never_asked(cases):
    characters = {character for case in cases for character in case["request"]["args"].get("text", "")}
    assert {character for character in characters if character.isspace()} == set(" \t\n\r\u00a0")
    assert "Σ" not in characters


def test_python_does_what_the_notes_say_of_the_final_sigma_and_the_separators():
    assert tokenise("ΣΟΣ") == ["σος"]
    assert tokenise("a\x1cb\x1dc\x1ed\x1fe\u2003f") == list("abcdef")


def test_the_cost_of_embedding_search_is_asked_only_at_the_lessons_constants(cases):
    asked = [(each["args"]["method"], each["settings"]) for each in requests(cases, "cost")]
    assert [settings for method, settings in asked if method == "embedding"] == [{}]
    assert ("keyword", SETTINGS[-1]) in asked


def test_the_cases_expect_no_scores(cases):
    searches = [case["expected"] for case in cases if case["request"]["call"] == "search"]
    assert {key for expected in searches for key in expected} == {"documents"}


def test_the_protocol_page_gives_the_tolerance_of_each_call(cases):
    calls, tolerance = re.search(r"\| Each number from (.+) \| Within (\d\.\d+)", PROTOCOL).groups()
    inexact = {case["request"]["call"] for case in cases if case["tolerance"]}
    assert (set(re.findall(r"`(\w+)`", calls)), float(tolerance)) == (inexact, TOLERANCE)


def printed_again(line, form):
    """Reads a line's values by a format, and prints them by it. Only the line's own format gives it back."""
    pieces = FIELD.split(form)
    fixed, kinds = pieces[::2], pieces[1::2]
    pattern = re.escape(fixed[0])
    for kind, text in zip(kinds, fixed[1:], strict=True):
        pattern += r"(\S.*?)" if kind == "s" else r" *([-+\d.]+)"
        pattern += re.escape(text)
    values = re.fullmatch(pattern, line).groups()
    return form % tuple(READ_AS[kind](value) for kind, value in zip(kinds, values, strict=True))


@pytest.mark.parametrize("settings", [*SETTINGS, {"seed": -7, "dim": 6, "k": 3}], ids=str)
def test_the_protocol_pages_formats_give_the_printouts_bytes(settings):
    forms = re.search(r"```text\n(dagarcik: %d.*?)```", PROTOCOL, re.S)[1]
    lines = printout(Lesson(**settings)).split("\n")
    assert [printed_again(*pair) for pair in zip(lines, forms.split("\n"), strict=True)] == lines
