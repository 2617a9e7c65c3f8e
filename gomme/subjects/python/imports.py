"""An import hook, through which a run compiles the user's own modules as it does their program."""

import os
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType

from .frames import is_users
from .workplace import Workplace

Compile = Callable[[str], CodeType]


class ImportHook:
    def __init__(self, workplace: Workplace, compile_file: Compile) -> None:
        self._workplace = workplace
        self._compile = compile_file
        self.asked_for: set[str] = set()
        """Every module that the run has looked for, found or not."""
        self.own_modules = {"__main__"}

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        self.asked_for.add(name)
        spec = PathFinder.find_spec(name, path) or self._find_outside_the_copy(name, path)
        if not spec:
            return None
        if spec.origin and type(spec.loader) is SourceFileLoader and is_users(spec.origin):
            spec.loader = _Loader(name, spec.origin, self._compile)
            self.own_modules.add(name)
        elif not spec.origin and all(map(is_users, spec.submodule_search_locations or ())):
            self.own_modules.add(name)  # a folder without an __init__.py
        else:
            return None
        return spec

    def _find_outside_the_copy(self, name: str, path: Sequence[str] | None) -> ModuleSpec | None:
        """Python lists a folder before it opens a module there, so the copy may not have it yet."""
        folders, last = [it for it in path or sys.path if is_users(it + os.sep)], name.rpartition(".")[2]
        for folder in folders:
            self._workplace.prepare(os.path.join(folder, f"{last}.py"))
            self._workplace.prepare(os.path.join(folder, last, "__init__.py"))
            sys.path_importer_cache.pop(folder, None)
        return PathFinder.find_spec(name, folders)


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, compile_file: Compile) -> None:
        super().__init__(name, path)
        self._compile = compile_file

    def get_code(self, fullname: str) -> CodeType:
        return self._compile(self.path)
