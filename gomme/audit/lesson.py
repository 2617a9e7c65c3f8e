"""All that the audit knows of "Gömme Nedir": its rules, figures, claims and published sentences."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from importlib import import_module
from typing import Any, Self

from gomme.errors import GommeError
from gomme.lesson.calls import CONSTANTS, LIMITS
from gomme.lesson.catalogue import claim_ids
from gomme.lesson.parts import FUNCTIONS
from gomme.lesson.printed import readings
from gomme.lesson.published import published
from gomme.lesson.subjects.python_program import PythonProgram
from gomme.locales import nearest
from gomme.messages import Message, at_line, joined, with_values
from gomme.runner.plan import Plan
from gomme.spec.finding import Finding, Source
from gomme.spec.outcomes import NoAnswer, NotOffered
from gomme.spec.record import Claim, Record

from .document import Text
from .grading import Graded, Grader, judged
from .marks import NO_RESULT, Mark
from .mentions import Mention
from .numerals import NUMERAL
from .prose import Prose, Sentence
from .review import Review
from .sources import Index, Value

FOR_EXAMPLE = 'printed 1 in "mean #"'
"""It is offered for a mark that looks like a misspelt one of its kind."""


class KnownLesson:
    """A text's running program, and what follows if it turns out to define the lesson's functions."""

    def __init__(self, plan: Plan, timeout: float, with_rules: bool) -> None:
        self.program = PythonProgram(plan, timeout)
        self.claim_ids = claim_ids()
        self.has_rules = with_rules
        self.passes_rules = False
        self.is_published = False
        """Whether the text is the lesson itself, which is to say that most of its sentences are there."""

    def __enter__(self) -> Self:
        self.program.warm_up()
        if any(FUNCTIONS[-1] in cell.source for cell in self.program.plan.cells):
            self._texts.work_ahead()
        return self

    def __exit__(self, *_: object) -> None:
        self.program.close()

    @cached_property
    def _texts(self) -> Any:
        """pytest and NumPy are slow to import, and another lesson needs neither."""
        return import_module("gomme.lesson.texts")

    @cached_property
    def constants(self) -> dict[str, int]:
        """Those of its seed, dimension and k that are not the lesson's."""
        found = {}
        for name in CONSTANTS:
            with suppress(NotOffered, NoAnswer):  # the rules report one that is missing
                found[name] = self.program.at({}).constant(name)
        return {name: value for name, value in found.items() if value != self._texts.USUAL[name]}

    def figure(self, name: str) -> Value:
        return Value(Source("figure", name), self._texts.value_of(name, self.constants))

    @cached_property
    def figures(self) -> Index:
        values = map(self.figure, self._texts.traceable())
        return Index([each for each in values if isinstance(each.value, int | float)])

    def judge(self, review: Review, binds: Iterable[Mark]) -> tuple[Record, list[Finding]]:
        """The record of the rules and the claims, and a finding wherever the code breaks a rule."""
        document, outline = review.document, self.program.outline()
        is_the_lessons = outline is not None and set(FUNCTIONS).isdisjoint(outline["missing"])
        self.has_rules &= is_the_lessons
        present = {sentence.hash for sentence in review.prose.sentences} if is_the_lessons else set()
        self.is_published = 2 * len(present.intersection(published())) > len(published())
        if self.has_rules:
            self.program.elsewhere().warm_up()
        self._refuse_what_is_unknown(document, review.prose.marks, binds)
        if not self.has_rules:
            return Record("audit", document.name, "", "holds"), []

        stated = {claim for claim, _, _ in self._statements(review.prose)}
        record: Record = self._texts.run_rules(self.program, self.constants, stated)
        broken = []
        for scenario in (record.scenarios[place] for place in record.divergences):
            assert scenario.failure
            raised = re.match(rf"{re.escape(document.name)}, line (\d+)", scenario.failure.observed)
            at = document.starts[int(raised[1]) - 1] if raised else document.definition_of(str(scenario.part))
            broken.append(_breach(document, at, scenario.topic, scenario.failure))
        if self.constants and not (broken or record.fault):
            for figure in self._texts.misprinted("\n".join(review.output), self.constants):
                broken.append(
                    _breach(document, document.definition_of("print"), with_values(figure.name), figure)
                )
        self.passes_rules = not broken
        return record, broken

    def _refuse_what_is_unknown(self, document: Text, marks: list[Mark], binds: Iterable[Mark]) -> None:
        placed: list[tuple[str, Mark]] = [
            (at_line(document.name, document.place(mark.span[0])[0]), mark) for mark in marks
        ]
        placed += [("--bind", mark) for mark in binds]
        for place, mark in placed:
            if mark.kind == "claim" and mark.body not in self.claim_ids:
                form = Message("{place}: there is no claim {name!r}. The nearest are: {near}.")
                known = [*map(Message, self.claim_ids)]
            elif mark.kind == "figure" and not self._texts.LESSON.has(mark.body):
                form = Message("{place}: there is no figure {name!r}. The nearest are: {near}.")
                known = [*map(with_values, [*self._texts.LESSON.names(), NO_RESULT]), Message(FOR_EXAMPLE)]
            else:
                continue
            near = ", ".join(nearest(mark.body[:200], known, 3))
            raise GommeError(form.filled(place=place, name=mark.body, near=near))
        needs_figures = self.has_rules or any(mark.kind == "figure" for _, mark in placed)
        for name, most in LIMITS.items() if needs_figures else ():
            if not 1 <= (value := self.constants.get(name, 1)) <= most:
                wrong = Message(
                    "{name} is {value}. Make it 1 to {most}.", name=CONSTANTS[name], value=value, most=most
                )
                raise document.refusal(document.definition_of(CONSTANTS[name]), wrong)

    def _statements(self, prose: Prose) -> Iterator[tuple[str, Sentence, bool]]:
        """Each claim with a sentence that states it, and whether a mark says so."""
        for sentence in prose.sentences if self.is_published else ():
            if known := published().get(sentence.hash):
                yield from ((claim, sentence, False) for claim in known.claims)
        for mark in prose.marks:
            if mark.kind == "claim" and (marked := prose.sentence_before(mark.span[0])):
                yield mark.body, marked, True

    def complete(self, record: Record, grader: Grader, is_strict: bool) -> None:
        """Name the lesson's figures in stale lines, and give each claim the sentences that state it."""
        for line in (each for each in record.findings if each.kind == "printed" and each.status == "failed"):
            theirs, ours = _named(line.written), _named(line.measured)
            if names := [name for name in ours if name in theirs and theirs[name] != ours[name]]:
                line.figure = joined(", ", map(with_values, names))
                line.written, line.measured = (" ".join(map(it.__getitem__, names)) for it in (theirs, ours))
        if not self.has_rules:
            return

        document, claims = grader.review.document, {claim.id: claim for claim in record.claims}
        wrong = [each.mention.span[0] for each in grader.figures if each.finding.status == "failed"]
        for claim in claims.values():
            claim.lines = []
        for name, sentence, is_marked in self._statements(grader.review.prose):
            has_a_wrong_figure = bisect_left(wrong, sentence.span[0]) < bisect_left(wrong, sentence.span[1])
            if name in claims and (is_marked or not has_a_wrong_figure):
                claim = claims[name]
                if is_marked or self._is_still_made(claim, sentence, document):
                    claim.spans = sorted({*claim.spans, sentence.span})
                    claim.lines = sorted({*claim.lines, document.place(sentence.span[0])[0]})
        stated = {name: claim for name, claim in claims.items() if claim.spans}
        record.claims = sorted(stated.values(), key=lambda claim: claim.lines)
        record.claims += [claim for claim in self._texts.running.unjudged_claims() if claim.id not in stated]
        record.scenarios = [
            each for each in record.scenarios if "claim" not in each.tags or each.topic in stated
        ]
        for claim in stated.values() if is_strict else ():
            for span in claim.spans if claim.verdict == "refuted" else ():
                record.findings.append(finding := document.finding("claim", span))
                finding.figure, finding.status = claim.id, "failed"
                finding.note = Message("this sentence states the refuted claim {claim}", claim=claim.id)

    def _is_still_made(self, claim: Claim, sentence: Sentence, document: Text) -> bool:
        """A sentence whose figures were changed may have been corrected, and is not judged false."""
        if claim.verdict in ("holds", claim.in_the_lesson):
            return True
        pairs = zip(sentence.mentions, published()[sentence.hash].figures, strict=False)
        usual = ((mention, self._texts.value_of(name, {})) for mention, name in pairs if name)
        verdicts = (judged(mention, document.text[slice(*mention.span)], value) for mention, value in usual)
        return all(verdict and verdict[1] for verdict in verdicts)


