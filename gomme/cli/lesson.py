"""`gomme lesson`."""

from pathlib import Path

import click

from gomme.errors import GommeError

from .files import write


@click.command()
@click.option("--seed", type=int, metavar="N", help="TOHUM.  [default: 20260218]")
@click.option("--dim", type=click.IntRange(1, 2**16), metavar="N", help="BOYUT, 32 in the lesson.")
@click.option("--k", type=click.IntRange(1, 10**6), metavar="N", help="K, 5 in the lesson.")
@click.option("--export", metavar="DIR", help="Write its corpus, queries and vectors there instead.")
def lesson(export: str | None, **constants: int | None) -> None:
    """Print exactly what the lesson's code prints."""
    from gomme.lesson.printout import printout
    from gomme.lesson.world import World

    world = World(**{name: value for name, value in constants.items() if value is not None})  # type: ignore[arg-type]
    if export is None:
        click.echo(printout(world).encode(), nl=False)
        return

    from gomme.report.export import lesson_files

    files = {Path(export, name): data for name, data in lesson_files(world).items()}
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
