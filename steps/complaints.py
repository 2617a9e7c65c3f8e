"""What goes wrong while measuring, in the terms of a scenario: its steps, and its author's own code."""

import os
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from gomme.data.spelling import options_spelt
from gomme.errors import GommeError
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


@contextmanager
def in_a_scenarios_terms() -> Iterator[None]:
    """Messages name steps for flags, and an error in the user's code is shown with their lines alone."""
    try:
        with options_spelt(STEPS):
            yield
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [it for it in frames if is_users(it.filename) and not it.filename.startswith(OUR_STEPS)]
        if not lines and not hasattr(error, "__notes__"):
            raise
        shown = "".join([*traceback.format_list(lines), *traceback.format_exception_only(error)])
        raise GommeError("\n".join(map(printable, shown.splitlines()))) from error
