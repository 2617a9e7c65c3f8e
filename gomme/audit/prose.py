"""Cuts a text's prose into sentences, and finds the figures and the marks in them."""

import hashlib
import re
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, zip_longest

from gomme.data.language import fold

from .document import Text
from .formats.parts import PROSE, Passage
from .marks import COMMENT, Mark, read_mark
from .mentions import HIDDEN, Mention, mentions
from .numerals import NUMERAL

MARKUP = re.compile(
    r"(?P<code>(?<!`)(?P<ticks>`++).{1,1000}?(?<!`)(?P=ticks)(?!`))"
    r"|<!--.*?(?:-->|\Z)"
    r"""|</?[A-Za-z][\w-]*+(?:\s++[A-Za-z_:][\w:.-]*+(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'=<>`]++))?){0,40}+"""
    r"\s*/?>"  # an HTML tag, as CommonMark has it
    r"|!\[[^\]]{0,500}\]"  # a picture's description
    r"|(?<=\])(?:\((?:[^()]|\([^()]{0,100}\)){0,1000}\)|\[[^\]]{0,100}\])"  # where a link leads
    r"|\b(?:[a-z]{2,8}://|www\.)[^\s<>]*[^\s<>.,;:!?)]"  # an address
    r"|\[\^[^\]]{0,100}\]:?|\{[#.][A-Za-z][^{}]{0,200}\}|@[A-Za-z][\w:-]*|&#\w+;"  # a footnote or a label
    r"|(?<=[)\]])\{[^{}]{0,200}\}|\{\{[<%][^{}]{0,500}\}\}"  # attributes, or a shortcode
    r"|^[ \t]*(?:\+\+\+|-+8<-+|% [^\W\d])[^\r\n]*"  # a MyST break or comment, or a MkDocs include
    r"|^\([\w-]+\)=|^[ \t]*(?:>[ \t]*)+",  # a MyST target, or a quotation's mark
    re.DOTALL | re.MULTILINE,
)
"""Inline code, and all that is in the file but is not read."""
NUMBERING = {
    "item": re.compile(r"[\s\0]*(?:[-*+•–]\s+)*[0-9]+[.)](?=\s)"),
    "heading": re.compile(r"[\s\0#*]*(?:[1-9][0-9]?(?:\.[0-9]{1,2})+\.?|[0-9]+[.)])(?=\s)"),
}
FORMULA = re.compile(r"\$\$[^$]+\$\$|(?<![\\$])\$(?!\s)[^$]{1,1000}(?<![\s\\])\$(?![0-9])|\\\(.{1,1000}?\\\)")
NOTATION = re.compile(r"[_^](?:\{[^{}]*\}|.)|\\[a-z]*(?:frac|binom)(?:\d\d|(?:\{(?:[^{}]|\{[^{}]*\})*\}){2})")
"""In a formula: an index, an exponent or a fraction."""
LABEL = re.compile(r"\[(?:[^\[\]]|\[[^\[\]]{0,100}\]){0,500}\]")
SENTENCE_END = re.compile(r"""(?<![.!?])[.!?]++[*_"”’')]*+(?=\0*+(?:\s|\Z))""")


@dataclass
class Sentence:
    span: tuple[int, int]
    outline: str
    """Its text, folded, with a # and its suffix in place of each number."""
    places: list[int]
    """Where each # stands in the outline."""
    mentions: list[Mention]

    @cached_property
    def hash(self) -> str:
        """The same for any figures, suffixes, emphasis, spacing and punctuation."""
        pieces, done = [], 0
        for place, mention in zip(self.places, self.mentions, strict=True):
            pieces.append(self.outline[done:place])
            done = place + 1 + len(mention.suffix)
        pieces.append(self.outline[done:])
        letters = "#".join(re.sub(r"[^\w?~≠<>]|_", "", piece) for piece in pieces)
        return hashlib.sha256(letters.encode(errors="replace")).hexdigest()[:16]


def marks_in(document: Text, claim_ids: Collection[str] = ()) -> Iterator[Mark]:
    """Those in the prose, in order. One inside inline code is only an example."""
    for start, stop in (document.span(part) for part in document.parts if part.kind in PROSE):
        for match in MARKUP.finditer(document.text[start:stop]):
            if comment := COMMENT.fullmatch(match[0]):
                yield read_mark(comment[1], (start + match.start(), start + match.end()), claim_ids)


