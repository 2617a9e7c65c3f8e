"""What goes wrong while measuring, in the terms of a scenario: its steps, and its author's own code."""

import os
import re
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from gomme.errors import GommeError
from gomme.messages import Message
from gomme.report.text import printable
from gomme.runner.frames import is_users

OUR_STEPS = os.path.dirname(__file__) + os.sep
STEPS = {
    "--corpus": '`Given the corpus "FILE"`',
    "--queries": '`Given the queries "FILE"`',
    "--qrels": '`Given the judgements "FILE"`',
    "--run": '`Given the run "FILE"`',
    "--run mine=FILE": '`Given the run "FILE" called "mine"`',
    "--model": '`Given the model "NAME"`',
    "--query-prefix": '`Given the query prefix "TEXT"`',
    "--similarity": '`Given the similarity "NAME"`',
    '--encoding "{file}=cp1254"': '`Given the encoding "{file}=cp1254"`',
    "--exclude-own-id": "`Given results with the query's own id are left out`",
    "--k": "the N in `Given k is N`",
    "--min-grade": "the N in `Given the lowest relevant grade is N`",
    "--corpus-vectors": "`corpus_vectors`",
    "--query-vectors": "`query_vectors` in `gomme_options`",
}
"""What stands in a scenario for each flag that a message names. No step gives one file of vectors alone."""
FLAG = re.compile("|".join(sorted(STEPS, key=len, reverse=True)).replace("{", r"\{"))


def with_steps(said: Any) -> Any:
    """Gives a message with a step for each flag in its templates. What the user wrote is in no template."""
    if isinstance(said, list):
        return [*map(with_steps, said)]
    if not isinstance(said, Message):
        return said
    template = said.template if callable(said.template) else FLAG.sub(lambda it: STEPS[it[0]], said.template)
    return Message(template, **{name: with_steps(part) for name, part in said.parts.items()})


@contextmanager
def in_a_scenarios_terms() -> Iterator[None]:
    """Messages name steps for flags, and an error in the user's code is shown with their lines alone."""
    try:
        yield
    except Exception as error:
        if isinstance(error, GommeError):
            error.args = (with_steps(str(error)),)
        frames = traceback.extract_tb(error.__traceback__)
        lines = [it for it in frames if is_users(it.filename) and not it.filename.startswith(OUR_STEPS)]
        if not lines and not hasattr(error, "__notes__"):
            raise
        shown = "".join([*traceback.format_list(lines), *traceback.format_exception_only(error)])
        raise GommeError("\n".join(map(printable, shown.splitlines()))) from error
