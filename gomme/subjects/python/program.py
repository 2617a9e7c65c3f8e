"""One run of the user's program from the top, with the neighbouring files that it imports."""

import ast
import importlib
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib.machinery import PathFinder
from types import CodeType, ModuleType
from typing import Any

from gomme.messages import fact

from ..calls import CONSTANTS, Settings
from ..outcomes import NotOffered
from ..plan import ALL_NAMES, Plan, is_notebook
from ..server import ISOLATED
from ..transcript import Outcome
from . import constants, resizing
from .frames import SOURCES, where_raised
from .imports import ImportHook
from .leniency import Leniency
from .mending import Mender
from .packages import package_of
from .sources import script
from .workplace import Workplace

Runner = Callable[["Program"], None]
LONGEST_PATH = 200
FIRST_PATH = list(sys.path)
"""The import path before any run has changed it."""


class Program:
    def __init__(self, plan: Plan, settings: Settings, workplace: Workplace) -> None:
        self.plan = plan
        self.workplace = workplace
        self.file = workplace.path(plan.file)
        self.is_first = plan.is_first and not settings and not os.environ.get(ISOLATED)
        self.main = ModuleType("__main__")
        self.spaces: list[dict[str, Any]] = [vars(self.main)]
        """The global names of the program, and then of each of its own modules."""
        self.crash: BaseException | None = None
        self.printed = ""
        self.outcomes: list[Outcome] = []
        """Of an audited text: one for each block that was started."""
        self.names_read: set[str] = set()
        """Every global name that its code reads anywhere."""
        self.placeholders: set[str] = set()
        """Its functions that are yet to be written."""
        self.imported: list[str] = []
        """The user's own paths of the other files that it has imported or run."""
        self.hook = ImportHook(workplace, self.compile)
        self.leniency = Leniency()
        self.assigned_again: dict[str, int] = {}
        """Each of the lesson's names that a notebook gives another value, with the last cell that does."""

        self._resized = bool(settings.get("resized"))
        self._values = {CONSTANTS[name]: value for name, value in settings.items() if name in CONSTANTS}
        self.mender = Mender(plan.mended, settings) if plan.mended else None
        if self.mender:
            self._values = self.mender.constants | self._values

        self._exit: SystemExit | None = None
        self._written: set[str] = set()
        """The names that its top level defines, whether or not the run gets that far."""
        self._last_values: dict[str, object] = {}

        home = os.path.dirname(self.file)
        self.package, above_package = package_of(self.file)
        self._folder = home if is_notebook(plan.file) else workplace.path(plan.folder)
        self._path = ["" if is_notebook(plan.file) else home, *above_package, *FIRST_PATH]
        self._modules = {"__main__": self.main}

    def enter(self) -> None:
        """Give this run the process: its folder, its import path and its modules."""
        with suppress(OSError):  # it may have removed the folder that it was in
            os.chdir(self._folder)
        sys.path[:] = self._path
        sys.argv[:] = [self.plan.name]
        sys.modules.update(self._modules)
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self.hook)
        importlib.invalidate_caches()

    def leave(self) -> None:
        """Put that aside, so that another run imports the user's modules afresh."""
        with suppress(OSError):
            self._folder = os.getcwd()
        self._path = list(sys.path)
        self._modules = {name: sys.modules.pop(name) for name in self.hook.own_modules if name in sys.modules}
        sys.meta_path.remove(self.hook)

    def run(self, runner: Runner) -> None:
        """Run as `python FILE` or Jupyter would. What it defines before a crash can still be asked about."""
        _forget_process_pools()
        if not is_notebook(self.file):
            self.spaces[0].update(__file__=self.file, __package__=self.package)
        if self.mender:
            self.mender.supply(self.spaces[0], self._values)
        try:
            runner(self)
        except SystemExit as leaving:
            if leaving.code in (0, None):
                self._exit = leaving
            elif self.plan.lenient:
                self._exit = leaving
                self.leniency.note(leaving)
            else:
                self.crash = leaving
        except BaseException as error:
            self.crash = error
        own_modules = sorted(self.hook.own_modules & sys.modules.keys() - {"__main__"})
        self.spaces += [vars(sys.modules[name]) for name in own_modules]

    def shown_name(self, file: str) -> str:
        """What messages call one of the run's files."""
        original = self.workplace.original(os.path.abspath(file))
        if original == self.plan.file:
            return self.plan.name
        with suppress(ValueError):  # Windows has no way from one drive to another
            return os.path.relpath(original, self.plan.folder)
        return original

    def compile(self, file: str) -> CodeType:
        name = self.shown_name(file)
        self.note_file(file)
        SOURCES[name] = source = script(name, file)
        tree = ast.parse(self.readable(source, name), name)
        self._note_names(tree)
        if self._set_constants(tree) and self.workplace.original(file) != file:
            _save(tree, file)
        self._add_hooks(tree)
        return compile(tree, name, "exec")

    def edit(self, tree: ast.Module) -> None:
        """Make a notebook's cell what this run needs it to be."""
        self._note_names(tree)
        self._set_constants(tree)
        self._add_hooks(tree)

    def readable(self, source: str, name: str) -> str:
        return self.leniency.readable(source, name) if self.plan.lenient else source

    def note_file(self, file: str) -> None:
        if file != self.file:
            self.imported.append(self.workplace.original(os.path.abspath(file)))

    def _add_hooks(self, tree: ast.Module) -> None:
        if self.plan.lenient:
            self.leniency.rewrite(tree)
        if self.mender:
            self.mender.rewrite(tree)

    def _set_constants(self, tree: ast.Module) -> bool:
        """Returns whether the run has any to set."""
        constants.rewrite(tree, self._values)
        if self._resized:
            resizing.rewrite(tree)
        return bool(self._values) or self._resized

    def _note_names(self, tree: ast.Module) -> None:
        for node in tree.body:
            if isinstance(node, ast.FunctionDef):
                self._written.add(node.name)
                if isinstance(node.body[-1], ast.Raise | ast.Pass):
                    self.placeholders.add(node.name)
            elif isinstance(node, ast.Assign):
                self._written.update(map(ast.unparse, node.targets))
        for part in ast.walk(tree):
            if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Load):
                self.names_read.add(part.id)
            elif isinstance(part, ast.Attribute) and isinstance(part.ctx, ast.Load):
                self.names_read.add(part.attr)
            elif isinstance(part, ast.Constant) and _may_be_a_path(part.value):
                self.workplace.prepare(str(part.value))  # native code opens its files unseen

    def note_cell(self, number: int) -> None:
        """Called after each cell, to see which of the lesson's constants and functions it has changed."""
        for name in ALL_NAMES:
            value = self.get(name)
            if isinstance(value, int) or callable(value):
                if self._last_values.get(name, value) != value:
                    self.assigned_again[name] = number
                self._last_values[name] = value

    def get(self, name: str) -> Any:
        """What the program means by one of the lesson's names. `import *` hides some, so modules count."""
        return next((space[name] for space in self.spaces if name in space), None)

    def lacks(self, name: str) -> bool:
        """Whether a name is missing, and not merely cut off by a crash or an early exit."""
        is_cut_off = self.crash or self.leniency.cause_of(name) or (self._exit and name in self._written)
        return self.get(name) is None and not is_cut_off

    def __getitem__(self, name: str) -> Any:
        if (value := self.get(name)) is not None:
            return value
        if error := self.leniency.cause_of(name):
            raise error
        if self._exit and not self.lacks(name):
            raise NotOffered(where_raised(self._exit, fact("program.exits-early", name=name)))
        raise self.crash or NotOffered(fact("program.name-missing", name=name))


def run_as_script(program: Program) -> None:
    """A script that was once a notebook may still call `display`, or ask whether it is in IPython."""
    program.spaces[0].update(display=print, get_ipython=lambda: None)
    exec(program.compile(program.file), program.spaces[0])


def _may_be_a_path(value: object) -> bool:
    return isinstance(value, str) and "." in value and len(value) < LONGEST_PATH and value.isprintable()


def _save(tree: ast.Module, file: str) -> None:
    """Write the changed code into the copy, where the workers of a process pool will import it."""
    os.remove(file)  # it may be read-only
    with open(file, "w", encoding="utf-8") as copy:
        copy.write(ast.unparse(tree))


def _forget_process_pools() -> None:
    """Let the run choose a start method, and keep an earlier run's modules out of a fork server."""
    import multiprocessing

    multiprocessing.set_start_method(None, force=True)
    if "forkserver" in multiprocessing.get_all_start_methods():
        multiprocessing.set_forkserver_preload([])
