"""What is not checked, or is known to fail, never looks like a pass."""

import re
from xml.etree import ElementTree

import pytest
from catalogue import WRONG
from records import having


@pytest.mark.slow
def test_known_failures_keep_it_green_only_while_the_list_is_exact(gomme, port, tmp_path):
    args = [
        *port(*WRONG["tokens"]["casefold"]),
        "--rule",
        "GM2",
        "--known-failures",
        "known.txt",
        "--json",
        "a.json",
    ]

    def run(*lines):
        (tmp_path / "known.txt").write_text("\ufeff# yet to do\r\n\r\n" + "\r\n".join(lines), "utf-8")
        return gomme("check", *args)

    first = run()
    failing = [each["name"] for each in having(first.json, "failed")]
    assert (first.returncode, all(f"# {name}\n" in first.stdout for name in failing)) == (1, True)
    known = run(*map(str.upper, failing[1:]), f" {failing[0]}  # soon", "draw-step")
    assert (known.returncode, [each["name"] for each in known.json["scenarios"] if each["known"]]) == (
        0,
        failing,
    )
    stale = run(*failing, "twenty concepts, four to a class")
    assert (stale.returncode, len(having(stale.json, "failed"))) == (1, len(failing) + 1)
    unknown = run("twenty concepts")
    assert (unknown.returncode, "known.txt, line 3" in unknown.stderr) == (2, True)


@pytest.mark.slow
def test_what_is_not_offered_is_listed_and_never_passes(gomme, port, tmp_path):
    args = [*port("def olc", "def measure", "in olc(", "in measure("), "--rule", "GM7"]
    done = gomme("check", *args, "--json", "a.json", "--junit", "a.xml")
    unchecked = [each["name"] for each in done.json["scenarios"] if each["status"] == "not checked"]
    assert (done.returncode, done.json["result"], len(unchecked)) == (1, "incomplete", 6)
    assert done.json["missing"] == ["olc"]
    assert ElementTree.parse(tmp_path / "a.xml").find("testsuite").get("skipped") == "6"
    assert gomme("check", *args, "--partial").returncode == 0


@pytest.mark.slow
def test_lines_that_are_not_printed_yet_are_not_checked(gomme, port):
    args = port("    for name, search in", "    return\n    for name, search in")
    done = gomme("check", *args, "--partial", "--json", "a.json")
    assert (done.returncode, {each["stage"] for each in having(done.json, "not checked")}) == (
        0,
        {"printout"},
    )


@pytest.mark.slow
@pytest.mark.parametrize("before", ["ILGILI = ", "if __name__"])
def test_an_assert_on_the_lessons_own_figures_is_a_gap_and_no_difference(gomme, port, before):
    done = gomme("check", *port(before, f"assert len(VEKTOR[0]) == 32\n{before}"), "--json", "a.json")
    assert (done.returncode, done.json["result"]) == (1, "incomplete")
    assert re.match(r"port.py, line \d+: this assert", having(done.json, "not checked")[0]["reason"])


@pytest.mark.slow
def test_partial_excuses_neither_a_difference_nor_an_empty_program(gomme, port, tmp_path):
    (tmp_path / "empty.py").write_text("TOHUM = 20260218")
    assert gomme("check", "empty.py", "--partial").returncode == 1
    assert gomme("check", *port(*WRONG["tokens"]["casefold"]), "--partial", "--rule", "GM2").returncode == 1


def test_names_beyond_an_early_exit_are_not_called_missing(gomme, tmp_path):
    (tmp_path / "mine.py").write_text("TOHUM = 20260218\nexit()\nBELGE = []\n")
    done = gomme("check", "mine.py", "--json", "run.json")
    assert ("BELGE" in done.json["missing"], "SORGU" in done.json["missing"]) == (False, True)
    assert "mine.py, line 2: the program exits here, before it defines BELGE" in done.words


def test_a_list_cannot_excuse_a_run_in_which_nothing_passed(gomme, tmp_path):
    (tmp_path / "empty.py").touch()
    (tmp_path / "known.txt").touch()
    args = ["check", "empty.py", "--rule", "GM9", "--known-failures", "known.txt"]
    (tmp_path / "known.txt").write_text("\n".join(re.findall(r"(?m)^  \S+  # .*", gomme(*args).stdout)))
    done = gomme(*args)
    assert (done.returncode, "Not on the list" in done.stdout, "No scenario passes" in done.stdout) == (
        1,
        False,
        True,
    )
