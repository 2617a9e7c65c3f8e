"""`gomme lesson`."""

from pathlib import Path

import click

from gomme.errors import GommeError

from .files import check_targets, write


@click.command()
@click.option("--seed", type=int, metavar="N", help="TOHUM.  [default: 20260218]")
@click.option("--dim", type=click.IntRange(1, 2**16), metavar="N", help="BOYUT, 32 in the lesson.")
@click.option("--k", type=click.IntRange(1, 10**6), metavar="N", help="K, 5 in the lesson.")
@click.option("--export", metavar="DIR", help="Write its corpus, queries and vectors there instead.")
@click.option("--cases", metavar="FILE", help="Write the rules there instead, as requests and their results.")
def lesson(export: str | None, cases: str | None, **given: int | None) -> None:
    """Print exactly what the lesson's code prints."""
    constants = {name: value for name, value in given.items() if value is not None}
    if cases is not None and (constants or export is not None):
        raise click.UsageError("Give --cases alone: each case has its own constants")
    if cases is not None:
        _write_cases(cases)
    elif export is not None:
        _export(export, constants)
    else:
        from gomme.reference.lesson import Lesson
        from gomme.reference.printout import printout

        click.echo(printout(Lesson(**constants)).encode(), nl=False)


def _write_cases(file: str) -> None:
    check_targets([file])
    from gomme.report.export import json_lines
    from gomme.spec.cases import cases

    write(file, json_lines(cases()))


def _export(export: str, constants: dict[str, int]) -> None:
    from gomme.report.export import lesson_files
    from gomme.subjects.engine import World

    files = {Path(export, name): data for name, data in lesson_files(World(**constants)).items()}
    for path, data in files.items():
        if path.exists() and not (path.is_file() and path.read_bytes() == data):
            raise GommeError(f"{path} exists, and holds something else. Export to a new folder.")
    try:
        Path(export).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise GommeError(f"cannot create {export}: {error.strerror}. Choose another folder.") from error
    for path, data in files.items():
        write(path, data)
        click.echo(path)
