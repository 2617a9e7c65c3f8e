"""Checks a class's submissions side by side, each in a process and a folder of its own."""

import multiprocessing
import os
import shutil
import signal
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from gomme.check import checking
from gomme.errors import GommeError
from gomme.spec import exhibits
from gomme.spec.catalogue import STAGES
from gomme.spec.record import Record
from gomme.subjects.opening import check_file
from gomme.subjects.plan import Plan
from gomme.subjects.python_program import PythonProgram
from gomme.subjects.reproduction import join_command

MOST_FILES, LARGEST_COPY = 2000, 2**20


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
        with tempfile.TemporaryDirectory(prefix="gomme-", ignore_cleanup_errors=True) as top:
            folder = Path(top, "course", "class", "work")  # so that what it writes above itself goes too
            folder.mkdir(parents=True)
            copy = _mirror(Path(file), folder)
            with PythonProgram(Plan(copy.name, str(copy), str(folder)), timeout, file) as program:
                record = checking.check(program, lambda _: True, join_command(["gomme", "check", copy.name]))
                record.exhibits = exhibits.of_subject(program) if with_exhibits else {}
                return Marked(record, checking.marks(record, program))
    except (GommeError, OSError) as error:
        record = Record("check", file, "", "could not run", [], [], [], [], str(error))
        return Marked(record, dict.fromkeys(STAGES, False))
    except KeyboardInterrupt:
        os._exit(130)
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _mirror(file: Path, target: Path) -> Path:
    """The file, and what lies beside it for it to read. Large files are linked, and the rest copied."""
    for path in islice(_nearest_first(file.parent), MOST_FILES):
        copy = target / path.relative_to(file.parent)
        with suppress(OSError):
            copy.parent.mkdir(parents=True, exist_ok=True)
            if path.is_dir():
                copy.mkdir(exist_ok=True)
            elif path.is_file() and path != file:
                if path.stat().st_size > LARGEST_COPY:
                    copy.symlink_to(path.resolve())
                else:
                    shutil.copyfile(path, copy)
    return Path(shutil.copyfile(file, target / file.name))


def _nearest_first(top: Path) -> Iterator[Path]:
    folders = [top]
    for folder in folders:
        with suppress(OSError):
            for path in sorted(folder.iterdir()):
                if not path.name.startswith((".", "__pycache__")) and not (path / "pyvenv.cfg").exists():
                    yield path
                    folders += [path] * (path.is_dir() and not path.is_symlink())
