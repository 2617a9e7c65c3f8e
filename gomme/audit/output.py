"""The numbers that a text's code prints, each under the name by which a mark calls it.

That name is the number's place on its line, and the first words of the line: `printed 2 in "belge parca"`.
Of several lines with those words, it also says which: `(row 10)` if each begins with a whole number of its
own, as the rows of a table do, and else `(3 of 5)`.
"""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from gomme.lesson.printed import readings

from .numerals import NUMERAL, Numeral

MOST_WORDS = 6
WORD = re.compile(r"(?<!\w)[^\W\d]\w*")
IN_PERCENT = re.compile(r"[(\[]%[)\]]|\b(y[uü]zde|percent)\b", re.IGNORECASE)


class PrintedNumber(NamedTuple):
    name: str
    value: float
    is_percent: bool
    row: int
    """Which line of the output it stands on, from 0."""
    figure: str
    """gomme's name for it, if that line is one of the lesson's."""


def numbers_in(lines: Iterable[tuple[str, str]]) -> list[PrintedNumber]:
    """Each line comes with the prompt that it answers, if any. That names a line with no words of its own."""
    rows = [
        (row, line, list(_numbers(line)), _words(line) or _words(prompt))
        for row, (line, prompt) in enumerate(lines)
    ]
    rows = [each for each in rows if each[2]]
    firsts: dict[str, list[float]] = {}
    for _, _, numbers, words in rows:
        firsts.setdefault(words, []).append(numbers[0][0] if numbers[1:] else math.nan)
    numbered = {words for words, keys in firsts.items() if _are_row_labels(keys)}
    seen: Counter[str] = Counter()
    found = []
    for row, line, numbers, words in rows:
        seen[words] += 1
        which = ""
        if len(firsts[words]) > 1:
            which = (
                f" (row {numbers[0][0]})"
                if words in numbered
                else f" ({seen[words]} of {len(firsts[words])})"
            )
        figures = _figures(line)
        for place, (value, is_percent) in enumerate(numbers):
            figure = figures[place] if len(figures) == len(numbers) else ""
            found.append(
                PrintedNumber(f'printed {place + 1} in "{words}"{which}', value, is_percent, row, figure)
            )
    return found


def _are_row_labels(keys: list[float]) -> bool:
    return all(isinstance(key, int) for key in keys) and len(set(keys)) == len(keys)


def _numbers(line: str) -> Iterator[tuple[float, bool]]:
    """Python prints a point before decimals, and a comma between thousands or between values."""
    line = line.replace(" ", "  ")  # here a space parts columns, and never thousands
    is_in_percent = bool(IN_PERCENT.search(line))
    for match in NUMERAL.finditer(line):
        is_percent = is_in_percent or bool(match["lead"]) or line[match.end() :].lstrip().startswith("%")
        numeral = Numeral.of(match)
        if not (possible := numeral.readings()):
            pieces = [piece for piece in str(numeral).split(",") if piece != str(numeral)]
            yield from (number for piece in pieces for number in _numbers(piece))
            continue
        reading = next((each for each in possible if each.point == "."), possible[-1])
        is_whole = not (reading.decimals or numeral.exponent)
        yield int(reading.value) if is_whole else reading.value, is_percent


def _words(line: str) -> str:
    return " ".join(WORD.findall(NUMERAL.sub(" ", line))[:MOST_WORDS])


def _figures(line: str) -> list[str]:
    named = (pair for _, figures in readings(line) for pair in figures.items())
    return [name for name, value in named if NUMERAL.fullmatch(value)]
