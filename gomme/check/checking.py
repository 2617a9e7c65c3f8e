"""Checks one reproduction, and adds what can be told of it from inside."""

from collections.abc import Callable
from contextlib import suppress

from gomme.messages import fact, together
from gomme.spec import runner
from gomme.spec.catalogue import STAGES
from gomme.spec.record import Record, overall
from gomme.subjects.outcomes import Fault
from gomme.subjects.python_program import PythonProgram
from gomme.subjects.subject import Subject

from . import causes


def check(subject: Subject, wanted: Callable[[set[str]], bool], rerun: str) -> Record:
    record = runner.run("check", subject, wanted, rerun)
    for n, place in enumerate(record.divergences):
        failed = [it for it in record.having("failed") if it.stage == record.scenarios[place].stage]
        record.divergences[n] = record.scenarios.index(causes.lead(failed, subject))
    for place, scenario in enumerate(record.scenarios):
        scenario.follows = bool(scenario.failure) and place not in record.divergences
    if isinstance(subject, PythonProgram) and record.result in ("differs", "incomplete"):
        with suppress(Fault):
            outline = subject.outline()
            record.missing, record.own_names = outline["missing"], outline["own"]
            _blame_a_later_cell(record, subject, outline["assigned_again"])
    return record


def _blame_a_later_cell(record: Record, program: PythonProgram, assigned_again: dict[str, int]) -> None:
    """A cell may well mend an earlier one. It is to blame only if the failure goes away without it."""
    for cell in sorted(set(assigned_again.values()), reverse=True)[:3] if record.divergences else ():
        stage = record.scenarios[record.divergences[0]].stage
        with program.but(skipped_cell=cell) as without:
            again = runner.run("check", without, lambda _: True, "")
        passing = {each.name for each in again.having("passed")}
        cured = [place for place in record.divergences if record.scenarios[place].name in passing]
        lead = record.scenarios[record.divergences[0]]
        if (
            lead.failure
            and record.divergences[0] in cured
            and not any(again.scenarios[n].stage == stage for n in again.divergences)
        ):
            names = [name for name, number in assigned_again.items() if number == cell]
            lead.failure.mistake = "assigned-again"
            lead.failure.cause = fact(
                "check.assigned-again",
                cell=cell,
                names=together(names),
            )
            for place in cured[1:]:
                follower = record.scenarios[place]
                assert follower.failure
                follower.follows, follower.failure.mistake, follower.failure.cause = True, None, ""
                record.divergences.remove(place)
            return


def marks(record: Record, program: PythonProgram) -> dict[str, bool]:
    """Whether each stage passes whole: as it is, or once the stages that it builds on are put right."""
    earned, mended = dict.fromkeys(STAGES, False), list[str]()
    while not record.fault:
        for stage in (stage for stage in STAGES if stage not in mended):
            own_work = not (stage == "cost" and "ranking" in mended)  # it would be our searches' cost
            earned[stage] |= (
                own_work and overall([it for it in record.scenarios if it.stage == stage]) == "passed"
            )
        left = [stage for stage in STAGES if not earned[stage] and stage not in mended]
        roots = [stage for stage in left if not _sources(stage) & set(left)]
        if not (later := set(left) - set(roots)):
            break
        mended += roots
        with program.but(mended=mended) as repaired:
            record = runner.run("check", repaired, lambda tags: bool(tags & later), "")
        if not record.having("passed"):
            break
    return earned


def _sources(stage: str) -> set[str]:
    return {further for source in STAGES[stage] for further in {source} | _sources(source)}
