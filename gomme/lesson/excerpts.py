"""What the page sets beside each rule's words: one small example, and the reference's code that it runs.

A test traces the rules' scenarios, and fails if they call a function that is not shown with their rule.
"""

import ast
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from gomme import reference
from gomme.locales import translate
from gomme.messages import Message

DOCSTRING = re.compile(r'(?<=    """).+(?="""$)', re.MULTILINE)


class Excerpt(NamedTuple):
    example: str
    """The id of the scenario that shows the rule best."""
    names: str
    """The rule's own functions and constants, each by its name in gomme/reference."""
    builds_on: str
    """The other rules whose code its scenarios run."""


EXCERPTS = {
    "GM1": Excerpt(
        "printed-world",
        "scramble draws choose pick CLASSES SHARES PREFIXES FILLERS PARAGRAPH MEMBERS make_document"
        " make_query SEED DOCUMENTS",
        "",
    ),
    "GM2": Excerpt("tokenising-1", "tokenise shared_tokens CONCEPTS", "GM1 GM3 GM4"),
    "GM3": Excerpt(
        "two-dimensions",
        "weigh projection_row project similarity weigh_out_of_domain",
        "GM1",
    ),
    "GM4": Excerpt("second-call", "projection_row", "GM1 GM3 GM9"),
    "GM5": Excerpt(
        "shared-tokens",
        "keyword_search fetch top embedding_search similarity",
        "GM1 GM2 GM3 GM9 GM10",
    ),
    "GM6": Excerpt("relevance", "relevant recall_ceiling", "GM1 GM2 GM3 GM5 GM7 GM8 GM9 GM10"),
    "GM7": Excerpt(
        "two-relevant",
        "precision recall relevant measure mean",
        "GM1 GM2 GM3 GM5 GM8 GM9 GM10",
    ),
    "GM8": Excerpt("class-only", "concept_hit class_hit", "GM1 GM2 GM3 GM5 GM7 GM9 GM10"),
    "GM9": Excerpt("whole-text", "whole_text", "GM1 GM3"),
    "GM10": Excerpt("embedding-cost", "counted embedding_search fetch", "GM1 GM2 GM3 GM5 GM9"),
}
PRINTING = "LAYOUT printout world_figures search_figures Lesson"
"""The scenarios that run the whole program run these, and through them the code of every rule."""


def own_code(rule: str) -> str:
    return _code(EXCERPTS[rule].names.split())


def borrowed_code(rule: str) -> dict[str, str]:
    """The code of each rule that this one builds on. No function comes twice."""
    shown = set(EXCERPTS[rule].names.split())
    borrowed = {}
    for other in EXCERPTS[rule].builds_on.split():
        names = [name for name in EXCERPTS[other].names.split() if name not in shown]
        shown.update(names)
        borrowed[other] = _code(names)
    return borrowed


def printing_code() -> str:
    return _code(PRINTING.split())


def _code(names: Iterable[str]) -> str:
    """A blank line stands between definitions, but not between constants of one line each."""
    code, previous = "", ""
    for source in (definitions()[name] for name in names):
        code += ("\n\n" if "\n" in previous + source else "\n") + source
        previous = source
    return DOCSTRING.sub(lambda found: translate(Message(found[0])), code.lstrip("\n"))


@cache
def definitions() -> dict[str, str]:
    """The source of each function, class and constant of the reference, by its name."""
    found = {}
    for file in Path(reference.__file__).parent.glob("*.py"):
        for node in ast.parse(module := file.read_text("utf-8")).body:
            source = "\n".join(module.splitlines()[node.lineno - 1 : node.end_lineno])
            found[re.findall(r"(?:def |class )?(\w+)", source)[0]] = source
    return found
