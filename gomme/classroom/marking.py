"""Marks a class's students side by side, each in a process of its own."""

import os
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from gomme import locales
from gomme.errors import GommeError
from gomme.messages import Message, joined, why
from gomme.runner.workers import in_workers
from gomme.spec.record import Record

from . import code
from .archives import Allowance, is_archive, unpack
from .marks import mark, unmarked
from .privacy import what_is_seen
from .students import Roster, Student, read_roster
from .work import Candidate, Work

T = TypeVar("T")
MOST_MEBIBYTES = 2048
MOST_FILES = 50_000
MOST_WORKERS = 8
NAMED = 5


class Marked(NamedTuple):
    student: Student
    record: Record
    digest: str = ""
    """Of the marked code. Empty if none of the lesson's functions is written."""


class Job(NamedTuple):
    top: Path
    """The download's folder, or the one that holds all the files of a list."""
    is_download: bool
    private: Sequence[Path]
    """Everybody's work, and gomme's own outputs."""
    timeout: float
    with_exhibits: bool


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
        yield (
            keep(
                Marked(
                    student,
                    unmarked(
                        shown, Message("the process that was marking this work died. Mark it again by itself")
                    ),
                )
            )
            if kept is None
            else kept
        )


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
        except OSError as error:
            return Marked(
                student,
                unmarked(
                    "",
                    Message(
                        "cannot read {file}: {why}. Check its permissions.", file=student.name, why=why(error)
                    ),
                ),
            )
        if not (candidates := work.candidates()):
            return Marked(student, unmarked("", joined(" ", work.troubles) or _no_code(work)))
        best = _mark_candidate(student, own, candidates[0], job)
        for candidate in candidates[1:]:
            if not all(best.record.marks.values()):
                best = max(best, _mark_candidate(student, own, candidate, job), key=_total)

    used = next(each.files for each in candidates if each.shown == best.record.subject)
    if others := [each.files[0].path.name for each in candidates if each.files[0] not in used]:
        best.record.remarks.append(
            Message("{file} was marked, and not {others}", file=used[0].path.name, others=", ".join(others))
        )
    best.record.remarks += work.troubles
    return best


def _total(marked: Marked) -> int:
    return sum(marked.record.marks.values())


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
    record = mark(candidate.files[0].path, candidate.shown, seen, job.timeout, job.with_exhibits)
    is_written = any(file.has_written for file in candidate.files)
    digest = "".join(sorted(file.digest for file in candidate.files)) if is_written else ""
    return Marked(student, record, digest)
