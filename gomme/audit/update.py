"""The two ways in which a text is written anew: with its figures up to date, or with marks after them."""

import re
from collections.abc import Iterable

from gomme.messages import MISSING
from gomme.spec.finding import Finding

from .document import Text
from .formats.parts import Edit
from .grading import Grader
from .marks import as_comment


def updated(grader: Grader) -> tuple[Text, list[Finding]]:
    """The text with its printed blocks and its wrong confirmed figures written anew, and what was changed."""
    review, kept = grader.review, list(grader.review.changed.values())
    edits, changed = rewritten(
        each.finding for each in grader.figures if each.finding.kind in ("digits", "code")
    )
    for block, lines in review.lines:
        breaks_the_text = re.search(r"(?m)^\s*(```|~~~)", block.due) or (block.prompt and "\t" in block.due)
        for line, edit in () if block.part.is_kept or block in kept or breaks_the_text else lines:
            if line.status == "failed":
                edits.append(edit)
                changed.append(line)
    return review.document.edited(edits), changed


def rewritten(findings: Iterable[Finding]) -> tuple[list[Edit], list[Finding]]:
    """The edits that put right those of some findings that have one right form, and those findings."""
    wrong = [each for each in findings if each.status == "failed" and each.measured not in ("", MISSING)]
    return [(*each.span, each.measured) for each in wrong], wrong


def marked(grader: Grader) -> tuple[Text, list[Finding]]:
    """The text with a mark after each figure whose source is certain, and those figures."""
    certain = [each for each in grader.figures if each.new_mark]
    edits = [(each.mention.mark_at, each.mention.mark_at, as_comment(each.new_mark)) for each in certain]
    return grader.review.document.edited(edits), [each.finding for each in certain]
