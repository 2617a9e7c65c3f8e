"""Mistakes in what is printed."""

from itertools import combinations

from gomme.lesson.calls import SEARCHES, Call
from gomme.lesson.printed import readings
from gomme.lesson.subjects.reference import REFERENCE
from gomme.lesson.subjects.subject import Subject

from ..probes import SETTINGS
from .suspect import SMALLER, Experiment, Suspect, ask, close

COLUMNS = ("precision", "recall", "concept hit", "class hit")
LAST_DIGIT = 0.6e-4
"""The table has four decimals. A printout may show more."""
Table = list[list[float]]


def printed(printout: str, figure: str) -> list[str]:
    """Every value that a printout gives a figure."""
    return [figures[figure] for _, figures in readings(printout) if figure in figures]


def table(subject: Subject | Suspect) -> Table:
    """A row for each search. It is short if a figure is not printed."""
    printout = subject.answer(ask("printout"))

    def first(figure: str) -> list[float]:
        return [float(value.replace(",", ".")) for value in printed(printout, figure)[:1]]

    return [[value for column in COLUMNS for value in first(f"{row} {column}")] for row in SEARCHES]


def with_columns_swapped(rows: Table, one: int, other: int) -> Table:
    source = {one: other, other: one}
    return [[row[source.get(place, place)] for place in range(len(row))] for row in rows]


def columns_or_rows_swapped(suspect: Suspect) -> bool:
    right = table(REFERENCE)
    models = [with_columns_swapped(right, *pair) for pair in combinations(range(len(COLUMNS)), 2)]
    own = table(suspect)
    return any(close(model, own, LAST_DIGIT) for model in [*models, right[::-1]])


def has_the_right_table(suspect: Suspect) -> bool:
    """Each search's first row counts."""
    return close(table(REFERENCE), table(suspect), LAST_DIGIT)


def only_the_headings_differ(suspect: Suspect) -> bool:
    return suspect.failure.figure == "headings" and has_the_right_table(suspect)


def row_is_printed_again(suspect: Suspect) -> bool:
    values = printed(suspect.answer(ask("printout")), suspect.failure.figure)
    return len(set(values)) > 1 and has_the_right_table(suspect)


def figure_never_moves(suspect: Suspect) -> bool:
    """The figure that failed reads as the lesson prints it, at smaller constants and at larger ones."""
    figure = suspect.failure.figure
    usual = printed(REFERENCE.answer(ask("printout")), figure)
    return suspect.failure.observed in usual and all(
        usual[0] in printed(suspect.answer(Call("printout", {}, settings)), figure)
        for settings in [*SETTINGS, SMALLER]
    )


EXPERIMENTS: dict[str, Experiment] = {
    "printed-swapped": columns_or_rows_swapped,
    "typed-in": figure_never_moves,
    "headings-out-of-order": only_the_headings_differ,
    "row-printed-again": row_is_printed_again,
}
