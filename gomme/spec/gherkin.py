"""Tells a feature's wording, which is translated, from its data, which is not."""

import re
import textwrap

from pytest_bdd.parser import Step

from gomme.claims.criteria import CRITERION
from gomme.messages import NOTHING, VALUE, Message, joined, numeric, with_values

EXPECTATION = re.compile(rf"the (.+) (is|are) ({VALUE.pattern})")


def sentence(kind: str, text: str) -> Message:
    """A step without its keyword. `kind` is given, when or then."""
    if kind != "then" or not (found := EXPECTATION.fullmatch(text)):
        return with_values(text)
    figure, verb, value = found.groups()
    value = joined("", ['"', NOTHING, '"']) if value == f'"{NOTHING}"' else numeric(value)
    template = f"the {{figure}} {verb} {{value}}"
    return Message(template, figure=with_values(figure), value=value)


def cells(step: Step) -> list[list[str]] | None:
    """The headings are wording. So are the labels of a Then's rows, and the whole of a criterion."""
    if not step.datatable:
        return None
    headings, *rows = ([cell.value for cell in row.cells] for row in step.datatable.rows)
    worded = len(headings) if step.name == CRITERION else int(step.type == "then")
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
