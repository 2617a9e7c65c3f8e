"""`gomme audit` on a lesson that is not about embeddings, in each format."""

import json
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from paths import ROOT
from texts import CODE, PRINTED, PROSE, fence, in_formats, notebook, stream

TEXTS = in_formats()
TEXT = TEXTS["common.md"]


def unmarked(text):
    return re.sub(r"<!-- gomme: printed .*? -->", "", text)


@pytest.mark.parametrize("name", TEXTS)
def test_mark_once_then_edit_then_update(audit, name):
    true = audit(TEXTS[name], name=name)
    assert (true.returncode, true.grades) == (0, {"traced": 7, "confirmed": 1, "no result": 1})
    assert (true.json["rules"], true.json["claims"], re.findall("rule|[Cc]laim", true.stdout)) == ([], [], [])

    marked = audit(TEXTS[name], name=name, args=["--mark", name])
    if name == "plain.txt":
        assert (marked.returncode, marked.text) == (2, TEXTS[name])
        return
    assert (marked.returncode, marked.grades) == (0, {"confirmed": 3, "traced": 5, "no result": 1})
    assert unmarked(marked.text) == TEXTS[name]

    done = audit(marked.text, "WIDTH = 30", "WIDTH = 20", "fill", "need", name=name, args=["--update", name])
    printed = subprocess.check_output([sys.executable, "-c", CODE.replace("30", "20")], text=True)
    prose = PROSE.replace("fill 1.760", "need 2.640").replace("1{,}3636", "0{,}9091")
    assert unmarked(done.text) == in_formats(CODE.replace("30", "20"), printed, prose)[name]
    assert (done.returncode, [each[0] for each in done.open]) == (1, ["30", "−0,64", "13", "5.7e-04"])


def test_a_figure_that_is_not_confirmed_is_never_wrong_and_never_rewritten(audit):
    done = audit(TEXT, "WIDTH = 30", "WIDTH = 40", args=["--update", "ders.md", "--junit", "run.xml"])
    assert done.text.endswith(PROSE)
    assert "1320 shelves of 40 cm" in done.text
    assert [status for *_, status in done.open] == ["not checked"] * 6 + ["failed"]
    assert "1.760 equals no source" in done.stdout
    assert f"ders.md:{done.line('Some are')}: the assertion is false" in done.stdout


@pytest.mark.parametrize(
    ("printed", "written", "grade"),
    [
        ("16", "16.000", "unbacked"),
        ("16", "16,000", "unbacked"),
        ("16", "16,0", "traced"),
        ("16.0002", "16,000", "traced"),
        ("16000", "16.000", "traced"),
    ],
)
def test_what_may_be_thousands_is_not_traced_to_a_small_count(audit, printed, written, grade):
    done = audit(fence("python", f"print('boxes', {printed})\n") + f"There are {written} of them.")
    assert done.grades == {grade: 1}


def test_a_timing_is_no_source(audit):
    done = audit(fence("python", "print('Wall time: 437 ms')\n") + "There are 437 of them.")
    assert done.grades == {"unbacked": 1}


def test_unbacked_needs_a_mark_a_bind_or_partial(audit):
    slip = (TEXT, "−0,64", "0,64")
    assert (audit(*slip).returncode, audit(*slip, args=["--partial"]).returncode) == (1, 0)
    assert audit(*slip, args=["--bind", "IS # short=no result"]).returncode == 0
    bound = audit(*slip, args=["--bind", '# short=printed 2 in "per shelf against two"'])
    assert bound.open == [("0,64", "-0,64", "failed")]


def test_strict_takes_no_traced_figure_and_no_unmarked_number_word(audit):
    done = audit(TEXT + "\nBir raf, on one wall, holds twelve.", args=["--strict"])
    assert (done.returncode, done.grades["traced"], [each[0] for each in done.open[7:]]) == (1, 7, ["twelve"])


def test_junit_does_not_show_a_traced_figure_as_passed(audit, tmp_path):
    audit(TEXT, args=["--junit", "run.xml"])
    assert ElementTree.parse(tmp_path / "run.xml").find("testsuite").get("skipped") == "7"


def test_marks_stand_outside_formulas_and_a_figure_with_several_sources_is_left(audit):
    code = fence("python", "for k in (301, 402):\n    print('k', k, 'score', 0.505)\n")
    done = audit(code + "Scores 0.505, at $n = 402$ and **301**’e 9.", args=["--mark", "ders.md"])
    first, second = (f'<!-- gomme: printed 1 in "k # score #" (row {n}) -->' for n in (301, 402))
    assert done.text == f"{code}Scores 0.505, at $n = 402${second} and **301**’e{first} 9."
    assert done.grades == {"confirmed": 2, "traced": 1, "unbacked": 1}
    assert re.search(r"0.505 equals 2 sources <!--.*301\) --> <!--.*402\) -->\n", done.stdout)


def test_a_figure_that_equals_many_sources_gets_no_list(audit):
    done = audit(fence("python", "for _ in range(50):\n    print('score', 0.505)\n") + "So 0.505.")
    assert "traced: 0.505 equals many sources\n" in done.stdout


