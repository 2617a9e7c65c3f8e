"""The marks of one file: one for each stage, and for each that is lost, the reason."""

from pathlib import Path

from gomme.check import checking
from gomme.check.blame import Inquiry
from gomme.errors import GommeError
from gomme.lesson import exhibits
from gomme.lesson.parts import PARTS, STAGES, sources
from gomme.lesson.subjects.opening import check_file
from gomme.lesson.subjects.python_program import PythonProgram
from gomme.messages import Message, joined
from gomme.runner.commands import join_command
from gomme.runner.plan import Plan, Privacy
from gomme.spec.record import Record, Scenario

MOST_REMARKS = 5


def unmarked(shown: str, why: str) -> Record:
    """The record of work that earns nothing, for it cannot be run."""
    record = Record.of_fault("check", shown, why)
    record.marks = dict.fromkeys(STAGES, False)
    return record


def mark(file: Path, shown: str, student: Privacy, timeout: float, with_exhibits: bool) -> Record:
    """Every run is confined to a copy, and goes on past a statement that fails."""
    try:
        check_file(file)
        path = file.resolve()
        plan = Plan(file.name, str(path), str(path.parent), student=student)
        with PythonProgram(plan, timeout, shown) as program:
            record = checking.first_run(program, lambda _: True, join_command(["gomme", "check", file.name]))
            if record.fault:
                record.marks = dict.fromkeys(STAGES, False)
                return record
            if outline := program.outline():
                failed = outline["failed"][:MOST_REMARKS]
                record.remarks = [
                    Message("a statement failed, and the run went on: {error}", error=error)
                    for error in failed
                ]
                record.remarks += outline["doubts"] if not failed else []
                if outline["imports_the_reference"]:
                    record.remarks.append(Message("it imports gomme.reference"))
            record.exhibits = exhibits.of_subject(program) if with_exhibits else {}
            inquiry = Inquiry(record, program, with_gaps=True)
            inquiry.hold()
    except (GommeError, OSError) as error:
        return unmarked(shown, str(error))

    record.reasons = _reasons(inquiry)
    record.marks = {stage: stage not in record.reasons for stage in STAGES}
    return record


def _reasons(inquiry: Inquiry) -> dict[str, str]:
    """A stage earns its mark if it passes whole: as it is, or once the parts before it are put right."""
    own = {part: _why(scenario) for part, scenario in inquiry.own_work.items()}
    own |= {name: Message("{name} is not written yet", name=name) for name in inquiry.unwritten}
    reasons: dict[str, str] = {}
    for part, reason in own.items():
        reasons.setdefault(PARTS[part].stage, reason)
    for scenario in inquiry.open.values():
        before = dict.fromkeys(PARTS[part].stage for part in own if part in sources(str(scenario.part)))
        stages = joined(", ", map(Message, before))
        reasons.setdefault(
            str(scenario.stage),
            Message(
                "it does not pass, and cannot be judged apart from these stages: {stages}", stages=stages
            ),
        )
    return {stage: reasons[stage] for stage in STAGES if stage in reasons}


def _why(scenario: Scenario) -> str:
    if not (failure := scenario.failure):
        return scenario.reason
    fails = Message('fails the scenario "{name}"', name=scenario.name)
    if failure.is_error:
        return joined(": ", [fails, failure.observed])
    return joined(". ", [fails, failure.cause])
