"""What can be read off a student's code file without running it."""

import ast
import hashlib
import re
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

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
    written: dict[str, str]
    """The lesson's functions whose body is more than a placeholder, each with a hash of its code. Comments,
    docstrings and spacing do not change that. It is a file's own where Python cannot read the function."""
    is_readable: bool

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
        cells = None
    text = "\n".join(cells or ())
    uses = set()
    for module, names, run in IMPORT.findall(text):
        uses |= {*re.findall(r"\w+", f"{module} {names}"), Path(run.strip()).name.partition(".")[0]}
    defined = re.findall(r"(?m)^(?:def )?((?:\w+, *)*\w+) *(?:\(|:[^=\n]*=|=)", text)
    defines = {name for names in defined for name in re.findall(r"\w+", names)}.intersection(ALL_NAMES)

    written = dict.fromkeys(defines.intersection(FUNCTIONS), str(path))
    for node in (node for tree in map(_parsed, cells or ()) if tree for node in tree.body):
        if isinstance(node, ast.FunctionDef) and node.name in FUNCTIONS:
            written[node.name] = _hash_of(node)
    written = {name: digest for name, digest in written.items() if digest}
    return CodeFile(path, uses - {""}, defines, written, cells is not None)


def is_misnamed(path: Path) -> bool:
    """Whether a file with another ending has Python in it, or may: gomme opens no .rar or .7z."""
    if is_code(path) or not path.is_file():
        return False
    with path.open("rb") as stream:
        has_a_function = re.search(rb"\bdef \w+\(", stream.read(2**18).replace(b"\0", b""))
    return bool(has_a_function) or path.suffix.lower() in (".rar", ".7z", ".gz", ".tar")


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


def _hash_of(function: ast.FunctionDef) -> str:
    """Empty for a placeholder."""
    for node in ast.walk(function):
        if isinstance(node, ast.FunctionDef):
            node.body = [
                it
                for it in node.body
                if not (isinstance(it, ast.Expr) and isinstance(it.value, ast.Constant))
            ]
    if all(isinstance(each, ast.Raise | ast.Pass) for each in function.body):
        return ""
    return hashlib.sha256(ast.unparse(function).encode(errors="replace")).hexdigest()[:16]
