"""The page as text."""

import html
import inspect
import os
import re

import pytest

from gomme import GommeError
from gomme.cli.files import write
from gomme.reference.measures import precision
from gomme.spec.catalogue import RULES, claim_ids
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


def test_each_rule_shows_code_from_the_reference(verified):
    page = html.unescape(verified.read_text("utf-8"))
    assert page.count('<details class="code">') == len(RULES)
    assert inspect.getsource(precision) in page.partition('id="GM7"')[2].partition('id="GM8"')[0]
