"""A Jupyter notebook. Its sources and stored outputs are laid out as one text, and can be written back."""

import json
import json.decoder
import json.scanner
import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from gomme.runner.sources import StoredCell, notebook

from . import markdown
from .parts import LINE, Edit, Kind, Passage, spliced

TEXTS = {"text/plain", "text/html", "text/markdown", "text/latex"}


class _Literal(str):
    """A string of the JSON, which knows where it stands in the file."""

    span: tuple[int, int]


def _read_with_places(stored: str) -> Any:
    def string(source: str, start: int, strict: bool) -> tuple[_Literal, int]:
        value, end = json.decoder.scanstring(source, start, strict)  # type: ignore[attr-defined]
        literal = _Literal(value)
        literal.span = start - 1, end
        return literal, end

    decoder: Any = json.JSONDecoder()
    decoder.parse_string = string
    decoder.scan_once = json.scanner.py_make_scanner(decoder)  # type: ignore[attr-defined]
    return decoder.decode(stored.replace("\ufeff", " ", stored.startswith("\ufeff")))


class Notebook:
    def __init__(self, name: str, stored: str) -> None:
        self._stored = stored
        self._letters: list[str] = []
        """One for each character of the text. It is empty where the file has none."""
        self._starts: list[int] = []
        self._literals: list[tuple[_Literal, int]] = []
        """Each with its cell. `_starts` says where it begins in the text."""
        self.lines: list[str] = []
        self.parts: list[Passage] = []
        for cell in notebook(name, stored, _read_with_places):
            if cell.kind == "markdown":
                found = markdown.parts(self.lines, self._add(cell.number, [cell.source]))
                self.parts += [_not_run(part) for part in found if part.kind != "reply"]
            elif cell.kind == "code":
                self._add_code(cell)
        self._line_ends = [match.end() for match in re.finditer("\n", stored)]

    def _add(self, cell: int, values: Sequence[Any]) -> range:
        """Lay some stored texts out as one, with an empty line after it, and return its lines."""
        start, first = len(self._letters), len(self.lines)
        for value in values:
            for literal in [value] if isinstance(value, _Literal) else value:
                self._starts.append(len(self._letters))
                self._literals.append((literal, cell))
                self._letters += literal
        text = "".join(self._letters[start:])
        ending = "\n" if text.endswith("\n") else "\n\n"
        self._letters += [""] * len(ending)
        self.lines += LINE.findall(text + ending)
        return range(first, len(self.lines) - 1)

    def _add_code(self, cell: StoredCell) -> None:
        span = self._add(cell.number, [cell.source])
        code = cell.code and cell.code._replace(expects=cell.error)
        self.parts.append(Passage("code" if code else "unrun", span, code=code))
        if code and any(cell.printed):
            self.parts.append(Passage("reply", self._add(cell.number, cell.printed)))
        stored: dict[Kind, list[dict[str, Any]]] = {"result": cell.shown, "display": cell.displayed}
        for kind, outputs in stored.items() if code else ():
            forms = {form for output in outputs for form in output}
            if forms - TEXTS or not all(output.get("text/plain") for output in outputs):
                self.parts.append(Passage("rich", span))
            elif outputs:  # HTML that is stored beside the text would stay stale
                spans = [self._add(cell.number, [output["text/plain"]]) for output in outputs]
                lines = range(spans[0].start, spans[-1].stop)
                self.parts.append(Passage(kind, lines, is_kept=len(forms) > 1 or len(outputs) > 1))

    def place(self, position: int) -> tuple[int, int]:
        """The line of the file, and the cell, that a character of the text comes from. Both count from 1."""
        literal, cell = self._literals[bisect_right(self._starts, position) - 1]
        return bisect_right(self._line_ends, literal.span[0]) + 1, cell

    def edited(self, edits: Sequence[Edit]) -> str:
        """The file, with some stretches of the text replaced. A string that stays keeps its bytes."""
        letters, is_escaped = [*self._letters], self._stored.isascii()
        for start, stop, new in reversed(edits):
            letters[start:stop] = [""] * (stop - start)
            letters[start] = new + letters[start]
        texts = ("".join(letters[start:stop]) for start, stop in pairwise([*self._starts, None]))
        in_the_file = [
            (*literal.span, json.dumps(text, ensure_ascii=is_escaped))
            for (literal, _), text in zip(self._literals, texts, strict=True)
            if text != literal
        ]
        return spliced(self._stored, sorted(in_the_file))


def _not_run(part: Passage) -> Passage:
    """Jupyter only shows the code in a Markdown cell."""
    if part.kind in ("code", "output", "unnamed", "listing", "unreadable"):
        return Passage("unrun", part.lines)
    return part
