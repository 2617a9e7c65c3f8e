"""`gomme audit`."""

import os
from pathlib import Path

import click

from gomme.messages import Message
from gomme.writing import write

from .files import check_targets, replace_and_keep
from .runs import finish, prepare, report_options, reporting_faults, timeout_option
from .usage import Command


@click.command(cls=Command)
@click.option(
    "--mark", metavar="OUT", help="Write the text with a mark after each figure that has one source."
)
@click.option(
    "--update", metavar="OUT", help="Write it with its printed blocks and confirmed figures up to date."
)
@click.option(
    "--bind",
    "binds",
    metavar='"WORDS=FIGURE"',
    multiple=True,
    help='Name a number\'s figure by the words around it, with # for the number: "# yılında=no result".',
)
@click.option(
    "--strict", is_flag=True, help="Demand that every figure is confirmed, and no refuted claim is left."
)
@click.option("--partial", is_flag=True, help="Exit 0 although something was not checked.")
@click.option("--no-rules", is_flag=True, help="Do not hold the code to the rules of Gömme Nedir.")
@click.argument("file")
@timeout_option
@report_options
def audit(
    file: str,
    mark: str | None,
    update: str | None,
    binds: tuple[str, ...],
    strict: bool,
    partial: bool,
    no_rules: bool,
    timeout: float,
    **reports: str | None,
) -> int:
    """Show where each number in a lesson's text comes from, and keep it true.

    FILE is Markdown, Quarto, a notebook or plain text. Its code runs in a copy of its folder.
    """
    names = {words.strip(): name for words, _, name in (bind.rpartition("=") for bind in binds)}
    if any(words.count("#") != 1 for words in names):
        raise click.BadParameter(
            Message('write "WORDS=FIGURE", with one # among the words'), param_hint="--bind"
        )
    if mark is not None and update is not None:
        raise click.UsageError(Message("Give {one} or {other}, and not both", one="--mark", other="--update"))
    if strict and partial:
        raise click.UsageError(
            Message("Give {one} or {other}, and not both", one="--strict", other="--partial")
        )
    prepare()
    from gomme.audit import run
    from gomme.audit.code import running
    from gomme.audit.document import read
    from gomme.audit.marks import read_mark
    from gomme.report import audited

    marks = {words: read_mark(name) for words, name in names.items()}
    if any(each.kind in ("value", "assert", "claim") for each in marks.values()):
        raise click.BadParameter(
            Message('write "WORDS=FIGURE", with one # among the words'), param_hint="--bind"
        )

    out = update if mark is None else mark
    check_targets(reports.values(), [file, out])
    if out and Path(out).suffix.lower() == Path(file).suffix.lower():
        check_targets([out], may_replace=Path.is_file)
    else:
        check_targets([], edited=[out])
    with reporting_faults("audit", file, reports):
        with running(document := read(file), timeout) as code:
            how: run.Rewriting | None = "mark" if mark else "update" if update else None
            record, new = run.audit(document, code, marks, strict, not no_rules, how)
        if out and new:
            data = new.stored.encode(errors="backslashreplace")
            if os.path.realpath(out) == os.path.realpath(file):
                write(out, data, unless_changed_from=document.stored.encode())
            else:
                replace_and_keep(out, data)
            record.subject = out

    finish(record, audited.text(record, rewriting_was_asked=bool(out)), reports)
    return 0 if record.result == "holds" or (partial and record.result == "incomplete") else 1
