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
CODE = re.compile(r"(?<![^\W_])[A-Z]{2}[0-9]{3}(?![^\W_])")
PERCENT_BEFORE = re.compile(r"(?:(?<![0-9])\\?%|\by[uü]zde\s)[\s*_$]{0,3}\Z", re.IGNORECASE)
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


@dataclass
class Mention:
    kind: Literal["digits", "words", "fraction", "code"]
    span: tuple[int, int]
    """The number itself. Only this is ever rewritten."""
    extent: tuple[int, int]
    """The number with its percent sign and its suffix."""
    suffix: str = ""
    is_percent: bool = False
    numeral: Numeral | None = None
    value: float | None = None
    """The number that it stands for, if it is in words."""
    is_english: bool = False
    may_be_no_number: bool = False
    """Whether the word has another meaning too."""
    suffix_span: tuple[int, int] = (0, 0)
    is_a_figure: bool = True
    """It is none inside a piece of code, or as an index, an exponent or a fraction in a formula."""
    takes_a_mark: bool = True
    """Whether a comment after it would leave the rendered text as it is."""
    before: str = ""
    after: str = ""
    """Of a number in digits: the text just before its extent, and just after it."""
    mark_at: int = 0
    """Where a mark for it goes: after its extent, or after the formula that it stands in."""
    mark: Mark | None = None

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
    found = [*_in_digits(text, base), *_codes(text, base), *_in_words(text, base)]
    apart: list[Mention] = []
    for mention in sorted(found, key=lambda it: it.span):
        if apart and mention.span[0] < apart[-1].extent[1]:  # the `ten` of `0,4’ten` is a suffix
            continue
        if apart and mention.extent[0] < apart[-1].extent[1]:  # `yüzde` is not a hundred here
            apart.pop()
        apart.append(mention)
    return apart


def _whole(kind: Literal["digits", "words", "code"], text: str, start: int, end: int, base: int) -> Mention:
    """A mention with all that belongs to it on each side."""
    before = PERCENT_BEFORE.search(text, max(0, start - 12), start)
    tail = TAIL.match(text, end)
    assert tail
    extent = (base + (before.start() if before else start), base + tail.end())
    mention = Mention(kind, (base + start, base + end), extent, fold(tail["suffix"] or ""), mark_at=extent[1])
    mention.suffix_span = (base + tail.start("suffix"), base + tail.end("suffix"))
    mention.is_percent = bool(before or tail["percent"])
    return mention


def _in_digits(text: str, base: int) -> Iterator[Mention]:
    for match in NUMERAL.finditer(text):
        numeral = Numeral.of(match)
        if numeral.sign and _follows_a_number(text, match.start()):
            numeral = numeral._replace(sign="", lead="")
        mention = _whole("digits", text, match.end() - len(str(numeral)), match.end(), base)
        mention.numeral = numeral
        mention.is_percent |= bool(numeral.lead)
        start, end = (edge - base for edge in mention.extent)
        mention.before = text[max(0, start - 40) : start].replace(HIDDEN, "").rstrip("*_$`")
        mention.after = text[end : end + 40]
        yield mention


def _follows_a_number(text: str, place: int) -> bool:
    """The hyphen of `17-23` is no minus, whatever mark, emphasis or percent sign the 17 has."""
    while place and text[place - 1] in f"*_$%{HIDDEN}":
        place -= 1
    return bool(place) and text[place - 1].isalnum()


def _codes(text: str, base: int) -> Iterator[Mention]:
    return (_whole("code", text, *match.span(), base) for match in CODE.finditer(text))


def _in_words(text: str, base: int) -> Iterator[Mention]:
    folded, places = _folded(text)
    last: tuple[Mention, int] | None = None
    for match in words.IN_WORDS.finditer(folded):
        group = "turkish" if match["turkish"] else "english"
        end = places[match.end() - 1] + 1
        while end < len(text) and not _fold_letter(text[end]) and text[end] not in f"*_{HIDDEN}":
            end += 1  # a combining accent
        mention = _whole("words", text, places[match.start()], end, base)
        if match["suffix"]:
            mention.span = (mention.span[0], base + places[match.end(group)])
            mention.suffix = match["suffix"]
        mention.value = words.value_of(match[group])
        mention.is_english = group == "english"
        mention.may_be_no_number = mention.value is None or bool(words.ALSO_OTHER_WORDS.fullmatch(match[0]))
        if last and last[1] + 1 == match.start() and folded[last[1]] == " " and _is_over(mention, last[0]):
            mention = _fraction(mention, last[0])
        elif last:
            yield last[0]
        last = mention, match.end()
    if last:
        yield last[0]


def _is_over(numerator: Mention, denominator: Mention) -> bool:
    if denominator.suffix not in words.LOCATIVE or denominator.value == 100:  # that is a percentage
        return False
    return 0 < (numerator.value or 0) < (denominator.value or 0)


def _fraction(numerator: Mention, denominator: Mention) -> Mention:
    span = (denominator.span[0], numerator.span[1])
    extent = (denominator.extent[0], numerator.extent[1])
    value = (numerator.value or 0) / (denominator.value or 1)
    return Mention("fraction", span, extent, numerator.suffix, value=value, mark_at=extent[1])


def _folded(text: str) -> tuple[str, list[int]]:
    """A passage folded, with single spaces and no emphasis, and where each of its letters came from."""
    letters: list[str] = []
    places: list[int] = []
    for place, letter in enumerate(text):
        for plain in _fold_letter(letter):
            if plain != " " or letters[-1:] != [" "]:
                letters.append(plain)
                places.append(place)
    return "".join(letters), places


@cache
def _fold_letter(letter: str) -> str:
    if letter in f"*_{HIDDEN}":
        return ""
    return " " if letter.isspace() else fold(letter)
