"""Opens a user's file, with errors that name it."""

import codecs
import gzip
import io
import os
import shutil
import sys
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO, TextIO

from gomme.errors import GommeError
from gomme.messages import Message, at_line, joined, why

File = str | os.PathLike[str]
GIB = 2**30
AS_UTF8 = Message("Save it as UTF-8.")
PACKED = (".zip", ".npz", ".xlsx", ".parquet", ".tar", ".tgz", ".bz2", ".xz")


def refuse(file: File, line: int, message: str) -> GommeError:
    return GommeError(joined(": ", [at_line(file, line), message]))


def is_gzipped(file: File) -> bool:
    return os.fspath(file).lower().endswith(".gz")


def unpacked_name(file: File) -> Path:
    return Path(file).with_suffix("") if is_gzipped(file) else Path(file)


def check_exists(file: File) -> None:
    if not os.path.exists(file):
        raise GommeError(Message("{file}: no such file. Check the path.", file=str(file)))


def check_size(file: File, mib: int, remedy: str) -> None:
    check_exists(file)
    if not os.path.isfile(file):
        raise GommeError(Message("{file}: not a plain file. Check the path.", file=str(file)))
    if unpacked_name(file).suffix.lower() in PACKED:
        raise GommeError(
            Message(
                "{file} is a packed file. Unpack it, or save it as plain CSV, text or .npy.", file=str(file)
            )
        )
    if os.path.getsize(file) > mib << 20:
        raise GommeError(
            Message("{file} is over the limit of {n:,} MiB. {remedy}", file=str(file), n=mib, remedy=remedy)
        )


class _Limited(io.RawIOBase):
    """A stream whose size is not known beforehand. It is refused once it has given too much."""

    def __init__(self, stream: Any, name: File, gib: int) -> None:
        self._stream, self._name, self._gib, self._given = stream, name, gib, 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        self._given += (count := int(self._stream.readinto(buffer)))
        if self._given > self._gib * GIB:
            raise GommeError(
                Message(
                    "{file} holds over the limit of {n} GiB. Give it less.", file=str(self._name), n=self._gib
                )
            )
        return count


@contextmanager
def bytes_of(file: File, gib: int) -> Iterator[BinaryIO]:
    try:
        with gzip.open(file) if is_gzipped(file) else open(file, "rb") as stream:
            yield io.BufferedReader(_Limited(stream, file, gib), 2**20)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise GommeError(
            Message(
                "{file} is not a whole gzip file ({error}). Pack or download it again.",
                file=str(file),
                error=str(error),
            )
        ) from error
    except OSError as error:
        raise GommeError(
            Message("cannot read {file}: {why}. Check its permissions.", file=str(file), why=why(error))
        ) from error


@contextmanager
def text_of(file: File, encoding: str, remedy: str, gib: int = 4) -> Iterator[TextIO]:
    """Line ends of any kind arrive as \\n, and a UTF-8 byte-order mark is dropped."""
    try:
        codec = "utf-8-sig" if codecs.lookup(encoding).name == "utf-8" else encoding
        with bytes_of(file, gib) as stream:
            yield io.TextIOWrapper(stream, codec)
    except UnicodeError as error:
        raise refuse(
            file,
            _undecodable_line(file, encoding),
            Message("it is not {encoding} text. {remedy}", encoding=encoding, remedy=remedy),
        ) from error


def _undecodable_line(file: File, encoding: str) -> int:
    with bytes_of(file, 4) as stream, suppress(UnicodeError):
        for number, line in enumerate(io.TextIOWrapper(stream, encoding, "replace"), 1):
            if "\ufffd" in line:
                return number
    return 1


class Piped(os.PathLike[str]):
    """A copy of what came down a pipe, which can be read twice. The name `-` is standard input."""

    def __init__(self, name: File, gib: int) -> None:
        self._name, self._folder = name, tempfile.TemporaryDirectory(prefix="gomme-")
        source = sys.stdin.fileno() if name == "-" else name
        with open(source, "rb", closefd=name != "-") as pipe, open(self, "wb") as copy:
            shutil.copyfileobj(_Limited(pipe, name, gib), copy)

    def __fspath__(self) -> str:
        return os.path.join(self._folder.name, "piped")

    def __str__(self) -> str:
        return str(self._name)

    def close(self) -> None:
        self._folder.cleanup()


def is_pipe(file: File) -> bool:
    is_on_disk = os.path.isfile(file) or os.path.isdir(file)
    return file == "-" or (os.path.exists(file) and not is_on_disk)
