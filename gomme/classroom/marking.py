"""Marks a class's students side by side, each in a process of its own."""

import os
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from gomme import locales
from gomme.errors import GommeError
from gomme.lesson.parts import STAGES
from gomme.messages import Message, joined, why
from gomme.runner.workers import in_workers

from . import code, review
from .archives import Allowance, is_archive, unpack
from .marks import Marks, mark
from .privacy import what_is_seen
from .review import Referral
from .students import Roster, Student, read_roster
from .work import Candidate, Work

T = TypeVar("T")
MOST_MEBIBYTES = 2048
MOST_FILES = 50_000
MOST_WORKERS = 8
NAMED = 5


class Marked(NamedTuple):
    student: Student
    marks: Marks
    written: Mapping[str, str] = {}
    """The hashes of the marked code's functions."""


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


def of_files(files: Sequence[str]) -> list[Student]:
    """A student for each file. Nothing says who they are."""
    return [Student("", handed_in={Path(file): file}) for file in files]


def whereabouts(path: str | Path) -> Path:
    """A whole path with no link in it, unless it ends in one."""
    return Path(path).absolute().parent.resolve() / Path(path).name


def mark_all(students: Sequence[Student], job: Job, keep: Callable[[Marked], T]) -> Iterator[T]:
    """What `keep` takes from each student's marks, in order. The rest never leaves the worker."""
    size = min(os.cpu_count() or 1, MOST_WORKERS)
    work = partial(_in_worker, job=job, keep=keep, locale=locales.spoken().name)
    for student, kept in zip(students, in_workers(work, students, size), strict=True):
        shown = "" if job.is_download else "".join(student.handed_in.values())
        died = Marks.without_a_run(
            shown, Message("the process that was marking this work died"), review.LET_IT_END
        )
        yield keep(Marked(student, died)) if kept is None else kept


def _in_worker(student: Student, job: Job, keep: Callable[[Marked], T], locale: str) -> T:
    if locale != locales.spoken().name:
        locales.speak(locale)
    return keep(_mark_student(student, job))


def _mark_student(student: Student, job: Job) -> Marked:
    """Of several candidates, the one that earns the most marks counts."""
    own = [whereabouts(path) for path in student.handed_in]
    if not job.is_download:
        [(path, shown)] = student.handed_in.items()
        return _mark_candidate(student, own, Candidate(shown, [code.read(path)]), job)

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
            return Marked(student, Marks.without_a_run("", denied, review.RESAVE))
        tried: list[tuple[Marked, Candidate]] = []
        for candidate in candidates:
            if not (tried and _rank(tried[-1][0].marks) == len(STAGES)):
                tried.append((_mark_candidate(student, own, candidate, job), candidate))
    if not tried:
        return Marked(
            student,
            Marks.without_a_run("", joined(". ", unread) or _no_code(work), review.RESAVE if unread else ""),
        )

    best, chosen = max(tried, key=lambda pair: _rank(pair[0].marks))
    if others := [each.files[0].path.name for each in candidates if each.files[0] not in chosen.files]:
        best.marks.remarks.append(
            Message(
                "{file} was marked, and not {others}",
                file=chosen.files[0].path.name,
                others=", ".join(others),
            )
        )
    if unread and best.marks.losses and not best.marks.review:
        best.marks.review = Referral(review.RESAVE, joined(". ", unread))
    elif not best.marks.review:
        best.marks.remarks += unread
    return best


def _rank(marks: Marks) -> float:
    """Work that needs review may be worth full marks."""
    return len(STAGES) - 0.5 if marks.review else sum(marks.earned.values())


def _no_code(work: Work) -> str:
    names = [Path(shown).name for shown in work.shown.values()]
    if not names:
        return Message("no file was handed in")
    return Message(
        "no .py or .ipynb file was handed in, only {files}",
        files=", ".join(names[:NAMED]) + ", ..." * (len(names) > NAMED),
    )


def _mark_candidate(student: Student, own: Sequence[Path], candidate: Candidate, job: Job) -> Marked:
    seen = what_is_seen(own, job.top, job.private)
    return Marked(
        student, mark(candidate.files[0].path, candidate.shown, seen, job.timeout), candidate.written
    )
