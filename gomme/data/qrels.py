"""Judgements: a grade for each pair of a query and a document."""

import math
import re
from itertools import chain

from gomme.messages import Message, at_line

from .files import File, refuse
from .kinds import JUDGEMENTS
from .layout import BLANK, NUMBER
from .notes import closing_total, kept_marks
from .reader import Columns, read_columns

Grades = dict[str, dict[str, float]]
"""Each judged query's documents, with their grades."""


def read_qrels(file: File, encoding: str) -> tuple[Grades, list[str]]:
    """Gives the grades, and notes on the file."""
    columns = read_columns(file, encoding, JUDGEMENTS, Message("Keep the judgements of fewer queries."))
    lines = columns.lines
    queries, documents, numbers = (
        [cell.strip(BLANK) for cell in columns.cells[field]] for field in ("query", "document", "grade")
    )
    notes = closing_total(file, lines[-1], columns.last_row, queries[:-1])
    grades: Grades = {}
    fractions: list[str] = []
    for line, query, document, written in zip(lines, queries, documents, numbers, strict=True):
        if not (query and document and NUMBER.fullmatch(written) and math.isfinite(float(written))):
            said = Message(
                "this is no judgement, which needs two ids and a number. {remedy}", remedy=JUDGEMENTS.remedy
            )
            raise refuse(file, line, said)
        grade = float(written)
        if grades.setdefault(query, {}).setdefault(document, grade) != grade:
            said = Message(
                "{query} and {document} have another grade on line {n}. Keep one.",
                query=query,
                document=document,
                n=lines[[*zip(queries, documents, strict=True)].index((query, document))],
            )
            raise refuse(file, line, said)
        if grade % 1 and not fractions:
            fractions.append(
                Message(
                    "{where} has the grade {grade}. Fractions count here, but trec_eval cuts grades to whole"
                    " numbers, so its nDCG may differ. For the same figures, give whole grades.",
                    where=at_line(file, line),
                    grade=written,
                )
            )
    if not columns.layout.has_header:
        notes += _out_of_place(columns)
    return grades, notes + fractions + kept_marks(file, chain(grades, documents))


def _out_of_place(columns: Columns) -> list[str]:
    """Gives a note if a file without a header shows signs of having its columns in some other order."""
    cells = columns.cells
    if not all(re.fullmatch(r"(Q?\d(\.\d)?)?", each.strip()) for each in set(cells["round"])):
        sign = Message("its second column is passed over")
    elif (highest := max(map(float, cells["grade"]))) > 10:
        sign = Message("its grades go up to {n:g}, as ranks or ids would", n=highest)
    else:
        return []
    return [
        Message(
            "{file} has no header, and {sign}. If the columns are not {names}, add a header that names them.",
            file=columns.layout.file,
            names=", ".join(columns.layout.names),
            sign=sign,
        )
    ]
