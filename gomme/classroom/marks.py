"""The marks of one file: one for each stage, and for each that is lost, the reason."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from gomme.check import checking
from gomme.check.blame import Inquiry
from gomme.errors import GommeError
from gomme.lesson.parts import PARTS, STAGES, STARTERS, sources
from gomme.lesson.subjects.opening import check_file
from gomme.lesson.subjects.python_program import PythonProgram
from gomme.messages import Message, joined, together
from gomme.runner.plan import Plan, Privacy
from gomme.runner.sources import cells_of
from gomme.spec.outcomes import Unwritten
from gomme.spec.record import NOT_RUN, Record, Scenario

from . import review
from .review import Referral

MOST_REMARKS = 5


class Loss(NamedTuple):
    stage: str
    part: str
    reason: str
    mistake: Scenario | None = None
    """The scenario that shows it, if the part is written and wrong."""


@dataclass
class Marks:
    record: Record
    losses: list[Loss] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    """They change no mark."""
    review: Referral | None = None
    file_name: str = ""
    """The student's own name for the file."""
    written: dict[str, str] = field(default_factory=dict)
    """The hashes of the marked code's functions."""

    @classmethod
    def without_a_run(cls, shown: str, why: str, remedy: str = "") -> "Marks":
        """With no remedy, there is no code, and it earns nothing."""
        return cls(Record.of_fault("check", shown, why), review=Referral(remedy, why) if remedy else None)

    @property
    def earned(self) -> dict[str, bool]:
        """Empty where the work needs review."""
        lost = STAGES if self.record.fault else [loss.stage for loss in self.losses]
        return {} if self.review else {stage: stage not in lost for stage in STAGES}


def mark(file: Path, shown: str, student: Privacy, timeout: float) -> Marks:
    """Every run is confined to a copy, and goes on past a statement that fails."""
    try:
        check_file(file)
        path = file.resolve()
        cells_of(file.name, str(path))
        program = PythonProgram(Plan(file.name, str(path), str(path.parent), student=student), timeout, shown)
    except (GommeError, OSError) as error:
        return Marks.without_a_run(shown, str(error), review.RESAVE)
    with program:
        record = checking.first_run(program, lambda _: True, "")
        if record.fault or not (outline := program.outline()):
            return Marks(record, review=Referral(review.LET_IT_END, record.fault or NOT_RUN))
        inquiry = Inquiry(record, program, with_gaps=True)
        inquiry.hold()

    failed = outline["failed"]
    losses = _losses(inquiry, record.to_write, failed)
    costly = " ".join(loss.reason for loss in losses)
    harmless = [error for error in failed if error[:200] not in costly][:MOST_REMARKS]
    remarks: list[str] = [
        Message("a statement failed, and the run went on: {error}", error=it) for it in harmless
    ]
    remarks += outline["doubts"] if not failed else []
    remarks += [Message("it imports gomme.reference")] * outline["imports_the_reference"]
    return Marks(record, losses, remarks, review.of_a_run(record, inquiry.own_work, outline), file.name)


def _losses(inquiry: Inquiry, to_write: list[str], failed: list[str]) -> list[Loss]:
    """A stage earns its mark if it passes whole: as it is, or once the parts before it are put right."""
    own = {
        part: Loss(PARTS[part].stage, part, _why(part, scenario), scenario if scenario.failure else None)
        for part, scenario in inquiry.own_work.items()
    }
    if failed and "printout" in own and not own["printout"].mistake:  # lines may be missing for that reason
        own["printout"] = own["printout"]._replace(reason=joined("; ", [own["printout"].reason, failed[-1]]))
    unwritten = [name for name in to_write if STARTERS[name] in (*own, *inquiry.unwritten)]
    losses = [Loss(PARTS[STARTERS[name]].stage, name, str(Unwritten(name))) for name in unwritten]
    losses += [loss for part, loss in own.items() if loss.mistake or part not in map(STARTERS.get, unwritten)]
    for scenario in inquiry.open.values():
        if scenario.stage not in {loss.stage for loss in losses}:
            before = together(
                Message(part)
                for part in dict.fromkeys([*own, *inquiry.unwritten])
                if part in sources(str(scenario.part))
            )
            reason = Message(
                "it builds on {names}, and gomme cannot tell whether it is right until that is mended",
                names=before,
            )
            losses.append(Loss(str(scenario.stage), str(scenario.part), reason))
    return sorted(losses, key=lambda loss: STAGES.index(loss.stage))


def _why(part: str, scenario: Scenario) -> str:
    if not (failure := scenario.failure):
        return scenario.reason
    call = failure.call if part in failure.call or part in STAGES else joined(", ", [part, failure.call])
    where = joined(": ", [call, failure.figure])
    if failure.is_error or not failure.expected:  # the answer could not be compared at all
        return joined(": ", [where, failure.observed or failure.detail])
    values = Message(
        "{figure}: expected {expected}, observed {observed}",
        figure=where,
        expected=failure.expected,
        observed=failure.observed,
    )
    return joined(". ", [values, failure.cause])
