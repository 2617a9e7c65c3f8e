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
            found.append(Passage("code", range(start, span.stop)))
            in_string ^= text.count('"""') % 2 == 1
        elif len(span) == 1 and len(first) < LONGEST_HEADING and first.rstrip()[-1] not in ".:;?!":
            found.append(Passage("heading", span, takes_marks=True))
        else:
            found += items(lines, span)
    return [_with_source(part, lines) if part.kind == "code" and not part.code else part for part in found]


def items(lines: list[str], span: range) -> Iterator[Passage]:
    """A paragraph, cut wherever a line begins with a bullet."""
    edges = sorted({span.start, *(number for number in span if ITEM.match(lines[number])), span.stop})
    for start, stop in pairwise(edges):
        yield Passage(
            "item" if ITEM.match(lines[start]) else "paragraph", range(start, stop), takes_marks=True
        )


def _paragraphs(lines: list[str]) -> Iterator[range]:
    for is_filled, group in groupby(range(len(lines)), lambda number: bool(lines[number].strip())):
        if is_filled:
            numbers = list(group)
            yield range(numbers[0], numbers[-1] + 1)


def _with_source(part: Passage, lines: list[str]) -> Passage:
    source = _with_plain_ends("".join(lines[part.lines.start : part.lines.stop]))
    return part._replace(code=Cell(source, part.lines.start + 1))


def _with_plain_ends(text: str) -> str:
    return re.sub(r"\r\n?", "\n", text)
