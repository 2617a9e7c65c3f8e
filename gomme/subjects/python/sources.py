"""Reads a user's code: a script's text, or a notebook's cells."""

import json
import re
from contextlib import suppress
from importlib.util import decode_source
from pathlib import Path
from typing import NamedTuple

from gomme.errors import GommeError
from gomme.messages import fact

from ..plan import Plan, is_notebook

SIZE_LIMIT = 64 * 2**20
EXPORTED = re.compile(rb"get_ipython\(\)\.(run_line_magic|run_cell_magic|magic|system|getoutput)\(")
"""How nbconvert writes a magic or a shell line into a script."""


class Cell(NamedTuple):
    name: str
    source: str
    may_raise: bool = False
    number: int = 0


def uses_ipython(plan: Plan) -> bool:
    """Whether a program is a notebook, or a script that was exported from one."""
    if is_notebook(plan.file):
        return True
    with suppress(GommeError, OSError):  # the run will report it
        return bool(EXPORTED.search(_read(plan.name, plan.file)))
    return False


def _read(name: str, file: str) -> bytes:
    if Path(file).stat().st_size > SIZE_LIMIT:
        raise GommeError(fact("program.too-large", file=name, n=SIZE_LIMIT >> 20))
    return Path(file).read_bytes()


def script(name: str, file: str) -> str:
    try:
        source = decode_source(_read(name, file))
    except (UnicodeDecodeError, SyntaxError) as error:
        raise GommeError(fact("program.not-utf8", file=name, error=str(error))) from error
    if "\0" in source:
        raise GommeError(fact("program.not-utf8", file=name, error="NUL"))
    return source


def cells(name: str, file: str) -> list[Cell]:
    """The code cells that are to run. They are numbered as Jupyter lists them, the text cells included."""
    found = []
    try:
        for number, cell in enumerate(json.loads(_read(name, file))["cells"], 1):
            tags = cell.get("metadata", {}).get("tags", ())
            if cell["cell_type"] == "code" and "skip-execution" not in tags:
                source = "".join(cell["source"])
                found.append(Cell(f"{name}, cell {number}", source, "raises-exception" in tags, number))
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise GommeError(fact("program.not-a-notebook", file=name, error=str(error))) from error
    return found
