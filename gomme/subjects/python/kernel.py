"""Runs a notebook through IPython, as Jupyter's "Restart and run all" does."""

import ast
import asyncio
import os
import re
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from IPython.core.compilerop import CachingCompiler
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from ..plan import is_notebook
from .frames import SOURCES
from .program import Program
from .sources import Cell, cells, script

WINDOW_MAGICS = ("autosave", "clear", "connect_info", "less", "man", "more", "matplotlib")
"""They only concern Jupyter's own window."""
INSTALL = re.compile(r"\b(pip3?|conda|mamba|micromamba|uv|apt|apt-get)\b[^;&|]* install\b")


class _Compiler(CachingCompiler):
    """Files a cell's code under the cell's name, even where a magic such as %%time compiles it."""

    cell = Cell("", "")

    def get_code_name(self, *_: object) -> str:
        return self.cell.name

    def __call__(self, source: Any, filename: Any, *args: Any, **options: Any) -> Any:
        if filename.startswith("<timed") and self.cell.number:
            filename = self.cell.name
        return super().__call__(source, filename, *args, **options)


class _Edits(ast.NodeTransformer):
    def __init__(self, edit: Callable[[ast.Module], None]) -> None:
        self._edit = edit

    def visit_Module(self, node: ast.Module) -> ast.Module:
        self._edit(node)
        return node


class _Shell(InteractiveShell):
    """An IPython that lets gomme report its errors, and compile the files that it runs."""

    program: Program

    def _nothing(self, *_: object, **__: object) -> None:
        return None

    showtraceback = showsyntaxerror = showindentationerror = show_usage_error = _nothing
    enable_gui = ask_exit = init_virtualenv = _nothing

    def as_text(self, value: object) -> str:
        """A cell's value as a notebook stores it."""
        return str(self.display_formatter.format(value, include=["text/plain"])[0].get("text/plain", ""))

    def system(self, cmd: str) -> None:
        """An install changes the environment, and not the folder, so the first run's is enough."""
        if self.program.is_first or not INSTALL.search(cmd):
            self.system_piped(cmd)

    def safe_execfile(self, fname: str, *where: Any, **_: object) -> None:
        """%run of a script. It may import its neighbours, and may end with an exit status of 0."""
        file, space = os.path.abspath(fname), where[0]
        self.program.spaces.append(space)
        sys.path.insert(0, os.path.dirname(file))
        try:
            exec(self.program.compile(file), space)
        except SystemExit as leaving:
            if leaving.code not in (0, None):
                raise
        finally:
            sys.path.remove(os.path.dirname(file))

    def safe_execfile_ipy(self, fname: str, **_: object) -> None:
        """%run of another notebook, or of a script in IPython's own syntax."""
        file = os.path.abspath(fname)
        self.program.note_file(file)
        outer = self.compile.cell
        for cell in _cells_of(self.program.shown_name(file), file):
            self.compile.cell = cell
            result = self.run_cell(cell.source, store_history=True)
            self.compile.cell = outer
            if not cell.may_raise:
                result.raise_error()

    async def run_all(self, to_run: list[Cell]) -> BaseException | None:
        """As in Jupyter, every cell runs inside one event loop. Returns the error that stopped them."""
        for cell in to_run:
            self.compile.cell = cell
            try:
                python = self.program.readable(self.transform_cell(cell.source), cell.name)
                result = await self.run_cell_async(cell.source, store_history=True, transformed_cell=python)
                error = result.error_before_exec or result.error_in_exec
            except SyntaxError as unreadable:
                unreadable.filename, error = cell.name, unreadable
            if error and not cell.may_raise:
                if not self.program.plan.lenient or isinstance(error, SystemExit):
                    return error  # type: ignore[no-any-return]
                self.program.leniency.note(error)
            self.program.note_cell(cell.number)
            await asyncio.sleep(0)  # tasks that the cell has started get their turn
        return None


def _cells_of(name: str, file: str) -> list[Cell]:
    found = cells(name, file) if is_notebook(file) else [Cell(name, script(name, file))]
    SOURCES.update({cell.name: cell.source.lstrip("\n") for cell in found})  # as IPython counts its lines
    return found


def start(program: Program) -> _Shell:
    """A fresh IPython whose names are the program's."""
    _Shell.clear_instance()
    config = Config({"HistoryManager": {"enabled": False}, "InteractiveShell": {"display_page": True}})
    home = tempfile.mkdtemp(dir=program.plan.scratch)
    shell = _Shell.instance(
        config=config, user_module=program.main, ipython_dir=home, compiler_class=_Compiler
    )
    shell.program = program
    shell.extension_manager.load_extension("storemagic")
    shell.ast_transformers.append(_Edits(program.edit))
    for magic in WINDOW_MAGICS:
        shell.register_magic_function(lambda _: None, "line", magic)
    return shell  # type: ignore[no-any-return]


def run(program: Program) -> None:
    shell = start(program)
    to_run = _cells_of(program.plan.name, program.file)
    to_run = [cell for cell in to_run if not cell.number or cell.number != program.plan.skipped_cell]
    for cell in reversed(to_run):  # a later cell may rename a constant that an earlier one assigns
        with suppress(SyntaxError, ValueError):
            program.edit(ast.parse(shell.transform_cell(cell.source)))
    if error := asyncio.run(shell.run_all(to_run)):
        raise error
