"""The numbers that a text's code prints, each under the name by which a mark calls it.

That name holds all that gives the number its meaning: `printed 2 in "bm # #" under "model precision recall"`.
It is the number's place, its line with a # for each number, and the heading if the line is a table's row. Of
several such lines it says which: `(row 10)` if each begins with a whole number of its own, else `(3 of 5)`.
A mark from 0.3.0 has only the place and the line's first words.
"""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from .numerals import NUMERAL, Numeral

WORD = re.compile(r"(?<!\w)[^\W\d]\w*")
AT = re.compile(r"(?<=\w)@(\d+)")
"""In `recall@10`, the number is part of the label."""
IN_PERCENT = re.compile(r"[(\[]%[)\]]|\b(y[uü]zde|percent)\b", re.IGNORECASE)
ROW = re.compile(r"[^#]*#[# ]*")
"""The shape of a table's row: any label, and then only numbers."""
TIMING = re.compile(r"(CPU times|Wall time): |.* per loop \(mean")
"""IPython's timings are never the same twice. They are no source, and are not compared."""
LONGEST_LABEL = 150


class Printed(NamedTuple):
    name: str
    short_name: str
    shape: str
    """What the name says of the number's line."""
    value: float
    is_percent: bool
    span: tuple[int, int]
    row: int
    """Which line of the output it stands on, from 0."""
    has_label: bool
    """Whether words tell it from every other number, and not its line's order alone."""


class _Line(NamedTuple):
    row: int
    numbers: list[tuple[float, bool, tuple[int, int]]]
    shape: str
    first_words: str


def numbers_in(outputs: Iterable[tuple[Sequence[str], str]]) -> list[Printed]:
    """Each output is one block's lines, with the prompt that it answers if there is one."""
    lines = list(_lines(outputs))
    which, which_by_words = (_told_apart(lines, key) for key in ("shape", "first_words"))
    found = []
    for line in lines:
        has_words = WORD.search(line.shape) and len(line.shape) <= LONGEST_LABEL
        has_label = bool(has_words) and " of " not in which[line.row]
        for place, number in enumerate(line.numbers, 1):
            name = f"printed {place} in {line.shape}{which[line.row]}"
            short_name = f'printed {place} in "{line.first_words}"{which_by_words[line.row]}'
            found.append(Printed(name, short_name, line.shape, *number, line.row, has_label))
    return found


def _lines(outputs: Iterable[tuple[Sequence[str], str]]) -> Iterator[_Line]:
    """A heading is the nearest line above a row, in its paragraph, that has words and no number by itself.

    Without one, a row of whole numbers, such as years, heads the rows of decimals below it.
    """
    row = 0
    for texts, prompt in outputs:
        heading = asked = " ".join(_words(prompt))
        years = ""
        for text in texts:
            spaced = re.sub("[ #]", "\t", text)  # here a space parts columns, never thousands
            blanked = NUMERAL.sub(lambda match: " # " * len(list(_numbers(match[0]))), AT.sub(r"_\1", spaced))
            shape = " ".join(re.findall(rf"#|{WORD.pattern}", blanked))
            if not TIMING.match(text) and (numbers := list(_numbers(spaced))):
                is_whole = [isinstance(number[0], int) for number in numbers]
                if not heading and len(years.split()) == len(shape.split()) and not all(is_whole):
                    heading = years
                under = f' under "{heading}"' if heading and ROW.fullmatch(shape) else ""
                yield _Line(
                    row, numbers, f'"{shape}"{under}', " ".join((_words(spaced) or _words(prompt))[:6])
                )
                years = (
                    " ".join(re.findall(r"\w+", text))
                    if is_whole[1:] and all(is_whole) and ROW.fullmatch(shape)
                    else ""
                )
            if not text.strip():
                heading = asked
            elif WORD.search(text) and not any(
                map(NUMERAL.fullmatch, re.split(r"[\s|()\[\]%:=]+|,\s", text))
            ):
                heading = " ".join(re.findall(r"\w+", text))
            row += 1


def _told_apart(lines: list[_Line], key: str) -> dict[int, str]:
    """For each row, what a name needs to tell its line from the others with the same key."""
    alike: dict[str, list[_Line]] = {}
    for line in lines:
        alike.setdefault(getattr(line, key), []).append(line)
    found = {}
    for group in alike.values():
        firsts = [line.numbers[0][0] if line.numbers[1:] else math.nan for line in group]
        are_labels = all(isinstance(first, int) for first in firsts) and len(set(firsts)) == len(firsts)
        for place, (line, first) in enumerate(zip(group, firsts, strict=True), 1):
            which = f" (row {first})" if are_labels else f" ({place} of {len(group)})"
            found[line.row] = which if group[1:] else ""
    return found


def _numbers(line: str) -> Iterator[tuple[float, bool, tuple[int, int]]]:
    """Python prints a point before decimals, and a comma between thousands or between values."""
    is_in_percent = bool(IN_PERCENT.search(line))
    parted = NUMERAL.sub(lambda it: it[0] if Numeral.of(it).readings() else it[0].replace(",", ";"), line)
    for match in NUMERAL.finditer(parted):
        is_percent = is_in_percent or bool(match["lead"]) or line[match.end() :].lstrip().startswith("%")
        if possible := (numeral := Numeral.of(match)).readings():
            reading = next((each for each in possible if each.point == "."), possible[-1])
            is_whole = not (reading.decimals or numeral.exponent)
            yield int(reading.value) if is_whole else reading.value, is_percent, match.span()


def _words(line: str) -> list[str]:
    return WORD.findall(NUMERAL.sub(" ", line))
