"""An import hook, through which a run compiles the user's own modules as it does their program."""

from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType

from .frames import is_users

Compile = Callable[[str], CodeType]


class ImportHook:
    def __init__(self, compile_file: Compile) -> None:
        self._compile = compile_file
        self.asked_for: set[str] = set()
        """Every module that the run has looked for, found or not."""
        self.own_modules = {"__main__"}

    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        self.asked_for.add(name)
        spec = PathFinder.find_spec(name, path)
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


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, compile_file: Compile) -> None:
        super().__init__(name, path)
        self._compile = compile_file

    def get_code(self, fullname: str) -> CodeType:
        return self._compile(self.path)
