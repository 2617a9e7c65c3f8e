"""The step phrases, read off their definitions."""

import inspect
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import NamedTuple

from pytest_bdd.steps import step_function_context_registry


class Definition(NamedTuple):
    group: str
    keyword: str
    text: str
    note: str
    matches: Callable[[str], bool]


@cache
def phrases() -> list[Definition]:
    found = []
    for name in import_module("gomme.steps").MODULES:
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
            keyword, parser = str(context.type).title(), context.parser
            found.append(Definition(group, keyword, parser.name, note, parser.is_matching))
    return found
