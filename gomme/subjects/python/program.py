"""One run of the user's program from the top, with the neighbouring files that it imports."""

import ast
import io
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from importlib.util import decode_source
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, ClassVar

from gomme.errors import GommeError
from gomme.messages import fact

from ..calls import CONSTANTS
from ..outcomes import NotOffered
from ..plan import NAMES, Plan
from . import constants, mending, resizing
from .frames import is_users, where_raised

SIZE_LIMIT = 64 * 2**20


def read_bytes(name: str, file: str) -> bytes:
    if Path(file).stat().st_size > SIZE_LIMIT:
        raise GommeError(
            fact(
                "program.too-large",
                file=name,
                n=SIZE_LIMIT >> 20,
            )
        )
    return Path(file).read_bytes()


def _not_text(name: str, error: str) -> GommeError:
    return GommeError(fact("program.not-utf8", file=name, error=error))


class Program:
    run_notebook: ClassVar[Callable[["Program", ModuleType, str, str, str], None]]
    """Set only where there is a notebook to run, for IPython is slow to import."""

    def __init__(self, plan: Plan, settings: Mapping[str, int], is_plain: bool) -> None:
        """A plain run is the first, at the program's own constants. Only its effects are meant to last."""
        self.plan, self.is_plain, self._resized = plan, is_plain, bool(settings.get("resized"))
        settings = {name: value for name, value in settings.items() if name in CONSTANTS}
        self._mender = mending.Mender(plan.mended, settings) if plan.mended else None
        settings = (self._mender.constants if self._mender else {}) | settings
        self._values = {CONSTANTS[name]: value for name, value in settings.items()}
        self._main = ModuleType("__main__")
        self.spaces: list[dict[str, Any]] = [vars(self._main)]
        """The global names of the program, and then of each of its own modules."""
        self.crash: BaseException | None = None
        self._exit: SystemExit | None = None
        self._written: set[str] = set()
        """The names that its top level defines, whether or not the run gets that far."""
        self.printed = ""
        self.assigned_again: dict[str, int] = {}
        """Each of the lesson's names that a notebook gives another value, with the last cell that does."""
        self._last_values: dict[str, object] = {}

    def run(self) -> None:
        """As `python FILE` or Jupyter would. What it defined before a crash can still be asked about."""
        name, file = self.plan.name, self.plan.code
        sys.modules["__main__"] = self._main
        before = set(sys.modules)
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        try:
            if self.plan.is_notebook:
                self.run_notebook(self._main, name, file, self.plan.scratch)
            else:
                os.chdir(self.plan.folder)
                self.spaces[0] |= {"__file__": name, "display": print, "get_ipython": _Exported}
                exec(self.compile(name, file), self.spaces[0])
        except BaseException as error:
            if isinstance(error, SystemExit) and error.code in (0, None):
                self._exit = error
            else:
                self.crash = error
        finally:
            sys.meta_path.remove(self)
            for module in sorted(set(sys.modules) - before):  # the next run must import them afresh
                if isinstance(getattr(sys.modules[module], "__loader__", None), _Loader):
                    self.spaces.append(vars(sys.modules.pop(module)))
            for value in (value for space in self.spaces for value in space.values()):
                if isinstance(value, io.IOBase) and not value.closed and value.writable():
                    value.flush()  # as Python would on leaving

    def compile(self, name: str, file: str) -> CodeType:
        try:
            tree = ast.parse(decode_source(read_bytes(name, file)), name)
        except UnicodeDecodeError as error:
            raise _not_text(name, str(error)) from error
        except SyntaxError as error:
            if error.lineno:
                raise
            raise _not_text(name, error.msg) from error
        self.edit(tree)
        return compile(tree, name, "exec")

    def edit(self, tree: ast.Module) -> None:
        for node in tree.body:
            targets = node.targets if isinstance(node, ast.Assign) else []
            self._written |= (
                {node.name} if isinstance(node, ast.FunctionDef) else {*map(ast.unparse, targets)}
            )
        constants.rewrite(tree, self._values)
        if self._resized:
            resizing.rewrite(tree)
        if self._mender:
            self._mender.rewrite(tree)

    def note_cell(self, number: int) -> None:
        for name in (name for names in NAMES.values() for name in names):
            if isinstance(value := self.get(name), int) or callable(value):
                if self._last_values.get(name, value) != value:
                    self.assigned_again[name] = number
                self._last_values[name] = value

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        """As an import hook: the user's own modules are compiled here too."""
        spec = PathFinder.find_spec(name, path)
        if spec and spec.origin and type(spec.loader) is SourceFileLoader and is_users(spec.origin):
            spec.loader = _Loader(name, spec.origin, self)
            return spec
        return None

    def get(self, name: str) -> Any:
        """What the program means by one of the lesson's names. `import *` hides some, so modules count."""
        return next((space[name] for space in self.spaces if name in space), None)

    def lacks(self, name: str) -> bool:
        """Not if a crash or an early exit may be why it is undefined."""
        return self.get(name) is None and not self.crash and not (self._exit and name in self._written)

    def __getitem__(self, name: str) -> Any:
        if (value := self.get(name)) is not None:
            return value
        if self._exit and not self.lacks(name):
            reason = fact("program.exits-early", name=name)
            raise NotOffered(where_raised(self._exit, reason))
        raise self.crash or NotOffered(fact("program.name-missing", name=name))


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, program: Program) -> None:
        super().__init__(name, path)
        self._program = program

    def get_code(self, fullname: str) -> CodeType:
        return self._program.compile(self.path, self.path)


class _Exported:
    """What a notebook that was exported as a script calls its magics on."""

    def run_line_magic(self, *_: object) -> None:
        """Line magics and shell commands set up a session, and are left out."""

    system = run_line_magic

    def run_cell_magic(self, name: str, _: str, body: str) -> None:
        if name in ("time", "timeit", "capture", "prun"):
            raise RuntimeError(
                fact(
                    "program.exported-magic",
                    magic="%%" + name,
                )
            )
