"""Gives each figure in a text's prose its grade: confirmed, traced or unbacked.

A figure is confirmed if something names its source, such as a mark or `--bind`. Only then can it be wrong.
Any other is traced if it equals some source, and else unbacked.
"""

import math
import re
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from gomme.data.language import fold
from gomme.messages import MISSING, Message, with_values
from gomme.spec.finding import Finding, Source

from .marks import NO_RESULT, Mark
from .mentions import Mention
from .numerals import Numeral, Reading
from .prose import Sentence
from .review import Review
from .sources import MOST_SOURCES, Value
from .suffixes import right_forms

MOST_OFFERED = 3
FEWEST_DIGITS = 3
COMMON = re.compile(r"\d+|[1-9]\d?[.,]\d\d")
ROUGHLY = 0.1
"""How far off a fraction in words may be, as a share of itself."""


class Graded(NamedTuple):
    mention: Mention
    finding: Finding
    new_mark: str = ""
    """The mark that `--mark` is to write for it, if any."""


class Grader:
    def __init__(self, review: Review, binds: Mapping[str, Mark], is_strict: bool) -> None:
        self.review = review
        self._binds = {
            fold(words).replace("’", "'").replace("#'", "#"): mark for words, mark in binds.items()
        }
        self._is_strict = is_strict
        self.figures = [
            graded
            for sentence in review.prose.sentences
            for place, mention in enumerate(sentence.mentions)
            if (mention.is_a_figure or mention.mark) and (graded := self._grade(sentence, place))
        ]

    def _grade(self, sentence: Sentence, place: int) -> Graded | None:
        mention, (before, after) = sentence.mentions[place], sentence.pieces[place : place + 2]
        view = f"{before}{'%' * mention.is_percent}#{mention.suffix}{after}"
        mark = mention.mark or next((mark for words, mark in self._binds.items() if words in view), None)
        if not mark:
            return self.without_a_mark(sentence, place)
        if mark.kind == "no result":
            found = self.no_result(mention)
        elif value := self.named_by(mark):
            found = self.confirmed(mention, value, stood_for=self.review.stored.get(mark.body))
        else:
            return Graded(mention, self._out_of_date(mention, mark))
        return Graded(mention, found, str(mark) if mention.takes_a_mark and not mention.mark else "")

    def named_by(self, mark: Mark) -> Value | None:
        """Only a lesson that gomme knows has figures by name."""
        if mark.kind == "value" and mark in self.review.values:
            return Value(Source("expression", str(mark)), self.review.values[mark]["value"])
        return None if mark.body in self.review.changed else self.review.printed.get(mark.body)

    def equal_to(self, mention: Mention) -> tuple[list[Value], int]:
        """The first sources that a figure equals, and how many there are."""
        return self.review.index.stated_by(mention)

    def without_a_mark(self, sentence: Sentence, place: int) -> Graded | None:
        mention = sentence.mentions[place]
        if not mention.numeral:
            counts = self._is_strict and mention.kind != "code" and not mention.may_be_no_number
            return Graded(mention, self._finding(mention)) if counts else None
        found, (values, count) = self._finding(mention), self.equal_to(mention)
        if not values:
            return Graded(mention, found)
        found.grade, found.status = "traced", "not checked" if self._is_strict else "passed"
        near = set(re.findall(r"\w+", fold(found.around)))
        values.sort(key=lambda it: (not it.has_label, -len(near.intersection(it.words))))
        found.sources = [value.source for value in values[:MOST_OFFERED] if count <= MOST_SOURCES]
        found.more_sources = count - len(found.sources)
        is_certain = (
            mention.numeral.significant_digits >= FEWEST_DIGITS and count == 1 and values[0].has_label
        )
        may_be_marked = is_certain and mention.takes_a_mark and _is_a_result(mention, sentence, values[0])
        return Graded(mention, found, values[0].source.name if may_be_marked else "")

    def _finding(self, mention: Mention) -> Finding:
        text, found = self.review.document.text, self.review.document.finding(mention.kind, mention.span)
        words = f"{mention.before}{text[slice(*mention.extent)]}{mention.after}".replace("*", "").split()
        found.around = " ".join(words[len(mention.before) > 30 : len(words) - (len(mention.after) > 30)])
        found.grade = "unbacked"
        return found

    def _out_of_date(self, mention: Mention, mark: Mark) -> Finding:
        found = self._finding(mention)
        found.kind, found.status, found.grade = "mark", "failed", None
        found.note = Message(
            "the mark of {written} is out of date, for the code no longer gives what it names: {mark}",
            written=found.written,
            mark=str(mark),
        )
        return found

    def no_result(self, mention: Mention) -> Finding:
        found = self._finding(mention)
        found.grade, found.status = NO_RESULT, "passed"
        return found

    def confirmed(self, mention: Mention, value: Value, stood_for: Value | None = None) -> Finding:
        """`stood_for` is the same number as the text's printed block has it."""
        found, number = self._finding(mention), value.scaled(mention.is_percent)
        if (verdict := judged(mention, found.written, number)) is None:
            found.note = Message(
                "it cannot be compared with {value}, which is the value of {mark}",
                mark=value.source.name,
                value=str(value.value)[:80],
            )
            return found
        found.measured, is_right = verdict
        old, numeral = stood_for and stood_for.scaled(mention.is_percent), mention.numeral
        if is_right and numeral and old is not None and numeral.states(old):  # `1.234` has not become 1234
            is_right = any(
                numeral.states(old, it) and numeral.states(number, it) for it in numeral.readings()
            )
            found.measured = found.measured if is_right else ""
        found.grade, found.status, found.sources = (
            "confirmed",
            "passed" if is_right else "failed",
            [value.source],
        )
        found.figure = with_values(value.source.name) if value.source.kind == "figure" else value.source.name
        if numeral and not found.measured:
            if reading := self._reading(numeral, number, old):
                found.measured = numeral.rewritten(number, reading)
            else:
                found.note = Message(
                    "wrong: written {written}, measured {value}. Nothing tells whether its mark is"
                    " for thousands or for decimals, so write the new figure yourself",
                    written=found.written,
                    value=format(number, ".6g"),
                )
        return found

    def _reading(self, numeral: Numeral, value: float, old_value: float | None) -> Reading | None:
        """Which of its readings `1.250` has: by what it stood for, or else by the text's other figures."""
        readings = numeral.readings()
        if old_value is not None and numeral.states(old_value):
            readings = [each for each in readings if numeral.states(old_value, each)]
        elif isinstance(value, int):  # it stands for a count
            readings = readings[-1:]
        elif readings[1:] and len(self._points) == 1:
            readings = readings[:1] if readings[0].point.strip("{}") in self._points else readings[1:]
        return readings[0] if len(readings) == 1 else None

    @cached_property
    def _points(self) -> set[str]:
        """The decimal marks of the figures that can be read in only one way."""
        numerals = (
            it.numeral for each in self.review.prose.sentences for it in each.mentions if it.is_a_figure
        )
        readings = (numeral.readings() for numeral in numerals if numeral)
        return {each[0].point.strip("{}") for each in readings if len(each) == 1} - {""}

    def suffixes(self) -> Iterator[Finding]:
        """Each Turkish suffix that disagrees with its confirmed figure."""
        document = self.review.document
        for mention, figure, _ in self.figures:
            if (
                mention.numeral
                and mention.suffix
                and (figure.grade, figure.status) == ("confirmed", "passed")
            ):
                found = document.finding("suffix", mention.suffix_span)
                if forms := right_forms(found.written, mention.numeral):
                    found.status, found.measured = "failed", "" if forms[1:] else forms[0]
                    found.note = Message(
                        "the suffix of {figure} does not agree with it. It should be {forms}",
                        figure=document.text[slice(*mention.extent)],
                        forms=" / ".join(forms),
                    )
                    yield found


