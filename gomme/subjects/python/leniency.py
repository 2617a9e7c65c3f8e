"""Lets a program go on past a top-level statement that fails, so that a class is marked on what works."""

import ast
import builtins
import re
import sys
from collections.abc import Sequence
from typing import NamedTuple

HOOK = "__gomme_failed__"
MOST_UNREADABLE = 20
GOES_ON = re.compile(r"[\s#)\]}]|(else|elif|except|finally)\b|$")
"""A line that begins so belongs to the statement above it."""
LONG_STRING = re.compile(r"""(\"{3}|'{3}).*?\1""", re.DOTALL)
BINDS = re.compile(r"(?:def|class) +(\w+)|(\w+) *=")


class Failed(NamedTuple):
    error: BaseException
    names: Sequence[str]
    """Those that the statement would have defined."""


class Leniency:
    def __init__(self) -> None:
        self.failures: list[Failed] = []
        """The statements that failed by themselves, and not for want of an earlier one's name."""
        self._errors: dict[str, BaseException] = {}

    def cause_of(self, name: str | None) -> BaseException | None:
        """The error that left a name undefined."""
        return self._errors.get(name or "")

    def note(self, error: BaseException, names: Sequence[str] = ()) -> None:
        earlier = self.cause_of(error.name) if isinstance(error, NameError) else None
        if not earlier:
            self.failures.append(Failed(error, names))
        self._errors |= dict.fromkeys(names, earlier or error)

    def readable(self, source: str, name: str) -> str:
        """The source with empty lines in place of each top-level statement that Python cannot read."""
        lines = source.split("\n")
        for _ in range(MOST_UNREADABLE):
            try:
                ast.parse(rest := "\n".join(lines), name)
            except SyntaxError as error:
                start = stop = min(error.lineno or 1, len(lines)) - 1
                if "expected an indented block" in error.msg:  # the line at fault is the one before
                    start = stop = max(0, start - 1)
                outline = LONG_STRING.sub(lambda it: '""' + "\n" * it[0].count("\n") + " ", rest).split("\n")
                while start > 0 and GOES_ON.match(outline[start]):
                    start -= 1
                while stop + 1 < len(lines) and GOES_ON.match(outline[stop + 1]):
                    stop += 1
                bound = BINDS.match(lines[start])
                self.note(error, [bound[1] or bound[2]] if bound else [])
                lines[start : stop + 1] = [""] * (stop + 1 - start)
            else:
                return rest
        return source

    def rewrite(self, tree: ast.Module) -> None:
        """Put each statement in a `try`: those at the top, and those under `if __name__ == "__main__"`."""
        setattr(builtins, HOOK, self._on_failure)
        tree.body = [self._guarded(statement) for statement in tree.body]

    def _on_failure(self, names: Sequence[str]) -> None:
        error = sys.exception()
        assert error
        if isinstance(error, SystemExit | KeyboardInterrupt):
            raise error
        self.note(error, names)

    def _guarded(self, statement: ast.stmt) -> ast.stmt:
        is_future = isinstance(statement, ast.ImportFrom) and statement.module == "__future__"
        if is_future or (isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)):
            return statement
        if isinstance(statement, ast.If) and "__name__" in ast.unparse(statement.test):
            statement.body = [self._guarded(inner) for inner in statement.body]
            return statement
        guard = ast.parse(f"try: pass\nexcept BaseException: {HOOK}({_names_bound(statement)})").body[0]
        assert isinstance(guard, ast.Try)
        for node in ast.walk(guard):
            ast.copy_location(node, statement)
        guard.body = [statement]
        return guard


def _names_bound(statement: ast.stmt) -> list[str]:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return [statement.name]
    if isinstance(statement, ast.Import | ast.ImportFrom):
        return [alias.asname or alias.name.partition(".")[0] for alias in statement.names]
    return [it.id for it in ast.walk(statement) if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store)]
