"""Opens someone's reproduction as a subject."""

import os
from pathlib import Path

from gomme.errors import GommeError
from gomme.messages import Message
from gomme.runner.commands import join_command, split_command
from gomme.runner.sources import is_code

from .python_program import PythonProgram
from .reproduction import TIMEOUT, Reproduction
from .subject import Subject


def check_file(file: str | os.PathLike[str]) -> None:
    if Path(file).is_dir():
        raise GommeError(
            Message("{file} is a folder. To mark the class in it, give that folder alone.", file=file)
        )
    if not Path(file).is_file():
        raise GommeError(Message("{file}: no such file. Give the path of a .py or .ipynb file.", file=file))
    if not is_code(os.fspath(file)):
        raise GommeError(
            Message("{file} is not .py or .ipynb. Run other languages with --command.", file=file)
        )


def reproduction(
    file: str | os.PathLike[str] | None = None, *, command: str | None = None, timeout: float = TIMEOUT
) -> Subject:
    """A Python file or notebook with the lesson's names, or a command that speaks the protocol."""
    if file is not None and command is None:
        check_file(file)
        return PythonProgram.of(os.fspath(file), timeout)
    if file is not None or not (argv := split_command(command or "")):
        raise GommeError(Message('give either a file or a command, such as "node port.js".'))
    return Reproduction(join_command(argv), argv, timeout)
