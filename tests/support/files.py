"""Small input files, written into the current folder."""

from pathlib import Path


def saved(text, name="file.txt", encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))
    return name
