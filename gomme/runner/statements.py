"""Lets a program go on past a top-level statement that fails, so that the rest can still be judged."""

import ast
import re
from collections.abc import Iterator, Sequence

HOOK = "__gomme_statement__"
"""The built-in name of the context manager in which each statement runs."""
VALUE = "__gomme_value__"
MOST_UNREADABLE = 20
GOES_ON = re.compile(r"[\s#)\]}]|(else|elif|except|finally)\b|$")
"""A line that begins so belongs to the statement above it."""
LONG_STRING = re.compile(r"""(\"{3}|'{3}).*?\1""", re.DOTALL)
BINDS = re.compile(r"(?:def|class) +(\w+)|(\w+) *=")


class Failures:
    def __init__(self) -> None:
        self.errors: list[BaseException] = []
        """Of the statements that failed by themselves, and not for want of an earlier one's name."""
        self.places: list[str] = []
        """Of every statement that failed."""
        self._by_name: dict[str, BaseException] = {}

    def cause_of(self, name: str | None) -> BaseException | None:
        """The error that left a name undefined."""
        return self._by_name.get(name or "")

    def behind(self, error: BaseException) -> BaseException | None:
        """The earlier error that explains this one, if it is for want of a name."""
        return self.cause_of(error.name) if isinstance(error, NameError) else None

    def of_a_bare_statement(self) -> BaseException | None:
        """The first error of a statement that defines no name, and so is there for what it prints or does."""
        return next((error for error in self.errors if error not in self._by_name.values()), None)

    def note(self, error: BaseException, names: Sequence[str] = ()) -> None:
        """`names` are those that the statement would have defined."""
        earlier = self.behind(error)
        if not earlier:
            self.errors.append(error)
        self._by_name |= dict.fromkeys(names, earlier or error)

    def readable(self, source: str, name: str) -> str:
        """The source with empty lines in place of each top-level statement that Python cannot read."""
        lines = source.split("\n")
        for _ in range(MOST_UNREADABLE):
            try:
                compile(rest := "\n".join(lines), name, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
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


def guard(tree: ast.Module, name: str) -> None:
    """Put each statement inside HOOK: those at the top, and those under `if __name__ == "__main__"`."""
    tree.body = [part for statement in tree.body for part in _guarded(statement, name)]


def _guarded(statement: ast.stmt, name: str) -> Iterator[ast.stmt]:
    is_future = isinstance(statement, ast.ImportFrom) and statement.module == "__future__"
    is_docstring = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    if isinstance(statement, ast.If) and "__name__" in ast.unparse(statement.test):
        statement.body = [part for inner in statement.body for part in _guarded(inner, name)]
        yield statement
    elif is_future or is_docstring:
        yield statement
    else:
        entered = f"with {HOOK}(globals(), {name!r}, {statement.lineno}, {names_bound(statement)})"
        before, inside, after = _placed(f"{VALUE} = None\n{entered}: {VALUE} = None\n{VALUE}", statement)
        assert isinstance(inside, ast.With)
        if isinstance(statement, ast.Expr):  # it stays an expression, for a cell shows its value
            assert isinstance(inside.body[0], ast.Assign)
            inside.body[0].value = statement.value
            yield from (before, inside, after)
        else:
            inside.body = [statement]
            yield inside


def _placed(source: str, at: ast.stmt) -> list[ast.stmt]:
    tree = ast.parse(source)
    for node in ast.walk(tree):
        ast.copy_location(node, at)
    return tree.body


def names_bound(statement: ast.stmt) -> list[str]:
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return [statement.name]
    if isinstance(statement, ast.Import | ast.ImportFrom):
        return [alias.asname or alias.name.partition(".")[0] for alias in statement.names]
    stored = (it for it in ast.walk(statement) if isinstance(it, ast.Name) and isinstance(it.ctx, ast.Store))
    return [it.id for it in stored]
