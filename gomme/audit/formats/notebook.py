"""A Jupyter notebook. Its sources and stored outputs are laid out as one text, and can be written back."""

import json
import json.decoder
import json.scanner
import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import Any, NamedTuple

from gomme.runner.sources import StoredCell, notebook

from . import markdown
from .parts import LINE, Edit, Kind, Passage, spliced

LITERAL = re.compile(r'"(?:[^"\\]|\\.)*"')
TEXTS = {"text/plain", "text/html", "text/markdown", "text/latex"}


class _Text(str):
    span: tuple[int, int]


class _Texts(list[Any]):
    span: tuple[int, int]


def _read_with_places(stored: str) -> Any:
    """Reads JSON so that each string and list knows where it stands in the file."""

    def placed(value: Any, start: int, end: int) -> tuple[Any, int]:
        value.span = (start - 1, end)
        return value, end

    def string(source: str, start: int, strict: bool) -> tuple[Any, int]:
        value, end = json.decoder.scanstring(source, start, strict)  # type: ignore[attr-defined]
        return placed(_Text(value), start, end)

    def array(position: tuple[str, int], scan: Any) -> tuple[Any, int]:
        value, end = json.decoder.JSONArray(position, scan)  # type: ignore[attr-defined]
        return placed(_Texts(value), position[1], end)

    decoder: Any = json.JSONDecoder()
    decoder.parse_string, decoder.parse_array = string, array
    decoder.scan_once = json.scanner.py_make_scanner(decoder)  # type: ignore[attr-defined]
    return decoder.decode(stored.replace("\ufeff", " ", stored.startswith("\ufeff")))


class _Field(NamedTuple):
    """A cell's source, or one of its outputs. Printed text may be stored in several values."""

    cell: int
    start: int
    """Where it begins in the notebook's text."""
    first_line: int
    values: Sequence[_Text | _Texts]


class Notebook:
    def __init__(self, name: str, stored: str) -> None:
        self._stored = stored
        self._fields: list[_Field] = []
        self._length = 0
        self.lines: list[str] = []
        self.parts: list[Passage] = []
        for cell in notebook(name, stored, _read_with_places):
            if cell.kind == "markdown":
                found = markdown.parts(self.lines, self._add(cell.number, [cell.source]))
                self.parts += [_not_run(part) for part in found if part.kind != "reply"]
            elif cell.kind == "code":
                self._add_code(cell)
        self._line_ends = [match.end() for match in re.finditer("\n", stored)]

    def _add(self, cell: int, values: Sequence[_Text | _Texts], is_apart: bool = False) -> range:
        """Lay a field out, with an empty line after it, and return its lines."""
        text = ("\n" if is_apart else "").join("".join(value) for value in values)
        self._fields.append(_Field(cell, self._length, len(self.lines), values))
        lines = LINE.findall(text if text.endswith("\n") or not text else text + "\n")
        span = range(len(self.lines), len(self.lines) + len(lines))
        self.lines += [*lines, "\n"]
        self._length += sum(map(len, lines)) + 1
        return span

    def _add_code(self, cell: StoredCell) -> None:
        span = self._add(cell.number, [cell.source])
        code = cell.code and cell.code._replace(expects=cell.error)
        self.parts.append(Passage("code" if code else "unrun", span, code=code))
        if code and cell.printed:
            self.parts.append(Passage("reply", self._add(cell.number, cell.printed)))
        stored: dict[Kind, list[dict[str, Any]]] = {"result": cell.shown, "display": cell.displayed}
        for kind, outputs in stored.items() if code else ():
            forms = {form for output in outputs for form in output}
            if forms - TEXTS or any("text/plain" not in output for output in outputs):
                self.parts.append(Passage("rich", span))
            elif outputs:  # HTML that is stored beside the text would stay stale
                lines = self._add(
                    cell.number, [output["text/plain"] for output in outputs], kind == "display"
                )
                self.parts.append(Passage(kind, lines, is_kept=len(forms) > 1 or len(outputs) > 1))

    def place(self, line: int) -> tuple[int, int]:
        """The line of the file, and the cell, that one of the text's lines comes from. Both count from 1."""
        field = self._fields[bisect_right(self._fields, line, key=lambda it: it.first_line) - 1]
        value = field.values[0]
        if isinstance(value, _Texts) and value:
            value = value[min(line - field.first_line, len(value) - 1)]
        return bisect_right(self._line_ends, value.span[0]) + 1, field.cell

    def edited(self, edits: Sequence[Edit]) -> str:
        """The file, with some stretches of the text replaced. The edits are in order."""
        starts, stops = ([edit[side] for edit in edits] for side in (0, 1))
        in_the_file = []
        for field in self._fields:
            begin = field.start
            for value in field.values:
                old = "".join(value)
                end = begin + len(old)
                reach = end + (value is field.values[-1])  # the last value takes what is added at the end
                reaching = edits[bisect_left(stops, begin) : bisect_left(starts, reach)]
                own = [(max(a - begin, 0), b - begin, new * (a >= begin)) for a, b, new in reaching]
                if (text := spliced(old, own)) != old:
                    in_the_file.append((*value.span, self._stored_like(text, value)))
                begin = end
        return spliced(self._stored, sorted(in_the_file))

    def _stored_like(self, text: str, value: _Text | _Texts) -> str:
        """A text as JSON, laid out as the value that it replaces. A line that stays keeps its bytes."""
        old = self._stored[slice(*value.span)]
        is_escaped = self._stored.isascii()
        if isinstance(value, _Text):
            return json.dumps(text, ensure_ascii=is_escaped)
        kept = {json.loads(literal): literal for literal in LITERAL.findall(old)}
        literals = [kept.get(it) or json.dumps(it, ensure_ascii=is_escaped) for it in LINE.findall(text)]
        opening, *between, closing = LITERAL.split(old) if value else ("[", "]")
        separator = between[0] if between else "," + opening[1:]
        return opening + separator.join(literals) + closing


def _not_run(part: Passage) -> Passage:
    """Jupyter only shows the code in a Markdown cell."""
    if part.kind in ("code", "output", "unnamed", "listing", "unreadable"):
        return Passage("unrun", part.lines)
    return part
