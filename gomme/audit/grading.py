"""Gives each figure in a text's prose its grade: confirmed, traced or unbacked.

A figure is confirmed if something names its source, such as a mark or `--bind`. Only then can it be wrong.
Any other is traced if it equals some source, and else unbacked.
"""

import math
import re
from collections.abc import Iterator
from functools import cached_property

from gomme.data.language import fold
from gomme.messages import MISSING, Message, numeric, with_values
from gomme.spec.finding import Finding, Source

from .lesson import KnownLesson
from .marks import NO_RESULT, Mark
from .mentions import Mention
from .numerals import Numeral, Reading
from .prose import Sentence
from .review import Review
from .sources import MOST_SOURCES, Value
from .suffixes import right_forms
from .terms import Terms

FEWEST_DIGITS = 3
COMMON = re.compile(r"\d+|[1-9]\d?[.,]\d\d")
STEM = re.compile(r"(?<![^\W\d])[^\W\d]{3,4}")
"""The first four letters of a word that has three or more."""
ROUGHLY = 0.1
"""How far off a fraction in words may be, as a share of itself."""


class Grader:
    def __init__(self, review: Review, lesson: KnownLesson, terms: Terms) -> None:
        self.review, self._lesson = review, lesson
        self._binds = {
            fold(words).replace("’", "'").replace("#'", "#"): mark for words, mark in terms.binds.items()
        }
        self._is_strict = terms.is_strict
        self.figures = [
            (mention, found)
            for sentence in review.prose.sentences
            for place, mention in enumerate(sentence.mentions)
            if (mention.is_a_figure or mention.mark) and (found := self._grade(sentence, place))
        ]

    def _grade(self, sentence: Sentence, place: int) -> Finding | None:
        mention, (before, after) = sentence.mentions[place], sentence.pieces[place : place + 2]
        view = f"{before}{'%' * mention.is_percent}#{mention.suffix}{after}"
        bound = next((mark for words, mark in self._binds.items() if words in view), None)
        if not (mark := mention.mark or bound or self._lesson.implied(sentence, place)):
            return self._without_a_mark(sentence, mention)
        found, name = self._finding(mention), mark.body
        if mark.kind == "no result":
            found.grade, found.status = NO_RESULT, "passed"
        elif value := self._named_by(mark):
            name = value.source.name
            found.figure = with_values(mark.body) if mark.kind == "figure" else name
            self._confirm(found, mention, value)
        else:
            found.kind, found.status, found.grade = "mark", "failed", None
            found.note = Message(
                "the mark of {written} is out of date, for the code no longer gives what it names: {mark}",
                written=found.written,
                mark=str(mark),
            )
            return found
        mention.new_mark = name if mention.takes_a_mark and not mention.mark else ""
        return found

    def _named_by(self, mark: Mark) -> Value | None:
        if mark.kind == "figure":
            return self._lesson.named(mark.body)
        if mark.kind == "value" and mark in self.review.values:
            return Value(Source("expression", str(mark)), self.review.values[mark]["value"])
        return self.review.printed_as(mark.body)

    def _without_a_mark(self, sentence: Sentence, mention: Mention) -> Finding | None:
        if not mention.numeral:
            counts = self._is_strict and mention.kind != "code" and not mention.may_be_no_number
            return self._finding(mention) if counts else None
        found = self._finding(mention)
        values = self.review.index.stated_by(mention) or self._lesson.figures.stated_by(mention)
        if not values:
            return found
        found.grade, found.status = "traced", "not checked" if self._is_strict else "passed"
        found.sources = [value.source for value in values if len(values) <= MOST_SOURCES]
        is_certain = (
            mention.numeral.significant_digits >= FEWEST_DIGITS and len(values) == 1 and values[0].has_label
        )
        if is_certain and mention.takes_a_mark and _is_a_result(mention, sentence, values[0]):
            mention.new_mark = values[0].source.name
        return found

    def _finding(self, mention: Mention) -> Finding:
        document = self.review.document
        figure = document.text[slice(*mention.extent)]
        words = f"{mention.before}{figure}{mention.after}".replace("*", "").split()
        # A long stretch may have been cut in the middle of its outer word.
        around = " ".join(words[len(mention.before) > 30 : len(words) - (len(mention.after) > 30)])
        return document.finding(mention.kind, mention.span, around=around, grade="unbacked")

    def _confirm(self, found: Finding, mention: Mention, value: Value) -> None:
        number = value.scaled(mention.is_percent)
        is_a_number = isinstance(number, int | float)
        is_right = None
        if number is MISSING or (is_a_number and not math.isfinite(number)):
            found.measured, is_right = MISSING, False
        elif mention.kind == "code" and isinstance(number, str):
            found.measured, is_right = number, number == found.written
        elif is_a_number and mention.value is not None:
            slack = ROUGHLY * mention.value if mention.kind == "fraction" else 0.5
            found.measured, is_right = numeric(str(round(number, 2))), abs(number - mention.value) <= slack
        elif is_a_number and mention.numeral:
            is_right = self._in_digits(found, mention.numeral, mention.is_percent, value)
        if is_right is None:
            found.note = Message(
                "it cannot be compared with {value}, which is the value of {mark}."
                " Mark it with an expression that gives it",
                mark=value.source.name,
                value=str(value.value)[:80],
            )
        else:
            found.grade, found.sources = "confirmed", [value.source]
            found.status = "passed" if is_right else "failed"

    def _in_digits(self, found: Finding, numeral: Numeral, is_percent: bool, value: Value) -> bool | None:
        """Whether a figure is right, or None if its source cannot tell. Notes what should be written."""
        number, readings = value.scaled(is_percent), numeral.readings()
        # What the figure stood for is in the text's printed block.
        stood_for = self.review.stored.get(value.source.name, value).scaled(is_percent)
        meant = [it for it in readings if it.states(stood_for)]
        if any(it.states(number) for it in meant or readings):
            found.measured = found.written
            return True
        slack = value._replace(value=value.slack).scaled(is_percent)
        readings = [it for it in meant or readings if 2 * it.slack > slack]  # no digit is invented
        if not readings or (not meant and any(it.may_state(stood_for) for it in readings)):
            self.review.keep_block_of(value.source.name)
            return None
        reading, *others = self._settled(readings, number)
        if others:
            found.note = Message(
                "wrong: written {written}, measured {value}. Nothing tells whether its mark is"
                " for thousands or for decimals, so write the new figure yourself",
                written=found.written,
                value=format(number, ".6g"),
            )
        else:
            found.measured = numeral.rewritten(number, reading)
        return False

    def _settled(self, readings: list[Reading], value: float) -> list[Reading]:
        """Which of its readings `1.250` has, where no printed block shows what it stood for."""
        if isinstance(value, int):  # it stands for a count
            return readings[-1:]
        if readings[1:] and len(self._points) == 1:
            return readings[:1] if readings[0].point.strip("{}") in self._points else readings[1:]
        return readings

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
        for mention, figure in self.figures:
            if mention.numeral and mention.suffix and figure.is_compared and figure.status == "passed":
                found = document.finding("suffix", mention.suffix_span, status="failed")
                if forms := right_forms(found.written, mention.numeral):
                    found.measured = "" if forms[1:] else forms[0]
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
    stems = tuple(STEM.findall(fold(source.shape or source.source.name)))
    is_in_a_name = mention.capitalised_before and not mention.capitalised_before.startswith(stems)
    is_common = COMMON.fullmatch(str(mention.numeral)) and not mention.is_percent
    shares_a_word = not sentence.stems.isdisjoint(stems)
    return mention.stands_alone and not is_in_a_name and (shares_a_word or not is_common)
