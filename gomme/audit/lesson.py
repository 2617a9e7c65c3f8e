"""All that the audit knows of "Gömme Nedir": its rules, figures, claims and published sentences.

pytest and NumPy are slow to import, and another text needs neither. What needs them is imported late.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import groupby
from typing import TYPE_CHECKING

from gomme.errors import GommeError
from gomme.lesson.calls import CONSTANTS, LIMITS
from gomme.lesson.catalogue import claim_ids
from gomme.lesson.parts import FUNCTIONS
from gomme.lesson.printed import Compared, readings
from gomme.lesson.published import published
from gomme.lesson.subjects.python_program import PythonProgram
from gomme.locales import nearest
from gomme.messages import Message, at_line, with_values
from gomme.runner.plan import Plan
from gomme.spec.finding import Finding, Source
from gomme.spec.record import Failure, Record

from .document import Text
from .marks import NO_RESULT, Mark
from .numerals import NUMERAL
from .prose import Prose, Sentence
from .review import Review
from .sources import Index, Value

if TYPE_CHECKING:
    from gomme.lesson.texts import Edition

FOR_EXAMPLE = 'printed 1 in "mean #"'
"""It is offered for a mark that looks like a misspelt one of its kind."""


class KnownLesson:
    """A text's program, and what follows if it turns out to define the lesson's functions."""

    def __init__(self, plan: Plan, timeout: float, with_rules: bool) -> None:
        """The caller closes the program."""
        self.program = PythonProgram(plan, timeout)
        self.claim_ids = claim_ids()
        self.has_rules = with_rules
        self.passes_rules = False
        self.is_published = False
        """Whether the text is the lesson itself, which is to say that most of its sentences are there."""
        self.program.warm_up()
        if any(FUNCTIONS[-1] in cell.source for cell in plan.cells):
            from gomme.lesson.texts import work_ahead

            work_ahead()

    @cached_property
    def _edition(self) -> "Edition":
        from gomme.lesson.texts import Edition

        return Edition(self.program)

    def named(self, name: str) -> Value:
        """Without the rules, gomme's figure may not be this code's, so what the code prints comes first."""
        printed = self._printed.get(name)
        if printed and not self.has_rules:
            return printed
        return Value(printed.source if printed else Source("figure", name), self._edition.value_of(name))

    @cached_property
    def figures(self) -> Index:
        values = map(self.named, self._edition.traceable() if self.passes_rules else ())
        return Index([each for each in values if isinstance(each.value, int | float)])

    def implied(self, sentence: Sentence, place: int) -> Mark | None:
        """The mark that a published sentence stands for. One that comes twice may be about something else."""
        known = self.is_published and self._times[sentence.hash] == 1 and published().get(sentence.hash)
        if not (known and known.figures):
            return None
        if name := known.figures[place]:
            return Mark("figure", name) if self.has_rules or name in self._printed else None
        return None if sentence.mentions[place].may_be_no_number else Mark(NO_RESULT, NO_RESULT)

    def read(self, review: Review, is_the_lessons: bool) -> None:
        """Sees which of the lesson's sentences and printed figures a text has."""
        self.has_rules &= is_the_lessons
        self._times = Counter(sentence.hash for sentence in review.prose.sentences if is_the_lessons)
        self.is_published = 2 * len(self._times.keys() & published()) > len(published())
        self._printed: dict[str, Value] = {}
        """The printed numbers that gomme has a name for. Of two with one name, the first."""
        for row, group in groupby(review.numbers, lambda number: number.source.row or 0):
            named = (item for _, figures in readings(review.output[row]) for item in figures.items())
            names, values = [name for name, value in named if NUMERAL.fullmatch(value)], [*group]
            if len(names) == len(values):
                self._printed = dict(zip(names, values, strict=True)) | self._printed

    def judge(self, review: Review, binds: Collection[Mark]) -> tuple[Record, list[Finding]]:
        """The record of the rules and the claims, and a finding wherever the code breaks a rule."""
        document, outline = review.document, self.program.outline()
        self.read(review, outline is not None and set(FUNCTIONS).isdisjoint(outline["missing"]))
        if self.has_rules:
            self.program.elsewhere().warm_up()
        self._refuse_what_is_unknown(document, [*review.prose.marks, *binds])
        if not self.has_rules:
            return Record("audit", document.name, "", "holds"), []
        record = self._edition.run_rules({claim for claim, _, _ in self._statements(review.prose)})
        first = (record.scenarios[place] for place in record.divergences)
        broken = [_breach(document, str(it.part), it.topic, it.failure) for it in first if it.failure]
        if record.constants and not (broken or record.fault):
            wrong = self._edition.misprinted("\n".join(review.output))
            broken = [_breach(document, "print", with_values(figure.name), figure) for figure in wrong]
        self.passes_rules = not broken
        return record, broken

    def _refuse_what_is_unknown(self, document: Text, marks: list[Mark]) -> None:
        for mark in (each for each in marks if each.kind in ("claim", "figure")):
            if mark.kind == "claim":
                is_known, known = mark.body in self.claim_ids, map(Message, self.claim_ids)
            else:
                from gomme.lesson.figures.lesson import LESSON

                is_known, known = LESSON.has(mark.body), map(with_values, [*LESSON.names(), NO_RESULT])
            if not is_known:
                raise GommeError(
                    Message(
                        "{place}: gomme does not know {name!r}. The nearest are: {near}.",
                        place=at_line(document.name, document.place(mark.span[0])[0])
                        if any(mark.span)
                        else "--bind",
                        name=mark.body,
                        near=", ".join(nearest(mark.body[:200], [*known, Message(FOR_EXAMPLE)], 3)),
                    )
                )
        needs_figures = self.has_rules or any(mark.kind == "figure" for mark in marks)
        for name, most in LIMITS.items() if needs_figures else ():
            if not 1 <= (value := self._edition.constants.get(name, 1)) <= most:
                wrong = Message(
                    "{name} is {value}. Make it 1 to {most}.", name=CONSTANTS[name], value=value, most=most
                )
                raise document.refusal(document.definition_of(CONSTANTS[name]), wrong)

    def _statements(self, prose: Prose) -> Iterator[tuple[str, Sentence, list[str]]]:
        """Each claim, a sentence that states it, and the figures that this rests on. A mark rests on none."""
        for sentence in prose.sentences if self.is_published else ():
            if known := published().get(sentence.hash):
                yield from ((claim, sentence, known.figures) for claim in known.claims)
        for mark in prose.marks:
            before = (it for it in reversed(prose.sentences) if it.span[0] < mark.span[0])
            if mark.kind == "claim" and (marked := next(before, None)):
                yield mark.body, marked, []

    def place_claims(self, record: Record, review: Review, is_strict: bool) -> None:
        """Give each claim its sentences. One whose figures have changed may have been corrected."""
        from gomme.lesson.texts import keep_stated_claims

        document, statements = review.document, list(self._statements(review.prose))
        wrong = {each.span for each in record.findings if each.status == "failed"}
        for claim in record.claims:
            has_turned = claim.verdict not in ("holds", claim.in_the_lesson)
            claim.spans = sorted(
                {
                    sentence.span
                    for name, sentence, figures in statements
                    if name == claim.id
                    if not (figures and any(mention.span in wrong for mention in sentence.mentions))
                    if not (has_turned and self._edition.has_moved(figures))
                }
            )
            claim.lines = sorted({document.place(start)[0] for start, _ in claim.spans})
            note = Message("this sentence states the refuted claim {claim}", claim=claim.id)
            for span in claim.spans if is_strict and claim.verdict == "refuted" else ():
                record.findings.append(
                    document.finding("claim", span, figure=claim.id, status="failed", note=note)
                )
        keep_stated_claims(record)


def _breach(document: Text, part: str, name: str, evidence: Failure | Compared) -> Finding:
    place = document.definition_of(part)
    return document.finding(
        "rule",
        (place, place),
        figure=name,
        status="failed",
        written=evidence.observed,
        measured=evidence.expected,
    )
