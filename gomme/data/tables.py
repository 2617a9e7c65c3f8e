"""A corpus, or a set of queries: ids, and whichever of texts, concepts and classes the file has."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from gomme.errors import GommeError

from .files import PREAMBLE, File, check_size, listed, refuse, text_of
from .records import FIELDS, IDS, TEXTS, records
from .totals import closing_total, is_total


@dataclass(frozen=True)
class Table:
    file: File
    ids: list[str]
    lines: Sequence[int]
    texts: list[str] | None
    concepts: list[str] | None
    classes: list[str] | None
    notes: list[str] = field(default_factory=list)

    def subset(self, rows: list[int]) -> "Table":
        columns = (self.texts, self.concepts, self.classes)
        texts, concepts, classes = (column and [column[row] for row in rows] for column in columns)
        ids, lines = [self.ids[row] for row in rows], [self.lines[row] for row in rows]
        return Table(self.file, ids, lines, texts, concepts, classes, self.notes)


def read_table(file: File, encoding: str, limit: int, remedy: str) -> Table:
    """Ids are text, and lose only the spaces around them. A title goes before its text, as in GM9."""
    check_size(file, 2, remedy)
    with text_of(file, encoding, gib=2) as stream:
        raw = stream.readlines()
    too_many = GommeError(f"{file} is over the limit of {limit:,} rows. {remedy}")
    if len(raw) > limit + PREAMBLE and _surely_more_rows(raw, limit + PREAMBLE):
        raise too_many
    lines, columns = records(file, raw)
    if len(lines) > limit:
        raise too_many
    if not lines:
        raise GommeError(f"{file} has no rows. Give it one for each document or query.")

    ids = [*map(str.strip, _first_of(columns, IDS) or [""])]
    notes = _total(file, lines[-1], ids, columns)
    if not all(ids):
        raise refuse(file, lines[ids.index("")], "it has no id. Give it one, or remove it.")
    if len(set(ids)) < len(ids):
        seen: dict[str, int] = {}
        name, line = next(row for row in zip(ids, lines, strict=True) if seen.setdefault(*row) != row[1])
        raise refuse(file, line, f"the id {name} is on line {seen[name]} too. Give each row its own.")
    texts = _first_of(columns, TEXTS if "text" not in columns or "contents" in columns else TEXTS[:1])
    notes += _stray_texts(file, ids, texts, columns)
    if texts and "title" in columns:
        texts = [
            f"{title} {text}" if title else text for title, text in zip(columns["title"], texts, strict=True)
        ]
    concepts, classes = ([*map(str.strip, columns.get(name, ()))] for name in ("concept", "class"))
    filled = [column if any(column) else None for column in (texts, concepts, classes)]
    return Table(file, ids, lines, filled[0], filled[1], filled[2], notes)


def _total(file: File, line: int, ids: list[str], columns: dict[str, list[str]]) -> list[str]:
    """Looks for a total's label in the last row's id and in its first filled cell."""
    filled = [column for column in columns.values() if column[-1].strip()]
    for column in (ids, *filled[:1]):
        if is_total(column[-1]) and column.count(column[-1]) == 1:
            return closing_total(file, line, column[-1].strip(), [each[-1] for each in filled])
    return []


def _first_of(columns: dict[str, list[str]], names: Sequence[str]) -> list[str]:
    """Each row's value under the first of the names for which it has one."""
    first, *others = [columns[name] for name in names if name in columns] or [[]]
    return [next(filter(None, row), "") for row in zip(first, *others, strict=True)] if others else first


def _stray_texts(file: File, ids: list[str], texts: list[str], columns: dict[str, list[str]]) -> list[str]:
    """Names the rows that have no text, but have several words under a key that we do not know."""
    notes = []
    for key in sorted(columns.keys() - FIELDS) if not (texts and all(texts)) else ():
        rows = (
            row for row, cell in enumerate(columns[key]) if " " in cell.strip() and not (texts and texts[row])
        )
        what = f"Rows of {file} whose words are under {key}, which is not searched unless you rename it text"
        notes += listed(what, (ids[row] for row in rows))
    return notes


def _surely_more_rows(lines: list[str], limit: int) -> bool:
    """Without parsing: unless a quoted cell could span lines, each line with anything on it is a row."""
    one_line_rows = lines[0].startswith("{") or not any('"' in line for line in lines)
    return one_line_rows and sum(bool(line.strip(",;|\t \n")) for line in lines) > limit
