"""Watches the files that a run uses, and keeps a run in a copy from changing anything outside that copy.

A path that leaves the copy is read where it is. If it is opened for writing, its twin in the copy is
written instead. Any other change to it is refused. Only what goes through Python is seen: a subprocess, or
a library's native code, is not stopped.
"""

import builtins
import io
import os
import sys
import threading
from typing import Any

from gomme.messages import fact

from ..plan import Plan
from .workplace import Copy, Workplace, is_under

PATHS = {
    "open": 1,
    "os.chdir": 1,
    "os.chmod": 1,
    "os.listdir": 1,
    "os.mkdir": 1,
    "os.remove": 1,
    "os.rename": 2,
    "os.rmdir": 1,
    "os.scandir": 1,
    "os.truncate": 1,
    "os.utime": 1,
    "shutil.rmtree": 1,
    "sqlite3.connect": 1,
}
"""Python's audit events, each with how many of its first arguments are paths."""
READING = ("os.chdir", "os.listdir", "os.scandir")


class Fence:
    def __init__(self, plan: Plan) -> None:
        self.workplace: Workplace | None = None
        self._ours = [plan.scratch, plan.snapshot]
        self._own = [os.path.realpath(plan.folder), os.path.realpath(os.path.dirname(plan.file))]
        self._caches = os.path.join(os.path.realpath(os.path.expanduser("~")), ".")
        self._inside_hook = threading.local()
        self._open = io.open

        def on_event(event: str, args: tuple[Any, ...]) -> None:
            if event in PATHS:
                self._on_file_event(event, args)

        sys.addaudithook(on_event)
        if not plan.in_place:
            builtins.open = io.open = self._open_in_copy

    def _is_watching(self) -> bool:
        """Copying a file for the run raises events of its own."""
        return self.workplace is not None and not getattr(self._inside_hook, "now", False)

    def _on_file_event(self, event: str, args: tuple[Any, ...]) -> None:
        if not self.workplace or not self._is_watching():
            return
        paths = [os.fsdecode(it) for it in args[: PATHS[event]] if isinstance(it, str | bytes | os.PathLike)]
        self._inside_hook.now = True
        try:
            for path in paths:
                self.workplace.prepare(path)
                if self.workplace.is_copy and _changes(event, args, path) and self._is_outside(path):
                    raise PermissionError(fact("program.leaves-the-copy", path=path))
        finally:
            self._inside_hook.now = False

    def _is_outside(self, path: str) -> bool:
        """Devices are free to use, and so are the hidden folders at home, where libraries keep caches."""
        if is_under(os.path.abspath(path), "/dev") or path == os.devnull:
            return False
        real = os.path.realpath(path)
        if any(is_under(real, folder) for folder in self._ours):
            return False
        if not real.startswith(self._caches):
            return True
        return any(folder.startswith(self._caches) and is_under(real, folder) for folder in self._own)

    def _open_in_copy(self, file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
        copy = self.workplace
        if isinstance(copy, Copy) and self._is_watching() and isinstance(file, str | bytes | os.PathLike):
            file = self._redirect(copy, os.fsdecode(file), writes=not set(mode).isdisjoint("wax+")) or file
        return self._open(file, mode, *args, **options)

    def _redirect(self, copy: Copy, path: str, writes: bool) -> str | None:
        """The path to open instead, if there is one."""
        whole = os.path.abspath(path)
        if is_under(whole, copy.root):
            return copy.original(whole) if not writes and copy.is_left_out(whole) else None
        twin = copy.path(whole)
        if writes and self._is_outside(whole):
            copy.prepare(twin)
            os.makedirs(os.path.dirname(twin), exist_ok=True)
            return twin
        return twin if not writes and os.path.isfile(twin) else None


def _changes(event: str, args: tuple[Any, ...], path: str) -> bool:
    if event == "open":
        return bool(args[2] & (os.O_WRONLY | os.O_RDWR))
    if event == "os.mkdir":
        return not os.path.exists(path)
    return event not in READING
