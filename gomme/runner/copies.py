"""The copies of a user's folder in which further runs work.

Before any run, a snapshot keeps the nearest small files, and lists the rest. A copy is the snapshot again,
with a link for each listed file. Both mirror whole paths: `/home/ada/data.txt` is `ROOT/home/ada/data.txt`.
So `../data.txt` means the same in a copy as it does in the user's folder.
"""

import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from .plan import Plan
from .sources import is_code

MOST_FILES = 300
MOST_BYTES = 40 * 2**20
TOOLS_FOLDERS = (".git", "__pycache__", "node_modules")


def mirrored(root: str, path: str | Path) -> str:
    """Where a whole path lies under a root. A Windows drive becomes a folder."""
    drive, rest = os.path.splitdrive(path)
    return os.path.normpath(os.path.join(root, drive.strip(":\\"), rest.lstrip("/\\")))


class Snapshot:
    def __init__(self, plan: Plan) -> None:
        """Fills the folder `plan.snapshot`. A student's has only what they may read."""
        self.links: list[str] = []
        self.is_whole = True
        """Whether there was room for all that the program's folder holds."""
        self._root = plan.snapshot
        self._readable = {*map(Path, plan.student.readable)} if plan.student else set()
        self._files_left, self._bytes_left = MOST_FILES, MOST_BYTES

        file = Path(plan.file)
        own = list(dict.fromkeys([file.parent, Path(plan.folder)]))
        above = {parent for folder in own for parent in folder.parents}.difference(own)
        self._done = {file, *own, *above}
        for folder in own:
            os.makedirs(mirrored(self._root, folder), exist_ok=True)
        shutil.copy2(file, mirrored(self._root, file))

        just_above = {folder.parent for folder in own}
        for folder in own:  # the list grows meanwhile, so files come level by level
            for entry in self._entries(folder):
                is_work = os.path.isfile(entry) or holds_work(entry)
                if not self._keeps(entry, is_work):
                    self.is_whole &= not is_work
                elif entry.is_dir():
                    own.append(entry)
        for folder in sorted(above):
            for entry in self._entries(folder):
                self._keeps(entry, folder in just_above and os.path.isfile(entry))

    def _entries(self, folder: Path) -> list[Path]:
        """What is yet to be copied or linked there. Code comes first, and then what was changed last."""
        try:
            entries = [entry for entry in folder.iterdir() if entry not in self._done]
        except OSError:
            return []
        if self._readable:
            entries = [entry for entry in entries if self._readable.intersection([entry, *entry.parents])]
        return sorted(entries, key=_precedence)

    def _keeps(self, entry: Path, may_copy: bool) -> bool:
        """Copy a file, or make a folder, if there is room for it. Otherwise list it as a link."""
        with suppress(OSError):
            if may_copy and self._files_left and not entry.is_symlink():
                size = entry.stat().st_size
                if size <= self._bytes_left and not Path(self._root).is_relative_to(entry):
                    twin = mirrored(self._root, entry)
                    if entry.is_dir():
                        os.mkdir(twin)
                    else:
                        shutil.copy2(entry, twin)
                    self._files_left -= 1
                    self._bytes_left -= size
                    return True
        self.links.append(str(entry))
        return False


def _precedence(entry: Path) -> tuple[bool, float]:
    with suppress(OSError):
        return not is_code(entry.name), -entry.lstat().st_mtime
    return True, 0


def holds_work(folder: Path) -> bool:
    """Whether it is a folder of the user's, and not a tool's."""
    is_environment = os.path.exists(folder / "pyvenv.cfg")
    return os.path.isdir(folder) and not is_environment and folder.name not in TOOLS_FOLDERS


class Copy:
    def __init__(self, plan: Plan, with_links: bool) -> None:
        """A link is safe only where the kernel keeps the run from writing through it."""
        self.root = tempfile.mkdtemp(prefix="copy-", dir=plan.scratch)
        shutil.copytree(plan.snapshot, self.root, dirs_exist_ok=True)
        for path in plan.links if with_links else ():
            os.symlink(path, mirrored(self.root, path))
        self._left_out = set() if with_links else {Path(path) for path in plan.links}

    def original(self, path: str) -> str:
        """The user's path that one of the run's stands for."""
        if not path.startswith(self.root):
            return path
        rest = path.removeprefix(self.root)
        if os.name == "nt":
            drive, _, rest = rest.lstrip(os.sep).partition(os.sep)
            return f"{drive}:{os.sep}{rest}"
        return rest or os.sep

    def resolved(self, path: str) -> str:
        """Where a path leads. In a copy without links, it is as if they were there."""
        real = os.path.realpath(path)
        original = Path(self.original(real))
        is_left_out = not self._left_out.isdisjoint([original, *original.parents])
        return str(original) if is_left_out and not os.path.exists(real) else real
