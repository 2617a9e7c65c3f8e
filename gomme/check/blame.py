"""Finds out, by experiment, which of a reproduction's failures are mistakes of their own.

The earliest stages that fail are to blame for their own failures. They are then replaced by right ones,
and what did not pass is run again. A failure that goes away followed from them. One that stays is a
divergence of its own, and the experiment goes on from there. Where a stage cannot be replaced, nothing is
known of the failures after it, and nothing is said.
"""

from collections.abc import Collection
from contextlib import ExitStack

from gomme.engine.cost import COSTS
from gomme.figures.group import spaced
from gomme.messages import fact, is_fact, together
from gomme.spec import runner
from gomme.spec.catalogue import ID, STAGES
from gomme.spec.record import Record, Scenario
from gomme.spec.stages import earliest, plainest, sources
from gomme.subjects.subject import Subject

from . import causes

MOST_CELLS = 3
"""How many of a notebook's later cells are tried as the one to blame."""


class Inquiry:
    """The experiments on one reproduction. They fill in its record's `divergences`, `follows` and `later`."""

    def __init__(self, record: Record, subject: Subject, with_gaps: bool = False) -> None:
        """With `with_gaps`, unwritten stages are replaced too, so that later ones can be judged."""
        self._record = record
        self._subject = subject
        statuses = ("failed", "not checked") if with_gaps else ("failed",)
        self._open = {each.id: each for each in record.scenarios if each.status in statuses}
        """The scenarios that have not passed yet, each as it went in the latest experiment."""
        self._mended: list[str] = []
        self._settled: set[str] = set()
        self.own_work: dict[str, list[Scenario]] = {}
        """For each stage that goes wrong by itself, the scenarios that show it."""

    def hold(self) -> None:
        self._record.divergences = []
        with ExitStack() as stack:
            self._try_without_later_cells(stack)
            current: Subject | None = self._subject
            while current and (stages := earliest(self._open_stages())):
                for stage in stages:
                    self._blame(stage, current)
                if current is not self._subject:
                    current.close()
                current = self._run_with_mended(stages, stack)
        self._record.divergences.sort(key=lambda place: list(STAGES).index(self._stage_at(place)))
        for place, scenario in enumerate(self._record.scenarios):
            scenario.later = bool(scenario.failure) and not scenario.follows
            scenario.later &= place not in self._record.divergences

    def unsettled(self) -> list[Scenario]:
        """The scenarios that passed in no experiment."""
        return list(self._open.values())

    def _stage_at(self, place: int) -> str:
        return str(self._record.scenarios[place].stage)

    def _open_stages(self) -> set[str]:
        return {str(each.stage) for each in self._open.values()} - self._settled

    def _place(self, scenario: Scenario) -> int:
        return [each.id for each in self._record.scenarios].index(scenario.id)

    def _blame(self, stage: str, subject: Subject) -> None:
        """Nothing before this stage is wrong any more, so what it still fails is its own doing."""
        self._settled.add(stage)
        self.own_work[stage] = [each for each in self._open.values() if each.stage == stage]
        failed = [each for each in self.own_work[stage] if self._is_sound_failure(each)]
        if failed and not self._may_rest_on_unmended_scores(failed):
            lead = causes.lead(failed, subject)
            lead.mended = [each for each in self._mended if each in sources(stage) and each != "cost"]
            self._record.scenarios[place := self._place(lead)] = lead
            self._record.divergences.append(place)

    def _may_rest_on_unmended_scores(self, failed: list[Scenario]) -> bool:
        """The printed ties are counted from keyword scores, which none of the lesson's names gives.

        A right search therefore leaves them wrong, if the program's own helper scores for both.
        """
        return "ranking" in self._mended and any(each.id == "printed-ties" for each in failed)

    def _is_sound_failure(self, scenario: Scenario) -> bool:
        """An error that only the mended program raises may be the mending's doing."""
        first = self._record.scenarios[self._place(scenario)].failure
        if not scenario.failure:
            return False
        raised = is_fact(scenario.failure.expected, "process.a-result")
        return not raised or (first is not None and first.observed == scenario.failure.observed)

    def _run_with_mended(self, stages: list[str], stack: ExitStack) -> Subject | None:
        """Replace these stages too, and see what goes away. Returns the subject of that experiment."""
        leads = {self._record.scenarios[place].id for place in self._record.divergences}
        if not self._open_stages() and self._open.keys() <= leads:
            return None
        self._mended += stages
        if not (mended := self._subject.mended(self._mended)):
            self._give_up_after(stages)
            return self._subject if self._open_stages() else None
        again = _run(stack.enter_context(mended), self._open)
        if again.fault:
            return None
        for scenario in again.scenarios:
            self._note(scenario, leads)
        self._give_up_after([stage for stage in stages if self._still_wrong(stage)])
        return mended

    def _note(self, scenario: Scenario, leads: Collection[str]) -> None:
        """Take in how a scenario went in an experiment."""
        first = self._record.scenarios[self._place(scenario)]
        if scenario.status != "passed":
            self._open[scenario.id] = scenario
            return
        unseen = {check.name for check in scenario.checks if check.trusted}
        if not (first.failure and first.failure.figure in unseen):  # what cannot be seen has not gone away
            del self._open[scenario.id]
            first.follows = bool(first.failure) and scenario.id not in leads

    def _still_wrong(self, stage: str) -> bool:
        return any(each.stage == stage for each in self._open.values())

    def _give_up_after(self, stages: list[str]) -> None:
        """These stages could not be put right, so those that build on them cannot be judged."""
        figures = {
            each.failure.figure for each in self._open.values() if each.stage == "printout" and each.failure
        }
        prints_a_wrong_cost = not figures.isdisjoint(spaced(COSTS))
        for stage in stages:
            if stage != "cost" or prints_a_wrong_cost:  # the printout takes nothing else from the cost
                self._settled |= {later for later in STAGES if stage in sources(later)}

    def _try_without_later_cells(self, stack: ExitStack) -> None:
        """A cell may well mend an earlier one. It is to blame only if a stage passes whole without it."""
        failed = [each for each in self._open.values() if each.failure]
        outline = self._subject.outline() if failed else None
        if not outline:
            return
        stage = earliest({str(each.stage) for each in failed})[0]
        assigned = outline["assigned_again"]
        for cell in sorted(set(assigned.values()), reverse=True)[:MOST_CELLS]:
            if not (without := self._subject.without_cell(cell)):
                return
            again = _run(stack.enter_context(without), self._open)
            if all(each.status == "passed" for each in again.scenarios if each.stage == stage):
                lead = plainest(each for each in failed if each.stage == stage)
                names = together(name for name, number in assigned.items() if number == cell)
                assert lead.failure
                lead.failure.mistake = "assigned-again"
                lead.failure.cause = fact("check.assigned-again", cell=cell, names=names)
                self._record.divergences.append(self._place(lead))
                self.own_work[stage] = [lead]
                for scenario in again.scenarios:
                    self._note(scenario, [lead.id])
                self._subject = without
                return


def _run(subject: Subject, ids: Collection[str]) -> Record:
    wanted = {ID + each for each in ids}
    return runner.run("check", subject, lambda tags: not wanted.isdisjoint(tags), "")
