"""A corpus, or a set of queries: ids, and whichever of texts, concepts and classes the file has."""

from dataclasses import dataclass
from itertools import islice

from gomme.errors import GommeError

from .files import PREAMBLE, File, check_size, refuse, text_of
from .records import records


@dataclass(frozen=True)
class Table:
    file: File
    ids: list[str]
    lines: list[int]
    texts: list[str] | None
    concepts: list[str] | None
    classes: list[str] | None

    def subset(self, rows: list[int]) -> "Table":
        columns = (self.texts, self.concepts, self.classes)
        texts, concepts, classes = (column and [column[row] for row in rows] for column in columns)
        ids, lines = [self.ids[row] for row in rows], [self.lines[row] for row in rows]
        return Table(self.file, ids, lines, texts, concepts, classes)


def read_table(file: File, encoding: str, limit: int, remedy: str) -> Table:
    """Ids are text, and lose only the spaces around them. A title goes before its text, as in GM9."""
    check_size(file, 2, remedy)
    with text_of(file, encoding) as stream:
        lines = stream.readlines()
    too_many = GommeError(f"{file} is over the limit of {limit:,} rows. {remedy}")
    if len(lines) > limit + PREAMBLE and _surely_more_rows(lines, limit + PREAMBLE):
        raise too_many

    seen: dict[str, int] = {}
    texts, concepts, classes, has_text = [], [], [], False
    for line, record in islice(records(file, lines), limit + 1):
        if not (name := (record.get("id") or record.get("_id", "")).strip()):
            raise refuse(file, line, "it has no id. Give it one, or remove it.")
        if seen.setdefault(name, line) != line:
            raise refuse(file, line, f"the id {name} is on line {seen[name]} too. Give each row its own.")
        title, text = record.get("title"), record.get("text", "")
        has_text = has_text or "text" in record
        texts.append(f"{title} {text}" if title else text)
        concepts.append(record.get("concept", "").strip())
        classes.append(record.get("class", "").strip())
    if len(seen) > limit:
        raise too_many
    if not seen:
        raise GommeError(f"{file} has no rows. Give it one for each document or query.")
    columns = (each if any(each) else None for each in (texts if has_text else [], concepts, classes))
    return Table(file, [*seen], [*seen.values()], *columns)


def _surely_more_rows(lines: list[str], limit: int) -> bool:
    """Without parsing: unless a quoted cell could span lines, each line with anything on it is a row."""
    one_line_rows = lines[0].startswith("{") or not any('"' in line for line in lines)
    return one_line_rows and sum(bool(line.strip(",;|\t \n")) for line in lines) > limit
