"""Judgements, in TREC form (query, round, document, grade) or BEIR form (query, document, grade).

A header says which column is which. Without one, the number of columns does.
"""

import re
from itertools import chain
from typing import NamedTuple

from gomme.errors import GommeError

from .files import PREAMBLE, File, check_size, refuse, text_of
from .quoting import BLANK, BLANKS, kept_marks, quotes_throughout, split
from .totals import closing_total, is_total

GRADE = re.compile(r"[-+]?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?")
HEADINGS = [
    re.compile(rf"#? ?(?:{names})(?:[-_ ]?(?:id|no))?", re.IGNORECASE)
    for names in (
        "q|query|topic|question",
        "d|p|doc|document|corpus|passage",
        r"score|grade|label|rel|relevan\w+|judge?ment",
    )
]
SEPARATORS = ("\t", ";", ",", "|", " ")
PADDED = re.compile(r"\S*([;,|]) \S*\1 ")
"""A line such as `q1, d1, 1`, whose spaces only follow its separators."""
REMEDY = "Write: query 0 document grade (TREC), or query, document and grade between tabs (BEIR)."
Lines = list[tuple[int, str]]


def _split(line: str, separator: str, quoted: bool = True) -> list[str]:
    if separator == " " and (padded := PADDED.match(line)):
        separator = padded[1]
    if separator == " " and '"' not in line:
        return BLANKS.split(line)
    return split(line.rstrip(separator), separator, quoted)


class _Form(NamedTuple):
    separator: str
    width: int
    places: tuple[int, ...]
    """Those of the query, the document and the grade."""
    quoted: bool = True
    """Whether the file quotes throughout, so that no quotation marks are an id's own."""

    def read(self, line: str) -> list[str] | None:
        for separator in (self.separator, " ") if self.separator in line else (" ",):
            if max(self.places) < len(cells := _split(line, separator, self.quoted)) <= self.width:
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
    if not named:
        form = form._replace(quoted=quotes_throughout("", (line for _, line in lines)))
    total = _total(file, form, lines)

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
    if notes is not None:
        notes += [] if named else _doubts(file, form, lines, grades)
        notes += total + _fractions(file, form, lines, grades)
        notes += kept_marks(file, [*grades, *chain.from_iterable(grades.values())])
    return grades


def _total(file: File, form: _Form, lines: Lines) -> list[str]:
    """A query called Total is a real one if it has other judgements."""
    for number, line in lines[-1:]:
        separator = form.separator if form.separator in line else " "
        cells = [cell for cell in _split(line, separator) if cell]
        if cells and is_total(cells[0]):
            earlier = (form.read(text) or () for _, text in lines[:-1])
            if not any(cells[0] in judgement for judgement in earlier):
                return closing_total(file, number, cells[0], cells)
    return []


def _fractions(file: File, form: _Form, lines: Lines, grades: dict[str, dict[str, float]]) -> list[str]:
    """Names the first grade that is not whole, for trec_eval reads only what comes before its point."""
    if all(grade.is_integer() for each in grades.values() for grade in each.values()):
        return []
    written = ((number, found[2]) for number, line in lines if (found := form.read(line)))
    number, grade = next(each for each in written if not float(each[1]).is_integer())
    return [
        f"{file}, line {number} has the grade {grade}. Fractions count here, but trec_eval cuts grades to "
        "whole numbers, so its nDCG may differ. For the same figures, give whole grades."
    ]


def _doubts(file: File, form: _Form, lines: Lines, grades: dict[str, dict[str, float]]) -> list[str]:
    """Signs that a file without a header has its columns in some other order."""
    number, line = lines[0]
    read_as = (
        f"{file}, line {number} is read as the query, document and grade {', '.join(form.read(line) or ())}"
    )
    remedy = "If that is wrong, add a header such as: query document grade."
    rows = (cells for _, it in lines[:1000] for cells in (_split(it, form.separator), _split(it, " ")))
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
                quoted = quotes_throughout(header, (line for _, line in body))
                return _Form(separator, len(cells), tuple(each[0] for each in places), quoted), body
    return None


def _by_columns(lines: Lines) -> tuple[_Form, Lines]:
    """The form that fits most of the first lines. Before them may come a title, but no broken judgement."""
    forms = [_Form(each, width, (0, width - 2, width - 1)) for each in SEPARATORS for width in (3, 4)]
    fitting = [[bool(form.read(line)) for _, line in lines[: 2 * PREAMBLE + 1]] for form in forms]
    best = max(fitting, key=lambda fits: (sum(fits), fits))
    form = forms[fitting.index(best)]
    for start, ((_, line), fits) in enumerate(zip(lines, best, strict=False)):
        cells = re.split(r"[\s,;|]+", line.replace('"', ""))
        if fits or cells[1:2] in (["0"], ["Q0"]) or (len(cells) > 1 and re.search(r"\d", cells[0])):
            return form, lines[start:]
    return form, []
