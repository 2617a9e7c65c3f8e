"""Reads one version of a text beside what its code has given: its printed blocks, prose and numbers."""

from collections.abc import Collection, Iterator, Sequence

from gomme.messages import Message
from gomme.runner.cells import Cell, Outcome
from gomme.spec.finding import Finding, Source

from . import printed
from .blocks import PrintedBlock, printed_blocks
from .code import expressions
from .document import Text
from .marks import Mark
from .output import numbers_in
from .prose import Prose
from .sources import Index, Value

NOT_RUN = {
    "unrun": Message("not run: the text only shows this code"),
    "code": Message("not run: the program exits before this block"),
    "listing": Message(
        "not run: this block is neither Python that gomme can run, nor like what the code prints"
    ),
    "rich": Message("not compared: this cell has a stored picture"),
}
NOT_COMPARED = Message("not compared: this block looks like output, but not like what the code prints")
NOT_STORED = Message("not compared: this cell gives more output than it stores. Run it again in Jupyter")


class Review:
    def __init__(
        self, document: Text, gave: Sequence[tuple[Cell, Outcome]], claim_ids: Collection[str] = ()
    ) -> None:
        """`gave` has each cell that was started. No edit of the prose or of a printed block changes it."""
        outcomes = [outcome for cell, outcome in gave if cell.kind != "expression"]
        self.document = document
        self.blocks = printed_blocks(document, outcomes)
        self.prose = Prose(document, claim_ids)
        self._ran = list(zip((it for it in document.parts if it.code), outcomes, strict=False))
        self.values = self._values_of_marks([outcome for cell, outcome in gave if cell.kind == "expression"])
        outputs = [self._output_of(part.code, outcome) for part, outcome in self._ran if part.code]
        self.output = [line for lines, _ in outputs for line in lines]
        self.numbers, self.printed = numbers_in(outputs)
        """What the code prints now, in order and by name. `stored` is the same of the printed blocks."""
        _, self.stored = numbers_in((document.inside(block.part), block.prompt) for block in self.blocks)
        self.index = Index(self.numbers)
        self.lines = [(block, list(printed.compare(document, block))) for block in self.blocks]
        self._stale = [
            block if any(line.status == "failed" for line, _ in lines) else None
            for block, lines in self.lines
            for _ in block.part.lines
        ]
        """For each line of the printed blocks, its block if that is stale."""
        self.kept: list[PrintedBlock] = []
        """The stale blocks that are the only record of what some mark has meant."""

    def _output_of(self, cell: Cell, outcome: Outcome) -> tuple[list[str], str]:
        """A plain fence shows no value, unless the text has it in a block."""
        shown = outcome["shown"]
        if cell.kind == "script" and shown and not any(it.due.endswith(shown) for it in self.blocks):
            shown = ""
        texts = (outcome["printed"], shown, outcome["displayed"])
        return [line for text in texts for line in text.splitlines()], cell.source * (cell.kind == "prompt")

    def _values_of_marks(self, outcomes: list[Outcome]) -> dict[Mark, Outcome]:
        values = dict(zip(expressions(self.prose.marks), outcomes, strict=False))
        for mark, outcome in values.items():
            if "error" in outcome:
                wrong = Message(
                    "the mark {mark} cannot be evaluated ({error}). Mend its expression.",
                    mark=str(mark),
                    error=outcome["error"],
                )
                raise self.document.refusal(mark.span[0], wrong)
        return values

    def printed_as(self, name: str) -> Value | None:
        """A mark from 0.3.0 does not record its line. Only a stale block shows that it has changed."""
        old, new = self.stored.get(name), self.printed.get(name)
        has_changed = old and old.source.name != name and not (new and new.shape == old.shape)
        return None if has_changed and self.keep_block_of(name) else new

    def keep_block_of(self, name: str) -> bool:
        """Has `--update` leave the stale block that shows this number, if there is one."""
        block = name in self.stored and self._stale[self.stored[name].source.row or 0]
        self.kept += [block] if block else []
        return bool(block)

    def marks(self) -> Iterator[Finding]:
        """Each assertion, and each mark that has no figure to belong to."""
        for mark in self.prose.marks:
            if mark.kind == "assert":
                finding = self.document.finding(
                    "assertion", mark.span, written=mark.body, sources=[Source("expression", str(mark))]
                )
                if mark in self.values:
                    finding.status = "passed" if self.values[mark]["is_true"] else "failed"
                else:
                    finding.note = NOT_RUN["code"]
                yield finding
        for mark in self.prose.stray_marks:
            yield self.document.finding(
                "mark",
                mark.span,
                note=Message("the mark {mark} follows no figure. Put it straight after one", mark=str(mark)),
            )

    def doubts(self) -> Iterator[tuple[Finding, bool]]:
        """What did not go in the copy as it would in the text's folder, and whether that may be a crash."""
        for part, outcome in self._ran:
            for doubt in {each["line"]: each for each in outcome["doubts"]}.values():
                assert part.code
                line = part.lines.start + doubt["line"] - part.code.line
                note = Message(
                    "not run as written: {evidence}. The code runs in a copy, and can write only there",
                    evidence=doubt["evidence"],
                )
                yield (
                    self._block(line if line in part.lines else part.lines.start, note),
                    doubt["may_be_a_crash"],
                )

    def left_out(self) -> Iterator[Finding]:
        """Each block that was neither run nor compared."""
        ran = {part.lines for part, _ in self._ran}
        for part, outcome in self._ran:
            if any(str(outcome.get(kind)).strip() for kind in part.unstored):
                yield self._block(part.lines.start, NOT_STORED, looks_like_output=True)
        for part in self.document.parts:
            if part.kind in ("output", "unnamed"):
                yield self._block(part.lines.start, NOT_COMPARED, looks_like_output=True)
            elif part.kind in NOT_RUN and (part.lines not in ran or part.kind == "rich"):
                yield self._block(part.lines.start, NOT_RUN[part.kind])

    def _block(self, line: int, note: str, looks_like_output: bool = False) -> Finding:
        return self.document.finding(
            "block", (self.document.starts[line],) * 2, note=note, looks_like_output=looks_like_output
        )
