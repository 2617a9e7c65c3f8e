"""What gomme tells the process that runs a Python program."""

from collections.abc import Sequence
from typing import NamedTuple

from .cells import Cell


class Privacy(NamedTuple):
    """What a student's program may see of the teacher's machine, beside Python and the system."""

    readable: Sequence[str]
    download: str
    """The folder with everybody's work. The rest of it stays hidden, even if it lies among system files."""


class Plan(NamedTuple):
    name: str
    """The file, as messages are to name it."""
    file: str
    """Its whole path."""
    folder: str
    """Where a script is started. A notebook runs in its own folder."""
    cells: Sequence[Cell] = ()
    """If the file is a text, the code in it."""
    student: Privacy | None = None
    """A student's run is confined further, and goes on past any top-level statement that fails."""
    in_place: bool = False
    """Whether this is the one plain run, which works in the user's own folder."""
    ran_in_place: bool = False
    """Whether that run has been made, so that a run in a copy can be held against it."""
    snapshot: str = ""
    """The folder that keeps the user's small files as they were before any run."""
    links: Sequence[str] = ()
    """The user's other files and folders, to which a copy only links."""
    scratch: str = ""
    """The folder in which the copies are made."""
    excused: Sequence[str] = ()
    """The places of the top-level statements that a run goes on past, if they fail."""
    mended: Sequence[str] = ()
    """The program's names that are to be replaced by right ones."""
    skipped_cell: int = 0
