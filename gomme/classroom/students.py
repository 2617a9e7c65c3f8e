"""Tells the students in a download apart, by the ways in which platforms lay their work out."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from gomme.runner.sources import NOTEBOOK_ENDINGS

from . import code
from .archives import is_archive

MOODLE = re.compile(r"(?P<name>.+?)(?:_(?P<id>\d+))?_assignsubmission_[a-z]+(?:_(?P<file>.*))?", re.DOTALL)
"""A folder's name, or the beginning of a file's in a download without folders. A default group has no id."""
CANVAS = re.compile(
    r"(?P<name>[^\W_]\w*?)(?:_LATE)?_(?P<id>\d+)_(?:\d+_|(?=(?:text|link)\.html$))(?P<file>.+)"
)
DOCUMENTS = (".pdf", ".doc", ".docx", ".odt", ".png", ".jpg", ".jpeg")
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

    students: dict[tuple[str, str], Student] = {}

    def add(entry: Path, name: str, given_name: str, number: str = "", feedback: str = "") -> None:
        name = unicodedata.normalize("NFC", name)
        student = students.setdefault((name, number), Student(name, number, feedback or name))
        student.handed_in[entry] = given_name

    others, canvas = [], _from_canvas(entries)
    for entry in entries:
        if it := MOODLE.fullmatch(entry.name):
            ending = "" if it["file"] is None else "_"  # before 4.1, Moodle writes and expects one
            folder = entry.name.partition("_assignsubmission_")[0] + f"_assignsubmission_file{ending}"
            add(
                entry,
                it["name"],
                it["file"] or entry.name,
                it["id"] or "",
                unicodedata.normalize("NFC", folder),
            )
        elif it := canvas.get(entry):
            add(entry, it["name"], it["file"], it["id"], f"{it['name']}_{it['id']}")
        else:
            others.append(entry)
    work = _submissions(others)
    for entry in work:
        add(entry, _without_ending(entry), entry.name + ".ipynb" * _is_bare_notebook(entry))
    in_order = sorted(students.values(), key=lambda student: (student.name.casefold(), student.id))
    return Roster(top, in_order, [entry.name for entry in others if entry not in work])


def _from_canvas(entries: Sequence[Path]) -> dict[Path, re.Match[str]]:
    """Files such as `odev_1_2041_ay.py` have that form too. Only Canvas gives each of several ids a name."""
    found = {entry: it for entry in entries if entry.is_file() and (it := CANVAS.fullmatch(entry.name))}
    students = {(it["name"], it["id"]) for it in found.values()}
    names, ids = ({student[side] for student in students} for side in (0, 1))
    return found if len(names) > 1 and len(ids) == len(students) else {}


def _submissions(entries: Sequence[Path]) -> list[Path]:
    """Folders, archives and code, less what that code imports. Beside code, documents too."""
    codes = [code.read(entry) for entry in entries if code.is_code(entry) and entry.is_file()]
    imported = {name for each in codes for name in each.uses}
    helpers = {each.path for each in codes if code.is_helper(each, codes)}
    is_flat = bool(codes) or any(is_archive(entry) or _is_bare_notebook(entry) for entry in entries)

    has_folders = not is_flat and any(entry.is_dir() for entry in entries)

    def is_submission(entry: Path) -> bool:
        if entry.is_dir():
            return not (entry.name in imported and (entry / "__init__.py").exists())
        if (
            code.is_code(entry)
            or is_archive(entry)
            or _is_bare_notebook(entry)
            or (not has_folders and code.is_misnamed(entry))
        ):
            return entry not in helpers
        return is_flat and entry.suffix.lower() in DOCUMENTS

    return [entry for entry in entries if is_submission(entry)]


def _is_bare_notebook(file: Path) -> bool:
    """Google Drive keeps a Colab notebook under any name, with or without an ending."""
    if not file.is_file() or code.is_code(file):
        return False
    with file.open("rb") as stream:
        return bool(re.match(rb'\s*\{\s*"(cells|nbformat)"\s*:', stream.read(100)))


def _without_ending(entry: Path) -> str:
    ending = next(
        (it for it in (*NOTEBOOK_ENDINGS, ".py.txt") if entry.name.lower().endswith(it)), entry.suffix
    )
    return entry.name if entry.is_dir() or " " in ending else entry.name[: len(entry.name) - len(ending)]
