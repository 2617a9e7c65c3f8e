"""The notes for a port, which end each rule's feature file.

They are the description of a Gherkin `Rule:` that has no scenario, so they take no time in a run.
pytest-bdd's own features leave such a section out, and so the file is parsed again here.
"""

import textwrap
from typing import NamedTuple

from pytest_bdd.gherkin_parser import get_gherkin_document

from gomme.messages import Message

from .catalogue import FEATURES, RULES, feature_files


class Notes(NamedTuple):
    title: Message
    text: str


def porting_notes() -> dict[str, Notes]:
    """Each rule's notes, by the rule's id."""
    notes = {}
    for file in feature_files([str(FEATURES / "rules")]):
        feature = get_gherkin_document(file).feature
        tags = {tag.name.removeprefix("@") for tag in feature.tags}
        [rule] = tags.intersection(RULES)
        if section := feature.children[-1].rule:
            notes[rule] = Notes(Message(section.name), textwrap.dedent(section.description))
    return notes