def test_a_mark_stays_with_its_line_when_the_lines_change_places(audit):
    code = "A = 171\nfor name, it in sorted({'books': A, 'e5': 232}.items(), key=lambda it: it[1]):\n"
    code += "    print(name, it)\n"
    marked = audit(
        fence("python", code) + "We had 171 books, ![a](b.png){ width=171 }.", args=["--mark", "ders.md"]
    )
    done = audit(marked.text, "A = 171", "A = 303", args=["--update", "ders.md"])
    assert (done.returncode, unmarked(done.text)) == (0, unmarked(done.before).replace("had 171", "had 303"))


def test_update_keeps_what_is_no_stale_output(audit):
    code = "import sys\nprint('careful', file=sys.stderr)\nfor n in range(50):\n    print('row', n)\n"
    text = fence("python", code) + fence("console", "$ python a.py\ncareful\nrow 0\n...\nrow 48\n")
    text += fence("python", "print('mean', 4)\n") + fence("", "pip install numpy\n")
    text += fence("python", "print({'a': 11})\n") + "Output:\n\n" + fence("python", "{'a': 14}\n")
    text += "<details><summary>More</summary>\n" + fence("python", "print(1)\n")
    done = audit(text, args=["--update", "ders.md"])
    assert (done.returncode, done.text) == (0, text.replace("row 48", "row 49").replace("14", "11"))
    assert [each["line"] for each in done.json["not_run"]] == [done.line("pip"), done.line("<details")]


def test_a_mark_whose_source_is_gone_or_that_follows_no_figure_is_said_to(audit):
    done = audit(TEXT + '\nSo 30<!-- gomme: printed 1 in "gone" -->, and so<!-- gomme: = 1 -->.')
    assert (done.returncode, [status for *_, status in done.open]) == (1, ["failed", "not checked"])
    assert ("out of date" in done.stdout, "follows no figure" in done.stdout) == (True, True)


def test_an_expression_is_evaluated_where_it_stands_or_else_at_the_end(audit):
    text = (
        "7<!-- gomme: = k -->\n\n"
        + fence("python", "k = 5\n")
        + "5<!-- gomme: = k -->\n\n"
        + fence("py", "k = 7\n")
    )
    assert audit(text).grades == {"confirmed": 2}


def test_every_block_that_is_not_run_is_reported_by_line(audit):
    text = fence("{python}", "print(1)\n") + "So:\n\n" + fence("bash", "ls\n") + fence("python", "shown\n")
    text += fence("{python}", "#| eval: false\ninput()\n") + fence("", "a table\n") + fence("{r}", "x <- 1\n")
    text += (
        fence("{python}", "#| error: true\n1 / 0\n")
        + fence("{python}", "exit()\n")
        + fence("{python}", "late\n")
    )
    done = audit(text, name="ders.qmd")
    lines = [done.line(words) for words in ("ls", "shown", "#| eval", "a table", "x <-", "late")]
    assert (done.returncode, [each["line"] for each in done.json["not_run"]]) == (0, lines)
    assert all(f"ders.qmd:{line}: not " in done.stdout for line in lines)


def test_prompts_are_read_as_doctest_reads_them(audit):
    typed = ">>> x = 6\n>>> x * 7\n41\n>>> [*range(99)]  # doctest: +ELLIPSIS\n[0, ...]\n>>> x\n"
    typed += ">>> 1 / 0\nTraceback (most recent call last):\n  ...\nZeroDivisionError: division by zero\n"
    done = audit(fence("pycon", typed), args=["--update", "ders.md"])
    assert (done.returncode, done.text) == (
        0,
        done.before.replace("41", "42").replace(">>> x\n", ">>> x\n6\n"),
    )


def test_a_notebooks_stored_outputs(audit):
    def result(text):
        return {"data": {"text/plain": [text]}, "output_type": "execute_result"}

    def saved(first, second, shown):
        return notebook(
            ("%%time\nprint('a')\nprint('b')", first, second), ("display(1)\n6 * 7", result(shown))
        )

    stale = saved(stream("x\n"), stream("b\nCPU times: 1 s\n"), "41")
    assert "cell 2: written '41', the code prints '42'" in audit(stale, name="a.ipynb").stdout
    done = audit(stale, name="a.ipynb", args=["--update", "a.ipynb"])
    outputs = [cell["outputs"] for cell in json.loads(done.text)["cells"]]
    assert (done.returncode, [each["text"][0] for each in outputs[0]], outputs[1]) == (
        0,
        ["a\n", "b\n"],
        [result("42")],
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("WIDTH = 30", "WIDTH = 3 / 0", "ZeroDivisionError"),
        ("WIDTH = 30", "WIDTH = = 3", "SyntaxError"),
        ("= max(books)", "= max(book)", "NameError"),
        ("no result", "no reslt", "The nearest are: no result"),
        ("no result", "claim gap", "gomme does not know"),
        ("WIDTH = 30", "raise NotImplementedError", "NotImplementedError"),
    ],
)
def test_what_cannot_be_run_names_its_line_and_every_report_says_so(audit, tmp_path, old, new, message):
    done = audit(TEXT, old, new, args=["--update", "ders.md", "--html", "page.html"])
    assert (done.returncode, done.text, done.json["result"]) == (2, done.before, "could not run")
    assert f"ders.md, line {done.line(new)}: " in done.stderr
    assert message in done.stderr
    assert message in (tmp_path / "page.html").read_text("utf-8")