class LessonGrader(Grader):
    """Here gomme's own figures are sources too, and a published sentence names the sources of its figures."""

    def __init__(
        self, review: Review, binds: Mapping[str, Mark], is_strict: bool, lesson: KnownLesson
    ) -> None:
        self._lesson = lesson
        self._times = Counter(each.hash for each in review.prose.sentences if lesson.is_published)
        super().__init__(review, binds, is_strict)

    @cached_property
    def _printed(self) -> dict[str, Value]:
        """The printed numbers that gomme has a name for. Of two with one name, the first."""
        rows: dict[int, list[Value]] = {}
        for number in self.review.numbers:
            rows.setdefault(number.source.row or 0, []).append(number)
        found: dict[str, Value] = {}
        for row, values in reversed(rows.items()):
            names = [
                name for name, value in _named(self.review.output[row]).items() if NUMERAL.fullmatch(value)
            ]
            found.update(zip(names, values, strict=True) if len(names) == len(values) else ())
        return found

    def named_by(self, mark: Mark) -> Value | None:
        """Without the rules, gomme's figure may not be this code's, so what the code prints comes first."""
        if mark.kind != "figure":
            return super().named_by(mark)
        return (None if self._lesson.has_rules else self._printed.get(mark.body)) or self._lesson.figure(
            mark.body
        )

    def equal_to(self, mention: Mention) -> tuple[list[Value], int]:
        values, count = super().equal_to(mention)
        if not values and self._lesson.passes_rules:
            return self._lesson.figures.stated_by(mention)
        return values, count

    def without_a_mark(self, sentence: Sentence, place: int) -> Graded | None:
        known = published().get(sentence.hash) if self._lesson.is_published else None
        if not (known and known.figures):
            return super().without_a_mark(sentence, place)
        mention, name = sentence.mentions[place], known.figures[place]
        if not name:
            is_figure = mention.kind == "digits" or not mention.may_be_no_number
            return (
                Graded(mention, self.no_result(mention), NO_RESULT * mention.takes_a_mark)
                if is_figure
                else None
            )
        printed = self._printed.get(name)
        if value := self._lesson.figure(name) if self._lesson.has_rules else printed:
            found = self.confirmed(mention, value, printed and self.review.stored.get(printed.source.name))
            found.figure = with_values(name)
            if found.status != "failed" or self._times[sentence.hash] == 1:  # a second may be about another
                return Graded(mention, found, (printed or value).source.name * mention.takes_a_mark)
        return super().without_a_mark(sentence, place)


def _named(line: str) -> dict[str, str]:
    """The lesson's figures on a printed line, by name."""
    return {name: value for _, figures in readings(line) for name, value in figures.items()}


def _breach(document: Text, position: int, name: str, evidence: Any) -> Finding:
    finding = document.finding("rule", (position, position))
    finding.figure, finding.status = name, "failed"
    finding.written, finding.measured = evidence.observed, evidence.expected
    return finding
