"""One run of a user's program from the top, with the neighbouring files that it imports."""

import ast
import builtins
import importlib
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from importlib.machinery import PathFinder
from subprocess import CalledProcessError
from types import CodeType, ModuleType
from typing import Any

from . import statements
from .cells import Doubt, Outcome
from .copies import Copy, mirrored
from .frames import at_place, current_place, in_a_line, remember
from .imports import ImportHook
from .packages import package_of
from .plan import Plan
from .sources import is_notebook, script
from .terminal import Terminal

FIRST_PATH = list(sys.path)
"""The import path before any run has changed it."""
SQLITE_REFUSALS = ("SQLITE_READONLY", "SQLITE_CANTOPEN")


class Run:
    """Several may share a process, and take turns in it. A subclass can change the code that is run."""

    def __init__(self, plan: Plan, copy: Copy | None, terminal: Terminal, goes_on: bool) -> None:
        """With `goes_on`, any top-level statement may fail. Otherwise only those that the plan excuses."""
        self.plan = plan
        self.copy = copy
        self.terminal = terminal
        self.goes_on = goes_on
        self.file = mirrored(copy.root, plan.file) if copy else plan.file
        self.main = ModuleType("__main__")
        self.spaces: list[dict[str, Any]] = [vars(self.main)]
        """The global names of the program, and then of each of its own modules."""
        self.crash: BaseException | None = None
        self.exit: SystemExit | None = None
        """How it left before its end, if that was no crash."""
        self.failures = statements.Failures()
        self.doubts: list[str] = []
        """What did not go as it would have in the user's own folder, each with its place."""
        self.printed = ""
        self.outcomes: list[Outcome] = []
        """One for each cell that was started."""
        self.hook = ImportHook(self.compile)

        home = os.path.dirname(self.file)
        self.package, above_package = package_of(self.file)
        start = mirrored(copy.root, plan.folder) if copy else plan.folder
        self._folder = home if is_notebook(plan.file) else start
        self._path = ["" if is_notebook(plan.file) else home, *above_package, *FIRST_PATH]
        self._modules = {"__main__": self.main}

    def enter(self) -> None:
        """Give this run the process: its folder, its import path and its modules."""
        with suppress(OSError):  # it may have removed the folder that it was in
            os.chdir(self._folder)
        self.terminal.attach()
        sys.path[:] = self._path
        sys.argv[:] = [self.plan.name]
        sys.modules.update(self._modules)
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self.hook)
        setattr(builtins, statements.HOOK, self._statement)
        importlib.invalidate_caches()

    def leave(self) -> None:
        """Put that aside, so that another run imports the user's modules afresh."""
        with suppress(OSError):
            self._folder = os.getcwd()
        self._path = list(sys.path)
        self._modules = {name: sys.modules.pop(name) for name in self.hook.own_modules if name in sys.modules}
        sys.meta_path.remove(self.hook)

    @contextmanager
    def running(self) -> Iterator[None]:
        """Notes how the program ends. What it has defined before a crash can still be asked about."""
        _forget_process_pools()
        if not is_notebook(self.file):
            self.spaces[0].update(__file__=self.file, __package__=self.package)
        try:
            yield
        except SystemExit as leaving:
            is_clean = leaving.code in (0, None)
            if is_clean or self.goes_on:
                self.exit = leaving
            else:
                self.crash = leaving
            if self.goes_on and not is_clean:
                self.failures.note(leaving)
        except BaseException as error:
            self.crash = error
        self.printed = self.terminal.text()
        own_modules = sorted(self.hook.own_modules & sys.modules.keys() - {"__main__"})
        self.spaces += [vars(sys.modules[name]) for name in own_modules]

    def as_script(self) -> None:
        """Run as `python FILE` does. A script that was once a notebook may still call these two names."""
        self.spaces[0].update(display=print, get_ipython=lambda: None)
        exec(self.compile(self.file), self.spaces[0])

    def shown_name(self, file: str) -> str:
        """What messages call one of the run's files."""
        original = self.copy.original(os.path.abspath(file)) if self.copy else os.path.abspath(file)
        if original == self.plan.file:
            return self.plan.name
        with suppress(ValueError):  # Windows has no way from one drive to another
            return os.path.relpath(original, self.plan.folder)
        return original

    def compile(self, file: str) -> CodeType:
        name = self.shown_name(file)
        remember(name, source := script(name, file))
        tree = ast.parse(self.readable(source, name), name)
        if self.edit(tree) and self.copy and file.startswith(self.copy.root):
            _save(tree, file)
        self.guard(tree, name)
        return compile(tree, name, "exec")

    def readable(self, source: str, name: str) -> str:
        return self.failures.readable(source, name) if self.plan.student else source

    def guard(self, tree: ast.Module, name: str) -> None:
        if self.copy:
            statements.guard(tree, name)

    @contextmanager
    def _statement(self, space: dict[str, Any], name: str, line: int, binds: Sequence[str]) -> Iterator[None]:
        try:
            yield
        except (SystemExit, KeyboardInterrupt):
            raise
        except BaseException as error:
            place, cause = f"{name}:{line}", self.failures.behind(error) or error
            is_excused = self.goes_on or place in self.plan.excused or cause is not error
            if not (is_excused or is_refusal(error) or isinstance(error, CalledProcessError)):
                raise
            self.failures.note(error, binds)
            self.failures.places.append(place)
            if is_refusal(cause) or self.plan.ran_in_place or self.plan.cells:
                self.doubt(in_a_line(cause), (name, line), may_be_a_crash=not is_refusal(cause))
        self.after_statement(space)

    def doubt(
        self, evidence: str, place: tuple[str, int] | None = None, may_be_a_crash: bool = False
    ) -> None:
        """Without a place, it is about the user's line that is being run, unless a library is at work."""
        if place := place or current_place():
            self.doubts.append(at_place(*place, evidence))
            if self.outcomes:
                self.outcomes[-1]["doubts"].append(
                    Doubt(line=place[1], evidence=evidence, may_be_a_crash=may_be_a_crash)
                )

    def edit(self, tree: ast.Module) -> bool:
        """Change a file or a cell before it runs, and say whether that was done."""
        return False

    def after_statement(self, space: dict[str, Any]) -> None:
        """Called in a copy after each top-level statement, with the names of its module."""

    def after_cell(self, number: int) -> None:
        """Called after each cell, with its place in the notebook."""


def is_refusal(error: BaseException) -> bool:
    """Whether it is what Python, a library or SQLite raises when the kernel refuses a file."""
    sqlite_error: str = getattr(error, "sqlite_errorname", "")
    return isinstance(error, PermissionError) or sqlite_error.startswith(SQLITE_REFUSALS)


def _save(tree: ast.Module, file: str) -> None:
    """Write changed code into the copy, where the workers of a process pool will import it."""
    with suppress(PermissionError):  # it lies in a linked folder
        os.remove(file)  # it may be read-only, or a link
        with open(file, "w", encoding="utf-8") as copy:
            copy.write(ast.unparse(tree))


def _forget_process_pools() -> None:
    """Let the run choose a start method, and keep an earlier run's modules out of a fork server."""
    import multiprocessing

    multiprocessing.set_start_method(None, force=True)
    if "forkserver" in multiprocessing.get_all_start_methods():
        multiprocessing.set_forkserver_preload([])
