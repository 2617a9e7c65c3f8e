"""Prose as a reader takes it in: without its markup, in sentences, with its numbers picked out."""

import html
import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from gomme.data.language import fold

from .document import Document, Part
from .numerals import IN_DIGITS, IN_WORDS, value_of_words

UNSEEN = re.compile(
    r"<!--\s*gomme:\s*(?P<mark>.*?)\s*-->|<!--.*?-->|</?[a-zA-Z][^<>]*>|\]\([^()]*\)|\]\[[^\]]*\]|\[\^[^\]]*\]:?"
    r"|https?://\S+|^[ \t>]*(?:#+ (?:\d[\d.]* )?|\d+[.)] |[-+•–] )?|[*_`~\\\[\]${}]|(?P<entity>&#?\w+;)",
    re.DOTALL | re.MULTILINE,
)
CODE = r"\b(?P<code>(?:tr|ar|sy|ks|bk)\d{3})\b"
NUMBER = re.compile(
    rf"(?P<percent>% ?|\byuzde )?(?:(?:{CODE}|{IN_DIGITS})(?P<sign> ?%(?! ?\d))?"
    rf"(?:'(?P<suffix>[a-z]+))?|{IN_WORDS})"
)
SENTENCE = re.compile(r"(?:.(?<![.?!](?= (?!sira))))*.?")
"""A full stop ends one, but not that of an ordinal: 3. sıra."""


@dataclass
class Mention:
    """A number or a document's code in the prose."""

    kind: Literal["digits", "words", "fraction", "code"]
    start: int
    end: int
    """Where it stands in the whole text, without its suffix."""
    line: int
    """Counted from 1."""
    written: str
    suffix: str
    value: float = 0
    """Of words. Digits cannot be read until their figure is known."""
    percent: bool = False
    mark: str | None = None
    """What the author has bound it to, in a comment."""


class Sentence(NamedTuple):
    text: str
    """Folded, with a # for each mention and its suffix straight after: `anma #da kaliyor`."""
    mentions: dict[int, Mention]
    """By the place of their #."""
    line: int


def _seen(raw: str, base: int) -> tuple[str, list[int], dict[int, str]]:
    """The folded text that a reader sees, each character's place in the file, and the author's marks."""
    pieces: list[tuple[str, int]] = []
    marks, done = dict[int, str](), 0
    for match in [*UNSEEN.finditer(raw), None]:
        stop = match.start() if match else len(raw)
        pieces += [(raw[place], place) for place in range(done, stop)]
        if match:
            pieces += [(html.unescape(match["entity"]), stop)] if match["entity"] else []
            marks |= {base + stop: match["mark"]} if match["mark"] is not None else {}
            done = match.end()
    text, places = list[str](), list[int]()
    for piece, place in pieces:
        for letter in fold({"’": "'", "‘": "'", "#": " "}.get(piece, piece)):
            if not (letter.isspace() and text[-1:] in ([], [" "])):
                text.append(" " if letter.isspace() else letter)
                places.append(base + place)
    return "".join(text), places, marks


def sentences(document: Document, part: Part) -> Iterator[Sentence]:
    base = document.starts[part.lines.start]
    raw = document.text[base : document.starts[part.lines.stop]]
    text, places, marks = _seen(raw, base)
    outline, origins, mentions, done = "", list[int](), dict[int, Mention](), 0
    for match in NUMBER.finditer(text):
        kind: Literal["digits", "words", "code"] = (
            "code" if match["code"] else "digits" if match["digits"] else "words"
        )
        value = value_of_words(match["words"]) if kind == "words" else 0
        if value is None:
            continue
        start, end = places[match.start(kind)], places[match.end(kind) - 1] + 1
        suffix, percent = match["suffix"] or match["ending"] or "", bool(match["percent"] or match["sign"])
        line = bisect_right(document.starts, start)
        mention = Mention(
            kind, start, end, line, match["digits"] or document.text[start:end], suffix, value, percent
        )
        after = places[match.end()] if match.end() < len(places) else base + len(raw)
        mention.mark = next((name for place, name in marks.items() if end <= place <= after + 1), None)
        last = mentions.get(max(mentions, default=-1))
        if (
            last
            and last.kind == kind == "words"
            and text[done : match.start()] == " "
            and _is_under(last, value)
        ):
            last.kind, last.end, last.value = "fraction", end, value / last.value
            last.written, last.mark = document.text[last.start : end], mention.mark
            at = max(mentions)
            outline, last.suffix, mentions[at + 1] = f"{outline[:at]}%#{suffix}", suffix, mentions.pop(at)
        else:
            outline += text[done : match.start()] + "%" * percent
            mentions[len(outline)] = mention
            outline += "#" + suffix
        origins += places[done : match.start()]
        origins = (origins + [start] * len(outline))[: len(outline)]
        done = match.end()
    outline, origins = outline + text[done:], origins + places[done:]
    for match in SENTENCE.finditer(outline):
        if match[0].strip():
            inside = {
                at - match.start(): it for at, it in mentions.items() if match.start() <= at < match.end()
            }
            first = origins[match.end() - len(match[0].lstrip())]
            yield Sentence(match[0], inside, bisect_right(document.starts, first))


def _is_under(denominator: Mention, numerator: int) -> bool:
    """`dörtte bir` is a quarter."""
    return denominator.suffix in ("de", "da", "te", "ta") and 0 < numerator < denominator.value
