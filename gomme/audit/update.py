"""The two ways in which a text is written anew: with its figures up to date, or with marks after them."""

import re

from gomme.messages import MISSING
from gomme.spec.finding import Finding

from .document import Text
from .formats.parts import Edit
from .grading import Grader


def mendings(grader: Grader) -> list[tuple[Finding, Edit]]:
    """The stale lines, and the wrong figures and suffixes that have one right form, each with its edit."""
    figures = [each for _, each in grader.figures if each.kind in ("digits", "code")]
    found = [
        (each, (*each.span, each.measured))
        for each in [*figures, *grader.suffixes()]
        if each.measured not in ("", MISSING)
    ]
    for block, lines in grader.review.lines:
        breaks_the_text = re.search(r"(?m)^\s*(```|~~~)", block.due) or (block.prompt and "\t" in block.due)
        if not (block.part.is_kept or block in grader.review.kept or breaks_the_text):
            found += lines
    return [(finding, edit) for finding, edit in found if finding.status == "failed"]


def marked(grader: Grader) -> Text:
    """The text with a mark after each figure whose source is certain."""
    certain = [mention for mention, _ in grader.figures if mention.new_mark]
    edits = [(it.mark_at, it.mark_at, f"<!-- gomme: {it.new_mark} -->") for it in certain]
    return grader.review.document.edited(edits)
