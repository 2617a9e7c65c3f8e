"""Undoes what a program writes after its plain run: gomme's reruns must leave nothing in a learner's folder.

The child saves each path before it first changes it. The parent puts them back, even if the child was killed.
"""

import hashlib
import os
import shutil
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

CHANGED = {
    "open": 1,
    "os.mkdir": 1,
    "os.remove": 1,
    "os.rmdir": 1,
    "os.truncate": 1,
    "os.rename": 2,
    "sqlite3.connect": 1,
}
"""Python's audit events, each with how many of its first arguments are paths that it may change."""


def start(scratch: str) -> None:
    def watch(event: str, args: tuple[Any, ...]) -> None:
        if event in CHANGED and (event != "open" or args[2] & (os.O_WRONLY | os.O_RDWR)):
            for path in args[: CHANGED[event]]:
                if not isinstance(path, int) and not (path := os.path.realpath(os.fsdecode(path))).startswith(
                    scratch
                ):
                    _save(Path(path), Path(scratch, hashlib.sha256(os.fsencode(path)).hexdigest()))

    sys.addaudithook(watch)


def _save(path: Path, entry: Path) -> None:
    with suppress(OSError):
        if not entry.exists() and (path.is_file() or path.is_dir() or not path.exists()):
            entry.mkdir()
            if path.is_file():
                shutil.copy2(path, entry / "file")
            elif path.is_dir():
                (entry / "folder").touch()
            (entry / f"path {time.monotonic_ns():020}").write_bytes(os.fsencode(path))


def undo(scratch: str) -> None:
    for note in sorted(Path(scratch).glob("*/path *"), key=lambda note: note.name, reverse=True):
        path = Path(os.fsdecode(note.read_bytes()))
        with suppress(OSError):
            if (note.parent / "file").exists():
                shutil.copy2(note.parent / "file", path)
            elif (note.parent / "folder").exists():
                path.mkdir(exist_ok=True)
            elif path.is_dir():
                path.rmdir()
            else:
                path.unlink()
