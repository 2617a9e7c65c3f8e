"""What a reader does with the page, in Chromium and in Firefox."""

import pytest
from browsers import HEIGHT, WIDTH, Chromium, chromium, firefox

from gomme.lesson.excerpts import own_code
from gomme.lesson.glossary import GLOSSARY

pytestmark = pytest.mark.browser

OPEN_FOLDS = "[...document.querySelectorAll('details')].map((fold) => fold.open)"
CLOSED_FOLDS = "document.querySelectorAll('details:not([open])').length"


@pytest.fixture(scope="module", params=["chromium", "firefox"])
def browser(request, tmp_path_factory):
    if request.param == "firefox":
        with firefox(tmp_path_factory.mktemp("firefox")) as browser:
            yield browser
    else:
        with chromium() as launched:
            page, errors = launched.new_page(viewport={"width": WIDTH, "height": HEIGHT}), []
            page.on("pageerror", lambda error: errors.append(error))
            yield Chromium(page)
            assert errors == []


def in_view(selector):
    top = f"document.querySelector({selector!r}).getBoundingClientRect().top"
    return f"{top} > 0 && {top} < innerHeight - 50"


def view(browser):
    browser.settle()
    return browser.evaluate(OPEN_FOLDS), browser.evaluate("scrollY")


def expect_view(browser, view):
    browser.expect(OPEN_FOLDS, view[0])
    browser.expect(f"Math.abs(scrollY - {view[1]}) < 3")


def test_words_example_and_code_stand_side_by_side(browser, verified):
    browser.open(verified, "#GM5")
    for part in (".teaching > p", ".teaching .scenario[open] ol", ".code > pre"):
        browser.expect(in_view(f"#GM5 {part}"))


def test_folds_and_place_survive_a_link_back_forward_and_reload(browser, verified):
    browser.open(verified)
    for fold in ("#GM1 .scenario", "#GM2 .repeated", "#GM3 .porting", "#GM3 > .scenario"):
        browser.scroll_to(f"{fold} > summary")
        browser.click(f"{fold} > summary")
    before = view(browser)
    browser.click("nav a[href='#GM8']")
    browser.expect(in_view("#GM8"))
    browser.scroll_to("#GM9 .porting")
    browser.click("#GM9 .porting > summary")
    after = view(browser)
    for move, expected in [(browser.reload, after), (browser.back, before), (browser.forward, after)]:
        move()
        expect_view(browser, expected)


def test_the_filter_survives_leaving_and_reloading(browser, verified):
    browser.open(verified)
    browser.set("#filter-verdict", "refuted")
    browser.visit("about:blank")
    for move in (browser.back, browser.reload):
        move()
        assert browser.ids("article") == ["projection-compresses", "gap-is-due-to-k"]


def test_a_link_to_the_present_address_lifts_the_filter(browser, verified):
    browser.open(verified, "#GM8")
    browser.set("#filter-verdict", "refuted")
    browser.click("nav a[href='#GM8']")
    browser.expect(in_view("#GM8"))


def test_tab_keeps_the_readers_place(browser, verified):
    browser.open(verified, "#GM7")
    browser.reload()
    browser.expect(in_view("#GM7"))
    place = view(browser)
    browser.press("Tab")
    browser.expect("document.activeElement.closest('article')?.id", "GM7")
    browser.click("#filter-text")
    for control in ("filter-verdict", "expand"):
        browser.press("Tab")
        browser.expect("document.activeElement.id", control)
    browser.press("Tab")
    browser.expect("document.activeElement.closest('article')?.id", "GM7")
    assert view(browser) == place


def test_open_all_opens_every_fold(browser, verified):
    browser.open(verified, "#GM1")
    browser.click("#expand")
    browser.expect(CLOSED_FOLDS, 0)
    browser.settle()
    browser.reload()
    browser.expect(CLOSED_FOLDS, 0)
    browser.expect("document.getElementById('expand').textContent", "Close all")
    browser.click("#expand")
    browser.expect("document.querySelectorAll('details[open]:not(.query)').length", 0)


def test_the_filter_finds_code_titles_apostrophes_and_scattered_words(browser, verified):
    browser.open(verified)
    for words, topics in {
        "def keyword_search(texts": ["GM5"],
        "What tie order alone can do": ["GM5"],
        "lesson’s seed 20260218 scramble": ["GM1"],
        "lesson's seed 20260218 scramble": ["GM1"],
        "ties baseline GM5": ["GM5"],
        "no-such-word": [],
    }.items():
        browser.set("#filter-text", words)
        assert browser.ids("article") == topics, words


