"""Unpacks a zip file within limits, and never outside the folder that it is given."""

import unicodedata
import zipfile
from pathlib import Path

from gomme.errors import GommeError
from gomme.messages import Message

UTF8_FLAG = 0x800
TURKISH_WINDOWS = "cp857"


class Allowance:
    """How much may still be unpacked. Archives inside one another share one."""

    def __init__(self, mebibytes: int, files: int) -> None:
        self._limits = {"mebibytes": mebibytes, "files": files}
        self._bytes = mebibytes * 2**20
        self._files = files

    def spend(self, entries: list[zipfile.ZipInfo], name: str) -> None:
        """The sizes are those that the archive states. Python never reads more of an entry than that."""
        self._bytes -= sum(entry.file_size for entry in entries)
        self._files -= len(entries)
        if self._bytes < 0 or self._files < 0:
            raise GommeError(
                Message(
                    "{file} is over the limit of {mebibytes} MiB or {files} files when unpacked. Pack"
                    " only the code and its data.",
                    file=name,
                    **self._limits,
                )
            )


def is_archive(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file()


def unpack(archive: Path, name: str, folder: Path, allowance: Allowance) -> None:
    """`zipfile` writes a link as a plain file, and takes each `..` and the root out of a name."""
    try:
        with zipfile.ZipFile(archive) as opened:
            allowance.spend(opened.infolist(), name)
            for entry in opened.infolist():
                entry.filename = _name_of(entry).replace("\\", "/")
                opened.extract(entry, folder)
    except GommeError:
        raise
    except Exception as error:  # each method of compression has errors of its own
        why = getattr(error, "strerror", None) or str(error)[:200]
        raise GommeError(
            Message(
                "{file} cannot be unpacked ({why}). Pack or download it again, without a password.",
                file=name,
                why=why,
            )
        ) from error


def _name_of(entry: zipfile.ZipInfo) -> str:
    """Where a zip does not say that a name is UTF-8, macOS has written UTF-8, and Windows its code page."""
    name = entry.filename
    if not entry.flag_bits & UTF8_FLAG and name == entry.orig_filename:
        written = name.encode("cp437")
        try:
            name = written.decode()
        except UnicodeDecodeError:
            name = written.decode(TURKISH_WINDOWS, errors="replace")
    return unicodedata.normalize("NFC", name)
