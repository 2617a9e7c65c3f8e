"""The marks of one file: one for each stage, and for each that is lost, the reason."""

from pathlib import Path

from gomme.check import checking
from gomme.check.blame import Inquiry
from gomme.errors import GommeError
from gomme.messages import Message, fact, is_fact, joined
from gomme.spec import exhibits
from gomme.spec.catalogue import STAGES
from gomme.spec.record import Record, Scenario, overall
from gomme.spec.stages import sources
from gomme.subjects.commands import join_command
from gomme.subjects.opening import check_file
from gomme.subjects.plan import Plan
from gomme.subjects.python_program import PythonProgram
from gomme.subjects.subject import Outline


def unmarked(shown: str, why: str) -> Record:
    """The record of work that earns nothing, for it cannot be run."""
    record = Record.of_fault("check", shown, why)
    record.marks = dict.fromkeys(STAGES, False)
    return record


def mark(file: Path, shown: str, timeout: float, with_exhibits: bool) -> tuple[Record, Outline | None]:
    """Every run happens in a copy, and goes on past a statement that fails."""
    try:
        check_file(file)
        path = file.resolve()
        with PythonProgram(
            Plan(file.name, str(path), str(path.parent), lenient=True), timeout, shown
        ) as program:
            record = checking.first_run(program, lambda _: True, join_command(["gomme", "check", file.name]))
            if record.fault:
                record.marks = dict.fromkeys(STAGES, False)
                return record, None
            outline = program.outline()
            record.remarks = program.failed_statements()
            record.exhibits = exhibits.of_subject(program) if with_exhibits else {}
            inquiry = Inquiry(record, program, with_gaps=True)
            inquiry.hold()
    except (GommeError, OSError) as error:
        return unmarked(shown, str(error)), None

    record.reasons = _reasons(record, inquiry)
    record.marks = {stage: stage not in record.reasons for stage in STAGES}
    for rule in record.rules:  # an experiment may have found a failure where the first run had a gap
        rule.status = overall(record.of(rule.id))
    record.result = "differs" if record.having("failed") else record.result
    return record, outline


def _reasons(record: Record, inquiry: Inquiry) -> dict[str, str]:
    """A stage earns its mark if it passes whole: as it is, or once the stages before it are put right."""
    leads = {record.scenarios[place].stage: record.scenarios[place] for place in record.divergences}
    unsettled = {scenario.stage for scenario in inquiry.unsettled()}
    reasons: dict[str, str] = {}
    for stage in STAGES:
        if stage in leads:
            reasons[stage] = _why(leads[stage])
        elif stage in inquiry.own_work:
            reasons[stage] = _why(inquiry.own_work[stage][0])
        elif stage in unsettled:
            before = [Message(each) for each in reasons if each in sources(stage)]
            reasons[stage] = fact("classroom.not-judged-alone", stages=joined(", ", before))
    return reasons


def _why(scenario: Scenario) -> str:
    if not (failure := scenario.failure):
        return scenario.reason
    fails = fact("classroom.fails", name=scenario.name)
    if is_fact(failure.expected, "process.a-result"):
        return joined(": ", [fails, failure.observed])
    return joined(". ", [fails, failure.cause])
