"""Finds the blocks of a text that show what its code printed."""

import difflib
import doctest
import re
from collections.abc import Sequence
from typing import NamedTuple

from gomme.runner.cells import Outcome

from .document import Text
from .formats.parts import MAY_BE_PRINTED, PROSE, Passage

COMPARED = 50
"""How many of a block's lines decide whether it looks like some output."""


class PrintedBlock(NamedTuple):
    part: Passage
    due: str
    """What the code prints there."""
    warned: str = ""
    """What it writes to standard error meanwhile. A block may show that too."""
    error: str = ""
    """The error that it ends in, if the block is to show one."""
    prompt: str = ""
    """The code after `>>>` that it replies to."""


def printed_blocks(document: Text, outcomes: Sequence[Outcome]) -> list[PrintedBlock]:
    """In the document, each of them becomes a `reply`."""
    blocks: list[PrintedBlock] = []
    results = iter(outcomes)
    latest: Outcome = {}
    unshown = ""
    """What earlier code has printed, and no block has shown."""
    for place, part in enumerate(document.parts):
        before = document.parts[place - 1] if place else part
        warned, error = latest.get("warned", ""), latest.get("error", "")
        if part.code:
            unshown += latest.get("printed", "")
            latest = next(results, Outcome())
        elif part.kind in ("shown", "displayed") and latest:
            blocks.append(PrintedBlock(part, str(latest.get(part.kind))))
        elif part.kind == "reply" and latest:
            prompt = before.code.source if before.code and part.example else ""
            blocks.append(PrintedBlock(part, latest["printed"], warned, error if prompt else "", prompt))
            latest = {**latest, "printed": ""}
        elif document.is_plain and before.kind == "reply" and blocks and _goes_on(document, part, blocks[-1]):
            lines = range(blocks[-1].part.lines.start, part.lines.stop)
            blocks[-1] = blocks[-1]._replace(part=Passage("reply", lines))
            document.parts[place] = part._replace(kind="reply")
        elif (due := _due_in(document, part, before.kind == "code", unshown, latest)) is not None:
            shows_the_error = before.code and before.code.expects and before.code.expects in error
            blocks.append(PrintedBlock(part, due, warned, error if shows_the_error else ""))
            document.parts[place] = part._replace(kind="reply")
            latest, unshown = {}, ""
    return blocks


def fits(written: str, printed: str) -> bool:
    """As in doctest, `...` stands for anything."""
    if "..." not in written or not printed:
        return written == printed
    return doctest.OutputChecker().check_output(written, printed, doctest.ELLIPSIS)


def _goes_on(document: Text, part: Passage, block: PrintedBlock) -> bool:
    """In plain text, a printed block with empty lines in it is several paragraphs."""
    lines = document.inside(part)
    starts = {tuple(line.split()[:2]) for line in block.due.splitlines() if re.search(r"\d", line)}
    begins_alike = lines[1:] and any(tuple(line.split()[:2]) in starts for line in lines)
    return part.kind in PROSE and not block.prompt and bool(begins_alike or _resembles(lines, block.due))


def _due_in(document: Text, part: Passage, follows_code: bool, earlier: str, latest: Outcome) -> str | None:
    """The output that a passage shows, if it is a printed block: the latest code's, with any before that."""
    if not (follows_code if document.is_plain else part.kind in MAY_BE_PRINTED):
        return None
    lines = [line for line in document.inside(part) if line.strip()]
    printed, value = latest.get("printed", ""), latest.get("shown", "")
    if not printed.strip() or _resembles(lines[-len(value.splitlines()) :], value):
        printed += value
    if follows_code and lines and _resembles(lines[-1:], latest.get("error", "")):
        return printed
    if not printed.strip() or (_resembles(lines[:1], earlier) and not _resembles(lines[:1], printed)):
        return earlier + printed if _resembles(lines, earlier) else None
    is_meant_as_one = follows_code and part.kind == "output"
    return printed if is_meant_as_one or _resembles(lines, printed) else None


def _resembles(lines: list[str], output: str) -> bool:
    """Whether some line is much like one of the output's, figures aside, and they are not all sentences."""

    def words(line: str) -> str:
        return re.sub(r"[\d\s]+", " ", line)[:300]

    printed = list(dict.fromkeys(words(line) for line in output.splitlines() if line.strip()))[:200]

    def is_alike(line: str) -> bool:
        is_abridged = re.search(r"\w", line) and any(fits(line, each) for each in printed)
        return bool(is_abridged or difflib.get_close_matches(line, printed, 1, 0.8))

    are_sentences = all(re.search(r"(?<!\.)[.?!]\s*$", line) and line not in output for line in lines)
    return not are_sentences and any(is_alike(words(line)) for line in lines[:COMPARED])