class Prose:
    def __init__(self, document: Text, claim_ids: Collection[str] = ()) -> None:
        self.sentences: list[Sentence] = []
        self.marks = list(marks_in(document, claim_ids))
        self._text = document.text
        for part in document.parts:
            if part.kind in PROSE:
                self._read(part, *document.span(part))
        self.stray_marks = self._attach_marks()
        """Those that name a figure's source, and follow no figure."""

    def sentence_before(self, position: int) -> Sentence | None:
        """The sentence in which, or just after which, something stands."""
        place = bisect_left(self.sentences, position, key=lambda sentence: sentence.span[0])
        return self.sentences[place - 1] if place else None

    def _read(self, part: Passage, base: int, end: int) -> None:
        code_spans: list[tuple[int, int]] = []

        def hide(match: re.Match[str]) -> str:
            if match["code"]:
                if not NUMERAL.fullmatch(match[0].strip("`% ")):
                    code_spans.append((base + match.start(), base + match.end()))
                return match[0]
            return HIDDEN * len(match[0])

        visible = MARKUP.sub(hide, self._text[base:end])
        if part.kind in NUMBERING and (number := NUMBERING[part.kind].match(visible)):
            visible = HIDDEN * number.end() + visible[number.end() :]

        found = mentions(visible, base)
        formulas, notation, labels = (
            [(base + it.start(), base + it.end()) for it in pattern.finditer(visible)]
            for pattern in (FORMULA, NOTATION, LABEL)
        )
        for mention, following in zip_longest(found, found[1:]):
            start = mention.span[0]
            is_code = _span_around(start, code_spans) is not None
            mention.is_a_figure = mention.kind == "code" or not is_code
            mention.takes_a_mark = part.takes_marks and not _span_around(start, labels)
            if formula := _span_around(start, formulas):
                mention.mark_at = max(mention.mark_at, formula[1])
                mention.is_a_figure &= not _span_around(start, notation)
                is_last = not following or following.span[0] >= formula[1]  # the first mark would go to that
                mention.takes_a_mark &= is_last
        self.sentences += _sentences(visible, base, found)

    def _attach_marks(self) -> list[Mark]:
        """A mark belongs to the figure just before it. After a formula, each figure in it has one in turn."""
        figures = [mention for sentence in self.sentences for mention in sentence.mentions]
        by_place = {place: list(group) for place, group in groupby(figures, lambda it: it.mark_at)}
        places, stray = sorted(by_place), []
        for run in self._runs_of_marks():
            start = run[0].span[0]
            nearest = bisect_right(places, start) - 1
            is_close = nearest >= 0 and re.fullmatch(r"\s{0,2}", self._text[places[nearest] : start][:3])
            owners = by_place[places[nearest]] if is_close else []
            for mention, mark in zip(reversed(owners), reversed(run), strict=False):
                mention.mark = mark
            stray += run[: max(0, len(run) - len(owners))]
        return [mark for mark in stray if mark.kind != "no result"]

    def _runs_of_marks(self) -> list[list[Mark]]:
        runs: list[list[Mark]] = []
        for mark in self.marks:
            if mark.kind in ("assert", "claim"):
                continue
            if runs and runs[-1][-1].span[1] == mark.span[0]:
                runs[-1].append(mark)
            else:
                runs.append([mark])
        return runs


def _span_around(position: int, spans: list[tuple[int, int]]) -> tuple[int, int] | None:
    place = bisect_right(spans, position, key=lambda span: span[0]) - 1
    return spans[place] if place >= 0 and position < spans[place][1] else None


def _sentences(visible: str, base: int, found: list[Mention]) -> Iterator[Sentence]:
    start, waiting = 0, found[::-1]
    for end in [*(match.end() for match in SENTENCE_END.finditer(visible)), len(visible)]:
        text = visible[start:end]
        first = end - len(text.lstrip(f" \t\r\n{HIDDEN}"))
        outline, places, own, done = "", [], [], first
        while waiting and waiting[-1].span[0] < base + end:
            own.append(mention := waiting.pop())
            outline += _plain(visible[done : mention.extent[0] - base]) + "%" * mention.is_percent
            places.append(len(outline))
            outline += "#" + mention.suffix
            done = mention.extent[1] - base
        if first < end:
            last = start + len(text.rstrip(f" \t\r\n{HIDDEN}"))
            yield Sentence((base + first, base + last), outline + _plain(visible[done:end]), places, own)
        start = end


def _plain(text: str) -> str:
    return re.sub(r"\s+", " ", re.sub(f"[*_{HIDDEN}]", "", fold(text)))
