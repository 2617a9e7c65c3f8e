"""Finds the blocks of a text that show what its code printed."""

import difflib
import re
from collections.abc import Sequence
from typing import NamedTuple

from gomme.lesson.printed import readings
from gomme.runner.cells import Outcome

from .document import Text
from .formats.parts import PROSE, Passage

COMPARED = 50
"""How many of a block's lines decide whether it looks like some output."""


class PrintedBlock(NamedTuple):
    part: Passage
    due: str
    """What the code prints there."""
    is_prompts: bool = False
    warned: str = ""
    """What it writes to standard error meanwhile. A block may show that too."""


def printed_blocks(document: Text, outcomes: Sequence[Outcome]) -> list[PrintedBlock]:
    """Finds the blocks that show what the code printed. In the document, each becomes a `reply`."""
    blocks: list[PrintedBlock] = []
    results = iter(outcomes)
    latest: Outcome = {}
    unshown = ""
    """What earlier code has printed, and no block has shown."""
    is_prompt = False
    for place, part in enumerate(document.parts):
        before = document.parts[place - 1].kind if place else None
        printed, shown = latest.get("printed", ""), latest.get("shown", "")
        if part.code:
            unshown += printed
            latest, is_prompt = next(results, Outcome()), part.code.kind == "prompt"
        elif part.kind == "result":
            blocks += [PrintedBlock(part, shown)] if latest else []
        elif part.kind == "reply":
            blocks += [PrintedBlock(part, printed, is_prompt, latest.get("warned", ""))] if latest else []
            latest = {**latest, "printed": ""}
        elif document.is_plain and before == "reply" and blocks and _goes_on(document, part, blocks[-1]):
            lines = range(blocks[-1].part.lines.start, part.lines.stop)
            blocks[-1] = blocks[-1]._replace(part=Passage("reply", lines))
            document.parts[place] = part._replace(kind="reply")
        elif due := _due_in(document, part, before == "code", unshown, printed + shown):
            blocks.append(PrintedBlock(part, due, False, latest.get("warned", "")))
            document.parts[place] = part._replace(kind="reply")
            latest, unshown = {}, ""
    return blocks


def _goes_on(document: Text, part: Passage, block: PrintedBlock) -> bool:
    """In plain text, a printed block with empty lines in it is several paragraphs."""
    return part.kind in PROSE and not block.is_prompts and _resembles(document.inside(part), block.due)


def _due_in(document: Text, part: Passage, follows_code: bool, earlier: str, latest: str) -> str:
    """The output that a part shows, if it is a printed block: the latest code's, with any before that."""
    may_be_one = follows_code if document.is_plain else part.kind in ("output", "listing")
    if not may_be_one:
        return ""
    lines = document.inside(part)
    first = next(([line] for line in lines if line.strip()), [])
    if not latest.strip() or (_resembles(first, earlier) and not _resembles(first, latest)):
        return earlier + latest if _resembles(lines, earlier) else ""
    is_meant_as_one = follows_code and part.kind == "output"
    return latest if is_meant_as_one or _resembles(lines, latest) else ""


def _resembles(lines: list[str], output: str) -> bool:
    """Whether some line is much like one of the output's, figures aside, and they are not all sentences."""

    def words(line: str) -> str:
        return re.sub(r"[\d\s]+", " ", line)[:300]

    printed = list(dict.fromkeys(words(line) for line in output.splitlines() if line.strip()))[:200]
    names = {name for _, figures in readings(output) for name in figures}

    def is_alike(line: str) -> bool:
        is_the_lessons = any(names & figures.keys() for _, figures in readings(line))
        return is_the_lessons or bool(difflib.get_close_matches(words(line), printed, 1, 0.8))

    are_sentences = all(line.rstrip().endswith((".", "?", "!")) and line not in output for line in lines)
    return not are_sentences and any(map(is_alike, lines[:COMPARED]))
