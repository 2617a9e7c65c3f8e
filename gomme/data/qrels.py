"""Judgements, in TREC form (query, round, document, grade) or BEIR form (query, document, grade).

A header says which column is which. Without one, the number of columns does.
"""

import csv
import re
from typing import NamedTuple

from gomme.errors import GommeError

from .files import PREAMBLE, File, check_size, refuse, text_of

GRADE = re.compile(r"[-+]?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?")
HEADINGS = [
    re.compile(rf"#? ?(?:{names})(?:[-_ ]?(?:id|no))?", re.IGNORECASE)
    for names in (
        "q|query|topic|question",
        "d|p|doc|document|corpus|passage",
        r"score|grade|label|rel|relevan\w+|judge?ment",
    )
]
BLANK = " \t\n\r\v\f"
"""All that parts columns for trec_eval. Any other character may be in an id."""
BLANKS = re.compile(f"[{BLANK}]+")
SEPARATORS = ("\t", ";", ",", "|", None)
REMEDY = "Write: query 0 document grade (TREC), or query, document and grade between tabs (BEIR)."
Lines = list[tuple[int, str]]


def _split(line: str, separator: str | None) -> list[str]:
    if separator is None:
        return BLANKS.split(line)
    if line.startswith('"') or f'{separator}"' in line:
        return [cell.strip() for cell in next(csv.reader([line], delimiter=separator))]
    return [cell.strip(BLANK) for cell in line.rstrip(separator).split(separator)]


class _Form(NamedTuple):
    separator: str | None
    width: int
    places: tuple[int, ...]
    """Those of the query, the document and the grade."""

    def read(self, line: str) -> list[str] | None:
        for separator in (self.separator, None):
            if max(self.places) < len(cells := _split(line, separator)) <= self.width:
                found = [cells[place] for place in self.places]
                if all(found) and GRADE.fullmatch(found[2]):
                    return found
        return None


def read_qrels(file: File, encoding: str, notes: list[str] | None = None) -> dict[str, dict[str, float]]:
    """Each judged query's documents, with their grades."""
    check_size(file, 1, "Keep the judgements of fewer queries.")
    with text_of(file, encoding, gib=1) as stream:
        numbered = ((number, line.strip(BLANK)) for number, line in enumerate(stream, 1))
        lines = [
            (number, line) for number, line in numbered if line.strip(",;|\t ") and not line.startswith("# ")
        ]
    named = _by_header(lines)
    form, lines = named or _by_columns([(number, line) for number, line in lines if line[0] != "#"])

    grades: dict[str, dict[str, float]] = {}
    for number, line in lines:
        if not (found := form.read(line)):
            raise refuse(file, number, f"{line[:60]!r} is no judgement. {REMEDY}")
        query, document, grade = found[0], found[1], float(found[2])
        if grades.setdefault(query, {}).setdefault(document, grade) != grade:
            earlier = next(n for n, text in lines if (form.read(text) or [])[:2] == found[:2])
            raise refuse(
                file, number, f"{query} and {document} have another grade on line {earlier}. Keep one."
            )
    if not grades:
        raise GommeError(f"{file}, line 1: found no judgement. {REMEDY}")
    if not named and notes is not None:
        notes += _doubts(file, form, lines, grades)
    return grades


def _doubts(file: File, form: _Form, lines: Lines, grades: dict[str, dict[str, float]]) -> list[str]:
    """Signs that a file without a header has its columns in some other order."""
    number, line = lines[0]
    read_as = (
        f"{file}, line {number} is read as the query, document and grade {', '.join(form.read(line) or ())}"
    )
    remedy = "If that is wrong, add a header such as: query document grade."
    rows = (cells for _, it in lines[:1000] for cells in (_split(it, form.separator), BLANKS.split(it)))
    if form.width == 4 and not all(
        re.fullmatch(r"Q?\d(\.\d)?", cells[1]) for cells in rows if len(cells) == 4
    ):
        return [f"{read_as}, and its second column is passed over. {remedy}"]
    if (highest := max(max(each.values()) for each in grades.values())) > 10:
        return [f"{read_as}, and grades go up to {highest:g}, as ranks or ids would. {remedy}"]
    if form.width == 3 and set[str]().union(*grades.values()) <= {"0", "Q0"} and len(lines) > 1:
        return [f"{read_as}, and every document is {(form.read(line) or '..')[1]}. {remedy}"]
    return []


def _by_header(lines: Lines) -> tuple[_Form, Lines] | None:
    for start, (_, header) in enumerate(lines[:PREAMBLE]):
        for separator in SEPARATORS:
            cells = _split(header, separator)
            places = [
                [place for place, cell in enumerate(cells) if name.fullmatch(cell)] for name in HEADINGS
            ]
            if all(places):
                body = [(number, line) for number, line in lines[start:] if line != header and line[0] != "#"]
                return _Form(separator, len(cells), tuple(each[0] for each in places)), body
    return None


def _by_columns(lines: Lines) -> tuple[_Form, Lines]:
    """The form that fits most of the first lines. Before them may come a title, but no broken judgement."""
    forms = [_Form(each, width, (0, width - 2, width - 1)) for each in SEPARATORS for width in (3, 4)]
    fitting = [[bool(form.read(line)) for _, line in lines[: 2 * PREAMBLE + 1]] for form in forms]
    best = max(fitting, key=lambda fits: (sum(fits), fits))
    form = forms[fitting.index(best)]
    for start, ((_, line), fits) in enumerate(zip(lines, best, strict=False)):
        cells = re.split(r"[\s,;|]+", line)
        if fits or cells[1:2] in (["0"], ["Q0"]) or (len(cells) > 1 and re.search(r"\d", cells[0])):
            return form, lines[start:]
    return form, []
