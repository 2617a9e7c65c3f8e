"""Where one run works: the user's own folder for the plain run, and a fresh copy for every other."""

import os
import shutil
import tempfile
from contextlib import suppress

from ..plan import Plan
from ..snapshot import Snapshot, mirrored
from .frames import is_users


def is_under(path: str, folder: str) -> bool:
    return path == folder or path.startswith(folder.rstrip(os.sep) + os.sep)


class Workplace:
    """The user's own folder. A file that the run is about to use is first kept for the further runs."""

    is_copy = False

    def __init__(self, plan: Plan, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._neighbourhood = [os.path.dirname(plan.folder), os.path.dirname(os.path.dirname(plan.file))]

    def path(self, original: str) -> str:
        """Where the run finds one of the user's paths."""
        return original

    def original(self, path: str) -> str:
        """The user's path that one of the run's stands for."""
        return path

    def prepare(self, path: str) -> None:
        """Called just before the run uses a path. One that is far away is left where it is."""
        whole = os.path.abspath(path)
        is_near = any(is_under(whole, folder) for folder in self._neighbourhood)
        if is_users(whole) and (is_near or not os.path.isabs(path)):
            self._snapshot.keep(whole)


class Copy(Workplace):
    """A fresh copy of the snapshot. A file that the run is about to use is first brought into it."""

    is_copy = True

    def __init__(self, plan: Plan, snapshot: Snapshot) -> None:
        super().__init__(plan, snapshot)
        self.root = tempfile.mkdtemp(prefix="copy-", dir=plan.scratch)
        self._given = {self.root}
        """What the copy has been given. If the run then removes one of these, it stays removed."""
        for folder, folders, files in os.walk(snapshot.root):
            for name in [*folders, *files]:
                self._give(self.root + os.path.join(folder, name).removeprefix(snapshot.root))

    def path(self, original: str) -> str:
        return mirrored(self.root, original)

    def original(self, path: str) -> str:
        if not is_under(path, self.root):
            return path
        rest = path.removeprefix(self.root)
        if os.name == "nt":
            drive, _, rest = rest.lstrip(os.sep).partition(os.sep)
            return f"{drive}:{os.sep}{rest}"
        return rest or os.sep

    def prepare(self, path: str) -> None:
        whole = os.path.abspath(path)
        if not is_under(whole, self.root) or whole in self._given:
            return
        self.prepare(os.path.dirname(whole))
        if not os.path.lexists(whole) and self._snapshot.keep(self.original(whole)):
            with suppress(OSError):
                self._give(whole)

    def is_left_out(self, path: str) -> bool:
        """Whether the user has this file, unchanged, and the copy lacks it because of its size."""
        self.prepare(path)
        if path in self._given or os.path.lexists(path):
            return False
        return self._snapshot.is_unchanged(self.original(path))

    def _give(self, path: str) -> None:
        kept = self._snapshot.root + path.removeprefix(self.root)
        self._given.add(path)
        if os.path.isdir(kept):
            os.mkdir(path)
        else:
            shutil.copy2(kept, path)
