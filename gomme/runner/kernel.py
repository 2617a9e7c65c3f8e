"""Runs cells through IPython, as Jupyter's "Restart and run all" does, and notes what each one gives."""

import ast
import asyncio
import io
import os
import re
import subprocess
import sys
import tempfile
import traceback
from collections.abc import Sequence
from contextlib import nullcontext, redirect_stderr, suppress
from typing import Any

from IPython.core.compilerop import CachingCompiler
from IPython.core.displayhook import DisplayHook
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from .cells import Cell, Outcome
from .expressions import evaluate
from .frames import COPY, remember
from .run import Run
from .sources import cells_of

WINDOW_MAGICS = ("autosave", "clear", "connect_info", "less", "man", "more", "matplotlib")
"""They only concern Jupyter's own window."""
INSTALL = re.compile(r"\b(pip3?|conda|mamba|micromamba|uv|apt|apt-get)\b[^;&|]* install\b")
WARNINGS_KEPT = 2**16


class _Compiler(CachingCompiler):
    """Files a cell's code under the cell's name, even where a magic such as %%time compiles it."""

    name = ""

    def get_code_name(self, *_: object) -> str:
        return self.name

    def __call__(self, source: Any, filename: Any, *args: Any, **options: Any) -> Any:
        return super().__call__(source, self.name if filename[:6] == "<timed" else filename, *args, **options)


class _Values(DisplayHook):
    """Takes the value of a cell's last expression. After a prompt, Python prints each value itself."""

    def __call__(self, value: object = None) -> None:
        if self.shell.cell.kind == "prompt":
            sys.__displayhook__(value)
        else:
            super().__call__(value)

    def write_format_data(self, forms: dict[str, str], *_: object) -> None:
        self.shell.run.outcomes[-1]["shown"] = forms.get("text/plain", "")

    def write_output_prompt(self) -> None:
        return None


