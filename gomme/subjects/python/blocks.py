"""Runs the code of an audited text, block by block, and notes what each one prints."""

import ast
import inspect
import io
import json
import numbers
import os
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from typing import Any

from ..plan import Plan
from ..transcript import Block, Outcome
from .frames import COPY, SOURCES
from .program import Program

WARNINGS_KEPT = 2**16


def read_blocks(plan: Plan) -> list[Block]:
    with open(plan.blocks, encoding="utf-8") as file:
        return [Block(*fields) for fields in json.load(file)]


def need_ipython(blocks: list[Block]) -> bool:
    return any(block.cell or (block.may_have_magics and not _is_python(block.source)) for block in blocks)


def _is_python(source: str) -> bool:
    try:
        ast.parse(source)
    except (SyntaxError, ValueError):
        return False
    return True


class BlockRunner:
    def __init__(self, blocks: list[Block], start_ipython: Callable[[Program], Any] | None) -> None:
        self._blocks = blocks
        self._start_ipython = start_ipython

    def __call__(self, program: Program) -> None:
        """An expression is evaluated where its mark stands, or at the end if a name is not defined yet."""
        shell = self._start_ipython(program) if self._start_ipython else None

        def note_display(data: dict[str, Any], **_: object) -> None:
            """What `display` shows is stored apart from what is printed."""
            outcome = program.outcomes[-1]
            outcome["displayed"] = f"{outcome.get('displayed', '')}{data.get('text/plain', '')}\n"

        if shell:
            shell.display_pub.publish = note_display
        else:
            program.spaces[0]["display"] = lambda value: note_display({"text/plain": repr(value)})
        too_early = []
        try:
            for block in self._blocks:
                program.outcomes.append(outcome := Outcome())
                if block.kind != "expression":
                    _run(program, block, outcome, shell)
                elif program.is_first and isinstance(_evaluate(program, block, outcome), NameError):
                    too_early.append((block, outcome))
        finally:
            for block, outcome in too_early:
                _evaluate(program, block, outcome)


def _run(program: Program, block: Block, outcome: Outcome, shell: Any) -> None:
    start, warnings = _printed_so_far(), io.StringIO()
    try:
        with redirect_stderr(warnings):
            value = _execute(program, block, shell)
        if value is not None and not block.source.rstrip().endswith(";"):
            outcome["shown"] = shell.as_text(value) if shell else repr(value)
    except Exception as error:
        if not block.may_raise:
            raise
        if block.kind == "prompt":
            print(traceback.format_exception_only(error)[-1], end="")
    finally:
        length = _printed_so_far() - start
        os.lseek(1, start, os.SEEK_SET)
        outcome["printed"] = COPY.sub("", os.read(1, length).decode(errors="replace"))
        outcome["warned"] = warnings.getvalue()[:WARNINGS_KEPT]


def _printed_so_far() -> int:
    sys.stdout.flush()
    return os.lseek(1, 0, os.SEEK_CUR)


def _execute(program: Program, block: Block, shell: Any) -> object:
    """Returns the value of a cell's last expression."""
    name, source = block.cell or program.plan.name, block.source
    SOURCES[name] = "\n" * (block.line - 1) + source
    if shell and block.may_have_magics and not _is_python(source):
        blank_lines = len(source) - len(source.lstrip("\n"))  # IPython drops them
        source = "\n" * blank_lines + shell.transform_cell(source)
    try:
        tree = ast.parse(source, name)
    except SyntaxError as error:
        error.lineno = (error.lineno or 1) + block.line - 1
        raise
    ast.increment_lineno(tree, block.line - 1)
    program.edit(tree)

    def run(code: ast.Module | ast.Interactive | ast.Expression, mode: str) -> object:
        compiled = compile(code, name, mode, ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
        value = eval(compiled, program.spaces[0])
        if not compiled.co_flags & inspect.CO_COROUTINE:
            return value
        import asyncio  # slow to import, and seldom needed

        return asyncio.run(value)

    if block.kind == "prompt":
        return run(ast.Interactive(tree.body), "single") if tree.body else None
    last = tree.body[-1] if tree.body else None
    if block.kind == "cell" and isinstance(last, ast.Expr):
        run(ast.Module(tree.body[:-1], []), "exec")
        return run(ast.Expression(last.value), "eval")
    return run(tree, "exec")


def _evaluate(program: Program, block: Block, outcome: Outcome) -> Exception | None:
    outcome.pop("error", None)
    try:
        with redirect_stdout(io.StringIO()):
            value = eval(f"({block.source}\n)", program.spaces[0])
            outcome["is_true"] = bool(value)
    except Exception as error:
        outcome["error"] = traceback.format_exception_only(error)[-1].strip()[:300]
        return error
    if getattr(value, "shape", None) == ():
        value = value.item()
    if isinstance(value, numbers.Integral) and abs(int(value)) < 1e300:
        outcome["value"] = int(value)
    elif isinstance(value, numbers.Number) and not isinstance(value, numbers.Integral | complex):
        outcome["value"] = float(value)  # type: ignore[arg-type]
    else:
        outcome["value"] = str(value)[:200]
    return None
