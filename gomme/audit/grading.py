"""Gives each figure in a text's prose its grade: confirmed, traced or unbacked.

A figure is confirmed if something names its source: a mark, `--bind`, or the published sentence that it
stands in. Only then can it be wrong. Any other is traced if it equals some source, and else unbacked.
"""

import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from gomme.data.language import fold
from gomme.lesson.published import published
from gomme.messages import MISSING, Message, with_values
from gomme.runner.cells import Outcome
from gomme.spec.record import Finding, Source

from .document import Text
from .marks import Mark
from .mentions import Mention
from .prose import Prose, Sentence
from .sources import Sources, Value
from .words import spell

MOST_SOURCES = 8
ROUGHLY = 0.1
"""How far off a fraction in words may be, as a share of itself."""
NOT_WORDS = re.compile(r"<!--.*?-->|[*`]", re.DOTALL)
REACH = 160
"""How many characters on each side of a number `--bind` can see."""


@dataclass(frozen=True)
class Terms:
    """What the author has asked for, and what the text's code has turned out to be."""

    binds: Mapping[str, Mark] = field(default_factory=dict)
    is_strict: bool = False
    is_the_lesson: bool = False
    """Whether the code defines the lesson's functions. Only then is a published sentence the lesson's."""
    has_rules: bool = False
    passes_rules: bool = False


class Graded(NamedTuple):
    mention: Mention
    finding: Finding
    only_source: str = ""
    """The mark to write for it, if it has none and there is just one to choose."""


