"""Small input files, written into the current folder, and what a folder holds."""

from pathlib import Path


def saved(text, name="file.txt", encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))
    return name


def contents(folder):
    """All that a folder holds: each entry's mode, and its bytes or where it leads."""

    def held(entry):
        return entry.readlink() if entry.is_symlink() else entry.is_file() and entry.read_bytes()

    return {str(it.relative_to(folder)): (it.lstat().st_mode, held(it)) for it in folder.rglob("*")}
