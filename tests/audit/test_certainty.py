"""Generated texts, in which names, versions and bounds coincide with results: only results are touched."""

import doctest
import random
import re
import subprocess
import textwrap
from typing import NamedTuple

import pytest
from texts import fence

from gomme.audit.document import Text
from gomme.audit.marks import read_mark
from gomme.audit.run import audit
from gomme.audit.terms import Terms

CODE = """\
A, B, SMALL, HITS = {a}, {b}, {small}, {hits}
print("model precision recall")
print("bm", A, B)
print("stops", SMALL)
print("hit count", HITS)
print(HITS + 1000)
print(HITS + 2000)
"""
RESULTS = [
    "Its precision is {a}.",
    "- Recall came to **{b}**, in all.",
    "> We counted {hits} hits.",
    "| what | value |\n|---|---|\n| recall | {b} |",
    "Bu kez kesinlik ${a}$ oldu.",
]
COINCIDENCES = [
    "It was delayed by COVID-{small}, and by Apollo {small}.",
    "See ISO {hits}, and RFC-{hits}.",
    "We ran version {a} of it, then v{b}, then numpy-{b}.",
    "It answers more than {hits} requests, and at least {a} of them well.",
    "A spinner lands on red {small}/{hits} of the time.",
    "{hits}. sırada geldi, {hits}’inci oldu ve {a}’ten büyüktü.",
    "It is the {hits}th, in `runs/{hits}/a.txt` and in runs/{hits}.",
    "So $x_{{{hits}}} = y^{{{a}}} + \\frac{{{hits}}}{{2}}$.",
    "Under [Licence {b}](licence-{hits}.html).",
    "$$\nS = {hits}\n$$",
    "```{{figure}} img/run-{hits}.png\n:width: {hits}\n\nCaption {a} here.\n```",
    "+-------+-------+\n| a     | b     |\n+=======+=======+\n| {a} | {b} |\n+-------+-------+",
    "## The {hits} days",
    "İsabet en az {a} olmalı, {b}’in üzerinde kalmalı ve {a} ile {b} arasında durmalı.",
    "It must not exceed {a}, be {b} or more, lie between {a} and {b}, and have $p \\leq {a}$.",
    "As Breiman ({hits}) says on page {hits}, a {hits} error is rare.",
    "The north field gave {north} sacks.",
]


class Sample(NamedTuple):
    old: dict
    new: dict
    paragraphs: list

    def prose(self, results):
        return (
            "\n\n".join(it.format(**results if it in RESULTS else self.old) for it in self.paragraphs) + "\n"
        )


def sample(seed):
    chance = random.Random(seed)

    def values():
        a, b = (f"0.{n}" for n in chance.sample([n for n in range(101, 999) if n % 10], 2))
        hits = chance.choice([n for n in range(101, 999) if n % 10])
        return {"a": a, "b": b, "small": chance.randrange(11, 99), "hits": hits, "north": hits + 1000}

    paragraphs = chance.sample(RESULTS, 4) + chance.sample(COINCIDENCES, 13)
    chance.shuffle(paragraphs)
    return Sample(values(), values(), paragraphs)


@pytest.fixture
def run(tmp_path):
    """Audits a text in this process, and gives its record and its new bytes."""

    def audited(text, rewriting=None):
        (path := tmp_path / "text.md").write_text(text, "utf-8")
        record, new = audit(Text(str(path), text), Terms({}, False, True, rewriting, 30))
        return record, new.stored if new else text

    return audited


def written(it):
    code = CODE.format(**it.old)
    printed = "model precision recall\nbm {a} {b}\nstops {small}\nhit count {hits}\n{north}\n".format(
        **it.old
    )
    return fence("python", code) + fence("text", f"{printed}{it.old['hits'] + 2000}\n") + it.prose(it.old)


def prose_of(text):
    return re.sub("<!--.*?-->", "", text.split("```\n\n", 2)[2])


@pytest.mark.parametrize("seed", range(8))
def test_after_an_edit_of_the_constants_the_results_change_and_nothing_else(run, seed):
    it = sample(seed)
    record, marked = run(written(it), "mark")
    assert sum(it.is_newly_marked for it in record.findings) == 4
    _, updated = run(marked.replace(CODE.format(**it.old), CODE.format(**it.new)), "update")
    assert prose_of(updated) == it.prose(it.new)


