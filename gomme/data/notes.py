"""Notes that more than one kind of table may get, on what was read but may not be what was meant."""

import re
from collections.abc import Container, Iterable

from gomme.messages import Message, at_line, joined

from .files import File, refuse

TOTAL = re.compile(r"(?:grand |sub|genel |ara )?(?:totals?|toplam)(?: ?:)?(?: \(?\d.*)?", re.IGNORECASE)


def listed(what: Message, names: Iterable[str], remedy: str = "") -> list[str]:
    """Gives a note that names the first few of some things, or no note if there are none."""
    names = list(dict.fromkeys(names))
    shown = ", ".join(names[:8]) + (", ..." if names[8:] else ".")
    note = Message("{what} ({n}): {shown}", what=what, n=len(names), shown=shown)
    return [joined(" ", [note, remedy])] if names else []


def kept_marks(file: File, ids: Iterable[str]) -> list[str]:
    """Gives a note that names the ids in quotation marks, since another file may spell them without."""
    what = Message(
        "Ids in {file} whose quotation marks are read as part of them, and must be in the other files too",
        file=file,
    )
    return listed(what, (name for name in ids if name[0] == name[-1] == '"'))


def closing_total(file: File, line: int, last_row: Iterable[object], earlier: Container[str]) -> list[str]:
    """Refuses a spreadsheet's last row of totals. It is never dropped, for Total may be a real id.

    It is a real id if it is among the `earlier` ones. A row with other words is kept, with a note.
    """
    label, *others = [cell.strip() for cell in last_row if isinstance(cell, str) and cell.strip()] or [""]
    if not TOTAL.fullmatch(label) or label in earlier:
        return []
    looks = Message("{label!r} looks like a spreadsheet's row of totals", label=label)
    if not any(map(str.isalpha, "".join(others))):
        said = Message("{looks}. Remove it, or if it is data, move it above another row.", looks=looks)
        raise refuse(file, line, said)
    where = at_line(file, line)
    return [
        Message(
            "{where}: {looks}, but is read as data. If it is a total, remove it.", where=where, looks=looks
        )
    ]
