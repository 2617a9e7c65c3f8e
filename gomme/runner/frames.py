"""Tells the user's code from the libraries' and ours, so that a message can point at the user's line."""

import os
import re
import traceback
from functools import cache

from gomme.messages import Message, at_line

OURS = os.path.dirname(os.path.dirname(__file__)) + os.sep
STANDARD_LIBRARY = os.path.dirname(os.__file__) + os.sep
COPY = re.compile(r"(?<![^\s'\"(=])[^\s'\"(=]*[/\\]gomme-\w+[/\\]+scratch[/\\]+copy-\w+")
"""What a path in a copy begins with. Without it, the path is the user's own."""
_LINES: dict[object, str] = {}
"""By their file and their number."""


def remember(name: str, source: str, first_line: int = 1) -> None:
    """Keep the lines of a file or cell that is compiled, under the name that its frames carry."""
    _LINES.update({(name, number): line for number, line in enumerate(source.split("\n"), first_line)})


@cache
def is_users(file: str) -> bool:
    installed = "site-packages" in file or "dist-packages" in file
    return not installed and not file.startswith(("<", OURS, STANDARD_LIBRARY))


def at_place(file: str | None, line: int | None, message: str) -> Message:
    return Message("{place}: {message}", place=at_line(file, line), message=message)


def current_place() -> tuple[str, int] | None:
    """The user's line that is being run, if no installed library has been called from there."""
    for frame, line in traceback.walk_stack(None):
        if is_users(file := frame.f_code.co_filename):
            return file, line
        if "-packages" in file and "IPython" not in file and not file.startswith(OURS):
            break
    return None


def users_frame(error: BaseException | None = None) -> tuple[str, int, str] | None:
    """The file, line and function in which the user's code raised an error, or else is running now."""
    frames = [*traceback.walk_tb(error.__traceback__)][::-1] if error else traceback.walk_stack(None)
    places = ((frame.f_code.co_filename, line, frame.f_code.co_name) for frame, line in frames)
    return next((place for place in places if is_users(place[0])), None)


def where_raised(error: BaseException | None, message: str) -> str:
    """A message that starts with the user's line that raised an error, or else is running now."""
    place = users_frame(error)
    return at_place(*place[:2], message) if place else message


def source_line(error: BaseException) -> str:
    """The user's line that raised an error, as they wrote it."""
    place = (error.filename, error.lineno) if isinstance(error, SyntaxError) else users_frame(error) or ()
    return _LINES.get(place[:2], "").strip()[:120]


def explain(error: BaseException) -> str:
    """An exception in one line, starting with the user's line that raised it."""
    if isinstance(error, SyntaxError):
        return at_place(error.filename, error.lineno, f"{type(error).__name__}: {error.msg}")
    said = str(error) if isinstance(str(error), Message) else " ".join(COPY.sub("", str(error)).split())[:300]
    kind = type(error).__name__
    return where_raised(error, Message("{kind}: {said}", kind=kind, said=said) if said else kind)


def in_a_line(error: BaseException) -> str:
    """An exception as the last line of Python's traceback has it."""
    return COPY.sub("", traceback.format_exception_only(error)[-1]).strip()[:300]
