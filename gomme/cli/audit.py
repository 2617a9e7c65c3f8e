"""`gomme audit`."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Literal

import click

from gomme.errors import GommeError
from gomme.messages import Message
from gomme.runner.copies import holds_work
from gomme.runner.sources import is_notebook
from gomme.writing import write

from .files import check_targets, replace_and_keep, say
from .runs import finish, prepare, report_options, reporting_faults, timeout_option
from .usage import Command

if TYPE_CHECKING:
    from gomme.audit.terms import Terms
    from gomme.spec.record import Record


@click.command(cls=Command)
@click.option(
    "--mark", metavar="OUT", help="Write the text with a mark after each figure whose source is certain."
)
@click.option(
    "--update", metavar="OUT", help="Write it with its printed blocks and confirmed figures up to date."
)
@click.option("--mark-in-place", is_flag=True, help="Write the marks into each text itself.")
@click.option("--update-in-place", is_flag=True, help="Bring each text itself up to date.")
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
@click.argument("files", nargs=-1, required=True)
@timeout_option
@report_options
def audit(
    files: tuple[str, ...],
    mark: str | None,
    update: str | None,
    mark_in_place: bool,
    update_in_place: bool,
    binds: tuple[str, ...],
    strict: bool,
    partial: bool,
    no_rules: bool,
    timeout: float,
    **reports: str | None,
) -> int:
    """Show where each number in a lesson's text comes from, and keep it true.

    FILES are Markdown, Quarto, notebooks or plain text, or their folders. Code runs in a copy of its folder.
    """
    prepare()
    from gomme.audit.code import NoCode
    from gomme.audit.marks import read_mark
    from gomme.audit.terms import Terms
    from gomme.spec.record import Record

    marks = {words.strip(): read_mark(name) for words, _, name in (bind.rpartition("=") for bind in binds)}
    if any(words.count("#") != 1 or it.kind in ("value", "assert", "claim") for words, it in marks.items()):
        raise click.BadParameter(
            Message('write "WORDS=FIGURE", with one # among the words'), param_hint="--bind"
        )
    if strict and partial:
        raise click.UsageError(
            Message("Give {one} or {other}, and not both", one="--strict", other="--partial")
        )
    is_series = bool(files[1:]) or os.path.isdir(files[0])
    out = update if mark is None else mark
    if [mark is not None, update is not None, mark_in_place, update_in_place].count(True) > 1 or (
        out and is_series
    ):
        raise click.UsageError(
            Message(
                "Give only one way to rewrite. For several texts, it is --mark-in-place or --update-in-place"
            )
        )
    rewriting: Literal["mark", "update"] | None = (
        "mark" if mark or mark_in_place else "update" if update or update_in_place else None
    )
    terms = Terms(marks, strict, not no_rules, rewriting, timeout)
    texts = list(dict.fromkeys(text for path in files for text in _texts_in(path)))
    check_targets(reports.values(), [*texts, out])

    if not is_series:
        with reporting_faults("audit", files[0], reports):
            record = _audit_one(files[0], out, terms)
        from gomme.report import audited  # only now, so that the text's code did not wait for it

        finish(record, audited.text(record, bool(rewriting)), reports)
        return record.status(partial)

    from gomme.report import audited

    record = Record("audit", " ".join(files), "", "holds")
    for file in texts:
        try:
            record.texts.append(_audit_one(file, None, terms))
        except NoCode:
            record.without_code.append(file)
            continue
        except GommeError as error:
            record.texts.append(Record.of_fault("audit", file, str(error)))
        say(audited.in_a_series(record.texts[-1], bool(rewriting)))
    results = [each.result for each in record.texts] or ["incomplete" if strict else "holds"]
    record.result = max(results, key=["holds", "incomplete", "differs", "could not run"].index)
    finish(record, audited.summary_of_a_series(record), reports)
    return record.status(partial)


def _texts_in(path: str) -> list[str]:
    """A file itself, or the Markdown and notebooks anywhere in a folder, but for tools' own folders."""
    from gomme.audit.document import MARKDOWN

    found = [] if os.path.isdir(path) else [path]
    for folder, folders, files in os.walk(path):
        folders[:] = sorted(
            name for name in folders if name[0] not in "._" and holds_work(Path(folder, name))
        )
        names = (name for name in sorted(files) if name.lower().endswith(MARKDOWN) or is_notebook(name))
        found += [os.path.normpath(os.path.join(folder, name)) for name in names]
    if not found:
        raise GommeError(Message("{folder} holds no Markdown and no notebook. Check the path.", folder=path))
    return found


def _audit_one(file: str, out: str | None, terms: "Terms") -> "Record":
    """Without `out`, a text that is to be rewritten is rewritten in place."""
    from gomme.audit import run
    from gomme.audit.document import read

    document, out = read(file), file if out is None else out
    if Path(out).suffix.lower() != Path(file).suffix.lower():
        check_targets([], edited=[out])
    elif terms.rewriting:
        check_targets([out], may_replace=Path.is_file)
    record, new = run.audit(document, terms)
    if new:
        data, record.subject = new.stored.encode(errors="backslashreplace"), out
        if os.path.realpath(out) != os.path.realpath(file):
            replace_and_keep(out, data)
        elif new.stored != document.stored:
            write(out, data, unless_changed_from=document.stored.encode())
    return record