class _Shell(InteractiveShell):
    """An IPython that lets gomme report its errors, and change the code that it runs."""

    run: Run
    cell = Cell("")

    def _nothing(self, *_: object, **__: object) -> None:
        return None

    showtraceback = showsyntaxerror = showindentationerror = show_usage_error = _nothing
    enable_gui = init_virtualenv = init_completer = _nothing

    def ask_exit(self) -> None:
        """`exit()` ends a text's program. In a notebook, the later cells are still run."""
        if not self.cell.number:
            sys.exit()

    def should_run_async(self, *args: Any, **options: Any) -> bool:
        """In Jupyter, every cell runs inside one event loop."""
        with suppress(RuntimeError):
            return not asyncio.get_running_loop()  # `%run` of another notebook is inside it already
        return bool(self.cell.number or super().should_run_async(*args, **options))

    def transform_cell(self, source: str) -> str:
        if source != self.cell.source:  # the body of a magic
            return str(super().transform_cell(source))
        python = source
        if self.cell.has_magics:
            blank_lines = len(source) - len(source.lstrip("\n"))  # IPython drops them
            python = "\n" * blank_lines + super().transform_cell(source)
        return self.run.readable("\n" * (self.cell.line - 1) + python, self.compile.name)

    def transform_ast(self, tree: ast.Module) -> ast.Module:
        self.run.edit(tree)
        if isinstance(tree, ast.Module) and not self.cell.may_raise:
            self.run.guard(tree, self.compile.name)
        return tree

    def system(self, command: str) -> None:
        """A shell line. Only the plain run installs packages, for it alone may change the environment."""
        if self.run.plan.in_place or not INSTALL.search(command):
            sys.stdout.flush()
            done = subprocess.run(self.var_expand(command, depth=1), shell=True, stderr=subprocess.STDOUT)
            self.user_ns["_exit_code"] = done.returncode

    def safe_execfile(self, fname: str, *where: Any, **_: object) -> None:
        """%run of a script. It may import its neighbours, and may end with an exit status of 0."""
        file, space = os.path.abspath(fname), where[0]
        self.run.spaces.append(space)
        sys.path.insert(0, os.path.dirname(file))
        try:
            exec(self.run.compile(file), space)
        except SystemExit as leaving:
            if leaving.code not in (0, None):
                raise
        finally:
            sys.path.remove(os.path.dirname(file))

    def safe_execfile_ipy(self, fname: str, **_: object) -> None:
        """%run of another notebook, or of a script in IPython's own syntax."""
        name, outer = self.run.shown_name(fname), (self.cell, self.compile.name)
        try:
            for cell in cells_of(name, fname):
                self.execute(cell, name)
        finally:
            self.cell, self.compile.name = outer

    def execute(self, cell: Cell, file: str) -> None:
        """Run one cell of a file, and raise its error unless the cell may have one."""
        self.cell = cell
        self.compile.name = name = f"{file}, cell {cell.number}" if cell.number else file
        remember(name, cell.source, cell.line)
        self.ast_node_interactivity = "all" if cell.kind == "prompt" else "last_expr"
        result = self.run_cell(cell.source, store_history=True)
        error = result.error_before_exec or result.error_in_exec
        if isinstance(result.error_before_exec, SyntaxError):
            error.filename = name
        if error and (cell.may_raise or type(error).__name__ == cell.expects):
            self.run.outcomes[-1]["error"] = COPY.sub("", traceback.format_exception_only(error)[-1])
        elif error:
            if not self.run.goes_on or isinstance(error, SystemExit):
                raise error
            self.run.failures.note(error)

    def note(self, cell: Cell, outcome: Outcome) -> None:
        """Run a cell of the program itself, and fill in its outcome. Only a text's warnings are kept."""
        terminal, warnings = self.run.terminal, io.StringIO()
        start = terminal.position()

        def display(data: dict[str, Any], **_: object) -> None:
            outcome["displayed"] += data.get("text/plain", "") + "\n"

        def clear_output(wait: bool = False) -> None:
            if self.run.plan.cells:  # of a program, all that was ever printed counts
                terminal.clear(start)
                outcome["displayed"] = ""

        self.display_pub.publish, self.display_pub.clear_output = display, clear_output
        try:
            with redirect_stderr(warnings) if self.run.plan.cells else nullcontext():
                self.execute(cell, self.run.plan.name)
        finally:
            outcome["printed"] = COPY.sub("", terminal.text(start))
            outcome["warned"] = warnings.getvalue()[:WARNINGS_KEPT]


def _start(run: Run) -> _Shell:
    """A fresh IPython whose names are the program's."""
    _Shell.clear_instance()
    config = Config({"HistoryManager": {"enabled": False}, "InteractiveShell": {"display_page": True}})
    shell: _Shell = _Shell.instance(
        config=config,
        user_module=run.main,
        ipython_dir=tempfile.mkdtemp(dir=run.plan.scratch),
        compiler_class=_Compiler,
        displayhook_class=_Values,
    )
    shell.run = run
    shell.kernel = None  # pandas lays a table out as it does in Jupyter, if there is one
    shell.display_formatter.active_types = ["text/plain"]
    shell.user_ns.pop("open", None)  # IPython's own would pass the fence by
    shell.extension_manager.load_extension("storemagic")
    for magic in WINDOW_MAGICS:
        shell.register_magic_function(lambda _: None, "line", magic)
    return shell


def run_cells(run: Run, cells: Sequence[Cell]) -> None:
    """An expression is evaluated where it stands, or at the end if it has a name that is not defined yet."""
    shell = _start(run)
    for cell in reversed(cells):  # an edit of one cell may depend on the later ones
        with suppress(SyntaxError, ValueError):
            as_python = shell.input_transformer_manager.transform_cell if cell.has_magics else str
            run.edit(ast.parse(as_python(cell.source)))
    too_early = []
    try:
        for cell in cells:
            run.outcomes.append(outcome := Outcome(shown="", displayed="", doubts=[]))
            if cell.kind != "expression":
                shell.note(cell, outcome)
                run.after_cell(cell.number)
            elif isinstance(evaluate(cell.source, run.spaces[0], outcome), NameError):
                too_early.append((cell, outcome))
    finally:
        for cell, outcome in too_early:
            evaluate(cell.source, run.spaces[0], outcome)
