"""Decides where a command may write. No file of anybody's is ever lost to an output."""

import os
import re
import stat
import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import count
from pathlib import Path

import click

from gomme.errors import GommeError
from gomme.locales import translate
from gomme.messages import Message
from gomme.runner.sources import is_code
from gomme.writing import draft_of, is_device, write

SIGNATURE = re.compile(
    rb'\{\s*"written_by": "gomme"|<\?xml [^>]*>\s*<testsuites name="gomme '
    rb"|\s*<!doctype html>\s*<!-- written by gomme -->"
)
"""How gomme begins its JSON and its file of cases, its JUnit XML, and its page."""


def is_signed(file: Path) -> bool:
    with file.open("rb") as stream:
        return bool(SIGNATURE.match(stream.read(200)))


def check_targets(
    targets: Iterable[str | None],
    inputs: Iterable[str | os.PathLike[str] | None] = (),
    may_replace: Callable[[Path], bool] = is_signed,
    edited: Iterable[str | None] = (),
) -> None:
    """Every command calls this before any work, with all that it will write.

    A target that exists must be empty, or one that `may_replace` allows. The `edited` ones are of a kind
    that people edit. They may hold anything, for `replace_and_keep` loses nothing, but are never code.
    """
    taken = {os.path.realpath(path): Message("an input") for path in inputs if path}
    edited = [target for target in edited if target is not None]
    for target in [*edited, *(target for target in targets if target is not None)]:
        if target in ("", "-") or os.path.isdir(target):
            raise GommeError(Message("cannot write {file!r}: it is no file name. Name a file.", file=target))
        if use := taken.get(os.path.realpath(target)):
            raise GommeError(
                Message("cannot write {file}: it is also {use}. Choose another name.", file=target, use=use)
            )
        taken[os.path.realpath(target)] = Message("another report")
        if target in edited and is_code(target):
            raise GommeError(
                Message(
                    "cannot write {file}: that is the name of a script or a notebook. Choose another name.",
                    file=target,
                )
            )
        if not is_device(target):
            with draft_of(target) as draft:
                _check_existing(Path(target), Path.is_file if target in edited else may_replace)
                draft.touch()


def _check_existing(file: Path, may_replace: Callable[[Path], bool]) -> None:
    if not file.exists():
        return
    status = file.stat()
    if not (status.st_mode & stat.S_IWUSR and os.access(file, os.W_OK)):
        raise GommeError(
            Message("cannot write {file}: it is read-only. Choose another name.", file=str(file))
        )
    if status.st_size and not may_replace(file):
        raise GommeError(
            Message(
                "cannot write {file}: it exists, and may hold somebody's work. Choose another name,"
                " or remove it first.",
                file=str(file),
            )
        )


def write_report(target: str, data: bytes) -> None:
    """Somebody may have saved a file under that name while the command ran."""
    check_targets([target])
    write(target, data)


def replace_and_keep(target: str, data: bytes) -> None:
    """Write a file that people edit. Other bytes that it held are kept beside it, with a number."""
    old = b"" if is_device(target) or not os.path.exists(target) else Path(target).read_bytes()
    if old and old != data:
        copy = next(path for path in _numbered(target) if not os.path.lexists(path))
        write(copy, old, like=target)
        say(Message("The earlier {file} is kept as {copy}.", file=target, copy=str(copy)))
    write(target, data, unless_changed_from=old or None)


def _numbered(target: str) -> Iterator[Path]:
    """`marks.1.csv`, `marks.2.csv` and so on."""
    path = Path(target)
    return (path.with_name(f"{path.stem}.{number}{path.suffix}") for number in count(1))


def with_earlier_copies(target: str) -> list[Path]:
    path = Path(target).resolve()
    name = re.compile(rf"{re.escape(path.stem)}(\.\d+)?{re.escape(path.suffix)}")
    return [entry for entry in path.parent.iterdir() if name.fullmatch(entry.name)]


def say(text: str | bytes, end_line: bool = True) -> None:
    """A reader that has stopped listening, as `| head` does, changes neither the reports nor the status."""
    try:
        click.echo(translate(text) if isinstance(text, str) else text, nl=end_line)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
