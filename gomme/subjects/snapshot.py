"""A user's files as they were before their program first ran, from which each further run gets a copy.

A snapshot is a folder that mirrors whole paths: `/home/ada/data.txt` is kept as `ROOT/home/ada/data.txt`.
So `../data.txt` means the same in a copy as it does in the user's folder. To stay small, a snapshot starts
with the nearest small files only. Any other file joins it when a run is about to use it.
"""

import os
import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress

NEAREST_FILES = 200
NEAREST_BYTES = 8 * 2**20
USED_BYTES = 32 * 2**20
"""How much may join later. A larger file stays out, and a run may only read it where it is."""
CODE = (".py", ".ipynb", ".ipy")


def mirrored(root: str, path: str) -> str:
    """Where a whole path lies under a root. A Windows drive becomes a folder."""
    drive, rest = os.path.splitdrive(path)
    return os.path.normpath(os.path.join(root, drive.strip(":\\"), rest.lstrip("/\\")))


class Snapshot:
    def __init__(self, root: str, taken: int) -> None:
        self.root = root
        self._taken = taken
        self._room = USED_BYTES

    def take(self, file: str, folders: Sequence[str]) -> bool:
        """Keep a file, the folders' nearest files, and those just above. True if the folders are whole."""
        for folder in folders:
            os.makedirs(mirrored(self.root, folder), exist_ok=True)
        shutil.copy2(file, mirrored(self.root, file))
        files_left, bytes_left, whole = NEAREST_FILES, NEAREST_BYTES, True
        for entry, is_inside in _nearest_first(folders):
            if not files_left:
                return whole and not is_inside
            files_left -= 1
            with suppress(OSError):
                size = entry.stat().st_size if entry.is_file() else 0
                if size <= bytes_left:
                    bytes_left -= size
                    self._add(entry.path)
                elif is_inside:
                    whole = False
        return whole

    def keep(self, path: str) -> bool:
        """Let a file or folder join, if it is still as it was. True if the snapshot now has it."""
        if os.path.lexists(mirrored(self.root, path)):
            return True
        parent = os.path.dirname(path)
        if parent == path or not self.keep(parent) or not self.is_unchanged(path):
            return False
        with suppress(OSError):
            if (size := os.path.getsize(path)) <= self._room:
                self._room -= size
                self._add(path)
        return os.path.lexists(mirrored(self.root, path))

    def is_unchanged(self, path: str) -> bool:
        try:
            status = os.stat(path)
        except (OSError, ValueError):
            return False
        changed = status.st_mtime_ns if os.name == "nt" else status.st_ctime_ns
        return changed <= self._taken

    def _add(self, path: str) -> None:
        """A link is followed, so that no copy can lead back to the user's file."""
        twin = mirrored(self.root, path)
        if os.path.isdir(path):
            os.makedirs(twin, exist_ok=True)
        elif os.path.isfile(path) and not os.path.exists(twin):
            shutil.copy2(path, twin)


def _nearest_first(folders: Sequence[str]) -> Iterator[tuple[os.DirEntry[str], bool]]:
    """All that is in the folders, level by level, and then the files just above them.

    Each comes with whether it is inside the folders.
    """
    waiting = list(dict.fromkeys(folders))
    for folder in waiting:
        for entry in _listed(folder):
            yield entry, True
            if entry.is_dir(follow_symlinks=False) and entry.path not in waiting and _is_own(entry):
                waiting.append(entry.path)
    for parent in dict.fromkeys(map(os.path.dirname, folders)):
        for entry in _listed(parent) if parent not in waiting else ():
            if not entry.name.startswith(".") and os.path.isfile(entry.path):
                yield entry, False


def _listed(folder: str) -> list[os.DirEntry[str]]:
    """Code comes first, for a run may import it."""
    try:
        with os.scandir(folder) as entries:
            return sorted(entries, key=lambda entry: (not entry.name.endswith(CODE), entry.name))
    except OSError:
        return []


def _is_own(folder: os.DirEntry[str]) -> bool:
    """Whether a folder holds the user's work, rather than a tool's."""
    is_environment = os.path.exists(os.path.join(folder.path, "pyvenv.cfg"))
    return not (is_environment or folder.name.startswith((".", "__pycache__", "node_modules")))
