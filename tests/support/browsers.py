"""Two headless browsers behind the same few moves, so that one test runs in both engines.

Playwright drives Chromium. It cannot drive a stock Firefox, so Mozilla's own Marionette client does.
"""

import base64
import io
import shutil
import socket
import time
import warnings
from contextlib import contextmanager

WIDTH, HEIGHT = 1400, 800
PATIENCE = 20
"""How many seconds a page may take to get where a test expects it, on a busy machine."""


class Browser:
    """An engine supplies visit, evaluate, click, press, back, forward, reload, resize and pdf."""

    def open(self, path, fragment=""):
        self.visit("about:blank")
        self.visit(path.as_uri() + fragment)

    def expect(self, expression, expected=True):
        deadline = time.monotonic() + PATIENCE
        while (value := self.evaluate(expression)) != expected and time.monotonic() < deadline:
            time.sleep(0.05)
        assert value == expected, f"{expression} is {value}, and not {expected}"

    def settle(self):
        """Wait until the page has been drawn, and has heard of any scrolling."""
        two_frames = "requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done)))"
        self.evaluate(f"new Promise((done) => {two_frames})")

    def set(self, selector, value):
        """Give a control a value, as typing or choosing would."""
        self.evaluate(
            f"Object.assign(document.querySelector({selector!r}), {{value: {value!r}}})"
            ".dispatchEvent(new Event('input', {bubbles: true}))"
        )

    def scroll_to(self, selector):
        self.evaluate(f"document.querySelector({selector!r}).scrollIntoView({{block: 'center'}})")
        self.settle()

    def ids(self, selector):
        """Those of the elements that are shown."""
        shown = f"[...document.querySelectorAll({selector!r})].filter((it) => it.checkVisibility())"
        return self.evaluate(f"{shown}.map((it) => it.id)")

    def printed(self):
        """The text on paper, without white space."""
        from pypdf import PdfReader

        text = "".join(page.extract_text() for page in PdfReader(io.BytesIO(self.pdf())).pages)
        return "".join(text.split())


class Chromium(Browser):
    def __init__(self, page):
        self.visit, self.evaluate, self.click, self.pdf = page.goto, page.evaluate, page.click, page.pdf
        self.back, self.forward, self.reload = page.go_back, page.go_forward, page.reload
        self.press = page.keyboard.press
        self.resize = lambda width: page.set_viewport_size({"width": width, "height": HEIGHT})


class Firefox(Browser):
    def __init__(self, client):
        self._client = client
        self.visit, self.reload = client.navigate, client.refresh
        self.back, self.forward = client.go_back, client.go_forward
        self.resize = lambda width: client.set_window_rect(width=width, height=HEIGHT)

    def evaluate(self, expression):
        return self._client.execute_script(f"return {expression}", sandbox=None)

    def click(self, selector):
        self._client.find_element("css selector", selector).click()

    def press(self, key):
        from marionette_driver.keys import Keys

        code = getattr(Keys, key.upper())
        self._client.actions.sequence("key", "keyboard").key_down(code).key_up(code).perform()

    def pdf(self):
        """The client has no method for WebDriver's Print command."""
        return base64.b64decode(self._client._send_message("WebDriver:Print", {}, key="value"))


@contextmanager
def chromium():
    """Playwright's own browser object."""
    from playwright.sync_api import sync_playwright

    quiet = ["--disable-background-networking", "--disable-component-update"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)


@contextmanager
def firefox(folder):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "Firefox is not on the path"
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]
    with warnings.catch_warnings(action="ignore"):  # the client's own deprecations and unclosed files
        from marionette_driver.marionette import Marionette

        client = Marionette(bin=program, port=port, headless=True, gecko_log=str(folder / "firefox.log"))
        client.start_session()
    try:
        client.set_window_rect(width=WIDTH, height=HEIGHT)
        yield Firefox(client)
    finally:
        with warnings.catch_warnings(action="ignore"):
            client.quit(in_app=False)
            client.cleanup()
