"""Opens a user's file, with errors that name it."""

import codecs
import gzip
import io
import os
import shutil
import sys
import tempfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, BinaryIO, TextIO

from gomme.errors import GommeError
from gomme.messages import Message, at_line, joined, why

from .spelling import option

File = str | os.PathLike[str]
GIB = 2**30
AS_UTF8 = Message("Save it as UTF-8.")
PREAMBLE = 20
"""How many lines a title and a header may take up."""


def refuse(file: File, line: int, message: str) -> GommeError:
    return GommeError(joined(": ", [at_line(file, line), message]))


def listed(what: str, names: Iterable[str]) -> list[str]:
    """A note that names the first few of some things, or none if there are none."""
    names = list(dict.fromkeys(names))
    return [f"{what} ({len(names)}): {', '.join(names[:8])}{', ...' if names[8:] else '.'}"] if names else []


def require(module: str, extra: str) -> ModuleType:
    try:
        return import_module(module)
    except ImportError as error:
        missing = error.name or module
        remedy = f'pip install -e ".[{extra}]" in a clone, or pip install "gomme[{extra}] @ git+ADDRESS"'
        raise GommeError(f"this needs {missing}. Install gomme with its extra: {remedy}.") from error


def is_gzipped(file: File) -> bool:
    return os.fspath(file).lower().endswith(".gz")


def unpacked_name(file: File) -> Path:
    return Path(file).with_suffix("") if is_gzipped(file) else Path(file)


def check_size(file: File, gib: int, remedy: str) -> None:
    if not os.path.exists(file):
        raise GommeError(Message("{file}: no such file. Check the path.", file=str(file)))
    if not os.path.isfile(file):
        raise GommeError(Message("{file}: not a plain file. Check the path.", file=str(file)))
    if unpacked_name(file).suffix.lower() in (
        ".zip",
        ".npz",
        ".xlsx",
        ".parquet",
        ".tar",
        ".tgz",
        ".bz2",
        ".xz",
    ):
        raise GommeError(
            Message(
                "{file} is a packed file. Unpack it, or save it as plain CSV, text or .npy.", file=str(file)
            )
        )
    if os.path.getsize(file) > gib * GIB:
        raise GommeError(
            Message("{file} is over the limit of {n} GiB. {remedy}", file=str(file), n=gib, remedy=remedy)
        )


class _Limited(io.RawIOBase):
    """A stream whose size is not known beforehand, refused once it has given too much."""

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
def text_of(file: File, encoding: str, remedy: str = "", gib: int = 4) -> Iterator[TextIO]:
    """Line ends of any kind arrive as \\n, and a UTF-8 byte-order mark is dropped."""
    try:
        codec = "utf-8-sig" if codecs.lookup(encoding).name == "utf-8" else encoding
        with bytes_of(file, gib) as stream:
            yield io.TextIOWrapper(stream, codec)
    except UnicodeError as error:
        example = option('--encoding "{file}=cp1254"', file=file)
        remedy = remedy or f"Save it as UTF-8, or name its encoding, as in {example} or utf-16."
        raise refuse(
            file,
            _undecodable_line(file, encoding),
            Message("it is not {encoding} text. {remedy}", encoding=encoding, remedy=remedy),
        ) from error
    except LookupError as error:
        if type(error) is not LookupError:
            raise
        raise GommeError(f"there is no text encoding {encoding!r}. Try utf-8, cp1254 or utf-16.") from error


def _undecodable_line(file: File, encoding: str) -> int:
    with bytes_of(file, 4) as stream:
        try:
            lines = enumerate(io.TextIOWrapper(stream, encoding, "replace"), 1)
            return next((number for number, line in lines if "\ufffd" in line), 1)
        except UnicodeError:
            return 1


class Piped(os.PathLike[str]):
    """What came down a pipe, kept in a file so that it can be read twice. `-` is standard input."""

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
    return file == "-" or (os.path.exists(file) and not os.path.isfile(file) and not os.path.isdir(file))


class Encodings:
    """From words such as `cp1254`, for every file, and `corpus.csv=cp1254`, for one."""

    def __init__(self, given: str | Sequence[str], files: Iterable[File | None]) -> None:
        pairs = [word.rpartition("=")[::2] for word in ([given] if isinstance(given, str) else given)]
        self._named, files = dict(pairs), [file for file in files if file]
        if len(self._named) < len(set(pairs)):
            raise GommeError(
                "two encodings are given for one file. Name each file's, as in corpus.csv=cp1254."
            )
        for name in self._named:
            if name and not any(self._means(name, file) for file in files):
                raise GommeError(
                    f"an encoding is given for {name}, which is none of the files. Check its name."
                )

    @staticmethod
    def _means(name: str, file: File) -> bool:
        return name in (str(file), Path(file).name) or os.path.realpath(name) == os.path.realpath(file)

    def of(self, file: File) -> str:
        own = (encoding for name, encoding in self._named.items() if name and self._means(name, file))
        return next(own, self._named.get("", "utf-8"))
