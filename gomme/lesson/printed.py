"""Reads the lesson's figures back out of a printout, by its layout.

A line is cut into parts at its commas, and counts as one of the lesson's when its first part, or most
of its parts, are recognised. Other lines, spacing, letter case and colours make no difference.
"""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from string import Formatter
from typing import NamedTuple

import click

from gomme.messages import MISSING, Message, numeric, together
from gomme.reference.printout import LAYOUT

NUMBER = r"[-+]?(?:\d+(?:[.,]\d+)?(?:e[-+]?\d+)?|nan|inf(?:inity)?)"
RESULT = r"[^\s/]+/[^\s/]+"
LISTS = {"coordinates": NUMBER, "keyword results": RESULT, "embedding results": RESULT}
"""The figures that are lists, with the form of an item. The items are numbered: `coordinate 1`."""
COMMA = re.compile(r"(?<!\d),|,(?!\d)|,(?=\d+ ?[a-z]+ ?[a-z]*(?:,|$))", re.IGNORECASE)
CLUE = re.compile(
    "belge|sinif|sayac|kavram|baslik|paragraf|sorgu|gomme|koordinat|bedel|anahtar|anma", re.IGNORECASE
)
"""Each of the lesson's lines has one of these words. It keeps a long printout quick to read."""
UNPRINTED = Message("the program does not print all of the lesson's lines")
LONGEST_LINE = 300
Figures = dict[str, str]


@lru_cache(maxsize=64)
def readings(printout: str) -> list[tuple[str, Figures]]:
    """Each line that is one of the lesson's, with the figures on it."""
    return list(_read(printout))


def _read(printout: str) -> Iterator[tuple[str, Figures]]:
    for raw in filter(CLUE.search, dict.fromkeys(printout.splitlines())):
        line = " ".join(click.unstyle(raw).replace("\ufeff", "").split())
        if len(line) > LONGEST_LINE:
            continue
        pieces = [piece.strip() for piece in COMMA.split(line)]
        for parts in _layout():
            found = [_match(pattern, names, pieces) for pattern, names in parts]
            known = [figures for figures in found if figures is not None]
            if found[0] is not None or 2 * len(known) > len(parts):
                yield line, {name: value for figures in known for name, value in figures.items()}


def _match(pattern: re.Pattern[str], names: list[str], pieces: list[str]) -> Figures | None:
    if not (match := next(filter(None, map(pattern.fullmatch, pieces)), None)):
        return None
    figures: Figures = {}
    for name, value in zip(names, match.groups(), strict=True):
        if name in LISTS:
            figures |= {f"{name.removesuffix('s')} {n}": item for n, item in enumerate(value.split(), 1)}
        else:
            figures[name] = value.strip()
    return figures


@cache
def _layout() -> list[list[tuple[re.Pattern[str], list[str]]]]:
    return [[_compile(part) for part in line.split(" , ")] for line in LAYOUT.splitlines() if "{" in line]


def _compile(part: str) -> tuple[re.Pattern[str], list[str]]:
    pattern, names = "", list[str]()
    for literal, name, spec, _ in Formatter().parse(part):
        marks = [
            " ?['\"]" if mark == "'" else " ?" + re.escape(mark) for mark in re.findall(r"\w+|\S", literal)
        ]
        pattern += "".join(marks) + (" ?" if marks or not names else " ")
        if name in LISTS:
            pattern += f"({LISTS[name]}(?: {LISTS[name]})*)"
        elif name:
            pattern += f"({NUMBER})" if spec else "(.+?)"
        names += [name] if name else []
    return re.compile(pattern, re.IGNORECASE), names


class Compared(NamedTuple):
    name: str
    expected: str
    observed: str
    holds: bool


def compare(expected: str, printout: str, code_seen: bool = False) -> tuple[list[Compared], list[str]]:
    """Each figure in the expected lines beside the printed one, and the lines that are passed over.

    Where the code is seen too, a line that is not printed is passed over, and of several that could be
    the same line the closest counts, for a program may go on to experiment. A search's row in the table may
    never come again with other values. A printout alone must have every line, and give no result twice.
    """
    for line in expected.splitlines():
        assert line in LAYOUT.splitlines() or readings(line), f"this is none of the lesson's lines: {line}"
    printed = [figures for _, figures in readings(printout)]
    rows, absent = [], []
    for line, wanted in readings(expected):
        rivals = [figures for figures in printed if figures.keys() & wanted.keys()]
        if code_seen and not rivals:
            absent.append(line)
            continue
        rivals.sort(key=lambda it: -sum(_same(wanted[name], it.get(name, "")) for name in wanted))
        is_numbers = all(re.fullmatch(NUMBER, value) for value in wanted.values())
        is_result = is_numbers and "coordinate 1" not in wanted
        is_in_the_table = any(name.endswith(" precision") for name in wanted)
        must_never_differ = is_in_the_table or (is_result and not code_seen)
        counted = rivals if must_never_differ else rivals[:1]
        for name, value in wanted.items():
            seen = list(dict.fromkeys(figures[name] for figures in counted if name in figures))
            holds = bool(seen) and all(_same(value, each) for each in seen)
            observed = together(map(numeric, seen)) if seen[1:] else seen[0] if seen else MISSING
            rows.append(Compared(name, value, observed, holds))
    for right in headings(expected):
        rows += [Compared("headings", right, order, False) for order in headings(printout) if order != right]
    return rows, absent


def headings(printout: str) -> list[str]:
    """The order of the columns, by each line that has the table's headings and no other word."""
    orders = []
    for line in filter(CLUE.search, dict.fromkeys(printout.lower().splitlines())):
        words = [word for word in re.findall(r"\w+", click.unstyle(line[:LONGEST_LINE])) if word != "kurulum"]
        if sorted(words) == ["anma", "kavram", "kesinlik", "sinif"]:
            orders.append(" ".join(words))
    return orders


def _same(expected: str, observed: str) -> bool:
    if not (re.fullmatch(NUMBER, expected) and re.fullmatch(NUMBER, observed)):
        return expected == (observed.title() if expected == "True" else observed)  # others print `true`
    decimals = len(expected.partition(".")[2])
    half_a_digit = 0.5 * 10.0**-decimals if decimals else 0
    return abs(float(expected) - float(observed.replace(",", "."))) <= half_a_digit * (1 + 1e-9)
