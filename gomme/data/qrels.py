"""Judgements, in TREC form (query, round, document, grade) or BEIR form (query, document, grade)."""

import csv
import re
from collections.abc import Callable

from gomme.errors import GommeError

from .files import PREAMBLE, File, check_size, refuse, text_of

GRADE = re.compile(r"[-+]?\d+(?:\.\d+)?")
HEADING = re.compile(r"query|qid|topic|doc|corpus|score|rel|grade", re.IGNORECASE)
FORM = "Write: query 0 document grade (TREC), or query, document and grade between tabs (BEIR)."
Splitter = Callable[[str], list[str]]


def _at(separator: str) -> Splitter:
    def split(line: str) -> list[str]:
        quoted = line.startswith('"') or f'{separator}"' in line
        cells = (
            next(csv.reader([line], delimiter=separator))
            if quoted
            else line.rstrip(separator).split(separator)
        )
        return [cell.strip() for cell in cells]

    return split


SPLITTERS: list[Splitter] = [_at("\t"), _at(";"), _at(","), _at("|"), str.split]


def read_qrels(file: File, encoding: str) -> dict[str, dict[str, float]]:
    """Each judged query's documents, with their grades."""
    check_size(file, 1, "Keep the judgements of fewer queries.")
    with text_of(file, encoding) as stream:
        numbered = ((number, line.strip()) for number, line in enumerate(stream, 1))
        lines = [
            (number, line) for number, line in numbered if line.strip(",;|\t ") and not line.startswith("# ")
        ]
    split, width = _form(file, lines)

    grades: dict[str, dict[str, float]] = {}
    for number, line in lines:
        cells = split(line)
        if not _fits(cells, width) and not _fits(cells := line.split(), width):
            if _is_heading(split(line), width, first=not grades and number <= PREAMBLE):
                continue
            raise refuse(file, number, f"{line[:60]!r} is no judgement. {FORM}")
        query, document, grade = cells[0], cells[-2], float(cells[-1])
        if grades.setdefault(query, {}).setdefault(document, grade) != grade:
            earlier = next(n for n, text in lines if {query, document} <= {*split(text), *text.split()})
            raise refuse(
                file, number, f"{query} and {document} have another grade on line {earlier}. Keep one."
            )
    return grades


def _fits(cells: list[str], width: int) -> bool:
    return len(cells) == width and all(cells) and GRADE.fullmatch(cells[-1]) is not None


def _form(file: File, lines: list[tuple[int, str]]) -> tuple[Splitter, int]:
    """The separator and number of columns that fit most of the first lines; at a draw, the last line's."""
    sample = [line for _, line in lines[: 2 * PREAMBLE + 1]]
    forms = [(split, width) for split in SPLITTERS for width in (3, 4)]
    fitting = [[_fits(split(line), width) for line in reversed(sample)] for split, width in forms]
    if not any(best := max(fitting, key=lambda fits: (sum(fits), fits))):
        raise GommeError(f"{file}, line {lines[0][0] if lines else 1}: found no judgement. {FORM}")
    return forms[fitting.index(best)]


def _is_heading(cells: list[str], width: int, first: bool) -> bool:
    """A header names its columns. A title comes before the judgements, and is not a broken one."""
    header = sum(bool(HEADING.search(cell)) for cell in cells) >= 2 and not re.search(r"\d", "".join(cells))
    broken = (len(cells) > 2 and cells[1] in ("0", "Q0")) or (
        width == 3 and 1 < len(cells) <= 3 and re.search(r"\d", cells[0])
    )
    return header or (first and not broken)
