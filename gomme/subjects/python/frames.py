"""Tells the user's code from the libraries' and ours, so that a message can point at the user's line."""

import os
import traceback
from collections.abc import Iterable
from functools import cache
from types import FrameType

OURS = os.path.dirname(os.path.dirname(os.path.dirname(__file__))) + os.sep
STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep


@cache
def is_users(file: str) -> bool:
    installed = "site-packages" in file or "dist-packages" in file
    return not installed and not file.startswith(("<", OURS, STANDARD_LIBRARY))


def _first_place(frames: Iterable[tuple[FrameType, int]]) -> str:
    places = ((frame.f_code.co_filename, line) for frame, line in frames)
    return next((f"{file}, line {line}: " for file, line in places if is_users(file)), "")


def here() -> str:
    """The user's line that is being run, as the start of a message."""
    return _first_place(traceback.walk_stack(None))


def place_of(error: BaseException) -> str:
    """The user's line that raised it, as the start of a message."""
    return _first_place(reversed(list(traceback.walk_tb(error.__traceback__))))


def explain(error: BaseException) -> str:
    """An exception in one line, starting with the user's line that raised it."""
    if isinstance(error, SyntaxError):
        return f"{error.filename}, line {error.lineno}: {type(error).__name__}: {error.msg}"
    message = " ".join(str(error).split())[:300]
    return f"{place_of(error)}{type(error).__name__}: {message}".removesuffix(": ")
