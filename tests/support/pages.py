"""Fixtures: the pages that the tests read and open."""

import subprocess
import sys

import pytest

MARKUP = "</script><img src=x onerror=alert(1)>\x1b[2J"


def verify(folder, locale):
    command = [sys.executable, "-m", "gomme", "verify", "--locale", locale, "--html", folder / "page.html"]
    subprocess.run(command, check=True, capture_output=True)
    return folder / "page.html"


@pytest.fixture(scope="session")
def verified(tmp_path_factory):
    return verify(tmp_path_factory.mktemp("page"), "en")


@pytest.fixture(scope="session")
def turkish(tmp_path_factory):
    return verify(tmp_path_factory.mktemp("page"), "tr")


@pytest.fixture
def hostile(gomme, port, tmp_path):
    """A reproduction that puts markup in every text that it can, and lacks `ayrik`."""
    port(
        "ayrik",
        "choose",
        "ayrik",
        "choose",
        '" yordami"',
        repr(MARKUP),
        '"metin": ',
        f'"metin": {MARKUP!r} * 99 + ',
    )
    done = gomme("check", "port.py", "--html", "hostile.html", "--junit", "hostile.xml")
    assert (done.returncode, "\x1b" in done.stdout) == (1, False)
    return tmp_path / "hostile.html"
