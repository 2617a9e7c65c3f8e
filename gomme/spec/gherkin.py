"""Reads a parsed feature: its scenarios' ids, and which of its texts are wording and which data."""

import re
import textwrap
from pathlib import Path

from pytest_bdd.parser import ScenarioTemplate, Step

from gomme.messages import NOTHING, VALUE, Message, joined, numeric, with_values

ID = "id-"
"""What begins the tag that gives a scenario its id."""
EXPECTATION = re.compile(rf"the (.+) (is|are) ({VALUE.pattern})")


def examples(template: ScenarioTemplate) -> dict[str, dict[str, str]]:
    """Each scenario that a template stands for: its id, and its row of Examples.

    The id is the scenario's tag `@id-…`. Those without one are numbered after their file: `07-cost.feature`
    has `cost-1`.
    An outline's rows are numbered in turn.
    """
    name = next((tag.removeprefix(ID) for tag in template.tags if tag.startswith(ID)), None)
    if name is None:
        place = list(template.feature.scenarios).index(template.name) + 1
        name = f"{Path(template.feature.filename).stem.partition('-')[2]}-{place}"
    rows = [row for table in template.examples for row in table.as_contexts()]
    if not rows:
        return {name: {}}
    return {f"{name}-{number}": row for number, row in enumerate(rows, 1)}


def sentence(kind: str, text: str) -> Message:
    """A step without its keyword. `kind` is given, when or then."""
    if kind != "then" or not (found := EXPECTATION.fullmatch(text)):
        return with_values(text)
    figure, verb, value = found.groups()
    value = joined("", ['"', NOTHING, '"']) if value == f'"{NOTHING}"' else numeric(value)
    template = f"the {{figure}} {verb} {{value}}"
    return Message(template, figure=with_values(figure), value=value)


def cells(step: Step, in_criterion: bool) -> list[list[str]] | None:
    """The headings are wording. So are the labels of a Then's rows, and the whole of a criterion."""
    if not step.datatable:
        return None
    headings, *rows = ([cell.value for cell in row.cells] for row in step.datatable.rows)
    worded = len(headings) if in_criterion else int(step.type == "then")
    return [
        [*map(with_values, headings)],
        *([*map(with_values, row[:worded]), *map(numeric, row[worded:])] for row in rows),
    ]


def paragraphs(description: str) -> list[tuple[Message, bool]]:
    """Each with whether it is a block whose layout matters. Wrapping a paragraph anew changes nothing."""
    return [
        (Message(textwrap.dedent(text)), True) if text[0] == " " else (Message(" ".join(text.split())), False)
        for text in description.split("\n\n")
        if text
    ]
