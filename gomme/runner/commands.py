"""A command as a line that a user types, and as the words that a process is given."""

import os
import shlex
import subprocess
import sys
from collections.abc import Sequence

from gomme.errors import GommeError
from gomme.messages import Message


def split_command(command: str, windows: bool = os.name == "nt") -> list[str]:
    """On Windows a backslash is part of a path, and only double quotes group."""
    words = shlex.shlex(command, posix=True)
    words.whitespace_split, words.commenters = True, ""
    if windows:
        words.escape, words.quotes = "", '"'
    try:
        return list(words)
    except ValueError as error:
        raise GommeError(
            Message(
                "cannot read the command {command!r}: {why}. Check its quotes.",
                command=command,
                why=Message(str(error)),
            )
        ) from error


def join_command(words: Sequence[str], windows: bool = os.name == "nt") -> str:
    return subprocess.list2cmdline(words) if windows else shlex.join(words)


def own_module(name: str) -> list[str]:
    """The command that runs one of our modules, blind to the current folder and writing no bytecode."""
    return [sys.executable, "-P", "-B", "-m", name]
