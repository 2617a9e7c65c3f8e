"""Says which figure each number in the prose states, and which sentences make a claim, by short cues."""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from gomme.data.language import fold

from .document import Document
from .numerals import read_digits
from .prose import Mention, Sentence, sentences

NO_RESULT, UNSURE = "no result", "not checked"
REACH = 160
"""How many characters on each side of a number a cue can see."""
JOINED = re.compile(r"\w*(,? ?(ve|ile|/)|,) ?%?")
RISE = re.compile(r"(#)[dt][ae]n %?(#)y?[ae]\b")
"""What goes from one figure to another goes from the baseline's."""
COMPARED_WITH = re.compile(
    r"( \w+)? (gore|karsi|kiyasla|aksine|yerine|olmadan|olmasa|kullanilma[dms])"
    r"| aramasin(i|dan)\b|(?<=[dt]en)|(?<=meyi)|(?<=masini)|(?<=sozcugu)(?= )"
)
"""What follows a search that is only compared with, beaten or done without."""
CUES: dict[str, Any] = tomllib.loads((files(__package__) / "cues.toml").read_text("utf-8"))


@cache
def _cue(cue: str) -> re.Pattern[str]:
    return re.compile(cue.replace("~", r"\w*").replace("_", r"(?:\w+ ){0,3}"))


class Passage(NamedTuple):
    sentences: list[Sentence]
    text: str
    search: str
    """The one that it is about until it names another."""


def passages(document: Document) -> Iterator[Passage]:
    """A paragraph that names no search goes on about the last. A heading or an item starts afresh."""
    last = "embedding"
    for part in document.parts:
        if part.kind not in ("code", "printed"):
            found = list(sentences(document, part))
            text = "".join(sentence.text for sentence in found)
            named = [name for _, name in _searches(text) if name != "chance"]
            last = last if part.kind == "prose" else "embedding"
            yield Passage(found, text, named[0] if named else last)
            last = named[-1] if named else last


def _searches(text: str) -> list[tuple[int, str]]:
    found = ((match, name) for name, cue in CUES["searches"].items() for match in _cue(cue).finditer(text))
    return sorted(
        (match.start(), name) for match, name in found if not COMPARED_WITH.match(text, match.end())
    )


def claims_made(document: Document) -> dict[str, list[int]]:
    """The lines of each claim that the text makes."""
    lines: dict[str, set[int]] = {}
    for sentence in (sentence for passage in passages(document) for sentence in passage.sentences):
        text = sentence.text + "".join(f" [{fold(it.written)}]" for it in sentence.mentions.values())
        for claim, cues in CUES["claims"].items():
            if all(_cue(cue).search(text) for cue in cues):
                lines.setdefault(claim, set()).add(sentence.line)
    return {claim: sorted(found) for claim, found in lines.items()}


def bind(document: Document, own_cues: Mapping[str, str]) -> Iterator[tuple[Mention, str | None]]:
    """Each mention, with the name of its figure: None where nothing binds it."""
    for passage in passages(document):
        about = passage.search
        for sentence in passage.sentences:
            named = _searches(sentence.text)
            figures = {at: _by_cue(sentence, at, passage, own_cues) for at in sentence.mentions}
            figures |= _codes(sentence, figures, bool(named)) | _measures(sentence, figures)
            searches = {at: _search_at(sentence.text, at, named, about) for at in figures}
            for rise in RISE.finditer(sentence.text) if len(named) < 2 else ():
                searches |= {rise.start(1): "keyword", rise.start(2): "embedding"}
            figures = {at: figure and figure.format(search=searches[at]) for at, figure in figures.items()}
            for at, mention in sentence.mentions.items():
                yield mention, mention.mark or _unless_doubtful(sentence, at, figures)
            about = next((name for _, name in reversed(named) if name != "chance"), about)


def _search_at(text: str, at: int, named: list[tuple[int, str]], about: str) -> str:
    """The last one named before it in the sentence, or else the next in its clause, or else the passage's."""
    bracketed = [name for place, name in named if re.fullmatch(r"\w* \(", text[at + 1 : place])]
    before = [name for place, name in named if place < at] + bracketed
    after = [name for place, name in named if place > at and not re.search("[,;:#]", text[at + 1 : place])]
    return before[-1] if before else after[0] if after else about


def _unless_doubtful(sentence: Sentence, at: int, figures: dict[int, str | None]) -> str | None:
    """One sentence does not give one figure two values. If it seems to, it has been misread."""
    if figures[at] == UNSURE:
        return None
    if figures[at] in (None, NO_RESULT) or sentence.mentions[at].kind != "digits":
        return figures[at]
    rivals = {
        it.written
        for place, it in sentence.mentions.items()
        if figures[place] == figures[at] and it.kind == "digits"
    }
    return figures[at] if len(rivals) == 1 else None


