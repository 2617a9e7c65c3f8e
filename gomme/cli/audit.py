"""`gomme audit`."""

import click

from gomme.locales import worded

from .files import check_targets, write
from .runs import finish, prepare, report_options, timeout_option
from .usage import Command


@click.command(cls=Command)
@click.argument("file")
@click.option("--update", metavar="OUT", help="Write the text with its printed blocks and digits up to date.")
@click.option(
    "--bind",
    "cues",
    metavar='"WORDS=FIGURE"',
    multiple=True,
    help='Name a number\'s figure by the words around it, with # for the number: "# yılında=no result".',
)
@click.option("--partial", is_flag=True, help="Exit 0 although something was not checked.")
@timeout_option
@report_options
def audit(
    file: str, update: str | None, cues: tuple[str, ...], partial: bool, timeout: float, **reports: str | None
) -> int:
    """Verify a lesson's own text: its code, its printed blocks, and the figures and claims in its prose.

    FILE is plain text, or Markdown if it ends in .md. Its code runs with your rights: this is no sandbox.
    """
    own_cues = {words.strip(): name.strip() for words, _, name in (cue.rpartition("=") for cue in cues)}
    if any(words.count("#") != 1 for words in own_cues):
        raise click.BadParameter(worded("usage.bind-form"), param_hint="--bind")
    prepare()
    from gomme.audit.code import running
    from gomme.audit.document import read

    check_targets(reports.values(), [file, update])
    check_targets([update], may_replace=lambda path: path.samefile(file))
    with running(document := read(file), timeout) as code:
        from gomme.audit import run

        record, new = run.audit(document, code, own_cues, update)
    if update is not None and new is not None:
        write(update, new.encode())

    from gomme.report import audited

    finish(record, audited.text(record, update is not None), reports)
    return 0 if record.result == "holds" or (partial and record.result == "incomplete") else 1
