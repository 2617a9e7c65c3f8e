"""Writes a text again with its printed blocks and its figures in digits brought up to date."""

import re
from bisect import bisect_right
from dataclasses import replace

from gomme.spec.record import Finding

from .document import Document, Part
from .numerals import last_word, suffix_changes


def updated(
    document: Document, blocks: list[tuple[Part, str]], findings: list[Finding]
) -> tuple[str, list[Finding], list[Finding]]:
    """The new text, what was changed, and each suffix that no longer agrees with its number.

    A number that is right for another figure may have been misread, and is left for a person.
    """
    wrong = [it for it in findings if it.status == "failed"]
    figures = [
        it for it in wrong if it.kind in ("digits", "code") and it.measured != "missing" and not it.rival
    ]
    edits = [(*it.span, it.measured, it) for it in figures]
    for part, output in blocks:
        lines = range(part.lines.start + 1, max(part.lines.stop, part.lines.start + 1) + 1)
        if stale := [it for it in wrong if it.kind == "printed" and it.line in lines]:
            start, stop = document.starts[part.lines.start], document.starts[part.lines.stop]
            edits.append((start, stop, _block(document, part, output), stale[0]))

    text, done, suffixes = "", 0, []
    for start, stop, new, finding in sorted(edits, key=lambda edit: edit[0]):
        text += document.text[done:start]
        if finding.suffix and suffix_changes(finding.suffix, last_word(finding.written), last_word(new)):
            span = (len(text), len(text) + len(new))
            suffixes.append(replace(finding, kind="suffix", written=new, measured=last_word(new), span=span))
        text, done = text + new, stop
    text += document.text[done:]
    starts = Document(document.name, text).starts
    changed = sorted(figures + [it for it in wrong if it.kind == "printed"], key=lambda it: it.span)
    return text, changed, [replace(it, line=bisect_right(starts, it.span[0])) for it in suffixes]


def _block(document: Document, part: Part, output: str) -> str:
    """With the text's own line ends. A line that is still right keeps its bytes."""
    end = match[0] if (match := re.search(r"\r\n?|\n", document.text)) else "\n"
    old = [document.lines[number] for number in part.lines]
    kept = {tuple(inner.split()): line for inner, line in zip(document.inside(part), old, strict=True)}
    rows = output.strip("\n").splitlines()
    lines = [kept.get(tuple(row.split())) or (part.margin + row).rstrip() for row in rows]
    block = "".join(line if line.endswith(("\r", "\n")) else line + end for line in lines)
    return block.removesuffix(end) if old and not old[-1].endswith(("\r", "\n")) else block
