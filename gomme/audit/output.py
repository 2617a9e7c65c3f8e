"""The numbers that a text's code prints, each under the name by which a mark calls it.

That name holds all that gives the number its meaning: `printed 2 in "bm # #" under "model precision recall"`.
It is the number's place, its line with a # for each number, and the heading if the line is a table's row. Of
several such lines it says which: `(row 10)` if each begins with a whole number of its own, else `(3 of 5)`.
A mark from 0.3.0 has only the place and the line's first words.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from gomme.spec.finding import Source

from .numerals import NUMERAL, Numeral, Reading
from .sources import Value

WORD = re.compile(r"(?<!\w)[^\W\d]\w*")
AT = re.compile(r"(?<=\w)@(\d+)")
"""In `recall@10`, the number is part of the label."""
IN_PERCENT = re.compile(r"[(\[]%[)\]]|\b(y[uü]zde|percent)\b", re.IGNORECASE)
ROW = re.compile(r"[^#]*#[# ]*")
"""The shape of a table's row: any label, and then only numbers."""
TIMING = re.compile(r"(CPU times|Wall time): |.* per loop \(mean")
"""IPython's timings are never the same twice. They are no source, and are not compared."""
LONGEST_LABEL = 150


Number = tuple[Reading, bool, tuple[int, int]]
"""What a printed number reads as, whether it is a percentage, and where it stands on its line."""


class _Line(NamedTuple):
    row: int
    numbers: list[Number]
    shape: str
    first_words: str


def numbers_in(outputs: Iterable[tuple[Sequence[str], str]]) -> tuple[list[Value], dict[str, Value]]:
    """Each output is one block's lines, with the prompt that it answers if there is one.

    Gives the numbers in order, and again by every name that a mark may have for them.
    """
    lines = list(_lines(outputs))
    which, which_by_words = (_told_apart(lines, key) for key in ("shape", "first_words"))
    in_order, by_name = [], {}
    for row, numbers, shape, first_words in lines:
        has_label = bool(WORD.search(shape)) and len(shape) <= LONGEST_LABEL and " of " not in which[row]
        for place, (reading, is_percent, span) in enumerate(numbers, 1):
            source = Source("printed", f"printed {place} in {shape}{which[row]}", row, span)
            in_order.append(
                value := Value(source, reading.value, is_percent, has_label, shape, reading.slack)
            )
            by_name[f'printed {place} in "{first_words}"{which_by_words[row]}'] = by_name[source.name] = value
    return in_order, by_name


def _lines(outputs: Iterable[tuple[Sequence[str], str]]) -> Iterator[_Line]:
    """A heading is the nearest line above a row, in its paragraph, that has words and no number by itself.

    Without one, a row of whole numbers, such as years, heads the rows of decimals below it. A reply
    with no words of its own stands under those of its prompt.
    """
    row = 0
    for texts, prompt in outputs:
        heading = years = ""
        for text in texts:
            spaced = re.sub("[ #]", "\t", text)  # here a space parts columns, never thousands
            blanked = NUMERAL.sub(lambda match: " # " * len(list(_numbers(match[0]))), AT.sub(r"_\1", spaced))
            bare = " ".join(re.findall(r"\w+", text))
            shape = " ".join(re.findall(rf"#|{WORD.pattern}", blanked))
            if not TIMING.match(text) and (numbers := list(_numbers(spaced))):
                is_whole = [isinstance(reading.value, int) for reading, _, _ in numbers]
                if not heading and len(years.split()) == len(shape.split()) and not all(is_whole):
                    heading = years
                under = heading or ("" if WORD.search(shape) else " ".join(_words(prompt)))
                name = f'"{shape}" under "{under}"' if under and ROW.fullmatch(shape) else f'"{shape}"'
                yield _Line(row, numbers, name, " ".join((_words(spaced) or _words(prompt))[:6]))
                years = bare if is_whole[1:] and all(is_whole) and ROW.fullmatch(shape) else ""
            if not text.strip():
                heading = ""
            elif WORD.search(text) and not any(
                map(NUMERAL.fullmatch, re.split(r"[\s|()\[\]%:=]+|,\s", text))
            ):
                heading = bare
            row += 1


def _told_apart(lines: list[_Line], key: str) -> dict[int, str]:
    """For each row, what a name needs to tell its line from the others with the same key."""
    alike: dict[str, list[_Line]] = {}
    for line in lines:
        alike.setdefault(getattr(line, key), []).append(line)
    found = {}
    for group in alike.values():
        labels = {line.row: line.numbers[0][0].value for line in group if line.numbers[1:]}
        are_labels = len({label for label in labels.values() if isinstance(label, int)}) == len(group)
        for place, line in enumerate(group, 1):
            which = f" (row {labels[line.row]})" if are_labels else f" ({place} of {len(group)})"
            found[line.row] = which if group[1:] else ""
    return found


def _numbers(line: str) -> Iterator[Number]:
    """Python prints a point before decimals, and a comma between thousands or between values."""
    is_in_percent = bool(IN_PERCENT.search(line))
    parted = NUMERAL.sub(lambda it: it[0] if Numeral.of(it).readings() else it[0].replace(",", ";"), line)
    for match in NUMERAL.finditer(parted):
        is_percent = is_in_percent or bool(match["lead"]) or line[match.end() :].lstrip().startswith("%")
        if possible := Numeral.of(match).readings():
            yield possible[0 if possible[0].point == "." else -1], is_percent, match.span()


def _words(line: str) -> list[str]:
    return WORD.findall(NUMERAL.sub(" ", line))
