"""The manual's commands run, and its output and lists are true."""

import re
import shlex
import subprocess
import sys
from itertools import groupby

import pytest
from catalogue import WRONG
from counts import without_counts
from paths import EXAMPLES, ROOT
from texts import MARKDOWN

import gomme as api
from gomme.engine.measures import MEASURES, spellings
from gomme.lesson.calls import Calls
from gomme.lesson.figures import REGISTRY
from gomme.lesson.figures.lesson import LESSON
from gomme.lesson.figures.measured import SETUPS
from gomme.lesson.figures.trial import SEARCHES
from gomme.lesson.table import COLUMNS
from gomme.report.wording import explained
from gomme.spec.vocabulary import phrases

PAGES = [ROOT / "README.md", ROOT / "features/README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.S)


def assert_excerpt(excerpt, output):
    lines = iter(output.splitlines())
    assert [line for line in excerpt.splitlines() if line not in lines] == []


def python(*args, cwd):
    return subprocess.run([sys.executable, *args], cwd=cwd, capture_output=True, encoding="utf-8").stdout


def test_the_readme_shows_real_output(gomme):
    assert_excerpt(blocks("README.md", "text")[0], gomme("verify").stdout)


@pytest.mark.parametrize("page", ["README.md", "docs/README.tr.md"])
def test_a_readme_shows_no_count_of_scenarios(page):
    for excerpt in blocks(page, "text"):
        assert without_counts(excerpt) == excerpt


@pytest.mark.slow
def test_the_turkish_readme_has_commands_that_work_and_shows_real_output(gomme, port, tmp_path, monkeypatch):
    set_up, *examples = blocks("docs/README.tr.md", "sh")
    assert set_up.replace(" --locale tr", "") == blocks("README.md", "sh")[0]
    port()
    (tmp_path / "ders.md").write_text(MARKDOWN, "utf-8")
    (tmp_path / "teslim").mkdir()
    (tmp_path / "teslim/ada.py").write_text("TOHUM = 20260218")
    monkeypatch.setenv("GOMME_LOCALE", "tr")
    lines = [
        shlex.split(line, comments=True) for line in "".join(examples).splitlines() if line[:6] == "gomme "
    ]
    runs = [gomme(*line[1:]) for line in lines]
    assert [done.returncode for done in runs] == [0, 0, 0, 1, 1, 0]
    for excerpt, done in zip(blocks("docs/README.tr.md", "text"), (runs[0], runs[3]), strict=True):
        assert_excerpt(excerpt, done.stdout)
    assert all(
        (tmp_path / name).exists() for name in ("ders.html", "notlar.csv", "sayfalar/ada/feedback.html")
    )


@pytest.mark.slow
def test_the_check_page_shows_real_output_and_a_recipe_that_works(gomme, port, tmp_path):
    done = gomme("check", *port(*WRONG["ranking"]["ties go by code"]))
    assert_excerpt(blocks("docs/check.md", "text")[0], done.stdout)
    (tmp_path / "test_reproduction.py").write_text(blocks("docs/check.md", "python")[-1])
    (tmp_path / "conftest.py").write_text('pytest_plugins = ["gomme.steps"]')
    said = python("-m", "pytest", "-m", "GM5", cwd=tmp_path)
    assert "expected 1 3 6 0 2, observed 1 6 3 0 5" in said
    assert re.search(r"\d+ failed, \d+ passed, \d+ deselected in", said)


def test_the_measure_pages_examples(gomme, tmp_path):
    *_, done = (gomme(*shlex.split(line)[1:]) for line in blocks("docs/measure.md", "sh")[0].splitlines())
    assert_excerpt(blocks("docs/measure.md", "text")[0], done.stdout)
    assert (
        python("-c", blocks("docs/measure.md", "python")[0], cwd=tmp_path)
        .splitlines()[-1]
        .startswith("0.067")
    )


@pytest.mark.slow
def test_the_scenarios_pages_example(tmp_path, monkeypatch):
    monkeypatch.delenv("CI", raising=False)
    texts = [*blocks("docs/scenarios.md", "python")[:2], *blocks("docs/scenarios.md", "gherkin")]
    for name, text in zip(["conftest.py", "test_search.py", "search.feature"], texts, strict=True):
        (tmp_path / name).write_text(text)
    for data in (EXAMPLES / "helpdesk").glob("*.csv"):
        (tmp_path / data.name).write_bytes(data.read_bytes())
    assert "pinned the figures in" in python("-m", "pytest", cwd=tmp_path)
    assert "1 passed" in python("-m", "pytest", cwd=tmp_path)


def test_the_step_list_is_generated(file_regression):
    lines = [
        "# Step phrases\n",
        "Each is shown by an example. [Figures](figures.md) lists what a `Then` can name.",
    ]
    for group, definitions in groupby(phrases(), lambda each: each.group):
        lines.append(f"\n**{group}**\n\n| Example | Notes |\n|---|---|")
        lines += [
            f"| `{each.keyword} {each.example}` | {' '.join(explained(each))} |" for each in definitions
        ]
    file_regression.check("\n".join(lines) + "\n", "utf-8", ".md", fullpath=ROOT / "docs" / "steps.md")


def in_words(group, word):
    """What may stand for a word in a figure's name, where a bare list of the choices would not say it."""

    def bullets(meanings):
        return "".join(f"\n  - `{word}`: {meaning}" for word, meaning in meanings.items())

    measures = MEASURES if group is SETUPS else COLUMNS
    return {
        "measure": bullets({"` or `".join(spellings([each])): each.meaning for each in measures}),
        "name": "a setup's name, such as `bm25`"
        if group is SETUPS
        else "what was built: `vectors`, `documents` or `queries`",
        "search": group is LESSON and bullets(SEARCHES),
        "other": "another SEARCH",
        "figure": "any of the figures above, from `seed` to `chance of so lopsided a score`",
    }.get(word)


def test_the_list_of_figures_is_generated(file_regression):
    lines = [
        "# Figures\n",
        "A `When` step finds the figures under its heading, and a `Then` names them. N is a place",
        "counted from 1, and each word in capitals stands for one of those listed under its table.",
    ]
    for group in REGISTRY:
        lines.append(f"\n**When {group.step}**\n\n| Figure | Meaning |\n|---|---|")
        words = dict.fromkeys(word for each in group.figures for word in re.findall(r"{(\w+)}", each.name))
        capitals = {word: word.strip("_").upper() for word in words}
        lines += [f"| `{each.name.format(**capitals)}` | {each.meaning} |" for each in group.figures]
        lines += [""] * bool(words)
        for word in words:
            choices = ", ".join(f"`{each}`" for each in group.words.get(word, ()))
            lines.append(f"- {capitals[word]}: {in_words(group, word) or choices}".replace(" \n", "\n"))
    file_regression.check("\n".join(lines) + "\n", "utf-8", ".md", fullpath=ROOT / "docs" / "figures.md")


def test_the_protocol_page_shows_the_real_printout(gomme):
    assert blocks("docs/protocol.md", "text")[1] == gomme("lesson").stdout


def test_the_protocol_and_the_public_names_are_all_documented():
    assert re.findall(r"^\| `(\w+)` \|", (ROOT / "docs/protocol.md").read_text("utf-8"), re.M) == [
        "hello",
        *(name for name in vars(Calls) if name[0] != "_"),
    ]
    names = re.findall(r"^\| `gomme\.(\w+)", (ROOT / "docs/reference.md").read_text("utf-8"), re.M)
    assert sorted(names) == sorted(api.__all__)
    assert all(getattr(api, name) for name in names)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or f"# {anchor.replace('-', ' ')}\n" in target.read_text("utf-8").lower()


@pytest.mark.parametrize("page", ["README.md", "docs/README.tr.md"])
@pytest.mark.parametrize(
    ("language", "files"),
    [
        ("gherkin", ["features/rules/gm02-surfaces.feature", "features/rules/gm08-two-hits.feature"]),
        ("python", ["steps/search.py", "gomme/reference/measures.py"]),
        ("yaml", ["tests/reference/test_pins/numbers.yml"]),
    ],
)
def test_a_readme_shows_the_specification_as_it_is(page, language, files):
    for excerpt, file in zip(blocks(page, language), files, strict=True):
        assert " ".join(excerpt.split()) in " ".join((ROOT / file).read_text("utf-8").split())
