"""Tells the students in a download apart, by the ways in which platforms lay their work out."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path

from gomme.runner.sources import NOTEBOOK_ENDINGS

from . import code
from .archives import is_archive

MOODLE = re.compile(r"(?P<name>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+(?:_(?P<file>.*))?", re.DOTALL)
"""A folder's name, or the beginning of a file's where the download has no folders."""
GOOGLE = " - "
"""What stands between a student's name and the title, in a copy that Google Classroom made for them."""
GITHUB = "-submissions"
"""How the folder ends into which `gh classroom clone` puts the repositories, after the assignment's slug."""
DOCUMENTS = (".pdf", ".doc", ".docx", ".odt", ".rar", ".7z", ".gz", ".png", ".jpg", ".jpeg")
"""Such a file in a flat folder is somebody's work, though it is no code."""
CLUTTER = ("__MACOSX", "__pycache__", "node_modules", "Thumbs.db", "desktop.ini")


@dataclass
class Student:
    name: str
    id: str = ""
    feedback: str = ""
    """The name of the folder for their feedback page."""
    handed_in: dict[Path, str] = field(default_factory=dict)
    """Their files and folders, each with the name that they gave it."""


@dataclass
class Roster:
    top: Path
    students: list[Student]
    passed_over: list[str]
    """What lies in the download, and is nobody's submission."""


def listed(folder: Path) -> list[Path]:
    """What a folder holds, without what tools and systems leave there."""
    entries = sorted(folder.iterdir())
    visible = [entry for entry in entries if not entry.name.startswith(".") and entry.name not in CLUTTER]
    return [entry for entry in visible if not (entry / "pyvenv.cfg").exists()]


def read_roster(top: Path, ours: Collection[Path] = ()) -> Roster:
    """`ours` are gomme's own outputs, which may lie in the download's folder."""
    entries = [entry for entry in listed(top) if entry.resolve() not in ours]
    if len(entries) == 1 and entries[0].is_dir() and not MOODLE.fullmatch(entries[0].name):
        inner = read_roster(entries[0], ours)
        if len(inner.students) > 1 or any(student.id for student in inner.students):
            return Roster(top, inner.students, inner.passed_over)  # the one folder only wraps the class

    students: dict[str, Student] = {}

    def add(entry: Path, name: str, given_name: str, moodles: re.Match[str] | None = None) -> None:
        name = unicodedata.normalize("NFC", name)
        student = students.setdefault(moodles["id"] if moodles else name, Student(name, feedback=name))
        student.handed_in[entry] = given_name
        if moodles:
            ending = "" if moodles["file"] is None else "_"  # before 4.1, Moodle writes and expects one
            student.id, student.feedback = (
                moodles["id"],
                f"{name}_{moodles['id']}_assignsubmission_file{ending}",
            )

    others = []
    for entry in entries:
        if moodles := MOODLE.fullmatch(entry.name):
            add(entry, moodles["name"], moodles["file"] or entry.name, moodles)
        else:
            others.append(entry)
    work = _submissions(others)
    files = [entry for entry in work if not entry.is_dir()]
    folders = [entry for entry in work if entry.is_dir()]
    for entry, name in zip(files, _names_of_files(files), strict=True):
        add(entry, name, entry.name + ".ipynb" * _is_bare_notebook(entry))
    for entry in folders:
        add(entry, entry.name.removeprefix(_assignments_prefix(top, folders)) or entry.name, entry.name)
    in_order = sorted(students.values(), key=lambda student: (student.name.casefold(), student.id))
    return Roster(top, in_order, [entry.name for entry in others if entry not in work])


def _submissions(entries: Sequence[Path]) -> list[Path]:
    """Folders, archives and code, less what that code imports. Beside code, documents too."""
    codes = [code.read(entry) for entry in entries if code.is_code(entry) and entry.is_file()]
    imported = {name for each in codes for name in each.uses}
    helpers = {each.path for each in codes if code.is_helper(each, codes)}
    is_flat = bool(codes) or any(is_archive(entry) or _is_bare_notebook(entry) for entry in entries)

    def is_submission(entry: Path) -> bool:
        if entry.is_dir():
            return not (entry.name in imported and (entry / "__init__.py").exists())
        if code.is_code(entry) or is_archive(entry) or _is_bare_notebook(entry):
            return entry not in helpers
        return is_flat and entry.suffix.lower() in DOCUMENTS

    return [entry for entry in entries if is_submission(entry)]


def _is_bare_notebook(file: Path) -> bool:
    """Google Drive keeps a Colab notebook under any name, with or without an ending."""
    if not file.is_file() or code.is_code(file):
        return False
    with file.open("rb") as stream:
        return bool(re.match(rb'\s*\{\s*"(cells|nbformat)"\s*:', stream.read(100)))


def _names_of_files(files: Sequence[Path]) -> list[str]:
    """A file's name without its ending. Of `Ada - Ödev 1`, the part that is not the common title."""
    stems = []
    for file in files:
        ending = next((it for it in NOTEBOOK_ENDINGS if file.name.lower().endswith(it)), file.suffix)
        stems.append(file.name[: len(file.name) - len(ending) * (" " not in ending)])
    halves = [stem.split(GOOGLE, 1) for stem in stems if GOOGLE in stem]
    firsts, lasts = (Counter(half[side] for half in halves) for side in (0, 1))
    name_is_last = len(halves) > 1 and len(firsts) == 1 < len(lasts) and len(halves) == len(stems) > 2
    return [stem.split(GOOGLE, 1)[-1 if name_is_last else 0].strip() or stem for stem in stems]


def _assignments_prefix(top: Path, folders: Sequence[Path]) -> str:
    """GitHub Classroom names a repository by the assignment's slug, a hyphen, and the student's login."""
    if (name := top.resolve().name).endswith(GITHUB):
        return name.removesuffix(GITHUB) + "-"
    if len(folders) > 1 and all((folder / ".git").exists() for folder in folders):
        columns = zip(*(folder.name.split("-")[:-1] for folder in folders), strict=False)
        common = takewhile(lambda words: len(set(words)) == 1, columns)
        return "".join(f"{words[0]}-" for words in common)
    return ""
