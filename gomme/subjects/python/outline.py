"""What can be told of a program by looking at its names."""

import inspect
import os
import sys
from pathlib import Path

from ..plan import ALL_NAMES, NAMES, is_notebook
from ..subject import Outline, ThinFile
from .frames import is_users
from .program import Program

MOST_NAMES = 200
WAYS_IN = {
    "generator": ("uretec",),
    "concepts": ("KAVRAM",),
    "corpus": ("BELGE",),
    "queries": ("SORGU",),
    "tokens": ("belirtecle",),
    "embedding": ("gom",),
    "ranking": NAMES["ranking"],
    "measures": ("olc",),
}
"""The names through which the rest of a program uses each stage."""
FRESH_PROCESSES = ("popen_spawn_posix", "popen_spawn_win32", "popen_forkserver")


def outline(program: Program) -> Outline:
    return {
        "missing": [name for name in ALL_NAMES if program.lacks(name)],
        "mendable": _mendable(program),
        "assigned_again": program.assigned_again,
        "imported": program.imported,
        "imports_the_reference": "gomme.reference" in program.hook.asked_for,
        "thin_file": None if is_notebook(program.file) else _thin_file(program),
    }


def _mendable(program: Program) -> list[str]:
    """The stages that would really be replaced if their names were.

    Code behind a thin file goes on using its own names. So do processes that import the program afresh.
    What is not written has no such copy elsewhere.
    """
    if any(f"multiprocessing.{name}" in sys.modules for name in FRESH_PROCESSES):
        return []
    unwritten = program.placeholders | {name for name in ALL_NAMES if program.leniency.cause_of(name)}
    return [stage for stage, names in WAYS_IN.items() if (program.names_read | unwritten).intersection(names)]


def _thin_file(program: Program) -> ThinFile:
    file, package = Path(program.plan.name), program.package or ""
    modules = [space["__name__"] for space in program.spaces[1:]]
    imports_its_package = any(f"{name}.".startswith(f"{package}.") for name in modules)
    if package and (imports_its_package or file.stem in ("__init__", "__main__")):
        module = f"{package}.{file.stem}".removesuffix(".__init__")
        folder = os.path.normpath(file.parent.joinpath(*[".."] * len(package.split("."))))
    else:
        module, folder = file.stem, str(file.parent)

    names: dict[str, str] = {}
    for space, home in zip(program.spaces, [module, *modules], strict=True):
        for name, value in space.items():
            is_function = inspect.isfunction(value) and is_users(value.__code__.co_filename)
            if name not in ALL_NAMES and (name.isupper() or is_function) and len(names) < MOST_NAMES:
                names.setdefault(name, home)
    return {"folder": folder, "module": module, "names": names}