@pytest.mark.parametrize(("data", "message"), [(b"", "no Python code"), ("\nş".encode("cp1254"), "line 2")])
def test_a_file_without_code_or_in_another_encoding(gomme, tmp_path, data, message):
    (tmp_path / "ders.txt").write_bytes(data)
    done = gomme("audit", "ders.txt")
    assert (done.returncode, message in done.stderr) == (2, True)


def test_the_page_links_each_figure_to_its_finding_and_source(audit, tmp_path):
    changes = ("33<", "34<", "1760 shelves", "1761 shelves", PRINTED.splitlines(True)[1], "")
    audit(TEXT + "\n`<script>`, <script>alert(7)</script>", *changes, args=["--html", "page.html"])
    page = (tmp_path / "page.html").read_text("utf-8")
    assert (page.count("<script"), "Glossary" in page) == (1, False)
    assert set(re.findall(r'href="#([^"]+)"', page)) <= set(re.findall(r' id="([^"]+)"', page))
    assert "<del>1761</del><ins>1760</ins>" in page
    assert re.search(r'class="missing".*<ins>per shelf 1.3636', page)
    assert re.search(r'<mark class="traced" id="at-(\d+)">1.760<a href="#finding-\1"', page)
    assert '<a href="#output-1"><code>2400 books on <mark>1760</mark>' in page
    assert ("<h1>ders.md</h1>" in page, "Gömme Nedir" in page) == (True, False)


def test_the_page_shows_new_marks_as_yet_to_review(audit, tmp_path):
    audit(TEXT, args=["--mark", "ders.md", "--html", "page.html"])
    assert (tmp_path / "page.html").read_text("utf-8").count('<mark class="to-review"') == 2


def test_junit_names_outlast_an_edit_and_a_failure_has_its_text(audit, tmp_path):
    def cases(*changes):
        audit(TEXT, *changes, args=["--junit", "run.xml"])
        return list(ElementTree.parse(tmp_path / "run.xml").iter("testcase"))

    before, after = cases(), cases("```python", "A new opening.\n\n```python", "33<", "34<")
    assert [each.get("name") for each in before] == [each.get("name") for each in after]
    (failure,) = (failure for each in after for failure in each.iter("failure"))
    assert all("written 34, measured 33" in text for text in (failure.text, failure.get("message")))


def test_the_manuals_example(gomme, tmp_path):
    page = (ROOT / "docs/audit.md").read_text("utf-8")
    (tmp_path / "ders.md").write_text(re.search(r"````markdown\n(.*?)````", page, re.S)[1], "utf-8")
    shown = re.findall(r"```text\n(.*?)```", page, re.S)
    assert gomme("audit", "ders.md").stdout == shown[-2]
    gomme("audit", "ders.md", "--mark-in-place")
    text = (tmp_path / "ders.md").read_text("utf-8")
    assert re.search(r"\n```markdown\n(.*?)```", page, re.S)[1] in text
    (tmp_path / "ders.md").write_text(text.replace("BOY = 30", "BOY = 20"), "utf-8")
    assert gomme("audit", "ders.md", "--update-in-place").stdout.endswith(shown[-1])


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", ["plain.md", "quarto.qmd", "myst.md", "admonition.md", "prompts.md", "notebook.ipynb"]
)
def test_the_shared_texts(audit, shared, tmp_path, name):
    subprocess.run([sys.executable, shared / "texts/make", tmp_path / "made"], check=True)
    text = (tmp_path / "made" / name).read_text("utf-8")
    assert audit(text, name=name).grades == {"traced": 8, "confirmed": 1, "no result": 1}
    slips = audit(
        text, "−0,0387", "0,0387", "1,43e-04", "1,43e-03", "}9113", "}9131", "400<", "410<", name=name
    )
    assert [each[1:] for each in slips.open] == [("", "not checked")] * 3 + [("400", "failed")]
    assert audit(text, "BOY = 48", "BOY = 96", name=name).grades["unbacked"] == 7
    marked = audit(text, name=name, args=["--mark", name]).text
    done = audit(marked, "BOY = 48", "BOY = 96", name=name, args=["--update", name])
    figures = [it["written"] for it in done.json["findings"] if it["kind"] == "digits"]
    assert figures[:4] + figures[5:8] == ["48", "1.250", "3.818", "0{,}8345", "−0,1155", "2,62e-04", "0,91"]
    assert (figures[4] in ("83,4", "83,5"), done.returncode) == (True, 1)
    assert [each[0] for each in done.open] == ["48", "0,91", "doluluk > 0.9"]
