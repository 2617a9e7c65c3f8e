"""Marks a class's students side by side, each in a process of its own."""

import gc
import multiprocessing
import os
import signal
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from gomme import locales
from gomme.errors import GommeError
from gomme.messages import fact, joined, why
from gomme.spec.record import Record

from . import code
from .archives import Allowance, is_archive, unpack
from .marks import mark, unmarked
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
    imported: Sequence[str] = ()
    """The whole paths of the files that it imported."""


class Job(NamedTuple):
    top: Path | None
    """The download's folder. Without one, each student is a file that was named."""
    timeout: float
    with_exhibits: bool


@contextmanager
def opened(download: str, ours: Sequence[str]) -> Iterator[Roster]:
    """The students in a folder, or in a zip file that stays unpacked meanwhile."""
    with ExitStack() as stack:
        top = Path(download).resolve()
        if is_archive(top):
            temporary = stack.enter_context(tempfile.TemporaryDirectory(prefix="gomme-"))
            archive, top = top, Path(temporary, top.stem).resolve()
            top.mkdir(exist_ok=True)
            unpack(archive, download, top, Allowance(MOST_MEBIBYTES, MOST_FILES))
        roster = read_roster(top, [Path(path).resolve() for path in ours])
        if not roster.students:
            raise GommeError(fact("classroom.nobody", folder=download))
        yield roster


def of_files(files: Sequence[str]) -> list[Student]:
    """A student for each file. Nothing says who they are."""
    return [Student("", handed_in={Path(file): file}) for file in files]


def mark_all(students: Sequence[Student], job: Job, keep: Callable[[Marked], T]) -> Iterator[T]:
    """What `keep` takes from each student's marks, in order. The rest never leaves the worker."""
    size = min(os.cpu_count() or 1, len(students), MOST_WORKERS)
    with multiprocessing.Pool(size, _prepare_worker, [locales.spoken().name]) as pool:
        yield from pool.imap(partial(_in_worker, job=job, keep=keep), students)


def _prepare_worker(locale: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if locale != locales.spoken().name:
        locales.speak(locale)


def _in_worker(student: Student, job: Job, keep: Callable[[Marked], T]) -> T:
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # unwind, so that the submission is ended
    try:
        return keep(_mark_student(student, job))
    except KeyboardInterrupt:
        os._exit(130)
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        gc.collect()  # each run of pytest leaves megabytes in cycles, and the commands seldom collect


def _mark_student(student: Student, job: Job) -> Marked:
    """Of several candidates, the one that earns the most marks counts."""
    if job.top is None:
        [(path, shown)] = student.handed_in.items()
        return _mark_candidate(student, Candidate(shown, [code.read(path)]), job)

    with tempfile.TemporaryDirectory(prefix="gomme-", ignore_cleanup_errors=True) as scratch:
        try:
            work = Work(student, job.top, Path(scratch))
        except OSError as error:
            return Marked(student, unmarked("", fact("files.unreadable", file=student.name, why=why(error))))
        if not (candidates := work.candidates()):
            return Marked(student, unmarked("", joined(" ", work.troubles) or _no_code(work)))
        best = _mark_candidate(student, candidates[0], job)
        for candidate in candidates[1:]:
            if not all(best.record.marks.values()):
                best = max(best, _mark_candidate(student, candidate, job), key=_total)

    used = next(each.files for each in candidates if each.shown == best.record.subject)
    if others := [each.files[0].path.name for each in candidates if each.files[0] not in used]:
        best.record.remarks.append(fact("classroom.chosen", file=used[0].path.name, others=", ".join(others)))
    best.record.remarks += work.troubles
    return best


def _total(marked: Marked) -> int:
    return sum(marked.record.marks.values())


def _no_code(work: Work) -> str:
    names = [Path(shown).name for shown in work.shown.values()]
    if not names:
        return fact("classroom.nothing-handed-in")
    return fact("classroom.no-code", files=", ".join(names[:NAMED]) + ", ..." * (len(names) > NAMED))


def _mark_candidate(student: Student, candidate: Candidate, job: Job) -> Marked:
    record, outline = mark(candidate.files[0].path, candidate.shown, job.timeout, job.with_exhibits)
    if outline and outline["imports_the_reference"]:
        record.remarks.append(fact("classroom.imports-the-reference"))
    is_written = any(file.has_written for file in candidate.files)
    digest = "".join(sorted(file.digest for file in candidate.files)) if is_written else ""
    return Marked(student, record, digest, outline["imported"] if outline else ())
