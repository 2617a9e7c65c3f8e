"""Reads a user's code: a script's text, or a notebook's cells."""

import json
import re
from collections.abc import Callable
from importlib.util import decode_source
from pathlib import Path
from typing import Any, NamedTuple

from gomme.errors import GommeError
from gomme.messages import Message

from .cells import Cell

SIZE_LIMIT = 64 * 2**20
NOTEBOOK_ENDINGS = (".ipynb", ".ipynb.json", ".ipynb.txt")
"""A browser may add an ending of its own when it saves a notebook."""
EXPORTED = re.compile(r"get_ipython\(\)\.(run_line_magic|run_cell_magic|magic|system|getoutput)\(")
"""How nbconvert writes a magic or a shell line into a script."""


def is_notebook(file: str) -> bool:
    return file.lower().endswith(NOTEBOOK_ENDINGS)


def is_code(file: str) -> bool:
    return file.lower().endswith(".py") or is_notebook(file)


def _read(name: str, file: str) -> bytes:
    if Path(file).stat().st_size > SIZE_LIMIT:
        raise GommeError(
            Message(
                "{file} is over {n} MiB. Clear its outputs, or move its data out.",
                file=name,
                n=SIZE_LIMIT >> 20,
            )
        )
    return Path(file).read_bytes()


def script(name: str, file: str) -> str:
    try:
        source = decode_source(_read(name, file))
        if "\0" in source:
            raise UnicodeError("NUL")
    except (UnicodeError, SyntaxError) as error:
        raise GommeError(
            Message("{file} is not UTF-8 text ({error}). Save it as UTF-8.", file=name, error=str(error))
        ) from error
    return source


class StoredCell(NamedTuple):
    """A notebook's cell as it was saved. Each text in it is a string or a list of lines, as in the JSON."""

    number: int
    kind: str
    source: Any
    code: Cell | None
    """What "Restart and run all" runs of it."""
    printed: list[Any]
    shown: list[dict[str, Any]]
    """The value of its last expression, in each form that was stored."""
    displayed: list[dict[str, Any]]
    error: str
    """The kind of error that it ended in, if any."""


def notebook(name: str, stored: Any, parse: Callable[[Any], Any] = json.loads) -> list[StoredCell]:
    """The cells are numbered as Jupyter lists them, the text cells included."""
    try:
        return [_stored_cell(number, cell) for number, cell in enumerate(parse(stored)["cells"], 1)]
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        raise GommeError(
            Message(
                "{file} is not a Jupyter notebook ({error}). Save it again from Jupyter.",
                file=name,
                error=str(error),
            )
        ) from error


def _stored_cell(number: int, cell: dict[str, Any]) -> StoredCell:
    kind, tags = cell["cell_type"], cell.get("metadata", {}).get("tags", ())
    code = Cell("".join(cell["source"]), 1, "cell", "raises-exception" in tags, True, number)
    outputs = cell.get("outputs", ())
    return StoredCell(
        number,
        kind,
        cell["source"],
        code if kind == "code" and "skip-execution" not in tags else None,
        printed=[each["text"] for each in outputs if each.get("name") == "stdout"],
        shown=[{**each["data"]} for each in outputs if each["output_type"] == "execute_result"],
        displayed=[{**each["data"]} for each in outputs if each["output_type"] == "display_data"],
        error="".join(each.get("ename", "") for each in outputs),
    )


def cells_of(name: str, file: str) -> list[Cell]:
    """The code of a notebook, or a script as one cell."""
    if is_notebook(file):
        return [cell.code for cell in notebook(name, _read(name, file)) if cell.code]
    return [Cell(script(name, file), has_magics=True)]
