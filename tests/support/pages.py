"""Fixtures: the pages that the tests read and open."""

import subprocess
import sys

import pytest
from texts import PROSE, in_formats

MARKUP = "</script><img src=x onerror=alert(1)>\x1b[2J"


def verify(folder, locale):
    command = [sys.executable, "-m", "gomme", "verify", "--locale", locale, "--html", folder / "page.html"]
    subprocess.run([*command, "--json", folder / "page.json"], check=True, capture_output=True)
    return folder / "page.html"


@pytest.fixture(scope="session")
def verified(tmp_path_factory):
    return verify(tmp_path_factory.mktemp("page"), "en")


@pytest.fixture(scope="session")
def turkish(tmp_path_factory):
    return verify(tmp_path_factory.mktemp("page"), "tr")


@pytest.fixture(scope="session")
def audited(tmp_path_factory):
    """A text with a wrong figure, 34, and an unbacked one, 777.5."""
    folder = tmp_path_factory.mktemp("page")
    prose = PROSE.replace("33<", "34<") + "\nA shelf holds 777.5 stones.\n"
    (folder / "text.md").write_text(in_formats(prose=prose)["common.md"], "utf-8")
    command = [sys.executable, "-m", "gomme", "audit", "text.md", "--html", "page.html"]
    assert subprocess.run(command, cwd=folder, capture_output=True).returncode == 1
    return folder / "page.html"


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
