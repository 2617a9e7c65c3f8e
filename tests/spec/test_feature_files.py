"""The suite guards itself against the mistakes on which pytest-bdd stays green."""

import ast
import difflib
import re
import runpy
import textwrap
from collections import Counter

import pytest
from gherkin.parser import Parser
from paths import EXAMPLES, ROOT
from pytest_bdd.feature import get_features

from gomme.lesson.catalogue import CHECK_FEATURES, FEATURES, LINE, RULES, SCOPES, STAGES, VERDICTS, tags
from gomme.spec.gherkin import ID, examples
from gomme.spec.vocabulary import phrases

FILES = sorted(FEATURES.rglob("*.feature")) + sorted(EXAMPLES.rglob("*.feature"))
BINDING = ["spec/test_specification.py", "check/test_reproduction.py"]
KEYWORDS = ["Given", "When", "Then", "Scenario:", "Examples:", "Background:"]


def mistakes(text):
    feature = Parser().parse(text)["feature"]
    children = [
        each for child in feature["children"] for each in child.get("rule", {}).get("children", [child])
    ]
    scenarios = [child["scenario"] for child in children if "scenario" in child]
    sections = [child["rule"] for child in feature["children"] if "rule" in child]
    for part in [feature, *sections, *scenarios]:
        for paragraph in filter(None, textwrap.dedent(part["description"]).split("\n\n")):
            if paragraph.startswith(" "):  # a recipe
                continue
            word = paragraph.split()[0].title()
            unfinished = not paragraph.rstrip().endswith((".", '."', ":"))
            if unfinished or (
                word not in ("The", "Ten", "They") and difflib.get_close_matches(word, KEYWORDS, 1, 0.8)
            ):
                yield "a misspelt keyword"
    if any(count > 1 for count in Counter(scenario["name"] for scenario in scenarios).values()):
        yield "two scenarios of one name"
    for scenario in scenarios:
        if "Outcome" not in [step["keywordType"] for step in scenario["steps"]]:
            yield "a scenario without a Then"
        tables = scenario["examples"]
        if ("Outline" in scenario["keyword"] and not tables) or any(not each["tableBody"] for each in tables):
            yield "empty Examples"
        columns = {cell["value"] for each in tables for cell in each.get("tableHeader", {}).get("cells", [])}
        if set(re.findall(r"<([\w ]+)>", str(scenario))) != columns:
            yield "an unknown placeholder, or an unused column"


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_feature_file_has_no_silent_mistake(path):
    assert list(mistakes(path.read_text("utf-8"))) == []


@pytest.mark.parametrize(
    ("body", "mistake"),
    [
        ("Scenario: a\nThen x\nScenario: a\nThen y", "two scenarios of one name"),
        ("Scenario: a", "a scenario without a Then"),
        ("Scenario: a\nWhen x", "a scenario without a Then"),
        ("Scenario: a\nGivn x\nThen y", "a misspelt keyword"),
        ("Scenario: a\nSome teaching.\nwhen x\nThen y", "a misspelt keyword"),
        ("Scenaro: a\nThen y", "a misspelt keyword"),
        ("Scenario Outline: a\nThen <x>\nExamples:\n| x |", "empty Examples"),
        (
            "Scenario Outline: a\nThen <y>\nExamples:\n| x |\n| 1 |",
            "an unknown placeholder, or an unused column",
        ),
    ],
)
def test_each_silent_mistake_is_caught(body, mistake):
    assert mistake in mistakes(f"Feature: f\n{body}\n")


def test_every_file_among_the_features_is_bound():
    modules = [runpy.run_path(ROOT / "tests" / it) for it in BINDING]
    docs = [test.__doc__ for module in modules for name, test in module.items() if name.startswith("test_")]
    bound = {doc.partition(".feature: ")[0] + ".feature" for doc in docs}
    files = {
        path
        for path in FEATURES.rglob("*")
        if path.is_file() and path.suffix not in (".py", ".pyc", ".toml", ".md")
    }
    assert [path.name for path in files if str(path) not in bound] == ["27-other-courses.feature"]


def test_every_step_has_one_definition_and_every_definition_is_used():
    steps = {
        (step.type, step.name)
        for feature in get_features([str(FEATURES), str(EXAMPLES)])
        for template in feature.scenarios.values()
        for example in [row for table in template.examples for row in table.as_contexts()] or [{}]
        for step in template.render(example).steps
    }
    every = phrases()
    matches = {
        (kind, text): [each.example for each in every if each.keyword.lower() == kind and each.matches(text)]
        for kind, text in steps
    }
    assert {step: found for step, found in matches.items() if len(found) != 1} == {}
    assert {each.example for each in phrases()} == {found[0] for found in matches.values()}
    for each in phrases():
        assert each.matches(each.example)
        assert all(first in each.example for first, *_ in each.choices)


def test_tags_are_known_and_complete():
    for feature in get_features([str(FEATURES)]):
        if "claim" in feature.tags:
            assert len(feature.tags & set(VERDICTS)) == 1
            assert (
                len(feature.tags & set(SCOPES)) == bool(feature.scenarios) != ("uncheckable" in feature.tags)
            )
            criteria = [each for each in feature.scenarios.values() if "criterion" in each.tags]
            assert criteria == [*feature.scenarios.values()][:1]
            assert any(map(LINE.fullmatch, feature.tags))
        for scenario in feature.scenarios.values():
            found = scenario.tags | feature.tags
            assert found <= set(tags())
            assert "claim" in found or (len(found & set(RULES)), len(found & set(STAGES))) == (1, 1)


def scenarios_in(*folders):
    return [scenario for feature in get_features(folders) for scenario in feature.scenarios.values()]


def test_every_rule_and_comparison_scenario_has_one_id():
    for scenario in scenarios_in(*CHECK_FEATURES):
        ids = [tag for tag in scenario.tags if tag.startswith(ID)]
        assert len(ids) == 1, f"give “{scenario.name}” one tag @{ID}…"


def test_no_id_stands_twice():
    """Neither as a tag, nor once an outline's rows and a claim's scenarios have been numbered."""
    scenarios = scenarios_in(str(FEATURES))
    tagged = Counter(tag for scenario in scenarios for tag in scenario.tags if tag.startswith(ID))
    numbered = Counter(name for scenario in scenarios for name in examples(scenario))
    assert [name for name, count in (tagged + numbered).items() if count > 1] == []


def test_a_scenario_is_tagged_seeds_exactly_when_it_measures_at_seeds():
    """The tag puts it last in a run, so that the workers have time to measure its seeds."""
    for scenario in scenarios_in(str(FEATURES / "claims")):
        at_seeds = any(" at seeds " in step.name for step in scenario.steps)
        assert ("seeds" in scenario.tags) == at_seeds, scenario.name


@pytest.mark.parametrize("module", ["world", "text", "search", "printout", "figures"])
def test_rule_steps_reach_the_implementation_only_through_the_subject(module):
    tree = ast.parse((ROOT / "steps" / f"{module}.py").read_text("utf-8"))
    imported = [node.module for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
    assert not [name for name in imported if re.match(r"gomme\.(reference|engine|claims)", name)]
