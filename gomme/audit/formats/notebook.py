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
from .parts import LINE, PROSE, Edit, Kind, Passage, spliced

VALUES: tuple[Kind, ...] = ("shown", "displayed")
TEXTS = {
    "text/plain",
    "text/html",
    "text/markdown",
    "text/latex",
    "application/vnd.google.colaboratory.intrinsic+json",  # Colab stores it beside a string
}
LOST = re.compile(r"(,\s*\0)+|(\0,\s*)+\0?|\0")
"""Some items of a list that are to go, each marked by a NUL, with their commas."""


class _Literal(str):
    """A string of the JSON, which knows where it stands in the file."""

    span: tuple[int, int]
    is_a_line: bool
    """Whether it is one of a list, which holds a text line by line."""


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
                # Jupyter only shows the code in a Markdown cell.
                self.parts += [
                    it if it.kind in PROSE else Passage("unrun", it.lines)
                    for it in found
                    if it.kind != "reply"
                ]
            elif cell.kind == "code":
                self._add_code(cell)
        self._line_ends = [match.end() for match in re.finditer("\n", stored)]

    def _add(self, cell: int, values: Sequence[Any]) -> range:
        """Lay some stored texts out as one, with an empty line after it, and return its lines."""
        start, first = len(self._letters), len(self.lines)
        for value in values:
            for literal in [value] if isinstance(value, _Literal) else value:
                literal.is_a_line = literal is not value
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
        kinds = {"printed": cell.printed, "shown": cell.shown, "displayed": cell.displayed}
        has_output = cell.error or any(kinds.values())
        unstored = [kind for kind, outputs in kinds.items() if has_output and not any(outputs)]
        self.parts.append(Passage("code" if code else "unrun", span, code=code, unstored=unstored))
        if not code:
            return
        if any(cell.printed):
            self.parts.append(Passage("reply", self._add(cell.number, cell.printed)))
        for kind in VALUES:
            outputs = kinds[kind]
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
        letters = [*self._letters]
        for start, stop, new in reversed(edits):
            letters[start:stop] = [""] * (stop - start)
            letters[start] = new + letters[start]
        texts = ("".join(letters[start:stop]) for start, stop in pairwise([*self._starts, None]))
        in_the_file = [
            (*literal.span, self._in_place_of(literal, text))
            for (literal, _), text in zip(self._literals, texts, strict=True)
            if text != literal
        ]
        return LOST.sub("", spliced(self._stored, sorted(in_the_file)))

    def _in_place_of(self, literal: _Literal, text: str) -> str:
        """A text as JSON. In a list each line is a string of its own, indented as the old one was."""
        before = self._stored[max(0, literal.span[0] - 80) : literal.span[0]]
        lines = LINE.findall(text) if literal.is_a_line else [text]
        strings = [json.dumps(line, ensure_ascii=self._stored.isascii()) for line in lines]
        return f",{before.removeprefix(before.rstrip())}".join(strings) or "\0"
