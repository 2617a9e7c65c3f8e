"""How the lines of a run are laid out: where its results begin, and what parts their columns."""

import re
from typing import NamedTuple, TextIO

from gomme.errors import GommeError

from .files import PREAMBLE, File, refuse
from .quoting import BLANK, BLANKS, opens_a_cell, quotes_throughout, split

FORM = "Write: query Q0 document rank score tag, with no space inside an id."
NUMBER = re.compile(r"[-+]?[.,]?\d")
GAPPED = re.compile(r"\S+\t\t\d+|\t\S+\t\d+|\S*\d\t\S+\t")
"""A result of three columns with one left empty, which is no title."""
BEGUN = re.compile(r'[^\s,;|\d]*\d[^\s,;|]*[\s,;|]+"?Q0\b')
"""A query with a digit in it, and then Q0. However the line goes on, it is no title."""
TABBED = re.compile(r"(?:[^\t]+\t){3} *\d+\t *[-+]?\.?\d")
"""A result that tabs alone part into its columns, up to the score."""
PARTED = re.compile(r'[^;|,]*[;|,] *"?Q?0"? *[;|,]|\S*[;|,] \S*[;|,] ')
"""A line whose spaces, if it has any, only pad its cells or stand inside them."""
GAP = "\0"
"""Stands for a space inside an id while its piece is parsed. trec_eval allows it in no file."""


class Layout(NamedTuple):
    separator: str
    scored: bool
    ranked: bool
    """Whether its ranks are numbers. To trec_eval they may be anything."""
    quoted: bool = False
    """Whether the file quotes throughout, so that no quotation marks are an id's own."""


def cells_of(line: str, separator: str, quoted: bool = True) -> list[str]:
    if separator == " " and TABBED.match(line):
        separator = "\t"
    if separator != " " or opens_a_cell(line, separator):
        return [cell for cell in split(line.strip(BLANK), separator, quoted) if cell]
    return BLANKS.split(line.strip(BLANK))


def is_plain(text: str, separator: str) -> bool:
    """Whether no cell is quoted or holds a space, so that any separator can simply become a space."""
    parting = "\t" if separator == " " else separator
    inner_space = rf" (?<=[^{parting}\s] ) *[^{parting}\s]"
    return not (opens_a_cell(text, separator) or (parting in text and re.search(inner_space, text)))


def made_plain(line: str, layout: Layout) -> str:
    """The line's cells between spaces. A first GAP keeps a quoted id such as "#1" from being a comment."""
    if is_plain(line, layout.separator) or line.lstrip(BLANK).startswith("#"):
        return line.replace(layout.separator, " ")
    spaced = " ".join(BLANKS.sub(GAP, cell) for cell in cells_of(line, layout.separator, layout.quoted))
    return GAP + spaced if spaced.startswith("#") else spaced


def _layout(line: str) -> Layout | None:
    """That of a line that is meant as a result: Q0 comes second, or numbers come where rank and score do."""
    separators = ";|, " if PARTED.match(line) else " ;|,"
    for separator in separators:
        cells = cells_of(line, separator)
        numeric = [bool(NUMBER.match(cell)) for cell in cells]
        if len(cells) > 4 and ((cells[1] in ("Q0", "0") and any(numeric[2:])) or all(numeric[3:5])):
            return Layout(separator, True, numeric[3] or numeric[5:6] == [True] or not numeric[4])
    for separator in separators:
        if len(cells := cells_of(line, separator)) == 3 and NUMBER.match(cells[2]) and cells[1] != "Q0":
            return Layout(separator, False, True)
    return (
        Layout(" ", True, True) if cells_of(line, " ")[1:2] == ["Q0"] and re.search(r"\s\d", line) else None
    )


def opening(file: File, stream: TextIO) -> tuple[Layout, int, str]:
    """The layout, the line of the first result, and the text that has been read from there on.

    Comments, and a title or header before the first result, are passed over.
    """
    head, filled = list[tuple[int, str]](), 0
    for number, text in enumerate(iter(stream.readline, ""), 1):
        head.append((number, "\n" if text.lstrip(BLANK).startswith("#") else text))
        if (filled := filled + bool(head[-1][1].strip())) > PREAMBLE:
            break
    layouts = [(number, layout) for number, text in head if (layout := _layout(text))]
    if not layouts:
        raise GommeError(f"{file}, line 1: found no result. {FORM}")
    # A title may look like either kind, so most lines decide.
    mostly_scored = 2 * sum(layout.scored for _, layout in layouts) >= len(layouts)
    first, layout = next(each for each in layouts if each[1].scored == mostly_scored)
    results = (head[number - 1][1] for number, each in layouts if each.scored == layout.scored)
    layout = layout._replace(quoted=quotes_throughout(head[first - 2][1] if first > 1 else "", results))
    broken = (n for n, text in head[:first] if GAPPED.fullmatch(text.rstrip("\n")) or BEGUN.match(text))
    first = next(broken, first)
    if layout.separator == "," and re.match(r"([^,]*,){4}-?\d+,\d+,", head[first - 1][1]):
        raise refuse(
            file, first, "its score has a decimal comma, and commas part its columns. Write 0.5, not 0,5."
        )
    return layout, first, "".join(text for _, text in head[first - 1 :])
