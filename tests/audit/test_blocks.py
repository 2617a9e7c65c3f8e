"""Which blocks of a text are run and compared, and what the first line then says."""

import json
import random

import pytest
from texts import fence, in_formats, notebook


def test_green_means_compared(audit):
    idle = fence("python", "print('docs', 200)\n")
    right = idle + "All 200<!-- gomme: = 200 --> of them.\n\n"
    unlike = right + fence("text", "belgeler: 999\n")
    firsts = [audit(text, args=["--strict"]) for text in (idle, right, unlike)]
    assert [(done.returncode, done.stdout.splitlines()[0]) for done in firsts] == [
        (1, "Nothing is shown to be wrong. Compared: nothing. Not compared: nothing."),
        (0, "The text's figures are right. Compared: 1 figure. Not compared: nothing."),
        (1, "Nothing is shown to be wrong. Compared: 1 figure. Not compared: 1 block of output."),
    ]


def test_a_value_a_dollar_line_and_text_beside_html_are_compared(audit):
    text = fence("python", "[1, 2] * 2\n") + fence("output", "[1, 2]\n")
    text += fence("python", "print('$ 12 due')\n") + fence("text", "$ 13 due\n")
    assert [each[1] for each in audit(text).open] == ["[1, 2, 1, 2]", "$ 12 due"]
    stored = {"data": {"text/plain": ["41"], "text/html": ["<b>41</b>"]}, "output_type": "execute_result"}
    done = audit(notebook(("6 * 7", stored)), name="a.ipynb", args=["--update", "a.ipynb"])
    assert (done.open, done.text) == ([("41", "42", "failed")], done.before)


@pytest.mark.parametrize(
    ("means", "name"),
    [
        ("{{< include _setup.qmd >}}\n\n", "include"),
        (fence("{include} setup.md", ""), "{include}"),
        (fence("python", '--8<-- "setup.py"\n'), "--8<--"),
        (fence("{code-cell} python", ":load: setup.py\n"), "load:"),
    ],
)
def test_what_is_not_followed_is_refused_by_its_name(audit, means, name):
    done = audit(means + fence("python", "print(x)\n"))
    assert (done.returncode, name in done.stderr, "NameError" in done.stderr) == (2, True, False)


def test_one_block_does_not_stop_the_audit(audit):
    failing = fence("python", "input()\n")
    assert "<!-- gomme: skip -->" in audit(failing).stderr
    text = "<!-- gomme: skip -->\n" + failing + fence("text", "Ada\n") + fence("python", "(1, 2)[0] = 9\n")
    text += fence("error", "Traceback (most recent call last):\nTypeError: 'tuple' object does not ...\n")
    text += fence("python", "import time\nprint('now', time.time())\n") + fence("text", "now ...\n")
    text += fence("python", "print('class size')\n") + fence("", "class size\n")
    done = audit(text, args=["--strict"])
    assert (done.returncode, "Compared: 3 printed lines. Not compared: nothing." in done.stdout) == (0, True)


def test_cells_behave_as_in_jupyter(audit):
    cells = [
        "x = 1\n",
        "from __future__ import annotations\n6 * 7\n",
        "\n:tags: [raises-exception]\n\n1 / 0\n",
    ]
    cells += ["from IPython.display import clear_output\nprint('gone')\nclear_output()\nprint('got', _)\n"]
    done = audit("".join(fence("{code-cell} ipython3", cell) for cell in cells) + fence("text", "got 42\n"))
    assert (done.returncode, done.json["output"][-1]) == (0, "got 42")


def test_mark_is_refused_where_a_comment_would_show(audit):
    done = audit(in_formats()["plain.txt"], name="a.rst", args=["--mark", "a.rst"])
    assert (done.returncode, done.text, "would show" in done.stderr) == (2, done.before, True)


def test_a_prompt_that_doctest_refuses_is_named_by_its_line_unless_it_is_not_run(audit):
    code, broken = fence("python", "x = 1\n"), fence("pycon", ">>> x\n1\n>>>x\n")
    done = audit(code + broken)
    assert (done.returncode, f"line {done.line('>>>x')}: doctest cannot read" in done.stderr) == (2, True)
    assert audit(code + "<!-- gomme: skip -->\n\n" + broken).returncode == 0
    cells = [{"cell_type": "markdown", "source": broken}, {"cell_type": "code", "source": "x = 1"}]
    assert audit(json.dumps({"cells": cells}), name="a.ipynb").returncode == 0


def stream(*lines):
    return {"name": "stdout", "output_type": "stream", "text": [*lines]}


@pytest.mark.parametrize(
    "stored", [stream(), {"data": {"text/plain": ["5"]}, "output_type": "execute_result"}]
)
def test_output_of_a_kind_that_a_cell_does_not_store_is_not_passed_in_silence(audit, stored):
    done = audit(notebook(("print(4)\n5", stored)), name="a.ipynb", args=["--strict"])
    assert (done.returncode, "gives more output than it stores" in done.stdout) == (1, True)


@pytest.mark.parametrize("seed", range(4))
def test_an_updated_notebook_is_as_jupyter_would_save_it(audit, seed):
    def saved(sources, outputs):
        cells = [
            {"cell_type": "code", "outputs": [stream(*lines)], "source": [source]}
            for source, lines in zip(sources, outputs, strict=True)
        ]
        return json.dumps({"cells": cells}, indent=1, ensure_ascii=False)

    draw = random.Random(seed)
    old, new = (
        [
            [f"{name} {draw.randrange(3)}\n" for name in "açbcd" if name == sure or draw.random() < 0.5]
            for sure in "açbcdaçbcd"
        ]
        for _ in "ab"
    )
    sources = [f"print(end={''.join(lines)!r})" for lines in new]
    done = audit(saved(sources, old), name="a.ipynb", args=["--update-in-place"])
    assert (done.returncode, done.text) == (0, saved(sources, new))


def test_a_reply_with_words_of_its_own_is_named_by_them_alone(audit):
    text = fence("pycon", ">>> print('total', 1760)\ntotal 1760\n")
    assert audit(text + 'So 1760<!-- gomme: printed 1 in "total #" -->.', args=["--strict"]).returncode == 0


@pytest.mark.parametrize("seed", range(12))
def test_no_prose_is_lost_to_a_fence_that_was_left_open(audit, seed):
    draw = random.Random(seed)
    mark, end = draw.choice(["```", "~~~~"]), draw.choice(["\n", "\r\n"])
    lines, closings = [], []
    for number in range(3):
        label = draw.choice(["text", "", "console"])
        lines += [f"{mark}python", f"print('recall', {number}.25)", mark, ""]
        lines += [mark + label, f"recall {number}.5", mark, "", f"Its own words, part {'abc'[number]}", ""]
        closings.append(len(lines) - 4)
    del lines[draw.choice(closings)]
    done = audit(end.join(lines), args=["--update-in-place"])
    assert (done.returncode, done.text) == (2, done.before)
    assert "fence is not closed" in done.stderr
