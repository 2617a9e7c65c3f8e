"""A failure follows from another only if it goes away when that one is put right."""

import pytest
from catalogue import HARMLESS, WRONG, WRONG_IN_JAVASCRIPT
from records import having, leads

PAIRS = [
    ("tokens", "whole words", "ranking", "ties go to the later document"),
    ("generator", "a wrong shift", "corpus", "codes count from 0"),
    ("concepts", "a typo that no query meets", "embedding", "occurrences are counted"),
    ("embedding", "no scaling", "cost", "each document is embedded twice"),
    ("ranking", "ties go by code", "measures", "recall is pooled"),
    ("ranking", "a repeated query token counts twice", "cost", "the corpus is embedded for each query"),
    ("queries", "another stride", "printout", "the comparisons are typed in"),
    ("cost", "keyword search embeds", "printout", "two columns are swapped"),
]


@pytest.mark.parametrize("pair", PAIRS, ids=str)
def test_two_independent_mistakes_are_two_divergences(gomme, port, pair):
    first, one, second, other = pair
    done = gomme("check", *port(*WRONG[first][one], *WRONG[second][other]), "--json", "run.json")
    assert [lead["stage"] for lead in leads(done.json)] == [first, second]
    assert not any(lead["follows"] or lead["later"] for lead in leads(done.json))
    assert f"Another divergence: {second}" in done.stdout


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
    assert "come later" in done.words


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
