"""What Python's own file operations do in a copy, when their path leads out of it.

`open` writes to a twin of the file instead, and reads that twin from then on. Any other change is refused.
The kernel would refuse those too, except a change of mode or time. Where it cannot confine a run, this is all
that guards the user's files, and native code and child processes are not stopped.
"""

import builtins
import errno
import io
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from gomme.messages import Message

from .copies import Copy, mirrored
from .run import Run

CHANGES_A_NAME = {
    "os.link": (0, 1),
    "os.mkdir": (0,),
    "os.remove": (0,),
    "os.rename": (0, 1),
    "os.rmdir": (0,),
    "os.symlink": (1,),
    "shutil.rmtree": (0,),
    "sqlite3.connect": (0,),
}
"""Audit events that the kernel makes needless, each with the places of the paths among its arguments."""
CHANGES_A_FILE = {"os.chmod": (0,), "os.chown": (0,), "os.truncate": (0,), "os.utime": (0,)}


class Fence:
    def __init__(self, writable: Sequence[str], is_confined: bool) -> None:
        self.run: Run | None = None
        """The current one."""
        self._writable = {*map(Path, writable)}
        self._open = io.open
        events = CHANGES_A_FILE if is_confined else CHANGES_A_FILE | CHANGES_A_NAME | {"open": (0,)}

        def on_event(event: str, args: tuple[Any, ...]) -> None:
            if event in events and _changes(event, args):
                for place in events[event]:
                    self._refuse_if_outside(args[place])

        sys.addaudithook(on_event)
        builtins.open = io.open = self._open_in_copy
        os.system = self._watched(os.system)
        subprocess.Popen.wait = self._watched(subprocess.Popen.wait)  # type: ignore[method-assign]

    @property
    def copy(self) -> Copy | None:
        return self.run.copy if self.run else None

    def _watched(self, wait: Callable[..., int]) -> Callable[..., int]:
        """All that shows of a child process's refused write is that the child fails."""

        def watched(*args: Any, **options: Any) -> int:
            if (status := wait(*args, **options)) and self.run:
                self.run.doubt(Message("a child process failed"))
            return status

        return watched

    def _is_outside(self, path: str) -> bool:
        real = Path(self.copy.resolved(path) if self.copy else os.path.realpath(path))
        is_a_device = os.path.exists(path) and not (real.is_file() or real.is_dir())
        return not is_a_device and self._writable.isdisjoint([real, *real.parents])

    def _refuse_if_outside(self, path: Any) -> None:
        if not isinstance(path, int) and self._is_outside(os.fsdecode(path).removeprefix("file:")):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), path)

    def _open_in_copy(self, file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
        if self.copy and not isinstance(file, int) and not options.get("opener"):
            file = self._stand_in(self.copy, os.fsdecode(file), mode) or file
        return self._open(file, mode, *args, **options)

    def _stand_in(self, copy: Copy, path: str, mode: str) -> str | None:
        """The path to open instead, if there is one."""
        real = copy.resolved(path)
        if not self._is_outside(path):
            return None
        twin = mirrored(os.path.join(copy.root, ".twins"), real)
        if os.path.exists(twin):
            return twin
        if set(mode).isdisjoint("wax+"):
            return None if os.path.exists(path) else real
        os.makedirs(os.path.dirname(twin), exist_ok=True)
        if self.run and os.path.isfile(real):  # native code and child processes go on reading that one
            self.run.doubt(Message("{path} lies outside the copy, and keeps its old contents", path=real))
        if "w" not in mode and os.path.isfile(real):
            with self._open(real, "rb") as original, self._open(twin, "wb") as kept:
                shutil.copyfileobj(original, kept)
        return twin


def _changes(event: str, args: tuple[Any, ...]) -> bool:
    if event == "open":
        return bool(args[2] & (os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC))
    if event == "os.mkdir":
        return not os.path.exists(args[0])
    return bool(args[0] != ":memory:")