@pytest.mark.parametrize(
    ("old", "new", "stale"),
    [
        ('"bm", A, B', '"bm", HITS, A, B', ["{a}", "{b}"]),
        ('precision recall")\nprint("bm", A, B', 'recall precision")\nprint("bm", B, A', ["{a}", "{b}"]),
        ('"hit count", HITS', '"miss count", 999 - HITS', ["{hits}"]),
        ("+ 1000)\nprint(HITS + 2000", "+ 2000)\nprint(HITS + 1000", []),
    ],
    ids=["a new column", "swapped columns", "other words", "swapped lines"],
)
@pytest.mark.parametrize("seed", range(2))
def test_after_an_edit_of_what_a_line_means_its_marks_are_out_of_date_for_good(run, seed, old, new, stale):
    it = sample(seed)
    _, updated = run(run(written(it), "mark")[1].replace(old, new), "update")
    assert prose_of(updated) == it.prose(it.old)
    record, _ = run(updated)
    due = sum(any(name in each for name in stale) for each in it.paragraphs if each in RESULTS)
    assert [each.kind for each in record.findings if each.status == "failed"] == ["mark"] * due


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("model 2022 2023\\nbm 0.812 0.634", "model 2023 2024\\nbm 0.634 0.555"),
        ("recall@10 0.634", "recall@50 0.991"),
    ],
)
def test_a_number_in_a_label_or_a_heading_is_part_of_what_a_mark_means(run, old, new):
    _, marked = run(fence("python", f'print("{old}")\n') + "It came to 0.634.\n", "mark")
    record, updated = run(edited := marked.replace(old, new), "update")
    assert (updated, record.findings[0].kind) == (edited, "mark")


def test_a_figure_does_not_stay_right_by_being_read_the_other_way(run):
    text = fence("python", "print('time 1234.000')\n") + fence("text", "time 1.234\n")
    assert "So 1234.000<" in run(text + 'So 1.234<!-- gomme: printed 1 in "time #" -->.', "update")[1]


def test_output_that_would_close_its_fence_is_not_written(run):
    text = fence("python", "print('a', 2, chr(10) + '`' * 3)\n") + fence("text", "a 1\n")
    record, updated = run(text, "update")
    assert (updated, record.status()) == (text, 1)


def test_an_older_mark_keeps_its_block_so_that_the_next_run_still_knows(run):
    text = fence("python", 'print("bm", 200, 0.463)\n') + fence("", "bm 0.463\n")
    text += 'Precision is 0.463<!-- gomme: printed 1 in "bm" -->.\n'
    record, updated = run(text, "update")
    assert (updated, record.status(), record.findings[-1].kind) == (text, 1, "mark")
    _, updated = run(text.replace("200, 0.463", "0.512"), "update")
    assert updated == text.replace("200, ", "").replace("0.463", "0.512")


@pytest.mark.parametrize(
    ("block", "others", "due"),
    [
        ("mean 1250.0\n", "", "25"),
        ("mean 1.25\n", "", "25.000"),
        ("", "Pay 0,5 idi.", "25"),
        ("", "A share was 0.5.", "25.000"),
        ("", "", "1.250"),
    ],
)
def test_thousands_or_decimals_is_never_settled_by_nearness(run, block, others, due):
    text = fence("python", 'print("mean 25.000")\n') + (block and fence("text", block))
    record, updated = run(f'{text}So 1.250<!-- gomme: printed 1 in "mean #" --> it is. {others}', "update")
    assert f"So {due}<!--" in updated
    assert ("failed" in {each.status for each in record.findings}) == (due == "1.250")


def test_a_suffix_is_reported_by_every_run_and_written_where_one_form_fits(run):
    text = fence("python", "n = 40\n") + "Tam 40’da<!-- gomme: = n -->, sonra 46’ü<!-- gomme: = n + 6 -->.\n"
    assert [each.kind for each in run(text)[0].findings if each.status == "failed"] == ["suffix"] * 2
    record, updated = run(text, "update")
    assert (updated, record.status()) == (text.replace("40’da", "40’ta"), 1)


EXAMPLES = [
    "6 * 7",
    "print('a\\n\\nb')",
    "None",
    "'x  y'",
    "1 / 0",
    "print('a', end='')",
    "[print(1), int('x')]",
]
REPLIES = ["", "41\n", "'x y'\n", "a\nb\n", "Traceback (most recent call last):\n  ...\nValueError: bad\n"]


def failures_of_doctest(text):
    test = doctest.DocTestParser().get_doctest(text.replace("```", ""), {}, "text", None, 0)
    return doctest.DocTestRunner().run(test, out=lambda _: None).failed


