"""The two ways in which a text is written anew: with its figures up to date, or with marks after them."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, takewhile

from gomme.messages import MISSING
from gomme.spec.record import Finding

from . import printed
from .document import Text
from .formats.parts import Edit
from .grading import Graded
from .marks import as_comment
from .mentions import Mention
from .review import Review
from .words import last_word, suffix_changes


def updated(review: Review, graded: Sequence[Graded]) -> tuple[Text, list[Finding]]:
    """The text with its printed blocks and its wrong confirmed figures written anew, and what was changed."""
    changed = [each.finding for each in graded if _is_rewritten(each.finding)]
    edits: list[Edit] = [(*finding.span, finding.measured) for finding in changed]
    for block in review.blocks:
        if mending := printed.mended(review.document, block):
            edits += mending
            changed += [it for it in printed.compare(review.document, block) if it.status == "failed"]
    return review.document.edited(edits), sorted(changed, key=lambda finding: finding.span)


def _is_rewritten(finding: Finding) -> bool:
    return (
        finding.status == "failed" and finding.kind in ("digits", "code") and finding.measured is not MISSING
    )


def left_to_mend(before: Sequence[Graded], after: Sequence[Graded]) -> list[Finding]:
    """Each Turkish suffix that no longer agrees with its number. Proposals are carried over to `after`."""
    found = []
    old_figures, new_figures = (
        [it for it in side if it.mention.kind == "digits"] for side in (before, after)
    )
    for old, new in zip(old_figures, new_figures, strict=False):
        if new.finding.grade == "unbacked":
            new.finding.proposal = old.finding.proposal
        if _is_rewritten(old.finding) and old.mention.suffix:
            word = _last_word(new.mention)
            if suffix_changes(old.mention.suffix, _last_word(old.mention), word):
                found.append(replace(new.finding, kind="suffix", measured=word, status="failed", grade=None))
    return found


def _last_word(mention: Mention) -> str:
    assert mention.numeral
    return last_word(mention.numeral.digits, mention.numeral.readings()[-1].decimals)


def marked(document: Text, graded: Sequence[Graded]) -> tuple[Text, list[Finding]]:
    """The text with a mark after each figure that has one source, and those figures."""
    edits: list[Edit] = []
    changed: list[Finding] = []
    for place, group in groupby(graded, lambda each: each.mention.mark_at):
        # The marks after a formula go to its last figures, so a figure gets one only if all after it do.
        figures = list(group)
        unmarked = [each for each in figures if not each.mention.mark]
        ready = list(takewhile(lambda each: each.only_source, reversed(unmarked)))[::-1]
        if ready:
            edits.append((place, place, "".join(as_comment(each.only_source) for each in ready)))
            changed += [each.finding for each in ready]
    return document.edited(edits), changed
