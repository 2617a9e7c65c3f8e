"""The page's layout and controls in headless Chromium, at each size and in each language."""

import io
import re
from contextlib import contextmanager

import pytest
from browsers import chromium
from catalogue import WRONG

from gomme.lesson.catalogue import RULES, claim_ids

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module")
def opened():
    """Opens a page. Fails on any console message, script error, or request beyond the file itself."""

    @contextmanager
    def open_page(path, **options):
        with browser.new_page(**options) as page:
            events = []
            for kind in ("console", "pageerror", "request"):
                page.on(kind, lambda event: events.append(getattr(event, "url", event)))
            page.goto(path.as_uri())
            yield page
            assert set(events) == {path.as_uri()}

    with chromium() as browser:
        yield open_page


def shown(page):
    return page.locator("article:visible").evaluate_all("(topics) => topics.map((it) => it.id)")


def test_the_filter_and_the_anchors(opened, verified):
    with opened(verified) as page:
        page.get_by_label("Filter by verdict").select_option("refuted")
        assert shown(page) == ["projection-compresses", "gap-is-due-to-k"]
        page.get_by_label("Filter by text").fill("OCCURRENCES")
        assert shown(page) == ["gap-is-due-to-k"]
        page.get_by_label("Filter by verdict").select_option("")
        page.get_by_label("Filter by text").fill("esitlik")
        assert shown(page) == ["GM5"]
        page.click("nav a[href='#GM8']")
        page.wait_for_selector("#GM8")
        assert 0 <= page.locator("#GM8").bounding_box()["y"] < 120


def test_the_explorer_by_keyboard(opened, verified):
    with opened(verified) as page:
        rows = page.locator(".query:visible tr:has(td)")
        assert " ".join(rows.nth(6).inner_text().split()) == "SY031 okuma ✓ relevant 0.82065 4 tied none"
        page.get_by_label("Query", exact=True).focus()
        page.keyboard.press("End")
        assert (page.locator(".query:visible").get_attribute("id"), rows.count()) == ("query-40", 10)
        for key in ("Tab", "Tab", "Enter"):
            page.keyboard.press(key)
        assert page.locator(".query:visible").get_attribute("id") == "query-1"


def test_without_javascript_and_in_print(opened, verified):
    with opened(verified, java_script_enabled=False) as page:
        assert (len(shown(page)), page.locator(".query:visible").count()) == (
            len([*RULES, "printing", *claim_ids()]),
            40,
        )
        assert (page.locator("figure:visible").count(), page.locator("#filter").is_visible()) == (6, False)
        assert (page.inner_text("#table caption"), page.is_visible("#slider")) == ("k = 5", False)
        page.emulate_media(media="print")
        for folded in (".scenario:not([open]) ol", ".porting p"):
            assert page.locator(folded).first.bounding_box()["height"] > 0


def test_nothing_overflows_a_phone(opened, verified, turkish, hostile, audited):
    for path in (verified, turkish, hostile, audited):
        with opened(path, viewport={"width": 320, "height": 700}) as page:
            page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
            assert page.evaluate("document.documentElement.scrollWidth") == 320
            cut = "(blocks) => blocks.filter((it) => it.scrollWidth > it.clientWidth).length"
            assert page.locator(".source-code").evaluate_all(cut) == 0


def test_a_failing_run_opens_with_its_divergence(opened, gomme, port, tmp_path):
    gomme("check", *port(*WRONG["ranking"]["ties go by code"]), "--html", "page.html")
    with opened(tmp_path / "page.html") as page:
        assert page.locator("h2").first.inner_text() == "First divergence: ranking"
        page.get_by_label("Filter by verdict").select_option("failed")
        assert set(page.locator(".scenario:visible > summary .mark").all_inner_texts()) == {"✗"}


def in_view(page, selector):
    box = page.locator(selector).first.bounding_box()
    return box is not None and 0 <= box["y"] < page.viewport_size["height"] - 50


def test_a_link_to_a_hidden_claim_then_back_forward_and_reload(opened, verified):
    with opened(verified) as page:
        page.get_by_label("Filter by verdict").select_option("qualified")
        filtered = shown(page)
        page.click("header a[href='#gap-is-due-to-k']")
        assert in_view(page, "#gap-is-due-to-k")
        page.go_back()
        assert (shown(page), in_view(page, "header a[href='#gap-is-due-to-k']")) == (filtered, True)
        for move in (page.go_forward, page.reload):
            move()
            assert in_view(page, "#gap-is-due-to-k")