def _is_a_result(mention: Mention, sentence: Sentence, source: Value) -> bool:
    """After a capitalised word, as in `ISO 9001`, a number is part of a name unless its line has that word.

    One that has the form of a year, a page, a version or a time needs a word of its line in its sentence.
    """
    stems = tuple(word[:4] for word in source.words if word[2:])
    is_in_a_name = mention.capitalised_before and not mention.capitalised_before.startswith(stems)
    is_common = COMMON.fullmatch(str(mention.numeral)) and not mention.is_percent
    shares_a_word = not sentence.stems.isdisjoint(stems)
    return mention.stands_alone and not is_in_a_name and (shares_a_word or not is_common)


def judged(mention: Mention, written: str, value: object) -> tuple[str, bool] | None:
    """The value as the mention would have it, and whether it does. None if the two are not of one kind.

    For wrong digits that text is empty, since their form has to be settled first.
    """
    if value is MISSING or (isinstance(value, float) and not math.isfinite(value)):
        return MISSING, False
    if mention.kind == "code":
        return (value, written == value) if isinstance(value, str) else None
    if not isinstance(value, int | float):
        return None
    if mention.numeral and mention.numeral.readings():
        return (written, True) if mention.numeral.states(value) else ("", False)
    if mention.value is None:
        return None
    if mention.kind == "fraction":
        return f"{value:.2f}".replace(".", ","), abs(value - mention.value) <= ROUGHLY * mention.value
    return str(round(value)), abs(value - mention.value) <= 0.5
