"""Opens a user's file, with errors that name it."""

import codecs
import os
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TextIO

from gomme.errors import GommeError

File = str | os.PathLike[str]
GIB = 2**30
PREAMBLE = 20
"""How many lines a title and a header may take up."""


def refuse(file: File, line: int, message: str) -> GommeError:
    return GommeError(f"{file}, line {line}: {message}")


def require(module: str, extra: str) -> ModuleType:
    try:
        return import_module(module)
    except ImportError as error:
        missing = error.name or module
        remedy = f'pip install -e ".[{extra}]" in a clone, or pip install "gomme[{extra}] @ git+ADDRESS"'
        raise GommeError(f"this needs {missing}. Install gomme with its extra: {remedy}.") from error


def check_size(file: File, gib: int, remedy: str) -> None:
    if not os.path.isfile(file):
        raise GommeError(
            f"{file}: {'not a plain' if os.path.exists(file) else 'no such'} file. Check the path."
        )
    if Path(file).suffix.lower() in (".gz", ".zip", ".npz", ".xlsx", ".parquet"):
        raise GommeError(f"{file} is a packed file. Unpack it, or save it as plain CSV, text or .npy.")
    if os.path.getsize(file) > gib * GIB:
        raise GommeError(f"{file} is over the limit of {gib} GiB. {remedy}")


@contextmanager
def text_of(file: File, encoding: str, remedy: str = "") -> Iterator[TextIO]:
    """Line ends of any kind arrive as \\n, and a UTF-8 byte-order mark is dropped."""
    try:
        codec = "utf-8-sig" if codecs.lookup(encoding).name == "utf-8" else encoding
        with open(file, encoding=codec) as stream:
            yield stream
    except UnicodeError as error:
        remedy = remedy or "Save it as UTF-8, or name its encoding with --encoding, such as cp1254 or utf-16."
        raise refuse(
            file, _undecodable_line(file, encoding), f"it is not {encoding} text. {remedy}"
        ) from error
    except OSError as error:
        raise GommeError(f"cannot read {file}: {error.strerror}. Check its permissions.") from error
    except LookupError as error:
        if type(error) is not LookupError:
            raise
        raise GommeError(f"there is no text encoding {encoding!r}. Try utf-8, cp1254 or utf-16.") from error


def _undecodable_line(file: File, encoding: str) -> int:
    with Path(file).open(encoding=encoding, errors="replace") as stream:
        try:
            return next((number for number, line in enumerate(stream, 1) if "\ufffd" in line), 1)
        except UnicodeError:
            return 1
