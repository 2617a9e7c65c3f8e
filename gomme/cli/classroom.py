"""`gomme check` on a class: a download, or a list of files."""

import os
import re
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import NamedTuple

from gomme.classroom import marking
from gomme.classroom.students import Student
from gomme.errors import GommeError
from gomme.messages import Message
from gomme.report import marks
from gomme.report.page import feedback as feedback_page
from gomme.runner.confinement import FOR_STUDENTS, landlock_version
from gomme.writing import make_folder

from .files import check_targets, replace_and_keep, say, with_earlier_copies, write_report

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
    paths: list[str], is_download: bool, outputs: Outputs, excuse_gaps: bool, timeout: float, unconfined: bool
) -> int:
    """Returns the worst of the students' exit statuses."""
    csv, separator, feedback = outputs
    check_targets([], paths, edited=[csv])
    if not unconfined and landlock_version() < FOR_STUDENTS:
        raise GommeError(
            Message(
                "this system cannot confine the students' code, which would run with all your rights."
                " That needs Linux 6.12 or later with Landlock: use WSL, or a container on such a"
                " system. If you trust all of it, give --unconfined."
            )
        )
    ours = [*(with_earlier_copies(csv) if csv else ()), *([Path(feedback).resolve()] if feedback else ())]
    with ExitStack() as stack:
        roster = stack.enter_context(marking.opened(paths[0], ours)) if is_download else None
        students = roster.students if roster else marking.of_files(paths)
        pages = []
        if feedback is not None:
            pages = _folder_each(students, feedback) if roster else _page_each(paths, feedback)
            for page in pages:
                make_folder(str(Path(page).parent))
            check_targets(pages, paths, edited=[csv])

        work = [marking.whereabouts(path) for student in students for path in student.handed_in]
        top = roster.top if roster else Path(os.path.commonpath([path.parent for path in work]))
        private = [*work, *ours, *map(marking.whereabouts, pages)]
        job = marking.Job(top, is_download, private, timeout)
        keep = partial(_keep, excuse_gaps=excuse_gaps, with_page=bool(pages))
        rows, worst = [], 0
        for number, kept in enumerate(marking.mark_all(students, job, keep)):
            say(marks.progress(kept.row, number + 1, len(students)))
            rows.append(kept.row)
            worst = max(worst, kept.status)
            if pages:
                write_report(pages[number], kept.page)
        say(marks.summary(rows, roster.passed_over if roster else []))
        if csv is not None:
            replace_and_keep(csv, marks.as_csv(rows, separator))
    return worst


def _keep(marked: marking.Marked, excuse_gaps: bool, with_page: bool) -> Kept:
    page = feedback_page(marked.student.name, marked.marks) if with_page else b""
    status = max(marked.marks.record.status(excuse_gaps), bool(marked.marks.review))
    return Kept(marks.row_of(marked), status, page)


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
