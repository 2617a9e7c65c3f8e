"""A report says of a failure only what an experiment has shown."""

import re
from itertools import combinations, product
from random import Random

import pytest
from catalogue import HARMLESS, PARTS, WRONG, WRONG_IN_JAVASCRIPT
from paths import EXAMPLES
from records import having, leads

from gomme.lesson.starter import starter

CODE = (EXAMPLES / "reproductions/port.py").read_text("utf-8")
MISTAKES = [(stage, name) for stage in WRONG for name in WRONG[stage] if name in PARTS]


def changes(*mistakes):
    return [text for stage, name in mistakes for text in WRONG[stage][name]]


def go_together(pair):
    """Whether neither mistake changes the text that the other does."""
    one, other = (changes(mistake) for mistake in pair)
    text = CODE
    for old, new in zip((one + other)[::2], (one + other)[1::2], strict=True):
        if old not in text:
            return False
        text = text.replace(old, new, 1)
    return not any(a in b or b in a for a, b in product(one[::2], other[::2]))


def pairs(count, wanted):
    found = [pair for pair in combinations(MISTAKES, 2) if wanted(*pair) and go_together(pair)]
    return Random(count).sample(found, count)


PAIRS = [
    (("ranking", "ties go to the later document"), ("ranking", "a minus sign in the search")),
    (("ranking", "the query loses its question mark"), ("ranking", "the search rounds to four decimals")),
    *pairs(4, lambda one, other: PARTS[one[1]] == PARTS[other[1]]),
    *pairs(8, lambda one, other: one[0] == other[0] and PARTS[one[1]] != PARTS[other[1]]),
    *pairs(10, lambda one, other: one[0] != other[0]),
]


@pytest.mark.parametrize("pair", PAIRS, ids=lambda pair: " + ".join(name for _, name in pair))
def test_every_statement_about_two_mistakes_stays_true_when_one_is_mended(gomme, port, pair):
    def check(*mistakes):
        return gomme("check", *port(*changes(*mistakes)), "--json", "run.json")

    first = check(*pair)
    parts = [PARTS[name] for _, name in pair]
    assert sorted(lead["part"] for lead in leads(first.json)) == sorted(set(parts))
    following = [each for each in first.json["scenarios"] if each["follows"]]
    assert [each for each in following if each["part"] in parts] == []
    assert not re.search("goe?s? away", first.words)
    if parts[0] == parts[1]:
        return  # only mending both gives the right function that the report speaks of

    [mended] = [each["part"] for each in leads(first.json) if not each["mended"]] or parts[:1]
    [left] = [mistake for mistake in pair if PARTS[mistake[1]] != mended]
    second = check(left)
    assert [lead["part"] for lead in leads(second.json)] == [PARTS[left[1]]]
    passed = {each["id"] for each in having(second.json, "passed")}
    assert {each["id"] for each in following if each["mended"] == [mended]} <= passed
    assert passed.isdisjoint(lead["id"] for lead in leads(first.json) if lead["mended"] == [mended])


@pytest.mark.parametrize(
    ("name", "body"),
    [
        ("uretec", "def draw():\n        tohum += 1\n    return draw"),
        ("belirtecle", "return yazi.lower().split() + kelimeler"),
        ("ilk_k", "return puanlar[999]"),
        ("sorgu_kur", "return 1 / 0"),
        ("izdusum_satiri", "return 1 / 0"),
        ("olc", "return 1 / 0"),
        ("yazdir", "return 1 / 0"),
    ],
)
def test_an_error_is_shown_with_its_line_while_other_functions_are_unwritten(gomme, tmp_path, name, body):
    text = starter(as_notebook=False).decode()
    text = re.sub(rf"(?s)(def {name}\(.*?)raise NotImplementedError", rf"\1{body}", text, count=1)
    (tmp_path / "mine.py").write_text(text, "utf-8")
    done = gomme("check", "mine.py", "--json", "run.json")
    line = text[: text.index(body)].count("\n") + 1 + (name == "uretec")
    [observed] = [lead["failure"]["observed"] for lead in leads(done.json)] + done.json["remarks"]
    assert re.match(rf"mine.py, line {line}: \w+Error", observed)
    assert (done.words.count(f"mine.py, line {line}:"), done.returncode) == (1, 1)


@pytest.mark.slow
def test_mending_does_not_make_a_mistake_of_numpy_code(gomme, port):
    arrays = (*HARMLESS["vectors in single precision"], "aci(asked, stored)", "asked @ stored")
    done = gomme(
        "check", *port(*arrays, *WRONG["embedding"]["occurrences are counted"]), "--json", "run.json"
    )
    assert [lead["stage"] for lead in leads(done.json)] == ["embedding"]


def assert_nothing_is_said_to_follow(done):
    (lead,) = leads(done.json)
    others = [each for each in having(done.json, "failed") if each != lead]
    assert {(each["follows"], each["later"]) for each in others} == {(False, True)}
    assert "fail later" in done.words


def test_a_command_cannot_be_mended_so_its_other_failures_only_come_later(gomme, port):
    wrong = port(*WRONG_IN_JAVASCRIPT["generator"]["the seed is cut to 32 bits"], file="lesson.js")
    assert_nothing_is_said_to_follow(gomme("check", *wrong, "--rule", "GM1,GM4", "--json", "run.json"))


@pytest.mark.slow
def test_nor_can_code_behind_a_thin_file(gomme, port, tmp_path):
    port(*WRONG["generator"]["a wrong shift"])
    code = (tmp_path / "port.py").read_text("utf-8").replace("uretec", "generator")
    (tmp_path / "port.py").write_text(code, "utf-8")
    (tmp_path / "thin.py").write_text("from port import *\nuretec = generator\nmain()")
    assert_nothing_is_said_to_follow(gomme("check", "thin.py", "--rule", "GM1", "--json", "run.json"))
