"""Finds the numbers in a passage of prose: in digits, in words, and codes such as `AB123`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

from gomme.data.language import fold

from . import words
from .marks import Mark
from .numerals import NUMERAL, Numeral

HIDDEN = "\0"
"""Stands in for each character that a reader does not see, so that places stay as they are."""
LETTER = re.compile(r"\s[\s*_\0]*|[^*_\0][\u0300-\u036f]*")
"""What a reader sees as one: a letter with its accents, or a gap between words. Emphasis is none."""
CODE = re.compile(r"(?<![^\W_])[A-Z]{2}[0-9]{3}(?![^\W_])")
PERCENT_BEFORE = re.compile(r"(?:(?<![0-9])\\?%|\by(?:ü|u\u0308?)zde\s)[\s*_$]{0,3}\Z", re.IGNORECASE)
TAIL = re.compile(
    r"(?P<percent>[*_$]*(?:(?:[ \u00a0]|\\,)?\\?%(?!\s?[0-9])| per ?cent\b))?"
    r"[*_$`]*(?:['’](?P<suffix>[^\W\d_]+)[*_]*)?"
)
"""What belongs to a number at its end: a percent sign, closing emphasis and a suffix."""
APART_BEFORE = re.compile(r"(?<![/#§])\s+\Z|(?<!\w)[(“\"|]\Z|[=≈~]\Z|\A\Z")
APART_AFTER = re.compile(r"(?!\s*/|\.\s+[a-zçğıöşü])[.,;:!?)”\"*_]*(?:[\s|]|\Z)")
"""A full stop before a small letter makes a Turkish ordinal."""
BOUND_BEFORE = re.compile(
    r"(?:[<>≤≥±]=?|&[lg]t;|\\(?:[lg]eq?|pm)|\bbetween(?: \S+ and)?"
    r"|\b(?:than|least|most|under|over|above|below|within|exceeds?|up to|out of|m(?:ax|in)imum(?: of)?"
    r"|en (?:az|cok|fazla)|azami|asgari|version|surum))\s*\Z"
)
BOUND_AFTER = re.compile(
    r"\s*(?:[<>≤≥]|or \w+(?:er|re|ss|ve)\b|out of\b"
    r"|ve (?:uz|ust|alt)|(?:ile \S+ )?arasi|kadar|uzeri|ustu|altin|gecme|asma)"
)
"""The words, folded, by which a number is a bound or a version and no result."""
NO_RESULTS_SUFFIX = re.compile(r"[iu]?nc|[dt][ae]n")
"""An ordinal's, or a bound's."""


Kind = Literal["digits", "words", "fraction", "code"]


@dataclass
class Mention:
    kind: Kind
    span: tuple[int, int]
    """The number itself. Only this is ever rewritten."""
    extent: tuple[int, int]
    """The number with its percent sign and its suffix."""
    before: str
    after: str
    """What a reader sees just before its extent, and just after it."""
    mark_at: int
    """Where a mark for it goes: after its extent, or after the formula that it stands in."""
    suffix: str
    suffix_span: tuple[int, int]
    is_percent: bool
    numeral: Numeral | None = None
    value: float | None = None
    """The number that it stands for, if it is in words."""
    may_be_no_number: bool = False
    """Whether the word has another meaning too."""
    is_a_figure: bool = True
    """It is none inside a piece of code, or as an index, an exponent or a fraction in a formula."""
    takes_a_mark: bool = True
    """Whether a comment after it would leave the rendered text as it is."""
    mark: Mark | None = None
    new_mark: str = ""
    """The mark that `--mark` is to write for it, if any."""

    @property
    def stands_alone(self) -> bool:
        """Whether it is no part of a name, an ordinal, a path, a fraction or a bound."""
        is_apart = APART_BEFORE.search(self.before) and APART_AFTER.match(self.after)
        is_a_bound = BOUND_BEFORE.search(fold(self.before)) or BOUND_AFTER.match(fold(self.after))
        return bool(is_apart) and not (is_a_bound or NO_RESULTS_SUFFIX.match(self.suffix))

    @property
    def capitalised_before(self) -> str:
        """The word just before it, folded, if that begins with a capital."""
        word = re.search(r"(\w*)[*_]*\s*\Z", self.before)
        return fold(word[1]) if word and word[1][:1].isupper() else ""


def mentions(text: str, base: int) -> list[Mention]:
    """Those in a passage, in order. `base` is where the passage begins in the whole text."""
    codes = [_whole("code", text, *match.span(), base) for match in CODE.finditer(text)]
    apart: list[Mention] = []
    for mention in sorted([*_in_digits(text, base), *codes, *_in_words(text, base)], key=lambda it: it.span):
        if apart and mention.span[0] < apart[-1].extent[1]:  # the `ten` of `0,4’ten` is a suffix
            continue
        if apart and mention.extent[0] < apart[-1].extent[1]:  # `yüzde` is not a hundred here
            apart.pop()
        apart.append(mention)
    return apart


def _whole(kind: Kind, text: str, start: int, end: int, base: int) -> Mention:
    """A mention with all that belongs to it on each side."""
    percent, tail = PERCENT_BEFORE.search(text, max(0, start - 12), start), TAIL.match(text, end)
    assert tail
    first, last = percent.start() if percent else start, tail.end()
    return Mention(
        kind,
        span=(base + start, base + end),
        extent=(base + first, base + last),
        before=text[max(0, first - 300) : first].replace(HIDDEN, "")[-40:].rstrip("*_$`"),
        after=text[last : last + 300].replace(HIDDEN, "")[:40],
        mark_at=base + last,
        suffix=fold(tail["suffix"] or ""),
        suffix_span=(base + tail.start("suffix"), base + tail.end("suffix")),
        is_percent=bool(percent or tail["percent"]),
    )


def _in_digits(text: str, base: int) -> Iterator[Mention]:
    for match in NUMERAL.finditer(text):
        numeral = Numeral.of(match)
        before = text[max(0, match.start() - 300) : match.start()].rstrip(f"*_$%{HIDDEN}")
        if before[-1:].isalnum():  # the hyphen of `17-23` is no minus
            numeral = numeral._replace(sign="", lead="")
        mention = _whole("digits", text, match.end() - len(str(numeral)), match.end(), base)
        mention.numeral = numeral
        mention.is_percent |= bool(numeral.lead)
        yield mention


def _in_words(text: str, base: int) -> Iterator[Mention]:
    letters = list(LETTER.finditer(text))
    for match in words.IN_WORDS.finditer("".join(_folded(letter[0]) for letter in letters)):
        value = words.value_of(match["turkish"] or match["word"])
        denominator = words.value_of(match["denominator"] or "") or 0
        is_a_fraction = 0 < (value or 0) < denominator
        start, end = match.span(0 if is_a_fraction else "word")
        mention = _whole("words", text, letters[start].start(), letters[end - 1].end(), base)
        if match["suffix"]:
            mention.span = mention.span[0], base + letters[match.start("suffix")].start()
            mention.suffix = match["suffix"]
        if value and is_a_fraction:
            mention.kind, mention.value = "fraction", value / denominator
        else:
            mention.value = value
            mention.may_be_no_number = value is None or bool(words.ALSO_OTHER_WORDS.fullmatch(match["word"]))
        yield mention


@cache
def _folded(letter: str) -> str:
    """One character stands for each LETTER, so that a match's places lead back to the text."""
    return fold(letter)[:1].strip() or " "
