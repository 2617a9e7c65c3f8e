"""`gomme check` on a class: a download, or a list of files."""

import re
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import NamedTuple

from gomme.classroom import marking
from gomme.classroom.students import Student
from gomme.report import RENDERERS, marks

from .files import check_targets, make_folder, say, write

PAGE = "feedback.html"


class Kept(NamedTuple):
    row: marks.Row
    status: int
    page: bytes


class Outputs(NamedTuple):
    csv: str | None
    separator: str
    feedback: str | None


def mark_class(
    paths: list[str], is_download: bool, outputs: Outputs, excuse_gaps: bool, timeout: float
) -> int:
    """Returns the worst of the students' exit statuses."""
    csv, separator, feedback = outputs
    check_targets([csv], paths)
    with ExitStack() as stack:
        roster = None
        if is_download:
            roster = stack.enter_context(marking.opened(paths[0], [it for it in (csv, feedback) if it]))
        students = roster.students if roster else marking.of_files(paths)
        pages = []
        if feedback is not None:
            pages = _folder_each(students, feedback) if roster else _page_each(paths, feedback)
            for page in pages:
                make_folder(str(Path(page).parent))
            check_targets([csv, *pages], paths)

        job = marking.Job(roster.top if roster else None, timeout, with_exhibits=bool(pages))
        keep = partial(_keep, excuse_gaps=excuse_gaps, with_page=bool(pages))
        rows, worst = [], 0
        for number, kept in enumerate(marking.mark_all(students, job, keep)):
            say(marks.progress(kept.row, number + 1, len(students)))
            rows.append(kept.row)
            worst = max(worst, kept.status)
            if pages:
                write(pages[number], kept.page)
        say(marks.summary(rows, roster.passed_over if roster else []))
        if csv is not None:
            write(csv, marks.as_csv(rows, separator))
    return worst


def _keep(marked: marking.Marked, excuse_gaps: bool, with_page: bool) -> Kept:
    row = marks.row_of(marked)
    marked.record.student = marked.student.name
    return Kept(
        row, marked.record.status(excuse_gaps), RENDERERS["html"](marked.record) if with_page else b""
    )


def _folder_each(students: Sequence[Student], feedback: str) -> list[str]:
    return [str(Path(feedback, name, PAGE)) for name in _unique([student.feedback for student in students])]


def _page_each(files: Sequence[str], feedback: str) -> list[str]:
    """Each is named by its file's path below the folder that they all share."""
    paths = [Path(file).absolute().parts for file in files]
    levels = enumerate(zip(*paths, strict=False))
    shared = next((level for level, names in levels if len(set(names)) > 1), len(paths[0]) - 1)
    return [str(Path(feedback, f"{name}.html")) for name in _unique(["-".join(it[shared:]) for it in paths])]


def _unique(names: Sequence[str]) -> list[str]:
    """Names that are safe for a file, and that differ even where letter case does not count."""
    found: dict[str, str] = {}
    for name in names:
        name = re.sub(r"[:\\/]", "", name).lstrip(".") or "_"
        while name.lower() in found:
            name += "+"
        found[name.lower()] = name
    return list(found.values())
