"""What can be read off a student's code file without running it."""

import ast
import hashlib
import re
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, TypeGuard

from gomme.errors import GommeError
from gomme.lesson.parts import ALL_NAMES, FUNCTIONS
from gomme.runner import sources

IMPORT = re.compile(
    r"(?m)^\s*(?:from\s+([\w.]+)\s+)?import\s+([\w., ]*)|^\s*%run\s+(?:-\w\s+)*[\"']?([^\"'\n]+)"
)
MAGIC = re.compile(r"(?m)^(\s*)([%!].*)")


class CodeFile(NamedTuple):
    path: Path
    uses: set[str]
    """The names of the modules and files that it imports or runs."""
    defines: set[str]
    """The lesson's names that it defines."""
    has_written: set[str]
    """The lesson's functions whose body is more than a placeholder."""
    digest: str
    """The same for code that differs only in comments, docstrings and spacing."""

    @property
    def module(self) -> str:
        return self.path.parent.name if self.path.name == "__init__.py" else self.path.name.partition(".")[0]

    @property
    def is_whole(self) -> bool:
        return self.defines.issuperset(FUNCTIONS)


def is_code(path: Path) -> bool:
    return sources.is_code(path.name)


def read(path: Path) -> CodeFile:
    """A file that cannot be read defines nothing. Running it will say why."""
    try:
        cells = [cell.source for cell in sources.cells_of(path.name, str(path))]
    except (GommeError, OSError):
        cells = []
    text = "\n".join(cells)
    uses = set()
    for module, names, run in IMPORT.findall(text):
        uses |= {*re.findall(r"\w+", f"{module} {names}"), Path(run.strip()).name.partition(".")[0]}
    defined = re.findall(r"(?m)^(?:def )?((?:\w+, *)*\w+) *(?:\(|:[^=\n]*=|=)", text)
    defines = {name for names in defined for name in re.findall(r"\w+", names)}.intersection(ALL_NAMES)

    trees = [_parsed(source) for source in cells]
    placeholders = {node.name for tree in trees if tree for node in tree.body if _is_placeholder(node)}
    pairs = zip(cells, trees, strict=True)
    bare = "".join(
        _without_docstrings(tree) if tree else re.sub(r"#.*|\s", "", source) for source, tree in pairs
    )
    digest = hashlib.sha256(bare.encode(errors="replace")).hexdigest()
    return CodeFile(path, uses - {""}, defines, defines.intersection(FUNCTIONS) - placeholders, digest)


def with_modules(code: CodeFile, others: Iterable[CodeFile]) -> list[CodeFile]:
    """A file, and those of the others that it imports, directly or not."""
    found, left = [code], [other for other in others if other.path != code.path]
    for user in found:
        found += [other for other in left if other.module in user.uses]
        left = [other for other in left if other.module not in user.uses]
    return found


def is_helper(code: CodeFile, others: Iterable[CodeFile]) -> bool:
    """Whether another file imports it. One with all the lesson's functions is a submission even so."""
    return not code.is_whole and any(code.module in other.uses for other in others if other.path != code.path)


def _parsed(source: str) -> ast.Module | None:
    with warnings.catch_warnings(action="ignore"):
        for attempt in (source, MAGIC.sub(lambda line: f"{line[1]}magic({line[2]!r})", source)):
            try:
                return ast.parse(attempt)
            except (SyntaxError, ValueError, RecursionError, MemoryError):
                continue
    return None


def _is_docstring(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _is_placeholder(node: ast.stmt) -> TypeGuard[ast.FunctionDef]:
    if not isinstance(node, ast.FunctionDef):
        return False
    return all(_is_docstring(each) or isinstance(each, ast.Raise | ast.Pass) for each in node.body)


def _without_docstrings(tree: ast.Module) -> str:
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.FunctionDef | ast.ClassDef):
            node.body = [each for each in node.body if not _is_docstring(each)]
    return "".join(map(ast.dump, tree.body))
