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
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from .copies import Copy, mirrored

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
        self.copy: Copy | None = None
        """The one in which the current run works."""
        self._writable = {*map(Path, writable)}
        self._open = io.open
        events = CHANGES_A_FILE if is_confined else CHANGES_A_FILE | CHANGES_A_NAME | {"open": (0,)}

        def on_event(event: str, args: tuple[Any, ...]) -> None:
            if event in events and _changes(event, args):
                for place in events[event]:
                    self._refuse_if_outside(args[place])

        sys.addaudithook(on_event)
        builtins.open = io.open = self._open_in_copy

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
