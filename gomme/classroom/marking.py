"""Checks a class's submissions side by side, each in a process and a folder of its own."""

import multiprocessing
import os
import signal
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from gomme.check import checking
from gomme.check.blame import Inquiry
from gomme.errors import GommeError
from gomme.spec import exhibits
from gomme.spec.catalogue import STAGES
from gomme.spec.record import Record
from gomme.subjects.opening import check_file
from gomme.subjects.plan import Plan
from gomme.subjects.python_program import PythonProgram
from gomme.subjects.reproduction import join_command
from gomme.subjects.subject import Subject


class Marked(NamedTuple):
    record: Record
    marks: dict[str, bool]


def mark_all(files: Sequence[str], timeout: float, with_exhibits: bool) -> Iterator[Marked]:
    """In the order of the files."""
    with multiprocessing.Pool(min(os.cpu_count() or 1, len(files), 8), _prepare_worker) as pool:
        yield from pool.imap(partial(_mark, timeout=timeout, with_exhibits=with_exhibits), files)


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _mark(file: str, timeout: float, with_exhibits: bool) -> Marked:
    try:
        signal.signal(signal.SIGTERM, signal.default_int_handler)  # unwind, so that the submission is ended
        check_file(file)
        path = Path(file).resolve()
        with PythonProgram(Plan(path.name, str(path), str(path.parent)), timeout, file) as program:
            record = checking.first_run(program, lambda _: True, join_command(["gomme", "check", path.name]))
            record.exhibits = exhibits.of_subject(program) if with_exhibits else {}
            return Marked(record, _marks(record, program))
    except (GommeError, OSError) as error:
        record = Record.of_fault("check", file, str(error))
        return Marked(record, dict.fromkeys(STAGES, False))
    except KeyboardInterrupt:
        os._exit(130)
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _marks(record: Record, program: Subject) -> dict[str, bool]:
    """Whether each stage passes whole: as it is, or once the stages that it builds on are put right."""
    if record.fault:
        return dict.fromkeys(STAGES, False)
    inquiry = Inquiry(record, program, with_gaps=True)
    inquiry.hold()
    lost = {*inquiry.own_work, *(scenario.stage for scenario in inquiry.unsettled())}
    return {stage: stage not in lost for stage in STAGES}
