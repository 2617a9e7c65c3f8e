"""Opens one student's work, archives and all, and finds the files that could be their submission."""

import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from gomme.errors import GommeError
from gomme.messages import Message

from . import code
from .archives import Allowance, is_archive, unpack
from .students import Student, listed

MOST_MEBIBYTES = 256
MOST_FILES = 5000
DEEPEST = 2
"""A student's archive may hold an archive, and that one no more."""
MOST_CANDIDATES = 4


class Candidate(NamedTuple):
    shown: str
    """Its path in the download, through any archives."""
    files: list[code.CodeFile]
    """The file, and the student's own modules that it imports."""

    @property
    def written(self) -> dict[str, str]:
        return {name: digest for file in reversed(self.files) for name, digest in file.written.items()}


class Work:
    def __init__(self, student: Student, top: Path, scratch: Path) -> None:
        self.troubles: list[str] = []
        """Why an archive of theirs could not be opened."""
        self.shown: dict[Path, str] = {}
        """Each of their files, with its path in the download."""
        self._scratch = scratch
        self._allowance = Allowance(MOST_MEBIBYTES, MOST_FILES)
        for path, given_name in student.handed_in.items():
            shown = path.relative_to(top).as_posix()
            if path.is_file() and path.name != given_name:  # their code knows it by their own name for it
                path = Path(shutil.copyfile(path, scratch / given_name))
            self.shown |= dict(self._walk(path, shown, 0))

    def _walk(self, path: Path, shown: str, depth: int) -> Iterator[tuple[Path, str]]:
        if is_archive(path):
            folder = Path(tempfile.mkdtemp(dir=self._scratch), "work")
            folder.mkdir()
            try:
                if depth == DEEPEST:
                    raise GommeError(
                        Message(
                            "{file} lies inside too many other archives. Pack the files once.", file=path.name
                        )
                    )
                unpack(path, path.name, folder, self._allowance)
            except GommeError as error:
                self.troubles.append(str(error))
                return
            path, depth = folder, depth + 1
        if not path.is_dir():
            yield path, shown
            return
        for entry in listed(path):
            if not entry.is_symlink():  # it may lead to a classmate's work
                yield from self._walk(entry, f"{shown}/{entry.name}", depth)

    def candidates(self) -> list[Candidate]:
        """Those with most of the lesson written come first. One with none counts only if all have none."""
        codes = [code.read(path) for path in self.shown if code.is_code(path) and path.is_file()]
        mains = [each for each in codes if not code.is_helper(each, codes)] or codes
        found = [Candidate(self.shown[each.path], code.with_modules(each, codes)) for each in mains]
        found.sort(key=lambda it: (-len(it.written), -len(it.files), it.shown.count("/"), it.shown))
        return [each for each in found if each.written][:MOST_CANDIDATES] or found[:1]

    def unread(self, has_other_code: bool) -> list[str]:
        """Why some of their code could not be tried. Beside code that was, a page or a report is no such."""
        paths = [
            path
            for path in self.shown
            if not has_other_code or ".py" in map(str.lower, path.suffixes) or code.is_code(path)
        ]
        names = [
            path.name
            for path in paths
            if code.is_misnamed(path) or (code.is_code(path) and not code.read(path).is_readable)
        ]
        return [
            *self.troubles,
            *(Message("{file} is no .py or .ipynb file that Python can read", file=name) for name in names),
        ]
