"""`gomme lesson`."""

from pathlib import Path

import click

from gomme.errors import GommeError
from gomme.locales import locale_flag
from gomme.messages import Message
from gomme.writing import make_folder, write

from .files import check_targets, say, write_report
from .language import locale_option
from .usage import Command, whole


@click.command(cls=Command)
@click.option("--seed", type=whole(), metavar="N", help="TOHUM.  [default: 20260218]")
@click.option("--dim", type=whole(2**16), metavar="N", help="BOYUT, 32 in the lesson.")
@click.option("--k", type=whole(10**6), metavar="N", help="K, 5 in the lesson.")
@click.option("--export", metavar="DIR", help="Write its corpus, queries and vectors there instead.")
@click.option("--cases", metavar="FILE", help="Write the rules there instead, as requests and their results.")
@click.option("--starter", metavar="FILE", help="Write a .py or .ipynb file with the functions to fill in.")
@locale_option
def lesson(export: str | None, cases: str | None, starter: str | None, **given: int | None) -> None:
    """Print exactly what the lesson's code prints."""
    constants = {name: value for name, value in given.items() if value is not None}
    for flag, file in (("--cases", cases), ("--starter", starter)):
        if file is not None and (constants or [export, cases, starter].count(None) < 2):
            raise click.UsageError(Message("Give {flag} alone", flag=flag))
    if starter is not None:
        _write_starter(starter)
    elif cases is not None:
        _write_cases(cases)
    elif export is not None:
        _export(export, constants)
    else:
        from gomme.reference.lesson import Lesson
        from gomme.reference.printout import printout

        say(printout(Lesson(**constants)).encode(), end_line=False)


def _write_starter(file: str) -> None:
    if (suffix := Path(file).suffix.lower()) not in (".py", ".ipynb"):
        raise GommeError(Message("{file} is not .py or .ipynb. End its name with one of those.", file=file))
    check_targets([file], may_replace=lambda _: False)
    from gomme.lesson.starter import starter
    from gomme.runner.commands import join_command

    write(file, starter(as_notebook=suffix == ".ipynb"))
    command = join_command(["gomme", "check", file, *locale_flag()])
    say(Message("Wrote {file}. Fill it in from the top, and run: {command}", file=file, command=command))


def _write_cases(file: str) -> None:
    check_targets([file])
    from gomme.check.cases import cases
    from gomme.report.export import json_lines

    write_report(file, json_lines(cases()))


def _export(export: str, constants: dict[str, int]) -> None:
    from gomme.lesson.engine import World
    from gomme.report.export import lesson_files

    files = {Path(export, name): data for name, data in lesson_files(World(**constants)).items()}
    make_folder(export)
    check_targets(map(str, files), may_replace=lambda path: path.read_bytes() == files[path])
    for path, data in files.items():
        write(path, data)
        say(str(path))
