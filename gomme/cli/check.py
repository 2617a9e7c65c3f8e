"""`gomme check`."""

import os

import click

from gomme.messages import Message

from .files import check_targets
from .runs import (
    among,
    finish,
    prepare,
    report_options,
    reporting_faults,
    rule_option,
    select,
    timeout_option,
)
from .usage import Command

SEPARATORS = {",": ",", ";": ";", "|": "|", "\t": "\t", "\\t": "\t", "tab": "\t"}


@click.command(cls=Command)
@click.argument("files", nargs=-1)
@click.option("--command", metavar='"COMMAND"', help="A program in any language that speaks the protocol.")
@click.option("--output", metavar="FILE", help="Only what a program printed; - is standard input.")
@click.option("--encoding", metavar="NAME", help="Of --output, such as utf-16.  [default: utf-8]")
@click.option("--partial", is_flag=True, help="Exit 0 although some scenarios were not checked.")
@click.option("--known-failures", metavar="FILE", help="Scenarios that are yet to pass, one on each line.")
@click.option("--csv", metavar="FILE", help="Write a row of marks for each student.")
@click.option("--separator", metavar='";"', help="Between the columns of --csv.  [default: a comma]")
@click.option("--feedback", metavar="DIR", help="Write a page for each student there.")
@click.option("--unconfined", is_flag=True, help="Mark a class even where its code cannot be confined.")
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
    separator: str | None,
    feedback: str | None,
    unconfined: bool,
    timeout: float,
    rules: tuple[str, ...],
    **reports: str | None,
) -> int:
    """Hold a reproduction to the rules, and say where it goes wrong. Or mark a class.

    FILES are scripts or notebooks with the lesson's names, or a class's download as one folder or zip file.
    One file runs once with your rights. Every other run is confined to a copy of its folder.
    """
    if bool(files) + (command is not None) + (output is not None) != 1:
        raise click.UsageError(Message("Give exactly one of FILES, --command and --output"))
    if encoding and output is None:
        raise click.UsageError(Message("--encoding is for --output"))
    if separator is not None and (csv is None or separator not in SEPARATORS):
        raise click.UsageError(Message('--separator goes with --csv, and is one of: "," ";" "|" tab'))
    prepare()

    is_download = len(files) == 1 and (os.path.isdir(files[0]) or _is_zip(files[0]))
    if is_download or len(files) > 1 or csv is not None or feedback is not None or unconfined:
        if not files or rules or known_failures or any(reports.values()):
            raise click.UsageError(
                Message(
                    "A class takes FILES, and of the options only --csv, --separator, --feedback,"
                    " --unconfined, --partial, --timeout and --locale"
                )
            )
        from .classroom import mark_class

        paths, separator = list(dict.fromkeys(files)), SEPARATORS[separator or ","]
        return mark_class(paths, is_download, csv, separator, feedback, partial, timeout, unconfined)

    from gomme.check.printouts import PRINTOUTS
    from gomme.lesson.catalogue import RULES
    from gomme.lesson.subjects.opening import reproduction
    from gomme.lesson.subjects.output import Output
    from gomme.lesson.subjects.subject import Subject
    from gomme.runner.commands import join_command, split_command

    topics = select("rule", rules, RULES)
    name = files[0] if files else command or output or ""
    check_targets(reports.values(), [known_failures, *(split_command(command) if command else [name])])
    with reporting_faults("check", name, reports):
        subject: Subject
        if output is not None:
            subject = Output(name, encoding or "utf-8")
            chosen = ["--output", name, *(["--encoding", encoding] if encoding else [])]
        else:
            subject = reproduction(name if files else None, command=command, timeout=timeout)
            chosen = [name] if files else ["--command", name]
        needed = {"output"} if output is not None else set()
        with subject:
            subject.warm_up([] if topics else PRINTOUTS)
            from gomme.check import checking, known
            from gomme.lesson import exhibits

            listed = known.read_known(known_failures) if known_failures is not None else None
            rerun = join_command(["gomme", "check", *chosen])
            if subject.has_code and not topics:
                checking.work_ahead()
            record = checking.check(subject, lambda tags: needed <= tags and among(topics, tags), rerun)
            if reports["html"] or reports["json"]:
                record.exhibits = exhibits.of_subject(subject)
    known.apply_known(record, listed or set())

    from gomme.report import conformance

    finish(record, conformance.checked(record, partial, bool(needed), listed is not None), reports)
    return record.status(partial)


def _is_zip(file: str) -> bool:
    return file.lower().endswith(".zip") and os.path.isfile(file)
