"""Writes a command's output. A file is written whole or not at all, and never over somebody's work."""

import os
import shutil
import stat
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from gomme.errors import GommeError
from gomme.messages import fact, why
from gomme.report.earlier import is_report


def check_targets(
    targets: Iterable[str | None],
    inputs: Iterable[str | os.PathLike[str] | None] = (),
    may_replace: Callable[[Path], bool] = is_report,
) -> None:
    """Every command calls this before any work, with all that it will write.

    A file that exists is replaced only if it is empty, or if `may_replace` knows it for gomme's own.
    """
    taken = {os.path.realpath(path): fact("targets.input") for path in inputs if path}
    for target in (target for target in targets if target is not None):
        if target in ("", "-") or os.path.isdir(target):
            raise GommeError(fact("targets.no-file-name", file=target))
        if use := taken.get(os.path.realpath(target)):
            raise GommeError(fact("targets.taken", file=target, use=use))
        taken[os.path.realpath(target)] = fact("targets.another-report")
        if not _is_device(target):
            with _draft(target) as draft:
                _check_existing(Path(target), may_replace)
                draft.touch()


def _check_existing(file: Path, may_replace: Callable[[Path], bool]) -> None:
    if not file.exists():
        return
    status = file.stat()
    if not (status.st_mode & stat.S_IWUSR and os.access(file, os.W_OK)):
        raise GommeError(fact("targets.read-only", file=str(file)))
    if status.st_size and not may_replace(file):
        raise GommeError(fact("targets.holds-work", file=str(file)))


def say(text: str | bytes, end_line: bool = True) -> None:
    """A reader that has stopped listening, as `| head` does, changes neither the reports nor the status."""
    try:
        click.echo(text, nl=end_line)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def make_folder(folder: str) -> None:
    try:
        Path(folder).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise GommeError(fact("targets.cannot-create", folder=folder, why=why(error))) from error


def write(target: str | Path, data: bytes) -> None:
    if _is_device(target):
        with open(target, "ab") as device:
            device.write(data)
        return
    with _draft(target) as draft:
        draft.write_bytes(data)
        if os.path.exists(target):
            shutil.copymode(target, draft)
        draft.replace(os.path.realpath(target))


def _is_device(target: str | Path) -> bool:
    return str(target).startswith("/dev/std") or (os.path.exists(target) and not os.path.isfile(target))


@contextmanager
def _draft(target: str | Path) -> Iterator[Path]:
    draft = Path(os.path.realpath(target)).with_name(f".gomme-{os.getpid()}.tmp")
    try:
        yield draft
    except OSError as error:
        remedy = (
            fact("targets.choose-another-path")
            if draft.parent.is_dir()
            else fact("targets.create-its-folder")
        )
        raise GommeError(fact("targets.cannot-write", file=target, why=why(error), remedy=remedy)) from error
    finally:
        if os.path.exists(draft):
            draft.unlink()
