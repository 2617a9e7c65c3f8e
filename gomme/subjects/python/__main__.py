"""`python -m gomme.subjects.python PLAN`: runs a program once for each set of constants, and answers."""

import io
import json
import os
import sys
import traceback
from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any, NoReturn

from gomme.errors import GommeError
from gomme.messages import fact

from .. import journal
from ..calls import CONSTANTS, Call
from ..outcomes import NotOffered
from ..plan import Plan
from ..server import ISOLATED, OUTPUT_LIMIT, Channel
from .answers import Answers, plain
from .counting import Indexing
from .frames import explain, here, is_users, where_raised
from .program import Program
from .watching import LabelRead


class Terminal(io.BytesIO):
    """Stands in for the program's standard input and output: it keeps prints, and has nothing to read."""

    def __init__(self, abort: Callable[[str], NoReturn]) -> None:
        super().__init__()
        self._abort = abort

    def write(self, data: Any, /) -> int:
        if self.tell() + len(data) > OUTPUT_LIMIT:
            flooded = fact(
                "program.flooded",
                n=OUTPUT_LIMIT >> 20,
            )
            self._abort(here(flooded))
        return super().write(data)

    def read(self, *_: object) -> NoReturn:
        self._abort(here(fact("program.waits-for-input")))

    read1 = readline = read

    def close(self) -> None:
        """Stay open: programs rewrap sys.stdout.buffer, and the old wrapper would close it."""

    def attach(self) -> None:
        self.seek(0)
        self.truncate()
        sys.stdin, sys.stdout = io.TextIOWrapper(self, "utf-8"), io.TextIOWrapper(self, "utf-8")

    def text(self) -> str:
        sys.stdout.flush()
        return self.getvalue().decode(errors="replace")


class Server:
    def __init__(self, plan: Plan, channel: Channel) -> None:
        self._plan, self._abort = plan, channel.abort
        self._terminal = Terminal(channel.abort)
        self._runs: dict[str, tuple[Program, Answers]] = {}
        self._plain = not (os.environ.get(ISOLATED) or plan.mended or plan.skipped_cell)
        if not self._plain:
            journal.start(plan.scratch)

    def reply_to(self, call: Call) -> Mapping[str, object]:
        try:
            return {"result": self._answer(call)}
        except NotOffered as missing:
            return {"unsupported": str(missing)}
        except NotImplementedError as error:
            return {"unsupported": str(_unwritten(error))}
        except LabelRead as error:
            return {"error": where_raised(error, str(error))}
        except BaseException as error:
            return {"error": explain(error)}

    def _answer(self, call: Call) -> object:
        program, answers = self.run(call.settings)
        for name, value in call.settings.items():
            if name in CONSTANTS and not program.crash and program[CONSTANTS[name]] != value:
                raise NotOffered(fact("program.constant-fixed", name=CONSTANTS[name]))
        self._terminal.attach()
        try:
            return plain(getattr(answers, call.name)(**call.args))
        except NameError as error:  # a run that was cut short never defined its later names
            raise program.crash or error from None

    def run(self, settings: Mapping[str, int]) -> tuple[Program, Answers]:
        if (key := repr(sorted(settings.items()))) in self._runs:
            return self._runs[key]
        program = Program(self._plan, settings, self._plain)
        self._terminal.attach()
        with Indexing(program) as indexing:
            program.run()
        self._runs[key], program.printed = (program, Answers(program, indexing)), self._terminal.text()
        if self._plain:
            self._plain = False
            journal.start(self._plan.scratch)
        if isinstance(program.crash, NotImplementedError):
            program.crash = _unwritten(program.crash)
        elif program.crash and not settings and not self._plan.mended:
            self._abort(_why(program.crash))
        elif isinstance(program.crash, AssertionError):  # most likely on a figure that is meant to move
            reason = fact("program.own-assert")
            program.crash = NotOffered(where_raised(program.crash, reason))
        return self._runs[key]


def _unwritten(error: NotImplementedError) -> NotOffered:
    names = [frame.name for frame in traceback.extract_tb(error.__traceback__) if is_users(frame.filename)]
    return NotOffered(fact("program.unwritten", name=names[-1] if names else fact("program.something")))


def _why(crash: BaseException) -> str:
    if isinstance(crash, GommeError):
        return str(crash)
    if isinstance(crash, SyntaxError):
        return fact("program.syntax-error", error=explain(crash))
    if isinstance(crash, ModuleNotFoundError):
        return fact(
            "program.module-missing",
            error=explain(crash),
        )
    return fact(
        "program.crashed",
        error=explain(crash),
    )


def main() -> None:
    plan, channel = Plan(*json.loads(sys.argv[1])), Channel()
    if plan.is_notebook:
        Program.run_notebook = import_module(".notebook", __package__).run
    sys.argv = [plan.name]
    sys.path.insert(0, os.path.dirname(os.path.realpath(os.path.join(plan.folder, plan.name))))
    for name in [name for name in sys.modules if name.partition(".")[0] == "gomme"]:
        del sys.modules[name]  # a learner's own file may well be called gomme.py
    server = Server(plan, channel)
    if not os.environ.get(ISOLATED):  # a head start, though never two runs of the program at once
        server.run({})
    channel.serve(server.reply_to)


main()
