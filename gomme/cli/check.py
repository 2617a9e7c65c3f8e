"""`gomme check`."""

import re
import sys
from pathlib import Path

import click

from gomme.locales import worded

from .files import check_targets, make_folder, say, write
from .runs import among, finish, prepare, report_options, rule_option, select, timeout_option
from .usage import Command


@click.command(cls=Command)
@click.argument("files", nargs=-1)
@click.option("--command", metavar='"COMMAND"', help="A program in any language that speaks the protocol.")
@click.option("--output", metavar="FILE", help="Only what a program printed; - is standard input.")
@click.option("--encoding", metavar="NAME", help="Of --output, such as utf-16.  [default: utf-8]")
@click.option("--partial", is_flag=True, help="Exit 0 although some scenarios were not checked.")
@click.option("--known-failures", metavar="FILE", help="Scenarios that are yet to pass, one on each line.")
@click.option("--csv", metavar="FILE", help="Write a row of marks for each file.")
@click.option("--feedback", metavar="DIR", help="Write a page for each file there.")
@timeout_option
@rule_option
@report_options
def check(
    files: tuple[str, ...],
    command: str | None,
    output: str | None,
    encoding: str | None,
    partial: bool,
    known_failures: str | None,
    csv: str | None,
    feedback: str | None,
    timeout: float,
    rules: tuple[str, ...],
    **reports: str | None,
) -> int:
    """Hold a reproduction to the rules, and say where it first goes wrong. Several are marked as a class.

    FILES are scripts or notebooks with the lesson's names. They run with your rights: this is no sandbox.
    """
    chosen = [*files, *(("--command", command) if command is not None else ())]
    chosen += ("--output", output) if output is not None else ()
    if bool(files) + (command is not None) + (output is not None) != 1:
        raise click.UsageError(worded("usage.one-subject"))
    if encoding and output is None:
        raise click.UsageError(worded("usage.encoding-without-output"))
    prepare()
    if len(files) > 1 or csv is not None or feedback is not None:
        if not files or rules or known_failures or any(reports.values()):
            raise click.UsageError(worded("usage.class-options"))
        return _mark(list(dict.fromkeys(files)), csv, feedback, partial, timeout)

    from gomme.check.printouts import PRINTOUTS
    from gomme.spec.catalogue import RULES
    from gomme.subjects.opening import reproduction
    from gomme.subjects.output import Output
    from gomme.subjects.reproduction import join_command, split_command

    topics, needed = select("rule", rules, RULES), set() if output is None else {"output"}
    check_targets(reports.values(), [*files, output, known_failures, *split_command(command or "")])
    subject = (
        reproduction(*files, command=command, timeout=timeout)
        if output is None
        else Output(output, encoding or "utf-8")
    )
    with subject:
        subject.warm_up([] if topics else PRINTOUTS)
        from gomme.check import checking, known
        from gomme.spec import exhibits

        listed = known.read_known(known_failures) if known_failures is not None else None
        rerun = join_command(["gomme", "check", *chosen, *(("--encoding", encoding) if encoding else ())])
        record = checking.check(subject, lambda tags: needed <= tags and among(topics, tags), rerun)
        if reports["html"] or reports["json"]:
            record.exhibits = exhibits.of_subject(subject)
    known.apply_known(record, listed or set())

    from gomme.report import conformance

    finish(record, conformance.checked(record, partial, output is not None, listed is not None), reports)
    return record.status(partial)


def _mark(files: list[str], csv: str | None, feedback: str | None, partial: bool, timeout: float) -> int:
    from gomme.classroom.marking import mark_all
    from gomme.report import RENDERERS, marks

    pages = {}
    if feedback is not None:
        make_folder(feedback)
        pages = dict(zip(files, _page_names(files, Path(feedback)), strict=True))
    check_targets([csv, *pages.values()], files)
    jobs = mark_all(files, timeout, with_exhibits=bool(pages))
    with click.progressbar(
        jobs, len(files), worded("usage.checking"), not sys.stderr.isatty(), show_pos=True, file=sys.stderr
    ) as bar:
        results = list(bar)
    say(marks.summary(results))
    if csv is not None:
        write(csv, marks.as_csv(results))
    for (record, earned), page in zip(results, pages.values(), strict=False):
        record.marks = earned
        write(page, RENDERERS["html"](record))
    return max(record.status(partial) for record, _ in results)


def _page_names(files: list[str], folder: Path) -> list[str]:
    """Each is named by its file's path below the folder that they all share."""
    paths = [Path(file).absolute().parts for file in files]
    shared = next(
        (n for n, parts in enumerate(zip(*paths, strict=False)) if len(set(parts)) > 1), len(paths[0]) - 1
    )
    names: dict[str, str] = {}
    for parts in paths:
        name = re.sub(r"[:\\/]", "", "-".join(parts[shared:]))
        while name.lower() in names:
            name += "+"
        names[name.lower()] = str(folder / f"{name}.html")
    return list(names.values())
