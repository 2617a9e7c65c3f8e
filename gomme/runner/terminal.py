"""Stands in for a program's terminal: it keeps what is printed, and has nobody to type."""

import io
import os
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

from gomme.messages import Message

from .frames import where_raised

OUTPUT_LIMIT = 8 * 2**20
PATIENT_PROMPTS = 20
"""A program that asks more often has caught the error, and is asking in a loop."""
MOST_PROMPTS = 100


class NoInput(BaseException):
    """The program waits for input. This ends even a loop that catches every Exception."""


class EndOfInput(NoInput, EOFError):
    """The same, as Python raises it where standard input is empty."""


class _Keyboard(io.BytesIO):
    def __init__(self, abort: Callable[[str], NoReturn]) -> None:
        super().__init__()
        self._abort = abort
        self._prompts = 0

    def read(self, *_: object) -> NoReturn:
        self._prompts += 1
        if self._prompts > MOST_PROMPTS:
            self._abort(
                where_raised(
                    None,
                    Message("waits for input, and nobody is there to type. Replace input() with a value."),
                )
            )
        print()  # the prompt's line ends, as it would at Enter
        raise (NoInput if self._prompts > PATIENT_PROMPTS else EndOfInput)(
            Message("waits for input, and nobody is there to type. Replace input() with a value.")
        )

    read1 = readline = read


class Terminal:
    """Standard output is a real file, so that it has a descriptor, and a subprocess's prints count too.

    The parent watches the folder of that file, and ends a program that floods it.
    """

    def __init__(self, folder: str, abort: Callable[[str], NoReturn]) -> None:
        self._abort = abort
        self._file, _ = tempfile.mkstemp(dir=folder)
        self._streams: list[object] = []
        """Every stream that has been standard output. If one were collected, it would close the file."""

    def attach(self) -> None:
        """Start afresh, whatever the program has done to its streams."""
        self._flush()
        self._streams.append(sys.stdout)
        os.dup2(self._file, 1)
        self.clear()
        sys.stdout = sys.__stdout__ = open(1, "w", encoding="utf-8", closefd=False)  # type: ignore[misc]  # noqa: SIM115
        sys.stdin = io.TextIOWrapper(_Keyboard(self._abort), "utf-8")

    def position(self) -> int:
        self._flush()
        return os.lseek(self._file, 0, os.SEEK_CUR)

    def clear(self, start: int = 0) -> None:
        self._flush()
        os.lseek(self._file, start, os.SEEK_SET)
        os.ftruncate(self._file, start)

    def text(self, start: int = 0) -> str:
        """What has been printed since a position."""
        length = self.position() - start
        if start + length > OUTPUT_LIMIT:
            self._abort(
                Message(
                    "flooded its output with more than {n} MiB. Look for a print in an endless loop.",
                    n=OUTPUT_LIMIT >> 20,
                )
            )
        os.lseek(self._file, start, os.SEEK_SET)
        return os.read(self._file, max(0, length)).decode(errors="replace")

    def _flush(self) -> None:
        for stream in (sys.__stdout__, sys.stdout):
            with suppress(AttributeError, OSError, ValueError):  # the program may have closed or replaced it
                stream.flush()  # type: ignore[union-attr]
