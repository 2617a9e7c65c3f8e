"""The page as text."""

import html
import json
import os
import re

import pytest
from catalogue import WRONG

from gomme import GommeError
from gomme.cli.files import write
from gomme.lesson.catalogue import RULES, claim_ids
from gomme.lesson.claims.criteria import RELATIONS
from gomme.lesson.figures.trial import trial
from gomme.lesson.table import COLUMNS
from gomme.reference import measures
from gomme.spec.vocabulary import phrases


def test_it_is_small_self_contained_and_repeatable(verified, gomme, tmp_path):
    gomme("verify", "--html", "again.html", env={"PYTHONHASHSEED": "7"})
    page = verified.read_text("utf-8")
    assert verified.read_bytes() == (tmp_path / "again.html").read_bytes()
    assert verified.stat().st_size < 400_000
    assert not re.search(r"https?:|src=|@import", page)
    assert page.count('class="phrase"') == len(phrases())
    assert "It may also have <code>no paragraphs</code>." in page


def test_every_rule_and_claim_has_one_anchor_and_every_link_a_target(verified):
    page = verified.read_text("utf-8")
    ids = re.findall(r' id="([^"]+)"', page)
    assert len(ids) == len(set(ids))
    assert [name for name in ids if name in {*RULES, *claim_ids()}] == [*RULES, *claim_ids()]
    assert set(re.findall(r'href="#([^"]+)"', page)) <= set(ids)
    assert "class 40 of 40 · concept 20 of 40" in page


def test_a_reproductions_text_stays_text(hostile):
    page = hostile.read_text("utf-8")
    assert "&lt;img src=x" in page
    assert "<img" not in page
    assert "\x1b" not in page + hostile.with_suffix(".xml").read_text("utf-8")
    assert hostile.stat().st_size < 400_000


@pytest.mark.parametrize("code", ["", "1 / 0"])
def test_a_program_that_offers_nothing_shows_no_pass(gomme, tmp_path, code):
    (tmp_path / "mine.py").write_text(code)
    gomme("check", "mine.py", "--html", "page.html")
    page = (tmp_path / "page.html").read_text("utf-8")
    assert "– not checked" in page
    assert "✓" not in page


def test_a_failed_write_leaves_the_earlier_page_whole(tmp_path, monkeypatch):
    def fill_the_disk(path, data):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    (page := tmp_path / "page.html").write_text("earlier")
    monkeypatch.setattr(type(page), "write_bytes", fill_the_disk)
    with pytest.raises(GommeError, match="No space left"):
        write(page, b"later")
    assert (os.listdir(tmp_path), page.read_text()) == (["page.html"], "earlier")


def record_of(page):
    return json.loads(page.with_suffix(".json").read_bytes())


def words_of(markup):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", markup)).split())


def stated_checks(record):
    """Those that state a value, and no relation."""
    checks = [check for each in record["scenarios"] for step in each["steps"] for check in step["checks"]]
    return [check for check in checks if not check["expected"].startswith(tuple(RELATIONS))]


def test_every_step_reads_as_its_measured_value(verified):
    checks = stated_checks(record_of(verified))
    assert len(checks) > 300
    assert [check for check in checks if check["expected"] != check["observed"]] == []


def test_the_table_and_the_charts_read_as_the_steps_do(verified):
    record = record_of(verified)
    stated = {(check["name"], check["expected"]) for check in stated_checks(record)}
    compared = 0
    for search, row in record["exhibits"]["table"].items():
        for measure, value in zip(COLUMNS, row, strict=True):
            name = f"{search} {measure.name}"
            spread, ties = record["seeds"]["figures"][name], record["exhibits"]["ties"][search][measure.key]
            assert {f"{it:.4f}" for it in (spread["lesson"], ties["value"])} == {f"{value:.4f}"}
            assert (name, f"{value:.4f}") in stated
            if means := {written for figure, written in stated if figure == f"mean {name}"}:
                assert f"{spread['mean']:.4f}" in means, name
                compared += 1
    assert compared


def test_the_seeds_chart_writes_out_its_figures(verified):
    chart = words_of(verified.read_text("utf-8").partition('id="chart-seeds"')[2].partition("</figure>")[0])
    for spread in record_of(verified)["seeds"]["figures"].values():
        assert "{lesson:.4f} {mean:.4f} {low:.4f}– {high:.4f}".format(**spread) in chart


def test_a_criterion_shows_the_value_of_its_limit(verified):
    assert "numbers out ✗ 32 below numbers in 20" in words_of(verified.read_text("utf-8"))


def test_only_the_value_that_was_compared_is_shown(gomme, port, tmp_path):
    gomme("check", *port(*WRONG["ranking"]["ties go by code"]), "--rule", "GM5", "--html", "page.html")
    page = (tmp_path / "page.html").read_text("utf-8")
    scenario = words_of(page.rpartition("a query that means nothing")[2].partition("</details>")[0])
    assert "Then results on the lesson's corpus: expected BK001 AR002 SY003" in scenario
    assert '"A B"' not in scenario


def test_the_movable_table_is_the_references_at_every_k(verified):
    by_k, world = record_of(verified)["exhibits"]["by_k"], trial(k=30)
    for search, rows in by_k.items():
        if search != "chance":
            top = world.result(search.replace("ceiling", "perfect")).top
            for k in (1, 5, 17, 30):
                due = measures.measure(world.queries, [each[:k] for each in top], world.documents, k)
                assert rows[k - 1] == pytest.approx(due), (search, k)
    assert [f"{by_k[name][4][0]:.4f}" for name in ("counting", "out-of-domain", "chance")] == [
        "0.9900",
        "0.0650",
        "0.0541",
    ]


def test_it_teaches_before_it_judges(verified):
    page = verified.read_text("utf-8")
    places = [page.index(f'id="{name}"') for name in ("walk", "table", "verdicts", "rules")]
    assert places == sorted(places)
    assert "In common: 0." in words_of(page[places[0] : places[1]])
    verdicts = page[places[2] : page.index("Where it is right")]
    assert (verdicts.count("See the chart:"), "<details" in verdicts) == (6, False)
    assert "numbers out came to 32; if the claim is true, that must be below numbers in (20)" in verdicts


def test_no_green_tick_stands_above_a_refuted_claims_crosses(verified):
    claim = verified.read_text("utf-8").partition('<article id="gap-is-due-to-k"')[2]
    assert "✓" not in claim[: claim.index("✗")]


def test_at_other_constants_it_shows_the_verdicts_that_move(gomme, tmp_path):
    gomme("verify", "--k", "10", "--dim", "8", "--html", "page.html")
    words = words_of((tmp_path / "page.html").read_text("utf-8"))
    assert ("≠ refuted → ✓ holds The projection is" in words, "Where the lesson is wrong" in words) == (
        True,
        False,
    )


def test_the_turkish_page_has_the_references_docstrings_in_turkish(turkish):
    page = turkish.read_text("utf-8")
    assert ("Kesinlik: k sonucun" in page, "The share of the k places" in page) == (True, False)
