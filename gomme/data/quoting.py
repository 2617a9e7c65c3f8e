"""Quotation marks, read alike in tables, judgements and runs.

Between commas, semicolons or bars they are CSV's. Between tabs or spaces an id may own them, as "Heroes"
does. There they are CSV's only where that shows: the file quotes throughout, or the cell needed quoting.
"""

import csv
import re
from collections.abc import Iterable, Sequence

from .files import File, listed

BLANK = " \t\n\r\v\f"
"""All that parts columns for trec_eval. Any other character may be in an id."""
BLANKS = re.compile(f"[{BLANK}]+")
QUOTED = re.compile(r'"(?:[^"]|"")*"')
OWN_MARKS = re.compile(r'"[^"]+"')


def unquoted(cell: str) -> str:
    return cell[1:-1].replace('""', '"') if QUOTED.fullmatch(cell) else cell


def split(line: str, separator: str, quoted: bool) -> list[str]:
    """The cells of a line. A space as the separator stands for any white space.

    `quoted` says that the file quotes throughout.
    """
    if separator == " ":
        line = BLANKS.sub(" ", line).strip(" ")
    written = [cell.strip(BLANK) for cell in line.split(separator)]
    if '"' not in line:
        return written
    try:
        reader = csv.reader([line], delimiter=separator, strict=True, skipinitialspace=True)
        cells = [cell.strip(BLANK) for cell in next(reader)]
    except csv.Error:  # as with "Heroes"_(song), whose marks are text
        cells = [*map(unquoted, written)]
    if quoted or separator not in " \t" or len(cells) != len(written):
        return cells
    return [raw if OWN_MARKS.fullmatch(raw) else cell for raw, cell in zip(written, cells, strict=True)]


def quotes_throughout(header: str, rows: Iterable[str]) -> bool:
    """Whether the header has only quoted cells, or else every row has at least two."""
    cell = re.compile(rf"(?<!\S){QUOTED.pattern}(?!\S)")
    if header.strip() and not cell.sub("", header).strip():
        return True
    return all(len(cell.findall(row)) > 1 for row in rows if row.strip())


def opens_a_cell(text: str, separator: str) -> bool:
    """Whether a quotation mark begins some cell. Text without any is passed at the cost of one scan."""
    return '"' in text and (text[0] == '"' or any(f'{before}"' in text for before in BLANK + separator))


def kept_marks(file: File, ids: Sequence[str]) -> list[str]:
    """A note that names the ids in quotation marks, since another file may spell them without."""
    if '"' not in "".join(ids):
        return []
    what = f"Ids in {file} whose quotation marks are read as part of them, and must be in the other files too"
    return listed(what, filter(OWN_MARKS.fullmatch, ids))
