"""The step phrases, read off their definitions."""

import inspect
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import NamedTuple

from pytest_bdd.steps import step_function_context_registry


class Definition(NamedTuple):
    group: str
    keyword: str
    example: str
    choices: list[list[str]]
    """Words in the example that others may replace, each with those others."""
    note: str
    matches: Callable[[str], bool]


def phrases(modules: Sequence[str] = ()) -> list[Definition]:
    """Those that the manual teaches, unless other modules of `gomme.steps` are named."""
    found = []
    for name in modules or import_module("gomme.steps").TAUGHT:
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
