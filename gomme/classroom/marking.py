"""Marks a class's students side by side, each in a process of its own."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from gomme.errors import GommeError
from gomme.lesson.parts import STAGES
from gomme.messages import Message, joined, shortened, why
from gomme.runner.workers import in_workers

from . import code, review
from .archives import Allowance, is_archive, unpack
from .marks import Marks, mark
from .privacy import what_is_seen
from .review import Referral
from .students import Roster, Student, read_roster
from .work import Candidate, Work

MOST_MEBIBYTES = 2048
MOST_FILES = 50_000
MOST_WORKERS = 8


class Job(NamedTuple):
    top: Path
    """The download's folder, or the one that holds all the files of a list."""
    is_download: bool
    private: Sequence[Path]
    """Everybody's work, and gomme's own outputs."""
    timeout: float


@contextmanager
def opened(download: str, ours: Sequence[Path]) -> Iterator[Roster]:
    """The students in a folder, or in a zip file that stays unpacked meanwhile."""
    with ExitStack() as stack:
        top = Path(download).resolve()
        if is_archive(top):
            temporary = stack.enter_context(tempfile.TemporaryDirectory(prefix="gomme-"))
            archive, top = top, Path(temporary, top.stem).resolve()
            top.mkdir(exist_ok=True)
            unpack(archive, download, top, Allowance(MOST_MEBIBYTES, MOST_FILES))
        roster = read_roster(top, ours)
        if not roster.students:
            raise GommeError(
                Message(
                    "{folder} holds no submission. Give the folder or the zip file with the students' work.",
                    folder=download,
                )
            )
        yield roster


def of_files(files: Sequence[str]) -> Roster:
    """A student for each file. Nothing says who they are."""
    top = os.path.commonpath([whereabouts(file).parent for file in files])
    return Roster(Path(top), [Student("", handed_in={Path(file): file}) for file in files], [])


def whereabouts(path: str | Path) -> Path:
    """A whole path with no link in it, unless it ends in one."""
    return Path(path).absolute().parent.resolve() / Path(path).name


def mark_all(students: Sequence[Student], job: Job) -> Iterator[Marks]:
    """Each student's marks, in order."""
    results = in_workers(partial(_mark_student, job=job), students, min(os.cpu_count() or 1, MOST_WORKERS))
    for student, marks in zip(students, results, strict=True):
        shown = "" if job.is_download else "".join(student.handed_in.values())
        died = Message("the process that was marking this work died")
        yield marks or Marks.without_a_run(shown, died, review.LET_IT_END)


def _mark_student(student: Student, job: Job) -> Marks:
    """Of several candidates, the one that earns the most marks counts."""
    own = [whereabouts(path) for path in student.handed_in]

    def try_out(candidate: Candidate) -> Marks:
        seen = what_is_seen(own, job.top, job.private)
        marks = mark(candidate.files[0].path, candidate.shown, seen, job.timeout)
        marks.written = candidate.written
        return marks

    if not job.is_download:
        [(path, shown)] = student.handed_in.items()
        return try_out(Candidate(shown, [code.read(path)]))

    with tempfile.TemporaryDirectory(prefix="gomme-", ignore_cleanup_errors=True) as scratch:
        own.append(Path(scratch))
        try:
            work = Work(student, job.top, Path(scratch))
            candidates = work.candidates()
            unread = work.unread(any(each.written for each in candidates))
        except OSError as error:
            denied = Message(
                "cannot read {file}: {why}. Check its permissions.", file=student.name, why=why(error)
            )
            return Marks.without_a_run("", denied, review.RESAVE)
        if not candidates:
            return Marks.without_a_run(
                "", joined(". ", unread) or _no_code(work), review.RESAVE if unread else ""
            )
        best, chosen = try_out(candidates[0]), candidates[0]
        for candidate in candidates[1:]:
            if _rank(best) < len(STAGES) and _rank(marks := try_out(candidate)) > _rank(best):
                best, chosen = marks, candidate

    if others := [each.files[0].path.name for each in candidates if each.files[0] not in chosen.files]:
        best.remarks.append(
            Message(
                "{file} was marked, and not {others}",
                file=chosen.files[0].path.name,
                others=", ".join(others),
            )
        )
    if unread and best.losses and not best.review:
        best.review = Referral(review.RESAVE, joined(". ", unread))
    elif not best.review:
        best.remarks += unread
    return best


def _rank(marks: Marks) -> float:
    """Work that needs review may be worth full marks."""
    return len(STAGES) - 0.5 if marks.review else sum(marks.earned.values())


def _no_code(work: Work) -> str:
    if not (names := ", ".join(Path(shown).name for shown in work.shown.values())):
        return Message("no file was handed in")
    return Message("no .py or .ipynb file was handed in, only {files}", files=shortened(names, 200))
