"""Holds a text's printed blocks to what its code prints, and writes them anew."""

import difflib
import doctest
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gomme.messages import joined, with_values
from gomme.spec.record import Finding
from gomme.subjects.printed import readings
from gomme.subjects.transcript import Outcome

from .document import Document
from .formats.parts import PROSE, Edit, Part

VARYING = re.compile(r"(CPU times|Wall time): |.* per loop \(mean")
"""The lines of %time and %timeit, which are never the same twice."""
BLANK = "<BLANKLINE>"
COMPARED = 50
"""How many of a block's lines decide whether it looks like some output."""


class PrintedBlock(NamedTuple):
    part: Part
    due: str
    """What the code prints there."""
    is_prompts: bool = False


def printed_blocks(document: Document, outcomes: Sequence[Outcome]) -> list[PrintedBlock]:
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
            blocks += [PrintedBlock(part, printed, is_prompt)] if latest else []
            latest = {**latest, "printed": ""}
        elif document.is_plain and before == "reply" and blocks and _goes_on(document, part, blocks[-1]):
            lines = range(blocks[-1].part.lines.start, part.lines.stop)
            blocks[-1] = blocks[-1]._replace(part=Part("reply", lines))
            document.parts[place] = part._replace(kind="reply")
        elif due := _due_in(document, part, before == "code", unshown, printed + shown):
            blocks.append(PrintedBlock(part, due))
            document.parts[place] = part._replace(kind="reply")
            latest, unshown = {}, ""
    return blocks


def _goes_on(document: Document, part: Part, block: PrintedBlock) -> bool:
    """In plain text, a printed block with empty lines in it is several paragraphs."""
    return part.kind in PROSE and not block.is_prompts and _resembles(document.inside(part), block.due)


def _due_in(document: Document, part: Part, follows_code: bool, earlier: str, latest: str) -> str:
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


def compare(document: Document, block: PrintedBlock) -> Iterator[Finding]:
    """A finding for each line. Blank lines and spacing do not matter."""
    inside = document.inside(block.part)
    rows = [
        (number, _tidy(line)) for number, line in zip(block.part.lines, inside, strict=True) if _tidy(line)
    ]
    due = [tidy for line in block.due.splitlines() if (tidy := _tidy(line))]
    written = "".join(f"{line}\n" for line in inside)
    if block.part.options and doctest.OutputChecker().check_output(written, block.due, block.part.options):
        due = [line for _, line in rows]

    last_line = block.part.lines.start - 1
    for row, line in _aligned([text for _, text in rows], due):
        if row is None:
            end = document.starts[last_line] + len(document.lines[last_line].rstrip("\r\n"))
            missing = document.finding("printed", (end, end))
            missing.measured, missing.status = line, "failed"
            yield missing
        else:
            last_line = rows[row][0]
            yield _line(document, last_line, block.part.margin, rows[row][1], line)


def _tidy(line: str) -> str:
    if line.strip() == BLANK or VARYING.match(line):
        return ""
    return re.sub(r" at 0x[0-9a-fA-F]+", " at 0x…", " ".join(line.split()))


def _aligned(written: list[str], due: list[str]) -> Iterator[tuple[int | None, str]]:
    """Pairs each written line's place with its due line. Where a line is on one side only, so is that."""
    ours, theirs = ([re.sub(r"[-+]?\d[\d.]*", "0", line) for line in lines] for lines in (written, due))
    if ours == theirs:
        yield from enumerate(due)
        return
    is_long = len(ours) * len(theirs) > 10**6
    for _, first, last, start, stop in difflib.SequenceMatcher(None, ours, theirs, is_long).get_opcodes():
        for step in range(max(last - first, stop - start)):
            yield (
                first + step if first + step < last else None,
                due[start + step] if start + step < stop else "",
            )


def _line(document: Document, number: int, margin: str, written: str, due: str) -> Finding:
    line = document.lines[number].rstrip()
    start = document.starts[number] + (len(margin) if line.startswith(margin) else 0)
    found = document.finding("printed", (start, document.starts[number] + len(line)))
    words = list(re.finditer(r"\S+", found.written))
    found.written, found.measured = written, due
    found.status = "passed" if written == due else "failed"
    if len(words) == len(due.split()) and written != due:
        pairs = zip(words, due.split(), strict=True)
        found.corrections = [(start + it.start(), start + it.end(), new) for it, new in pairs if it[0] != new]

    theirs, ours = (
        {name: it for _, row in readings(text) for name, it in row.items()} for text in (written, due)
    )
    if names := [name for name in ours if name in theirs and theirs[name] != ours[name]]:
        found.figure = joined(", ", map(with_values, names))
        found.written = " ".join(theirs[name] for name in names)
        found.measured = " ".join(ours[name] for name in names)
    return found


def rewritten(document: Document, block: PrintedBlock) -> Edit:
    """The block as the code prints it, in the text's line ends. A line that is right keeps its bytes."""
    part = block.part
    end = match[0] if (match := re.search(r"\r\n?|\n", document.text)) else "\n"
    old = [document.lines[number] for number in part.lines]
    kept = {tuple(inner.split()): line for inner, line in zip(document.inside(part), old, strict=True)}
    lines = []
    rows = [row for row in block.due.strip("\r\n").splitlines() if not VARYING.match(row)]
    for row in [*rows, *filter(VARYING.match, document.inside(part))]:
        row = row if row.strip() or not block.is_prompts else BLANK
        line = kept.get(tuple(row.split())) or (part.margin + row).rstrip()
        lines.append(line if line.endswith(("\r", "\n")) else line + end)
    start, stop = document.span(part)
    text = "".join(lines)
    if not document.text[:stop].endswith(("\r", "\n")):  # the file ends here, without a line end
        text = ("" if old else end) + text.removesuffix(end)
    return start, stop, text