def test_a_filter_shows_its_first_match_and_says_so_in_print(opened, verified):
    with opened(verified) as page:
        page.locator("#glossary").scroll_into_view_if_needed()
        page.get_by_label("Filter by text").fill("esitlik")
        assert (in_view(page, "#GM5"), page.is_visible("#filtered")) == (True, False)
        page.emulate_media(media="print")
        assert page.inner_text("#filtered").startswith("Filtered by “esitlik”: 1 of")


def test_not_checked_shows_nothing_that_passed(opened, hostile):
    with opened(hostile) as page:
        page.get_by_label("Filter by verdict").select_option("not checked")
        assert set(page.locator(".scenario:visible > summary .mark").all_inner_texts()) == {"–"}


CUT_SHORT = """() => [...document.querySelectorAll("select, button, #filter input")].flatMap((control) => {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  pen.font = getComputedStyle(control).font;
  const labels = [...(control.options ?? [control])].map((it) => it.placeholder || it.textContent);
  return labels.filter((it) => pen.measureText(it).width > control.clientWidth - (control.options ? 25 : 8));
})"""
COVERED = """() => [...document.querySelectorAll(".findings > li")].filter((item) => {
  const [badge, text] = [".badge", "div"].map((part) => item.querySelector(part).getBoundingClientRect());
  return badge.right > text.left && badge.bottom > text.top + 1;
}).map((item) => item.textContent)"""


@pytest.mark.parametrize("width", [320, 600, 1300])
def test_labels_are_whole_and_cover_nothing(opened, verified, turkish, width):
    for path in (verified, turkish):
        with opened(path, viewport={"width": width, "height": 700}) as page:
            assert page.evaluate(CUT_SHORT) == []
            assert page.evaluate(COVERED) == []


def test_each_figure_of_the_tie_chart_stands_by_its_own_mark(opened, verified):
    def middle(part):
        box = bar.locator(part).bounding_box()
        return box["x"] + box["width"] / 2

    with opened(verified) as page:
        bar = page.locator("#chart-ties .chart").first
        assert (bar.locator(".value").text_content(), bar.locator(".mean").text_content()) == (
            "0.1200",
            "0.0675",
        )
        assert (middle(".value"), middle(".mean")) == pytest.approx(
            (middle(".point"), middle(".stroke")), abs=2
        )
        assert page.locator("#chart-ties .ends").first.inner_text() == "0.0050–0.5650"


def test_the_turkish_filter(opened, turkish):
    with opened(turkish) as page:
        found = []
        for words in ("ıska", "ISKA", "iska", "izdüşüm", "İZDÜŞÜM", "izdusum"):
            page.get_by_label("Metne göre süz").fill(words)
            found.append(shown(page))
        assert found == [found[0]] * 3 + [found[3]] * 3
        assert ("misses-stay-in-class" in found[0], "GM3" in found[3], "GM3" in found[0]) == (
            True,
            True,
            False,
        )
        page.get_by_label("Sonuca göre süz").select_option(label="yanlış")
        page.click("#expand")
        page.reload()
        assert shown(page) == ["projection-compresses"]
        assert re.findall(r"\d+", page.inner_text("#filter-count")) == ["38", "1"]
        page.emulate_media(media="print")
        assert page.inner_text("#filtered").startswith("“izdusum, yanlış” ile süzüldü")


def test_the_example_is_followed_through_in_one_screen(opened, verified, turkish):
    for path in (verified, turkish):
        with opened(path, viewport={"width": 1280, "height": 720}) as page:
            assert page.locator("#walk").bounding_box()["height"] < 720


def test_a_students_page_with_one_mistake_prints_on_two_pages_at_most(opened, gomme, port, tmp_path):
    from pypdf import PdfReader

    gomme("check", *port(*WRONG["ranking"]["ties go by code"]), "--feedback", "pages")
    with opened(tmp_path / "pages/port.py.html") as page:
        assert len(PdfReader(io.BytesIO(page.pdf())).pages) <= 2
