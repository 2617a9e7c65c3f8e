"""Tells which sentences state the lesson's claims: the published ones, and those that a mark names."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gomme.lesson.figures.lesson import LESSON
from gomme.lesson.figures.trial import trial
from gomme.lesson.published import published
from gomme.lesson.running import unjudged_claims
from gomme.messages import Message
from gomme.spec.record import Claim, Finding, Record

from .document import Text
from .grading import Graded, is_as_written
from .prose import Prose, Sentence


class Statement(NamedTuple):
    claim: str
    sentence: Sentence
    is_marked: bool


def statements(prose: Prose) -> Iterator[Statement]:
    for sentence in prose.sentences:
        if known := published().get(sentence.hash):
            yield from (Statement(claim, sentence, False) for claim in known.claims)
    for mark in prose.marks:
        if mark.kind == "claim" and (marked := prose.sentence_before(mark.span[0])):
            yield Statement(mark.body, marked, True)


def place_claims(record: Record, document: Text, prose: Prose, graded: Sequence[Graded]) -> None:
    """Give each claim the sentences that state it. One that no sentence states is not judged."""
    judged = {claim.id: claim for claim in record.claims}
    wrong = sorted(each.mention.span[0] for each in graded if each.finding.status == "failed")
    spans: dict[str, list[tuple[int, int]]] = {}
    for statement in statements(prose):
        start, end = statement.sentence.span
        has_wrong_figure = bisect_left(wrong, start) < bisect_left(wrong, end)
        claim = judged.get(statement.claim)
        if claim and (
            statement.is_marked or (not has_wrong_figure and _is_still_made(statement, claim, document))
        ):
            spans.setdefault(claim.id, []).append((start, end))

    stated = [judged[name] for name in spans]
    for claim in stated:
        claim.spans = sorted(set(spans[claim.id]))
        claim.lines = sorted({document.place(start)[0] for start, _ in claim.spans})
    record.claims = sorted(stated, key=lambda claim: claim.lines)
    record.claims += [claim for claim in unjudged_claims() if claim.id not in spans]
    record.scenarios = [it for it in record.scenarios if "claim" not in it.tags or it.topic in spans]


def _is_still_made(statement: Statement, claim: Claim, document: Text) -> bool:
    """A sentence whose figures were changed may have been corrected, and is not judged false."""
    if claim.verdict in ("holds", claim.in_the_lesson):
        return True
    names = published()[statement.sentence.hash].figures
    for mention, name in zip(statement.sentence.mentions, names, strict=False):
        if name and not is_as_written(
            mention, document.text[slice(*mention.span)], LESSON.read(name, trial())
        ):
            return False
    return True


def refuted_sentences(record: Record, document: Text) -> Iterator[Finding]:
    for claim in record.claims:
        for span in claim.spans if claim.verdict == "refuted" else ():
            finding = document.finding("claim", span)
            finding.figure, finding.status = claim.id, "failed"
            finding.note = Message("this sentence states the refuted claim {claim}", claim=claim.id)
            yield finding
