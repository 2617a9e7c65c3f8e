"""Reads one version of a text against what its code has given: its printed blocks, figures and assertions."""

from collections.abc import Iterator
from functools import cached_property

from gomme.messages import Message
from gomme.runner.cells import Outcome
from gomme.spec.record import Finding, Source

from . import printed
from .blocks import printed_blocks
from .code import Code, expressions
from .document import Text
from .grading import Graded, Grader, Terms
from .marks import Mark
from .output import numbers_in
from .prose import Prose
from .sources import Index, Sources, Value


class Review:
    def __init__(self, document: Text, code: Code) -> None:
        self.document = document
        self._code = code
        self.blocks = printed_blocks(document, code.printed)
        self.prose = Prose(document)
        self._values = self._values_of_marks()
        self.output: list[tuple[str, str]] = []
        """Each line that the code prints, with the prompt that it answers."""
        for block, outcome in zip((it.code for it in document.parts if it.code), code.printed, strict=False):
            lines = [*outcome["printed"].splitlines(), *outcome.get("shown", "").splitlines()]
            lines += outcome.get("displayed", "").splitlines()
            self.output += [(line, block.source if block.kind == "prompt" else "") for line in lines]
        self._sources = Sources(numbers_in(self.output), lambda: code.constants)

    def _values_of_marks(self) -> dict[Mark, Outcome]:
        values = dict(zip(expressions(self.prose), self._code.values, strict=False))
        for mark, outcome in values.items():
            if "error" in outcome:
                wrong = Message(
                    "the mark {mark} cannot be evaluated ({error}). Mend its expression.",
                    mark=str(mark),
                    error=outcome["error"],
                )
                raise self.document.refusal(mark.span[0], wrong)
        return values

    def graded(self, terms: Terms) -> list[Graded]:
        found = list(Grader(self.document, self._sources, self._values, terms).grade(self.prose))
        for mention, finding, _ in found:
            if mention.numeral and finding.grade == "unbacked":
                values, count = self._out_of_date.stated_by(mention, 1)
                now = self._sources.by_name.get(values[0].source.name) if count == 1 else None
                finding.proposal = (now and mention.numeral.rewritten(now.scaled(mention))) or ""
        return found

    @cached_property
    def _out_of_date(self) -> Index:
        """The numbers as the text's printed blocks have them. A figure may have been copied from there."""
        lines = [(line, "") for block in self.blocks for line in self.document.inside(block.part)]
        return Index([Value(Source("printed", it.name), it.value, it.is_percent) for it in numbers_in(lines)])

    def printed_lines(self) -> list[Finding]:
        return [finding for block in self.blocks for finding in printed.compare(self.document, block)]

    def marks(self) -> Iterator[Finding]:
        """Each assertion, and each mark that has no figure to belong to."""
        for mark in self.prose.marks:
            if mark.kind == "assert":
                finding = self.document.finding("assertion", mark.span)
                finding.written, finding.sources = mark.body, [Source("expression", str(mark))]
                if mark in self._values:
                    finding.status = "passed" if self._values[mark]["is_true"] else "failed"
                else:
                    finding.note = Message(
                        "the code does not give what the mark {mark} names", mark=str(mark)
                    )
                yield finding
        for mark in self.prose.stray_marks:
            finding = self.document.finding("mark", mark.span)
            finding.note = Message(
                "the mark {mark} follows no figure. Put it straight after one", mark=str(mark)
            )
            yield finding

    def doubts(self) -> Iterator[tuple[Finding, bool]]:
        """What did not go in the copy as it would in the text's folder, and whether that may be a crash."""
        parts = (part for part in self.document.parts if part.code)
        for part, outcome in zip(parts, self._code.printed, strict=False):
            for doubt in {each.line: each for each in outcome["doubts"]}.values():
                assert part.code
                line = part.lines.start + doubt.line - part.code.line
                start = self.document.starts[line if line in part.lines else part.lines.start]
                finding = self.document.finding("block", (start, start))
                finding.note = Message(
                    "not run as written: {evidence}. The code runs in a copy, and can write only there",
                    evidence=doubt.evidence,
                )
                yield finding, doubt.may_be_a_crash

    def blocks_not_run(self) -> Iterator[Finding]:
        cut_off = [part for part in self.document.parts if part.code][len(self._code.printed) :]
        reasons = {
            "unrun": Message("not run: the text only shows this code"),
            "listing": Message(
                "not run: this block is neither Python that gomme can run, nor like what the code prints"
            ),
            "output": Message(
                "not run: this block is neither Python that gomme can run, nor like what the code prints"
            ),
            "rich": Message("not compared: this cell has a stored picture, table or display"),
        }
        for part in sorted(
            [*cut_off, *(it for it in self.document.parts if it.kind in reasons)], key=self.document.span
        ):
            start = self.document.span(part)[0]
            finding = self.document.finding("block", (start, start))
            finding.note = reasons.get(part.kind, Message("not run: the program exits before this block"))
            yield finding
