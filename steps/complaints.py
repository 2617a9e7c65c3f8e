"""What goes wrong while measuring, in the terms of a scenario: its steps, and its author's own code."""

import os
import sysconfig
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

import gomme
from gomme.data.spelling import options_spelt
from gomme.errors import GommeError
from gomme.report.text import printable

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
        lines = _users_lines(error)
        if not lines and not hasattr(error, "__notes__"):
            raise
        shown = "".join([*traceback.format_list(lines), *traceback.format_exception_only(error)])
        raise GommeError("\n".join(map(printable, shown.splitlines()))) from error


def _users_lines(error: Exception) -> list[traceback.FrameSummary]:
    """The part of a traceback that is neither gomme's, nor Python's, nor an installed library's."""
    folders = [os.path.dirname(gomme.__file__), os.path.dirname(__file__)]
    folders += [sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")]
    others = ("<", *(folder + os.sep for folder in folders))
    frames = traceback.extract_tb(error.__traceback__)
    return [frame for frame in frames if not frame.filename.startswith(others)]
