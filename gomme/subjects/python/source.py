"""A script or a notebook as syntax trees, with the notebook's magics taken out."""

import ast
import json
import re
from importlib.util import decode_source
from pathlib import Path

from gomme.errors import GommeError

SIZE_LIMIT = 64 * 2**20
WRAPPERS = ("time", "timeit", "capture", "prun")
"""Cell magics whose body is Python. Other such cells, `%%bash` for one, are left out."""
MAGICS = (
    (r"%time (.*)", r"\1"),
    (r"%run (?:-\w )?(?:\./)?(\w+)(?:\.py)?", r"from \1 import *"),
    (r"(\w+) *= *[%!].*", r"\1 = None"),
    (r"[%!?].*|[\w.]+\?+", "pass"),
)


def read(path: str, code: str) -> list[tuple[str, ast.Module]]:
    """The pieces to run in order, each with the name that messages know it by."""
    if Path(path).stat().st_size > SIZE_LIMIT:
        raise GommeError(f"{path} is over {SIZE_LIMIT >> 20} MiB. Clear its outputs, or move its data out.")
    data = Path(code).read_bytes()
    if path.lower().endswith(".ipynb"):
        cells = [(f"{path}, cell {number}", text) for number, text in _code_cells(path, data)]
        return [(name, _parse(text, name)) for name, text in cells]
    try:
        text = decode_source(data)
    except (SyntaxError, UnicodeDecodeError) as error:
        raise GommeError(f"{path} is not UTF-8 text ({error}). Save it as UTF-8.") from error
    return [(path, _parse(text, path))]


def _code_cells(path: str, data: bytes) -> list[tuple[int, str]]:
    try:
        cells = enumerate(json.loads(data)["cells"], 1)
        code = [(number, "".join(cell["source"])) for number, cell in cells if cell["cell_type"] == "code"]
    except (ValueError, KeyError, TypeError) as error:
        raise GommeError(
            f"{path} is not a Jupyter notebook ({error}). Save it again from Jupyter."
        ) from error
    return [
        (n, text) for n, text in code if not (magic := re.match(r"\s*%%(\w+)", text)) or magic[1] in WRAPPERS
    ]


def _parse(text: str, name: str) -> ast.Module:
    """Only a line that Python rejects is taken for a magic, so `%` and `!=` keep their meaning."""
    lines = re.split(r"\r?\n", text)
    while True:
        try:
            return ast.parse("\n".join(lines), name)
        except SyntaxError as error:
            number = min(error.lineno or 1, len(lines)) - 1
            code = lines[number].strip()
            python = next((m.expand(new) for old, new in MAGICS if (m := re.fullmatch(old, code))), None)
            if python is None:
                raise
            lines[number] = lines[number].replace(code, python)
