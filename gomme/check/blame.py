"""Finds out, by experiment, which parts of a reproduction go wrong by themselves.

The first part that fails is wrong by itself. It alone is replaced by a right one, and what did not pass is
run again. The next part that still fails is wrong too, and so on. An unwritten function is replaced likewise,
so that the written ones after it can be judged. Where a part cannot be replaced, nothing is known of those
that build on it, and nothing is said.
"""

from collections.abc import Collection
from contextlib import ExitStack

from gomme.engine.cost import COSTS
from gomme.lesson import running
from gomme.lesson.figures.group import spaced
from gomme.lesson.first_failures import plainest
from gomme.lesson.parts import PARTS, STAGES, sources
from gomme.lesson.subjects.subject import Outline, Subject
from gomme.messages import Message, together
from gomme.spec.gherkin import ID
from gomme.spec.record import Record, Scenario, overall

from . import causes

MOST_CELLS = 3
"""How many of a notebook's later cells are tried as the one to blame."""
PRINTED_TIES = "keyword documents sharing the top score"
"""It is counted from keyword scores, which none of the lesson's names gives. A right search leaves it wrong,
if the program's own helper scores for both."""


class Inquiry:
    """The experiments on one reproduction. They fill in its record's `divergences`, `follows` and `later`."""

    def __init__(self, record: Record, subject: Subject, with_gaps: bool = False) -> None:
        """With `with_gaps`, any part that cannot be checked is replaced, and not only an unwritten one."""
        self._record = record
        self._subject = subject
        self._first = {each.id: each for each in record.scenarios}
        self.open = {
            each.id: each
            for each in record.having("failed") + record.having("not checked")
            if with_gaps or each.failure or each.unwritten
        }
        """The scenarios that have not passed yet, each as it went in the latest experiment."""
        self.own_work: dict[str, Scenario] = {}
        """For each part that is wrong or unchecked by itself, the scenario that shows it."""
        self.unwritten: list[str] = []
        """The functions that only raise NotImplementedError. They are replaced in the first experiment."""
        self._mended: list[str] = []
        self._cell_left_out = ""
        self._errors: list[str] = []
        self._settled: set[str] = set()

    def hold(self) -> None:
        record = self._record
        record.divergences = []
        outline = self._subject.outline() if self.open else None
        self.unwritten = [name for name in outline["unwritten"] if name in PARTS] if outline else []
        self._note_errors(outline)
        with ExitStack() as stack:
            self._try_without_later_cells(outline["assigned_again"] if outline else {}, stack)
            current: Subject | None = self._subject
            while current and (part := self._next_part()):
                self._blame(part, current)
                if outline and part in outline["mendable"]:
                    if current is not self._subject:
                        current.close()
                    current = self._run_with_a_right(part, stack)
                self._give_up_if_still_wrong(part)

        record.divergences.sort(key=lambda place: STAGES.index(str(record.scenarios[place].stage)))
        for place, scenario in enumerate(record.scenarios):
            scenario.follows &= scenario.part not in self.own_work or not scenario.mended
            scenario.later = (
                bool(scenario.failure) and not scenario.follows and place not in record.divergences
            )
        shown = {lead.failure.observed for lead in self.own_work.values() if lead.failure}
        record.remarks += [error for error in dict.fromkeys(self._errors) if error not in shown]
        for rule in record.rules:  # an experiment may have found a failure where the first run had a gap
            rule.status = overall(record.of(rule.id))
        record.result = "differs" if record.having("failed") else record.result

    def _next_part(self) -> str | None:
        unsettled = {each.part for each in self.open.values()} - self._settled
        return next((part for part in PARTS if part in unsettled), None)

    def _blame(self, part: str, subject: Subject) -> None:
        """Nothing before this part is wrong any more, so what it still fails is its own doing."""
        self._settled.add(part)
        own = [each for each in self.open.values() if each.part == part]
        failed = [each for each in own if self._is_sound_failure(each)]
        self.own_work[part] = own[0]
        if failed:
            self._lead_with(part, causes.lead(failed, subject))

    def _lead_with(self, part: str, lead: Scenario) -> None:
        """It stands in the record as it went in this experiment: a second time, if it leads already."""
        scenarios = self._record.scenarios
        place = [each.id for each in scenarios].index(lead.id)
        if place in self._record.divergences:
            place = len(scenarios)
        scenarios[place : place + 1] = [lead]
        self._record.divergences.append(place)
        self.own_work[part] = lead
        self._tell_the_experiment(lead)

    def _tell_the_experiment(self, scenario: Scenario) -> None:
        names = together(name for name in self._mended if name not in self.unwritten)
        right = names and Message("a right {names}", names=names)
        supplied = Message("the unwritten functions supplied") if self._mended and self.unwritten else ""
        scenario.mended = [*self._mended]
        scenario.shown_with = together([self._cell_left_out, right, supplied])

    def _is_sound_failure(self, scenario: Scenario) -> bool:
        """Whether it is surely its own part's doing, now that the parts before it are right."""
        if not scenario.failure:
            return False
        if scenario.failure.figure == PRINTED_TIES and "anahtar_ara" in self.own_work:
            return False
        first = self._first[scenario.id]
        had_an_answer = first.failure and not _is_an_error(first)
        return not (had_an_answer and _is_an_error(scenario))  # that may be the replacement's doing

    def _run_with_a_right(self, part: str, stack: ExitStack) -> Subject | None:
        """Replace this part too, and see what passes. Returns the subject of that experiment."""
        self._mended = [name for name in PARTS if name in (part, *self._mended, *self.unwritten)]
        mended = self._subject.but(mended=self._mended)
        again = _run(stack.enter_context(mended), self.open)
        if again.fault:
            return None
        self._take_in(again)
        self._note_errors(mended.outline())
        return mended

    def _note_errors(self, outline: Outline | None) -> None:
        """The plain run of an unfinished program stops early, and so shows no error after that point."""
        if outline and outline["excused"] and not outline["ran_in_place"]:
            self._errors += outline["failed"]

    def _take_in(self, experiment: Record) -> None:
        leads = {self._record.scenarios[place].id for place in self._record.divergences}
        for scenario in experiment.scenarios:
            first = self._first[scenario.id]
            unseen = {check.name for check in scenario.checks if check.trusted}
            if scenario.status != "passed":
                self.open[scenario.id] = scenario
            elif not (first.failure and first.failure.figure in unseen):  # what is unseen has not passed
                del self.open[scenario.id]
                if first.failure and scenario.id not in leads:
                    first.follows = True
                    self._tell_the_experiment(first)

    def _give_up_if_still_wrong(self, part: str) -> None:
        """If a part could not be put right, those that build on it cannot be judged."""
        failures = [each.failure for each in self.open.values() if each.part == "printout" and each.failure]
        prints_a_wrong_cost = any(failure.figure in spaced(COSTS) for failure in failures)
        if part == "cost" and not prints_a_wrong_cost:  # the printout takes nothing else from the cost
            return
        if any(each.part == part for each in self.open.values()):
            self._settled |= {later for later in PARTS if part in sources(later)}

    def _try_without_later_cells(self, assigned: dict[str, int], stack: ExitStack) -> None:
        """A cell may well mend an earlier one. It is to blame only if a part passes whole without it."""
        part = self._next_part()
        failed = [each for each in self.open.values() if each.part == part and each.failure]
        for cell in sorted(set(assigned.values()), reverse=True)[: MOST_CELLS if failed else 0]:
            without = self._subject.but(skipped_cell=cell)
            again = _run(stack.enter_context(without), self.open)
            if all(each.status == "passed" for each in again.scenarios if each.part == part):
                lead = plainest(failed)
                names = together(name for name, number in assigned.items() if number == cell)
                assert lead.failure
                lead.failure.mistake = "assigned-again"
                lead.failure.cause = Message(
                    "Cell {cell} assigns {names} again, and without that cell this passes. Use another"
                    " name there, or give the cell the tag skip-execution.",
                    cell=cell,
                    names=names,
                )
                self._lead_with(str(part), lead)
                self._subject, self._cell_left_out = without, Message("cell {cell} left out", cell=cell)
                self._take_in(again)
                return


def _is_an_error(scenario: Scenario) -> bool:
    return bool(scenario.failure and scenario.failure.is_error)


def _run(subject: Subject, ids: Collection[str]) -> Record:
    wanted = {ID + each for each in ids}
    return running.run("check", subject, lambda tags: not wanted.isdisjoint(tags), "")
