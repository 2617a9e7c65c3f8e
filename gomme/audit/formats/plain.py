"""Plain text, where only blank lines set the code and its output apart from the prose."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from gomme.runner.cells import Cell

from .parts import Passage, has_prompts, is_code, prompts

ITEM = re.compile(r"\s*(?:[•*–-]|\d+[.)])\s")
LONGEST_HEADING = 80


def parts(lines: list[str]) -> list[Passage]:
    """Cuts the lines into code and prose. Printed blocks count as prose until the code has run."""
    found: list[Passage] = []
    in_string = False
    for span in _paragraphs(lines):
        text, first = "".join(lines[span.start : span.stop]), lines[span.start]
        after_script = bool(found) and found[-1].kind == "code"
        is_indented = first[0] in " \t"
        if has_prompts(text) and not in_string:
            found += prompts(_with_plain_ends(text), span.start, "")
        elif in_string or is_code(text) or (after_script and is_indented):
            start = found.pop().lines.start if after_script else span.start
            source = _with_plain_ends("".join(lines[start : span.stop]))
            found.append(Passage("code", range(start, span.stop), code=Cell(source, start + 1)))
            in_string ^= text.count('"""') % 2 == 1
        elif len(span) == 1 and len(first) < LONGEST_HEADING and first.rstrip()[-1] not in ".:;?!":
            found.append(Passage("heading", span, takes_marks=True))
        else:
            bullets = [number for number in span[1:] if ITEM.match(lines[number])]
            items = pairwise([span.start, *bullets, span.stop])
            found += [Passage("paragraph", range(*item), takes_marks=True) for item in items]
    return found


def _paragraphs(lines: list[str]) -> Iterator[range]:
    for is_filled, group in groupby(range(len(lines)), lambda number: bool(lines[number].strip())):
        if is_filled:
            numbers = list(group)
            yield range(numbers[0], numbers[-1] + 1)


def _with_plain_ends(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text)
