"""`gomme check` on a class: a download, or a list of files."""

import re
from collections.abc import Iterable
from contextlib import nullcontext
from pathlib import Path

from gomme.classroom import marking
from gomme.errors import GommeError
from gomme.messages import Message
from gomme.report import marks
from gomme.report.page import feedback as feedback_page
from gomme.runner.confinement import FOR_STUDENTS, landlock_version
from gomme.writing import make_folder

from .files import check_targets, replace_and_keep, say, with_earlier_copies, write_report

PAGE = "feedback.html"


def mark_class(
    paths: list[str],
    is_download: bool,
    csv: str | None,
    separator: str,
    feedback: str | None,
    excuse_gaps: bool,
    timeout: float,
    unconfined: bool,
) -> int:
    """Returns the worst of the students' exit statuses."""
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
    with marking.opened(paths[0], ours) if is_download else nullcontext(marking.of_files(paths)) as roster:
        students = roster.students
        work = [marking.whereabouts(path) for student in students for path in student.handed_in]
        pages = []
        if feedback is not None:
            if is_download:
                names = [f"{name}/{PAGE}" for name in _unique(student.feedback for student in students)]
            else:
                files = _unique("-".join(path.relative_to(roster.top).parts) for path in work)
                names = [f"{file}.html" for file in files]
            pages = [str(Path(feedback, name)) for name in names]
            for page in pages:
                make_folder(Path(page).parent)
            check_targets(pages, paths, edited=[csv])

        private = [*work, *ours, *map(marking.whereabouts, pages)]
        job = marking.Job(roster.top, is_download, private, timeout)
        rows, worst = [], 0
        for number, marked in enumerate(marking.mark_all(students, job)):
            rows.append(row := marks.row_of(students[number], marked))
            say(marks.progress(row, number + 1, len(students)))
            worst = max(worst, marked.record.status(excuse_gaps), bool(marked.review))
            if pages:
                write_report(pages[number], feedback_page(row.student.name, marked))
        say(marks.summary(rows, roster.passed_over))
        if csv is not None:
            replace_and_keep(csv, marks.as_csv(rows, separator))
    return worst


def _unique(names: Iterable[str]) -> list[str]:
    """Names that are safe for a file, and that differ even where letter case does not count."""
    found: dict[str, str] = {}
    for name in names:
        name = re.sub(r"[:\\/]", "", name).lstrip(".") or "_"
        while name.lower() in found:
            name += "+"
        found[name.lower()] = name
    return list(found.values())
