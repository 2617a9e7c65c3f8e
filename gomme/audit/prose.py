"""Cuts a text's prose into sentences, and finds the figures and the marks in them."""

import hashlib
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise, zip_longest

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
    r"|\b(?:\d{4}-[01]\d-[0-3]\d|[0-3]?\d[./][0-3]?\d[./](?:19|20)\d\d)\b"  # a date
    r"|\b(?:[a-z]{2,8}://|www\.)[^\s<>]*[^\s<>.,;:!?)]"  # an address
    r"|\[\^[^\]]{0,100}\]:?|\{[#.][A-Za-z][^{}]{0,200}\}|@[A-Za-z][\w:-]*|&#\w+;"  # a footnote or a label
    r"|(?<=[)\]])\{[^{}]{0,200}\}|\{\{[<%][^{}]{0,500}\}\}"  # attributes, or a shortcode
    r"|^[ \t]*(?:\+\+\+|-+8<-+|% [^\W\d])[^\r\n]*"  # a MyST break or comment, or a MkDocs include
    r"|^\([\w-]+\)=|^[ \t]*(?:>[ \t]*)+",  # a MyST target, or a quotation's mark
    re.DOTALL | re.MULTILINE,
)
"""Inline code, and all that is in the file but is not read."""
NUMBERING = {
    "paragraph": re.compile(r"[\s\0]*(?:[-*+•–]\s+)*[0-9]+[.)](?=\s)"),
    "heading": re.compile(r"[\s\0#*]*(?:[1-9][0-9]?(?:\.[0-9]{1,2})+\.?|[0-9]+[.)])(?=\s)"),
}
FORMULA = re.compile(r"\$\$[^$]+\$\$|(?<![\\$])\$(?!\s)[^$]{1,1000}(?<![\s\\])\$(?![0-9])|\\\(.{1,1000}?\\\)")
NOTATION = re.compile(r"[_^](?:\{[^{}]*\}|.)|\\[a-z]*(?:frac|binom)(?:\d\d|(?:\{(?:[^{}]|\{[^{}]*\})*\}){2})")
"""In a formula: an index, an exponent or a fraction."""
LABEL = re.compile(r"\[(?:[^\[\]]|\[[^\[\]]{0,100}\]){0,500}\]")
SEEN = re.compile(r"[^\s\0](?:.*[^\s\0])?", re.DOTALL)
"""A sentence without the gaps and the hidden things at its ends."""
SENTENCE_END = re.compile(r"""(?<![.!?])[.!?]++[*_"”’')]*+(?=\0*+(?:\s|\Z))""")


@dataclass
class Sentence:
    span: tuple[int, int]
    mentions: list[Mention]
    pieces: list[str]
    """Its text, folded, before the first mention, between each two, and after the last."""

    @cached_property
    def hash(self) -> str:
        """The same for any figures, suffixes, emphasis, spacing and punctuation."""
        letters = "#".join(re.sub(r"[^\w?~≠<>]", "", piece) for piece in self.pieces)
        return hashlib.sha256(letters.encode(errors="replace")).hexdigest()[:16]

    @cached_property
    def stems(self) -> set[str]:
        """The first three and the first four letters of each of its words."""
        return {word[:size] for word in re.findall(r"\w+", " ".join(self.pieces)) for size in (3, 4)}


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

    def _read(self, part: Passage, base: int, end: int) -> None:
        in_code: set[int] = set()

        def hide(match: re.Match[str]) -> str:
            if match["code"]:
                if not NUMERAL.fullmatch(match[0].strip("`% ")):
                    in_code.update(range(*match.span()))
                return match[0]
            return HIDDEN * len(match[0])

        visible = MARKUP.sub(hide, self._text[base:end])
        if number := NUMBERING[part.kind].match(visible):
            visible = HIDDEN * number.end() + visible[number.end() :]

        found = mentions(visible, base)
        in_formula, in_notation, in_label = (
            {place: match for match in pattern.finditer(visible) for place in range(*match.span())}
            for pattern in (FORMULA, NOTATION, LABEL)
        )
        for mention, following in zip_longest(found, found[1:]):
            start = mention.span[0] - base
            mention.is_a_figure = mention.kind == "code" or start not in in_code
            mention.takes_a_mark = part.takes_marks and start not in in_label
            if start in in_formula:
                mention.mark_at = max(mention.mark_at, base + in_formula[start].end())
                mention.is_a_figure &= start not in in_notation
                # The first mark after a formula goes to its last figure.
                mention.takes_a_mark &= not following or following.span[0] >= mention.mark_at
        self.sentences += _sentences(visible, base, found)

    def _attach_marks(self) -> list[Mark]:
        """A mark belongs to the figure just before it. After a formula, each figure in it has one in turn."""
        loose = {mark.span[0]: mark for mark in self.marks if mark.kind not in ("assert", "claim")}
        figures = (mention for sentence in self.sentences for mention in sentence.mentions)
        for place, owners in groupby(figures, lambda it: it.mark_at):
            gap = self._text[place : place + 2]
            place, run = place + len(gap) - len(gap.lstrip()), []
            while place in loose:
                run.append(loose[place])
                place = loose[place].span[1]
            for mention, mark in zip(reversed([*owners]), reversed(run), strict=False):
                mention.mark = loose.pop(mark.span[0])
        return [mark for mark in loose.values() if mark.kind != "no result"]


def _sentences(visible: str, base: int, found: list[Mention]) -> Iterator[Sentence]:
    waiting = found[::-1]
    ends = [match.end() for match in SENTENCE_END.finditer(visible)]
    for start, end in pairwise([0, *ends, len(visible)]):
        if seen := SEEN.search(visible, start, end):
            pieces, own = [], []
            while waiting and waiting[-1].span[0] < base + end:
                own.append(mention := waiting.pop())
                pieces.append(_plain(visible[start : mention.extent[0] - base]))
                start = mention.extent[1] - base
            yield Sentence(
                (base + seen.start(), base + seen.end()), own, [*pieces, _plain(visible[start:end])]
            )


def _plain(text: str) -> str:
    return re.sub(r"\s+", " ", re.sub(f"[*_{HIDDEN}]", "", fold(text)))
