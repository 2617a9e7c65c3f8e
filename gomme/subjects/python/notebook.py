"""Runs a notebook through IPython, as Jupyter's "Restart and run all" does. Imported only for a notebook."""

import ast
import json
import os
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from IPython.core.compilerop import CachingCompiler
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.process import getoutput
from IPython.utils.text import SList
from traitlets.config import Config

from gomme.errors import GommeError
from gomme.messages import fact

from .program import Program, read_bytes

KERNEL_MAGICS = ("autosave", "clear", "connect_info", "less", "man", "more", "matplotlib")
"""They only concern Jupyter's own window."""
SHELLS = ("bash", "sh", "script", "cmd", "perl", "ruby", "python", "python3")
_output_of = cache(getoutput)


class Cell(NamedTuple):
    name: str
    source: str
    may_raise: bool
    number: int


def cells(name: str, file: str) -> list[Cell]:
    """The code cells that are to run. They are numbered as Jupyter lists them, the text cells included."""
    try:
        listed = list(enumerate(json.loads(read_bytes(name, file))["cells"], 1))
        tags = {number: cell.get("metadata", {}).get("tags", ()) for number, cell in listed}
        return [
            Cell(f"{name}, cell {n}", "".join(cell["source"]), "raises-exception" in tags[n], n)
            for n, cell in listed
            if cell["cell_type"] == "code" and "skip-execution" not in tags[n]
        ]
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise GommeError(
            fact(
                "program.not-a-notebook",
                file=name,
                error=str(error),
            )
        ) from error


class _Compiler(CachingCompiler):
    """Files a cell's code under the cell's name, even where a magic such as %%time compiles it."""

    cell = ""

    def get_code_name(self, *_: object) -> str:
        return self.cell

    def __call__(self, source: Any, filename: Any, *args: Any, **options: Any) -> Any:
        return super().__call__(
            source, self.cell if filename.startswith("<timed") else filename, *args, **options
        )


class _Edits(ast.NodeTransformer):
    def __init__(self, edit: Callable[[ast.Module], None]) -> None:
        self._edit = edit

    def visit_Module(self, node: ast.Module) -> ast.Module:
        self._edit(node)
        return node


class _Shell(InteractiveShell):
    """Errors are reported by gomme. Shell commands have had their effects in the first run, and run once."""

    program: Program

    def _nothing(self, *_: object, **__: object) -> None:
        return None

    showtraceback = showsyntaxerror = showindentationerror = show_usage_error = _nothing
    enable_gui = ask_exit = init_virtualenv = _nothing

    def system(self, cmd: str) -> None:
        if self.program.is_plain:
            self.system_piped(cmd)

    def getoutput(self, cmd: str, split: bool = True, depth: int = 0) -> Any:
        return SList(_output_of(self.var_expand(cmd, depth + 1)).splitlines())

    def run_cell_magic(self, magic_name: str, line: str, cell: str) -> Any:
        again = magic_name in SHELLS and "--out" not in line and not self.program.is_plain
        return None if again else super().run_cell_magic(magic_name, line, cell)

    def safe_execfile(self, fname: str, *where: Any, **_: object) -> None:
        """%run of a script, whose constants can then be set too."""
        self.program.spaces.append(where[0])
        exec(self.program.compile(os.path.relpath(fname), fname), where[0])

    def safe_execfile_ipy(self, fname: str, **_: object) -> None:
        """%run of another notebook."""
        for cell in cells(os.path.relpath(fname), fname):
            self.run_whole(cell)

    def run_whole(self, cell: Cell) -> None:
        outer, self.compile.cell = self.compile.cell, cell.name
        result = self.run_cell(cell.source, store_history=True)
        self.compile.cell = outer
        if not cell.may_raise:
            result.raise_error()


def run(program: Program, main: ModuleType, name: str, file: str, home: str) -> None:
    os.chdir(Path(file).parent)
    _Shell.clear_instance()
    config = Config({"HistoryManager": {"enabled": False}, "InteractiveShell": {"display_page": True}})
    shell = _Shell.instance(config=config, user_module=main, ipython_dir=home, compiler_class=_Compiler)
    shell.program = program
    shell.ast_transformers.append(_Edits(program.edit))
    for magic in KERNEL_MAGICS:
        shell.register_magic_function(lambda _: None, "line", magic)
    to_run = [cell for cell in cells(name, file) if cell.number != program.plan.skipped_cell]
    for cell in reversed(to_run):  # a later cell may rename a constant that an earlier one assigns
        with suppress(SyntaxError, ValueError):
            program.edit(ast.parse(shell.transform_cell(cell.source)))
    for cell in to_run:
        shell.run_whole(cell)
        program.note_cell(cell.number)