def test_replies_are_judged_as_doctest_judges_them_and_updated_so_that_it_passes(run):
    typed = "".join(f">>> {example}\n{reply}" for example in EXAMPLES[:4] for reply in REPLIES)
    typed += "".join(f">>> {example}\n{REPLIES[-1]}" for example in EXAMPLES[4:])
    record, _ = run(text := fence("pycon", typed))
    assert sum(each.status == "failed" for each in record.findings) == failures_of_doctest(text) > 20
    record, updated = run(text, "update")
    assert (record.status(), failures_of_doctest(updated)) == (0, 0)


def with_pandoc(text):
    return subprocess.run(
        ["pandoc", "--columns=10000"], input=text, capture_output=True, text=True, check=True
    ).stdout


def with_myst(text):
    from docutils.core import publish_parts
    from myst_parser.parsers.docutils_ import Parser

    settings = {"myst_enable_extensions": ["dollarmath"], "report_level": 5, "math_output": "LaTeX"}
    return publish_parts(text, parser=Parser(), writer="html5", settings_overrides=settings)["body"]


def with_python_markdown(text):
    import markdown

    return markdown.markdown(text, extensions=["extra"])


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_a_marked_text_renders_as_before(run, seed):
    text = written(sample(seed))
    _, marked = run(text, "mark")
    for render in (with_pandoc, with_myst, with_python_markdown):
        assert "<!-- gomme" in render(marked)
        assert re.sub(r"\s+", " ", re.sub("(?s)<!--.*?-->", "", render(marked))) == re.sub(
            r"\s+", " ", render(text)
        )


def audited(code, printed, prose, **terms):
    """The text after `--update`, and the status of each figure in its prose."""
    text = fence("python", code) + (fence("text", printed) if printed else "") + prose
    record, new = audit(Text("ders.md", text), Terms(terms.get("binds", {}), False, True, "update", 20))
    return new.text.removeprefix(text.removesuffix(prose)), [it.status for it in record.findings if it.around]


@pytest.mark.parametrize(
    ("line", "figure", "mark", "status"),
    [
        ("model recall (%)\nbm 91.3", "91.3%", '1 in "bm #" under "model recall"', "not checked"),
        (
            "model recall error (%)\nbm 0.4611 3.5",
            "46.11%",
            '1 in "bm # #" under "model recall error"',
            "passed",
        ),
        ("recall 46.32%", "0.463", '1 in "recall #"', "not checked"),
        ("recall 0.463", "binde 463", '1 in "recall #"', "not checked"),
        ("recall 0.71", "0.4632", '1 in "recall #"', "not checked"),
        ("recall 91.3", "91.3%", '1 in "recall #"', "not checked"),
        ("percent 45.6 of n 0.321", "32.1%", '2 in "percent # of n #"', "not checked"),
        ("recall 0.46", "0.4632", '1 in "recall #"', "not checked"),
        ("recall 0.46", "46.3%", '1 in "recall #"', "not checked"),
        ("recall 0.46", "0.4600", '1 in "recall #"', "passed"),
    ],
)
def test_a_figure_that_may_be_true_of_what_was_printed_is_never_rewritten(
    line, figure, mark, status, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ders.md").touch()
    prose = f"It is {figure}<!-- gomme: printed {mark} --> here.\n"
    for printed in (f"{line}\n", ""):
        assert audited(f"print({line!r})\n", printed, prose) == (prose, [status])


def test_the_block_that_shows_why_a_figure_cannot_be_compared_is_kept(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ders.md").touch()
    prose = 'It is 0.8%<!-- gomme: printed 1 in "error #" --> here.\n'
    assert audited("print('error 0.6')\n", "error 0.8\n", prose) == (prose, ["not checked"])


def test_an_old_mark_in_a_bind_goes_out_of_date_too(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ders.md").touch()
    binds, prose = {"is #": read_mark('printed 1 in "bm"')}, "Precision is 0.463.\n"
    assert audited("print('bm 200 0.463')\n", "bm 0.463\n", prose, binds=binds) == (prose, ["failed"])


def test_numbers_of_any_size_are_exact_or_not_compared(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ders.md").touch()
    prose = "{}<!-- gomme: = 3**40 -->, {}<!-- gomme: = 3**40 --> and 1e-400<!-- gomme: = 1 -->.\n"
    done = audited("x = 1\n", "", prose.format(12, 3**40 + 1))
    assert done == (prose.format(3**40, 3**40), ["passed", "passed", "not checked"])


def test_a_line_of_code_that_looks_like_a_tab_is_run_as_it_is():
    code = 'print("""\n=== "a" 12\n""")\n'
    indented = textwrap.indent(fence("python", code), "    ")
    for text in (fence("python", code), f'=== "One"\n\n{indented}'):
        assert [part.code.source for part in Text("a.md", text).parts if part.code] == [code]
