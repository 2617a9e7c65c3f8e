"""What can be told of a program by looking at its names."""

import inspect
import os
import sys
from pathlib import Path

from gomme.lesson.parts import ALL_NAMES, STARTERS
from gomme.runner.errors import failed_statement, lack_of
from gomme.runner.frames import is_users, source_line
from gomme.runner.sources import is_notebook
from gomme.spec.record import ThinFile

from ..subject import Outline
from .program import Program

MOST_NAMES = 200
FRESH_PROCESSES = ("popen_spawn_posix", "popen_spawn_win32", "popen_forkserver")


def outline(program: Program) -> Outline:
    errors = [error for error in program.failures.errors if not isinstance(error, NotImplementedError)]
    # Processes that import the program afresh go on using its own names.
    has_fresh_processes = any(f"multiprocessing.{name}" in sys.modules for name in FRESH_PROCESSES)
    return {
        "missing": [name for name in ALL_NAMES if program.lacks(name)],
        "unwritten": [name for name in STARTERS if _only_raises(program.get(name))],
        "mendable": [name for name in ALL_NAMES if _is_mendable(program, name) and not has_fresh_processes],
        "assigned_again": program.assigned_again,
        "imports_the_reference": "gomme.reference" in program.hook.asked_for,
        "thin_file": _thin_file(program),
        "failed": [failed_statement(error) for error in errors],
        "lacks": {failed_statement(error): lack_of(error) for error in errors},
        "failed_stars": [failed_statement(error) for error in errors if "import *" in source_line(error)],
        "doubts": program.doubts[:1],
        "excused": program.plan.excused,
        "ran_in_place": program.plan.ran_in_place,
    }


def _only_raises(function: object) -> bool:
    return inspect.isfunction(function) and function.__code__.co_names == ("NotImplementedError",)


def _is_mendable(program: Program, name: str) -> bool:
    """Whether the code would use what replaced a name. Behind a thin file, it knows the thing by another."""
    if name in program.names_read or program.failures.cause_of(name):
        return True
    value = program.get(name)
    other_names = (key for space in program.spaces for key, each in space.items() if each is value)
    return value is not None and set(other_names) == {name}


def _thin_file(program: Program) -> ThinFile:
    file, package = Path(program.plan.name), program.package or ""
    modules = [space["__name__"] for space in program.spaces[1:]]
    imports_its_package = any(f"{name}.".startswith(f"{package}.") for name in modules)
    if is_notebook(program.file):
        module, folder = "", str(file.parent)
    elif package and (imports_its_package or file.stem in ("__init__", "__main__")):
        module = f"{package}.{file.stem}".removesuffix(".__init__")
        folder = os.path.normpath(file.parent.joinpath(*[".."] * len(package.split("."))))
    else:
        module, folder = file.stem, str(file.parent)

    names: dict[str, str] = {}
    for space, home in zip(program.spaces, [module, *modules], strict=True):
        for name, value in space.items():
            is_function = inspect.isfunction(value) and is_users(value.__code__.co_filename)
            is_function = is_function and "<locals>" not in value.__qualname__
            is_function |= inspect.isclass(value) and value.__module__ == space["__name__"]
            if name not in ALL_NAMES and (name.isupper() or is_function) and len(names) < MOST_NAMES:
                names.setdefault(name, home)
    return {"folder": folder, "module": module, "names": names}
