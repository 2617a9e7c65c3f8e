"""Runs a program once for each set of constants that it is asked about, and answers from that run."""

import os
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from typing import NoReturn

from gomme.messages import as_data, fact

from ..calls import CONSTANTS, Call, Settings
from ..outcomes import Fault, NotOffered
from ..plan import Plan
from ..server import ISOLATED
from ..snapshot import Snapshot
from .answers import Answers, plain
from .counting import Indexing
from .errors import described, failed_statement, unwritten, why_it_stopped
from .fence import Fence
from .frames import explain, where_raised
from .program import Program, Runner
from .rows import MissingField
from .terminal import Terminal
from .watching import LabelRead
from .workplace import Copy, Workplace

FILE_ERRORS = (FileNotFoundError, FileExistsError, PermissionError, IsADirectoryError, NotADirectoryError)


class Runs:
    def __init__(self, plan: Plan, abort: Callable[[str], NoReturn], runner: Runner) -> None:
        self._plan = plan
        self._runner = runner
        self._snapshot = Snapshot(plan.snapshot, plan.taken)
        self._terminal = Terminal(os.path.join(plan.scratch, "printed"), abort)
        self._fence = Fence(plan)
        self._made: dict[str, Answers] = {}
        self._current: Program | None = None

    def start_early(self) -> None:
        """Make the first run while gomme itself is still starting."""
        self._run({}, counted=not self._plan.in_place)

    def reply_to(self, call: Call) -> Mapping[str, object]:
        try:
            if call.name == "failed_statements":
                failures = self._run({}, counted=True).program.leniency.failures
                return {"result": [as_data(failed_statement(each.error)) for each in failures]}
            return {"result": self._answer(call)}
        except Fault as fault:
            return {"fault": str(fault)}
        except NotOffered as missing:
            return {"unsupported": str(missing)}
        except NotImplementedError as error:
            return {"unsupported": unwritten(error)}
        except (LabelRead, MissingField) as error:
            return {"error": where_raised(error, str(error))}
        except BaseException as error:
            if isinstance(error, FILE_ERRORS) and self._plan.ran_in_place:
                return {"unsupported": fact("program.fails-in-a-copy", error=explain(error))}
            return {"error": described(error)}

    def _answer(self, call: Call) -> object:
        # Watching the index being built slows a run, so only the runs that may be asked its cost are watched.
        asks_cost = call.name == "cost" and call.args["method"] == "embedding"
        counted = asks_cost or not (call.settings or self._plan.in_place or os.environ.get(ISOLATED))
        answers = self._run(call.settings, counted)
        program = answers.program
        self._refuse_if_unsound(program, call.settings)
        self._enter(program)
        self._terminal.clear()
        try:
            return plain(getattr(answers, call.name)(**call.args))
        except NameError as error:  # a run that was cut short never defined its later names
            raise program.crash or program.leniency.cause_of(error.name) or error from None

    def _enter(self, program: Program) -> None:
        if program is not self._current:
            self._fence.workplace = None
            if self._current:
                self._current.leave()
            self._current = program
            self._terminal.attach()
            program.enter()
            self._fence.workplace = program.workplace

    def _run(self, settings: Settings, counted: bool) -> Answers:
        key = repr((sorted(settings.items()), counted))
        if key in self._made:
            return self._made[key]
        self._fence.workplace = None
        workplace = (Workplace if self._plan.in_place else Copy)(self._plan, self._snapshot)
        program = Program(self._plan, settings, workplace)
        self._enter(program)
        indexing = Indexing(program)
        with indexing if counted else nullcontext():
            program.run(self._runner)
        program.printed = self._terminal.text()
        if isinstance(program.crash, NotImplementedError):
            program.crash = NotOffered(unwritten(program.crash))
        elif isinstance(program.crash, AssertionError) and (settings or self._plan.mended):
            program.crash = NotOffered(where_raised(program.crash, fact("program.own-assert")))
        self._made[key] = Answers(program, indexing)
        return self._made[key]

    def _refuse_if_unsound(self, program: Program, settings: Settings) -> None:
        """Raise unless the run is one by which the program can be judged."""
        crash = None if isinstance(program.crash, NotOffered) else program.crash
        if crash and not settings and not self._plan.mended:
            cut_off = os.environ.get(ISOLATED) and not isinstance(crash, FILE_ERRORS)
            if not self._plan.ran_in_place or cut_off:
                raise Fault(why_it_stopped(crash))
            raise NotOffered(fact("program.fails-in-a-copy", error=explain(crash)))
        for name, value in settings.items():
            if name in CONSTANTS and not program.crash and program[CONSTANTS[name]] != value:
                raise NotOffered(fact("program.constant-fixed", name=CONSTANTS[name]))