def _by_cue(sentence: Sentence, at: int, passage: Passage, own_cues: Mapping[str, str]) -> str | None:
    mention, text = sentence.mentions[at], sentence.text
    view = text[max(0, at - REACH) : at] + "§" + text[at + 1 : at + REACH]
    for words, name in own_cues.items():
        if fold(words).replace("’", "'").replace("#'", "#").replace("#", "§") in view:
            return name
    if mention.kind == "code" or (
        mention.kind == "words" and mention.value == 1 and "nc" not in mention.suffix
    ):
        return None  # bir is also the article
    small = mention.kind == "words" and mention.value < 11
    for entry in CUES["figures"]:
        needed = [(entry["cue"], view), (entry.get("sentence"), text), (entry.get("passage"), passage.text)]
        needed += [(entry.get("small"), text)] * small
        barred = "unless" in entry and bool(_cue(entry["unless"]).search(passage.text))
        barred = barred or (_has_decimals(mention) and not entry.get("decimals"))
        if not barred and all(_cue(cue).search(where) for cue, where in needed if cue):
            if isinstance(name := entry["name"], list):
                return _end(sentence, at, name)
            return next(_cue(entry["cue"]).finditer(view)).expand(name)
    return None


def _end(sentence: Sentence, at: int, names: Sequence[str]) -> str:
    """Of the two ends of a range, which may come in either order."""

    def size(place: int) -> tuple[float, int]:
        it = sentence.mentions[place]
        return (read_digits(it.written, True) or (0,))[0] if it.kind == "digits" else it.value, place

    other = min(sentence.mentions.keys() - {at}, key=lambda place: abs(place - at))
    return names[size(at) > size(other)]


def _runs(sentence: Sentence, places: list[int]) -> list[list[int]]:
    """Mentions that follow each other as a list does: `#, # ve #`."""
    runs: list[list[int]] = []
    for place in places:
        if runs and JOINED.fullmatch(sentence.text, runs[-1][-1] + 1, place):
            runs[-1].append(place)
        else:
            runs.append([place])
    return runs


def _codes(sentence: Sentence, figures: dict[int, str | None], names_a_search: bool) -> dict[int, str]:
    """A list of codes is a search's first results. A code alone, with no search, is the sample document."""
    found: dict[int, str] = {}
    for run in _runs(
        sentence, [at for at, it in sentence.mentions.items() if it.kind == "code" and not figures[at]]
    ):
        if len(run) > 1:
            found |= {at: f"{{search}} code {place}" for place, at in enumerate(run, 1)}
        elif not names_a_search and not re.search("sira|getir|sonuc", sentence.text):
            found[run[0]] = "sample code"
    return found


def _measures(sentence: Sentence, figures: dict[int, str | None]) -> dict[int, str]:
    """A number takes the term straight after it, unless one before it is still waiting for a number.

    A list of numbers takes as many terms, and with none left it repeats the last: `… gömme # ve #`.
    """
    names = list(CUES["measures"])
    pattern = _cue("|".join(f"(?P<m{n}>{cue})" for n, cue in enumerate(CUES["measures"].values())))
    terms = [
        (it.start(), it.end(), names[int(str(it.lastgroup)[1:])]) for it in pattern.finditer(sentence.text)
    ]
    shares = [at for at, it in sentence.mentions.items() if not figures[at] and _may_be_a_share(it)]
    found, used = dict[int, str](), list[tuple[int, int, str]]()
    for run in _runs(sentence, shares):
        waiting = [term for term in terms if term[1] <= run[0] and all(term[0] > it[0] for it in used)]
        near = waiting and re.fullmatch(r"[ :=|%]*(\w+ )?%?", sentence.text[waiting[-1][1] : run[0]])
        straight = [
            it
            for it in terms
            if re.fullmatch(r"\w* (erisim |ortalama )?", sentence.text[run[-1] + 1 : max(it[0], 0)])
            and it[0] > run[-1]
        ]
        if straight and not near:
            chosen = [term for term in terms if term[0] >= straight[0][0]][: len(run)]
            if len(chosen) < len(run) or "#" in sentence.text[chosen[0][0] : chosen[-1][0]]:
                chosen = [*waiting, straight[0]][-len(run) :]
        else:
            chosen = (waiting or used)[-len(run) :]
        found |= (
            dict(zip(reversed(run), (name for *_, name in reversed(chosen)), strict=False))
            if len(chosen) == len(run)
            else {}
        )
        used += [term for term in chosen if term not in used]
    return found


def _has_decimals(mention: Mention) -> bool:
    return mention.kind == "digits" and bool((read_digits(mention.written, True) or (0, 1))[1])


def _may_be_a_share(mention: Mention) -> bool:
    decimal = mention.kind == "digits" and (mention.written in "01" or not mention.written.isdigit())
    return decimal or mention.percent or mention.kind == "fraction"