def test_the_explorers_query_is_in_the_address(browser, verified):
    browser.open(verified, "#query-17")
    browser.expect(in_view("#query"))
    assert browser.ids(".query") == ["query-17"]
    browser.click("[data-move='1']")
    browser.expect("location.hash", "#query-18")
    browser.reload()
    assert browser.ids(".query") == ["query-18"]


def test_the_filter_knows_an_audits_findings(browser, audited):
    def shown():
        findings = "[...document.querySelectorAll('.finding')].filter((it) => it.checkVisibility())"
        return browser.evaluate(f"{findings}.map((it) => it.textContent)")

    browser.open(audited)
    everything = shown()
    for verdict, figure in [("failed", "34"), ("unbacked", "777.5"), ("no result", "2026")]:
        browser.set("#filter-verdict", verdict)
        assert [figure in text for text in shown()] == [True], verdict
    browser.set("#filter-verdict", "")
    browser.set("#filter-text", "777.5")
    assert len(shown()) == 1
    browser.scroll_to("#text mark.failed a")
    browser.click("#text mark.failed a")
    browser.expect(in_view(".finding[data-verdict=failed]"))
    assert shown() == everything


def test_paper_has_the_code_and_the_folds(browser, verified):
    browser.open(verified)
    browser.set("#filter-text", "GM5 baseline")
    folds = browser.evaluate(OPEN_FOLDS)
    paper = browser.printed()
    for text in (*own_code("GM5").splitlines(), "A keyword score is a count", "score 1 2 1 2 1 1 2"):
        assert "".join(text.split()) in paper
    browser.expect(OPEN_FOLDS, folds)


def test_back_finds_its_place_after_the_window_has_changed_its_width(browser, verified):
    browser.open(verified)
    browser.evaluate("document.querySelector('#GM6 h3').scrollIntoView()")
    browser.settle()
    browser.click("nav a[href='#glossary']")
    browser.resize(600)
    try:
        for move in (browser.back, browser.reload):
            move()
            browser.expect(in_view("#GM6 h3"))
    finally:
        browser.resize(WIDTH)


HIGHLIGHT_IN_VIEW = """[...document.querySelectorAll('mark.match')].some((it) => it.checkVisibility()
  && it.getBoundingClientRect().top > 50 && it.getBoundingClientRect().bottom < innerHeight)"""
BARE_HEADINGS = """[...document.querySelectorAll('main :is(h2, h3, h4)')].filter((it) => it.checkVisibility()
  && ![...it.parentNode.children].slice([...it.parentNode.children].indexOf(it) + 1)
    .some((next) => next.checkVisibility() && !next.matches('.rerun'))).map((it) => it.textContent)"""


@pytest.mark.parametrize("language", ["en", "tr"])
def test_each_term_of_the_glossary_is_brought_into_view(browser, verified, turkish, language):
    browser.open(turkish if language == "tr" else verified)
    for term in (term for entry in GLOSSARY for term in entry[: 1 if language == "tr" else 2]):
        browser.set("#filter-text", term)
        assert (browser.evaluate(HIGHLIGHT_IN_VIEW), browser.evaluate(BARE_HEADINGS)) == (True, []), term


def test_the_filter_goes_to_a_title_first_opens_a_fold_and_shows_nothing_for_no_match(browser, verified):
    browser.open(verified)
    for word, topic in {"recall": "GM7", "embedding": "GM3", "anma": "GM7", "complement": "GM1"}.items():
        browser.set("#filter-text", word)
        browser.expect(
            f"[...document.querySelectorAll('#{topic} mark.match')].some((it) => it.checkVisibility())"
        )
        assert browser.evaluate(HIGHLIGHT_IN_VIEW)
    browser.set("#filter-text", "no-such-word")
    assert (browser.ids("main > section"), browser.ids("#no-match")) == ([], ["no-match"])


def test_the_slider_moves_by_keyboard_stays_in_the_address_and_not_on_paper(browser, verified):
    precision = "document.querySelector('.on-screen .embedding td').textContent.trim()"
    browser.open(verified)
    browser.evaluate("document.getElementById('k').focus()")
    browser.press("Home")
    browser.expect(f"[location.search, {precision}]", ["?k=1", "0.5000"])
    browser.click("nav a[href='#GM8']")
    browser.evaluate("document.getElementById('k').focus()")
    browser.press("End")
    browser.back()
    for _ in range(2):
        browser.expect(f"[document.getElementById('k').value, {precision}]", ["1", "0.5000"])
        browser.reload()
    browser.set("#filter-text", "GM5 baseline")
    paper = browser.printed()
    assert ("k=5" in paper, "0.46000.2223" in paper, "k=1s" in paper) == (True, True, False)
