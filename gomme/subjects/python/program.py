"""One run of the user's program from the top, with the neighbouring files that it imports."""

import sys
from collections.abc import Mapping, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType, ModuleType
from typing import Any

from ..calls import CONSTANTS
from ..outcomes import NotOffered
from . import constants, source
from .frames import is_users


class Program:
    def __init__(self, path: str, code: str, settings: Mapping[str, int]) -> None:
        self._path, self._code = path, code
        self._values = {CONSTANTS[name]: value for name, value in settings.items()}
        self.modules = {"__main__": ModuleType("__main__")}
        self.crash: BaseException | None = None
        self.printed = ""

    def run(self) -> None:
        """Run it as `python FILE` would. What it defined before a crash can still be asked about."""
        main = vars(self.modules["__main__"])
        main |= {"__file__": self._path, "display": print, "get_ipython": _Shell}
        sys.modules.update(self.modules)
        before = set(sys.modules)
        sys.meta_path.insert(sys.meta_path.index(PathFinder), self)
        try:
            for code in self.compile(self._path):
                exec(code, main)
        except BaseException as error:
            if not isinstance(error, SystemExit) or error.code not in (0, None):
                self.crash = error
        finally:
            sys.meta_path.remove(self)
            for name in sorted(set(sys.modules) - before):  # the next run must import them afresh
                if isinstance(getattr(sys.modules[name], "__loader__", None), _Loader):
                    self.modules[name] = sys.modules.pop(name)

    def compile(self, path: str) -> list[CodeType]:
        pieces = source.read(path, self._code if path == self._path else path)
        for _, tree in reversed(pieces):
            constants.rewrite(tree, self._values)
        return [compile(tree, name, "exec") for name, tree in pieces]

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        """As an import hook: the user's own modules are compiled here too."""
        spec = PathFinder.find_spec(name, path)
        if spec and spec.origin and type(spec.loader) is SourceFileLoader and is_users(spec.origin):
            spec.loader = _Loader(name, spec.origin, self)
            return spec
        return None

    def get(self, name: str) -> Any:
        """As indexing, but None where there is no such name."""
        return next((vars(module)[name] for module in self.modules.values() if name in vars(module)), None)

    def __getitem__(self, name: str) -> Any:
        """What the program means by one of the lesson's names. `import *` hides some, so modules count."""
        for module in self.modules.values():
            if name in vars(module):
                return vars(module)[name]
        raise self.crash or NotOffered(f"no {name} outside a function")


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, program: Program) -> None:
        super().__init__(name, path)
        self._program = program

    def get_code(self, fullname: str) -> CodeType:
        return self._program.compile(self.path)[0]


class _Shell:
    """What a notebook exported as a script calls its magics on."""

    def run_line_magic(self, *_: object) -> None:
        """Line magics and shell commands set up a session, and are left out."""

    system = run_line_magic

    def run_cell_magic(self, name: str, _: str, body: str) -> None:
        if name in source.WRAPPERS:
            raise RuntimeError(f"the %%{name} cell was exported as a string; check the .ipynb file instead")
