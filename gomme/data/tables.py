"""A corpus, or a set of queries: ids, and whichever of texts, concepts and classes the file has."""

from dataclasses import dataclass
from typing import Any

from gomme.errors import GommeError
from gomme.messages import Message

from .files import File, refuse
from .kinds import TEXTS
from .notes import closing_total, listed
from .reader import read_columns


@dataclass(frozen=True)
class Table:
    """The documents or the queries of one file. A column that is absent or unfilled is an empty list."""

    file: File
    notes: list[str]
    ids: list[str]
    lines: list[int]
    texts: list[str]
    concepts: list[str]
    classes: list[str]

    def subset(self, rows: list[int]) -> "Table":
        columns: tuple[list[Any], ...] = (self.ids, self.lines, self.texts, self.concepts, self.classes)
        return Table(self.file, self.notes, *(column and [column[row] for row in rows] for column in columns))


def read_table(file: File, encoding: str, limit: int, remedy: str) -> Table:
    """Ids are text, and lose only the spaces around them. A title goes before its text."""
    columns = read_columns(file, encoding, TEXTS, remedy)
    lines, ids = columns.lines, [*map(str.strip, columns.cells["id"])]
    if len(lines) > limit:
        raise GommeError(
            Message("{file} is over the limit of {n:,} rows. {remedy}", file=file, n=limit, remedy=remedy)
        )
    notes = closing_total(file, lines[-1], columns.last_row, ())
    if "" in ids:
        raise refuse(file, lines[ids.index("")], Message("it has no id. Give it one, or remove it."))
    if len(set(ids)) < len(ids):
        seen: dict[str, int] = {}
        for name, line in zip(ids, lines, strict=True):
            if (earlier := seen.setdefault(name, line)) != line:
                said = Message("the id {id} is on line {n} too. Give each row its own.", id=name, n=earlier)
                raise refuse(file, line, said)

    texts, titles, concepts, classes = (
        column if any(column := columns.cells[name]) else [] for name in ("text", "title", "concept", "class")
    )
    if texts or columns.unread:
        stray = Message(
            "Words under {names} are searched only if you call that column text.",
            names=" or ".join(sorted(columns.unread)),
        )
        empty = (name for name, text in zip(ids, columns.cells["text"], strict=True) if not text.strip())
        notes += listed(
            Message("Rows of {file} without text", file=file), empty, stray if columns.unread else ""
        )
    if texts and titles:
        texts = [f"{title} {text}" if title else text for title, text in zip(titles, texts, strict=True)]
    return Table(file, notes, ids, lines, texts, [*map(str.strip, concepts)], [*map(str.strip, classes)])