class Grader:
    def __init__(
        self, document: Text, sources: Sources, values: Mapping[Mark, Outcome], terms: Terms
    ) -> None:
        self._document = document
        self._sources = sources
        self._values = values
        self._terms = terms
        self._binds = {_as_outline(words): mark for words, mark in terms.binds.items()}

    def grade(self, prose: Prose) -> Iterator[Graded]:
        hashes = [sentence.hash if self._terms.is_the_lesson else "" for sentence in prose.sentences]
        times = Counter(hashes)
        for sentence, key in zip(prose.sentences, hashes, strict=True):
            known = published().get(key)
            for place, mention in enumerate(sentence.mentions):
                if mention.is_shown_as_code and mention.kind != "code" and not mention.mark:
                    continue
                graded: Graded | None
                if mark := mention.mark or self._bound(sentence, place):
                    graded = self._by_mark(mention, mark)
                elif known and known.figures:
                    graded = self._by_sentence(mention, known.figures[place], is_repeated=times[key] > 1)
                else:
                    graded = self._unnamed(mention)
                if graded:
                    yield graded

    def _bound(self, sentence: Sentence, place: int) -> Mark | None:
        at, outline = sentence.places[place], sentence.outline
        view = outline[max(0, at - REACH) : at] + "§" + outline[at + 1 : at + REACH]
        return next((mark for words, mark in self._binds.items() if words in view), None)

    def _by_mark(self, mention: Mention, mark: Mark) -> Graded:
        to_write = "" if mention.mark else str(mark)
        if mark.kind == "no result":
            return Graded(mention, self._no_result(mention), to_write)
        if not (value := self._named_by(mark)):
            found = self._finding(mention)
            found.note = Message("the code does not give what the mark {mark} names", mark=str(mark))
            return Graded(mention, found)
        return Graded(mention, self._confirmed(mention, value), to_write)

    def _named_by(self, mark: Mark) -> Value | None:
        if mark.kind == "printed":
            return self._sources.by_name.get(mark.body)
        if mark.kind == "value":
            outcome = self._values.get(mark)
            return Value(Source("expression", str(mark)), outcome["value"]) if outcome else None
        printed = None if self._terms.has_rules else self._sources.by_figure.get(mark.body)
        return printed or self._sources.figure(mark.body)

    def _by_sentence(self, mention: Mention, name: str, is_repeated: bool) -> Graded | None:
        """Without the rules, gomme's figure may not be this code's, and only what the code prints counts."""
        if not name:
            is_figure = mention.kind == "digits" or not mention.may_be_no_number
            return Graded(mention, self._no_result(mention), "no result") if is_figure else None
        printed = self._sources.by_figure.get(name)
        value = self._sources.figure(name) if self._terms.has_rules else printed
        if not value:
            return self._unnamed(mention)
        found = self._confirmed(mention, value)
        if is_repeated and found.status == "failed":  # the lesson has it once, so this may be about another
            return self._unnamed(mention)
        found.figure = with_values(name)
        return Graded(mention, found, (printed or value).source.name)

    def _unnamed(self, mention: Mention) -> Graded | None:
        if mention.kind != "digits":
            counts = self._terms.is_strict and mention.kind != "code" and not mention.may_be_no_number
            return Graded(mention, self._finding(mention)) if counts else None
        values, count = self._sources.printed.stated_by(mention, MOST_SOURCES)
        if not values and self._terms.passes_rules:
            values, count = self._sources.figures.stated_by(mention, MOST_SOURCES)
        found = self._finding(mention)
        if values:
            found.grade = "traced"
            found.status = "not checked" if self._terms.is_strict else "passed"
            found.sources, found.more_sources = [value.source for value in values], count - len(values)
        return Graded(mention, found, values[0].source.name if count == 1 else "")

    def _finding(self, mention: Mention) -> Finding:
        found = self._document.finding(mention.kind, mention.span)
        start, end = mention.span
        before = NOT_WORDS.sub("", self._document.text[max(start - 300, 0) : start]).rpartition("\n")[2]
        after = NOT_WORDS.sub("", self._document.text[end : end + 300]).partition("\n")[0]
        words = (before[-25:] + found.written + after[:25]).split()
        found.around = " ".join(words[len(before) > 25 : len(words) - (len(after) > 25)])
        found.suffix, found.grade = mention.suffix, "unbacked"
        return found

    def _no_result(self, mention: Mention) -> Finding:
        found = self._finding(mention)
        found.grade, found.status = "no result", "passed"
        return found

    def _confirmed(self, mention: Mention, value: Value) -> Finding:
        found = self._finding(mention)
        if not (judged := _judge(mention, found.written, value.scaled(mention))):
            found.note = Message(
                "it cannot be compared with {value}, which is the value of {mark}",
                mark=value.source.name,
                value=str(value.value)[:80],
            )
            return found
        found.measured, is_right = judged
        found.grade, found.status = "confirmed", "passed" if is_right else "failed"
        found.sources = [value.source]
        found.figure = with_values(value.source.name) if value.source.kind == "figure" else value.source.name
        return found


def is_as_written(mention: Mention, written: str, value: object) -> bool:
    judged = _judge(mention, written, Value(Source("figure", ""), value).scaled(mention))
    return bool(judged and judged[1])


def _judge(mention: Mention, written: str, value: object) -> tuple[str, bool] | None:
    """A value as the mention would write it, and whether it does. None if the two are not of one kind."""
    if value is MISSING or (isinstance(value, float) and not math.isfinite(value)):
        return MISSING, False
    if mention.kind == "code":
        return (value, written == value) if isinstance(value, str) else None
    if not isinstance(value, int | float):
        return None
    if mention.numeral:
        if mention.numeral.states(value):
            return written, True
        return (rewritten, False) if (rewritten := mention.numeral.rewritten(value)) else None
    if mention.value is None:
        return None
    if mention.kind == "fraction":
        return f"{value:.2f}".replace(".", ","), abs(value - mention.value) <= ROUGHLY * mention.value
    in_words = str(round(value)) if mention.is_english or not 0 <= value < 1e12 else spell(round(value))
    return in_words, abs(value - mention.value) <= 0.5


def _as_outline(words: str) -> str:
    """The words of a `--bind` as they stand in a sentence's outline, with § for the number in question."""
    return fold(words).replace("’", "'").replace("#'", "#").replace("#", "§")
