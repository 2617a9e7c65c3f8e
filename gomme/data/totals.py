"""The row of totals with which a spreadsheet may end. It is never dropped, for Total may be a real id."""

import re
from collections.abc import Sequence

from .files import File, refuse

TOTAL = re.compile(r"(?:grand |sub|genel |ara )?(?:totals?|toplam)(?: ?:)?(?: \(?\d.*)?", re.IGNORECASE)


def is_total(cell: str) -> bool:
    return bool(TOTAL.fullmatch(cell.strip()))


def closing_total(file: File, line: int, label: str, cells: Sequence[str]) -> list[str]:
    """For a last row labelled as a total: a note if another of its cells has a word, or else a refusal."""
    looks = f"{label!r} looks like a spreadsheet's row of totals"
    if any(letter.isalpha() for cell in cells if cell.strip() != label for letter in cell):
        return [f"{file}, line {line}: {looks}, but is read as data. If it is a total, remove it."]
    raise refuse(file, line, f"{looks}. Remove it, or if it is data, move it above another row.")
