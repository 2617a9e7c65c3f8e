"""The step phrases, read off their definitions, and whether a feature file uses them."""

import inspect
import re
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from pytest_bdd.gherkin_parser import get_gherkin_document
from pytest_bdd.steps import step_function_context_registry


class Definition(NamedTuple):
    group: str
    keyword: str
    example: str
    choices: list[list[str]]
    """Words in the example that others may replace, each with those others."""
    note: str
    matches: Callable[[str], bool]


def phrases() -> list[Definition]:
    """Every phrase that `gomme.steps` defines, in the manual's order."""
    found = []
    for name in import_module("gomme.steps").TAUGHT:
        module = import_module(f"gomme.steps.{name}")
        contexts = [
            each
            for each in step_function_context_registry.values()
            if each.step_func.__module__ == module.__name__
        ]
        for context in sorted(contexts, key=lambda each: each.step_func.__code__.co_firstlineno):
            group, note = (
                " ".join((inspect.getdoc(each) or "").split()) for each in (module, context.step_func)
            )
            keyword, phrase = str(context.type).title(), vars(context.parser)
            matches = context.parser.is_matching
            found.append(Definition(group, keyword, phrase["example"], phrase["choices"], note, matches))
    return found


def _whens() -> list[Definition]:
    return [each for each in phrases() if each.keyword == "When"]


@cache
def twice_named(file: str) -> str:
    """Of two scenarios of one name, pytest-bdd runs only the last. Said only if they use our steps."""
    text = Path(file).read_text("utf-8", "replace")
    titles = [it.strip() for it in re.findall(r"(?m)^[ \t]*+(?!Examples:)\w[\w ]*+:(.*)", text)]
    if len(set(titles)) == len(titles):
        return ""
    children = get_gherkin_document(file).feature.children
    children = [*children, *(inner for child in children if child.rule for inner in child.rule.children)]
    scenarios = [child.scenario for child in children if child.scenario]
    steps = [
        step.text for child in children if (part := child.scenario or child.background) for step in part.steps
    ]
    lines: dict[str, int] = {}
    for scenario in scenarios:
        first, line = lines.setdefault(scenario.name, scenario.location.line), scenario.location.line
        if first != line and any(each.matches(step) for each in _whens() for step in steps):
            return f"{line}: line {first} is also called {scenario.name!r}, and never runs. Rename one."
    return ""
