"""Runs a program once for each set of constants that it is asked about, and answers from that run.

After the plain run, the first run in a copy is the control: it has the same constants, so whatever fails
there alone is the copy's doing, as a refused write is. Every further run goes on past those statements.
"""

import os
from collections.abc import Mapping
from contextlib import nullcontext
from typing import Any

from gomme.lesson.calls import CONSTANTS, Call, Settings
from gomme.messages import Message
from gomme.runner.errors import described, lack_of, raised_in, why_it_stopped
from gomme.runner.frames import explain, where_raised
from gomme.runner.host import Host
from gomme.runner.plan import Plan
from gomme.spec.outcomes import Fault, NotOffered, Unwritten

from ..server import ISOLATED
from ..subject import FAILS_IN_A_COPY
from .answers import ProgramAnswers, plain
from .counting import Indexing
from .program import Program
from .rows import MissingField
from .watching import LabelRead

FILE_ERRORS = (FileNotFoundError, FileExistsError, PermissionError, IsADirectoryError, NotADirectoryError)


class Runs:
    def __init__(self, plan: Plan, host: Host) -> None:
        self._plan = plan
        self._host = host
        self._is_isolated = bool(os.environ.get(ISOLATED))
        self._needs_control = plan.ran_in_place and not (
            plan.mended or plan.skipped_cell or self._is_isolated
        )
        self._made: dict[str, ProgramAnswers] = {}

    def start_early(self) -> None:
        """Make the first run while gomme itself is still starting."""
        self._run({}, counted=not (self._plan.in_place or self._is_isolated))

    def reply_to(self, call: Call) -> Any:
        """A run at other constants, or with other code, may have read what the plain run wrote."""
        reply = self._reply_to(call)
        doubts = (
            self._host.current.doubts if self._host.current and (call.settings or self._plan.mended) else []
        )
        return plain({**reply, "doubt": doubts[0]} if doubts else reply)

    def _reply_to(self, call: Call) -> Mapping[str, object]:
        try:
            return {"result": self._answer(call)}
        except Fault as fault:
            return {"fault": str(fault)}
        except Unwritten as gap:
            return {"unsupported": True, "unwritten": gap.name}
        except NotOffered as missing:
            return {"unsupported": str(missing)}
        except NotImplementedError as error:
            return {"unsupported": True, "unwritten": raised_in(error)}
        except (LabelRead, MissingField) as error:
            return {"error": where_raised(error, str(error)), "reads_a_label": isinstance(error, LabelRead)}
        except BaseException as error:
            is_of_a_lost_statement = any(
                error in each.program.failures.errors for each in self._made.values()
            )
            if self._plan.ran_in_place and (is_of_a_lost_statement or isinstance(error, FILE_ERRORS)):
                return {"unsupported": FAILS_IN_A_COPY.filled(error=explain(error))}
            return {"error": described(error), "lack": lack_of(error)}

    def _answer(self, call: Call) -> object:
        # Watching the index being built slows a run, so only the runs that may be asked its cost are watched.
        asks_cost = call.name == "cost" and call.args["method"] == "embedding"
        counted = asks_cost or not (call.settings or self._plan.in_place or self._is_isolated)
        answers = self._run(call.settings, counted)
        program = answers.program
        self._refuse_if_unsound(program, call.settings)
        self._host.enter(program)
        program.terminal.clear()
        try:
            return plain(getattr(answers, call.name)(**call.args))
        except NameError as error:  # a run that was cut short never defined its later names
            is_cut_off = error.name in program.names_written and program.crash
            raise program.failures.behind(error) or is_cut_off or error from None

    def _run(self, settings: Settings, counted: bool) -> ProgramAnswers:
        key = repr((sorted(settings.items()), counted))
        if key not in self._made:
            self._made[key] = self._new_run(settings, counted, goes_on=bool(self._plan.student))
            if self._needs_control:
                self._made[key] = self._as_control(self._made[key])
        return self._made[key]

    def _as_control(self, answers: ProgramAnswers) -> ProgramAnswers:
        """A plain run that stopped at an unwritten function shows nothing about the statements after it."""
        self._needs_control = False
        if answers.program.crash:
            answers = self._new_run({}, counted=True, goes_on=True)
        failures = answers.program.failures
        is_whole = not any(isinstance(error, NotImplementedError) for error in failures.errors)
        self._plan = answers.program.plan = self._plan._replace(
            excused=failures.places, ran_in_place=is_whole
        )
        return answers

    def _new_run(self, settings: Settings, counted: bool, goes_on: bool) -> ProgramAnswers:
        program = Program(self._plan, self._host, settings, goes_on)
        indexing = Indexing(program)
        with indexing if counted else nullcontext():
            self._host.execute(program)
        if isinstance(program.crash, NotImplementedError) and not self._plan.cells:
            program.crash = Unwritten(raised_in(program.crash))
        elif isinstance(program.crash, AssertionError) and (settings or self._plan.mended):
            program.crash = NotOffered(
                where_raised(program.crash, Message("this assert holds only at the program's own constants"))
            )
        return ProgramAnswers(program, indexing)

    def _refuse_if_unsound(self, program: Program, settings: Settings) -> None:
        """Raise unless the run is one by which the program can be judged."""
        crash = None if isinstance(program.crash, NotOffered) else program.crash
        if crash and not settings and not self._plan.mended:
            is_for_isolation = self._is_isolated and not isinstance(crash, FILE_ERRORS)
            if is_for_isolation or not self._plan.ran_in_place:
                raise Fault(why_it_stopped(crash))
            raise NotOffered(FAILS_IN_A_COPY.filled(error=explain(crash)))
        for name, value in settings.items():
            if not program.crash and program[CONSTANTS[name]] != value:
                raise NotOffered(
                    Message(
                        "{name} cannot be set: assign it a number at the top of a file", name=CONSTANTS[name]
                    )
                )
