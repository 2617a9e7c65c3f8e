"""A Python file or notebook as a subject: a reproduction that gomme itself serves, and can see inside.

One plain run happens in the user's folder, in a process that then ends as `python FILE` would. It gives
the printout. Every other answer comes from confined runs in copies, so nothing is ever undone.
"""

import os
import pickle
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from functools import cached_property
from pathlib import Path
from typing import Any, Self, cast

from gomme.errors import GommeError
from gomme.lesson.calls import Call
from gomme.lesson.printed import readings
from gomme.messages import Message, why
from gomme.runner.cells import Outcome
from gomme.runner.commands import own_module
from gomme.runner.confinement import students_environment
from gomme.runner.copies import Snapshot
from gomme.runner.ending import STARTING
from gomme.runner.plan import Plan
from gomme.spec.outcomes import Fault, NoAnswer, NotOffered

from .python.rows import DOCUMENT_KEYS, QUERY_KEYS
from .reproduction import TIMEOUT, Reproduction
from .spelling import as_typed
from .subject import FAILS_IN_A_COPY, Outline

PRINTOUT = Call("printout", {}, {})


def _temporary_folder(stack: ExitStack) -> str:
    folder = tempfile.TemporaryDirectory(prefix="gomme-", ignore_cleanup_errors=True)
    return os.path.realpath(stack.enter_context(folder))


class Served(Reproduction):
    """One process that runs a program by a plan."""

    sees_cost = True

    def __init__(self, plan: Plan, timeout: float, name: str, isolated: bool = False) -> None:
        stack = ExitStack()
        with STARTING:
            folder = Path(_temporary_folder(stack))
            (scratch := folder / "scratch").mkdir()
            (printed := scratch / "printed").mkdir()
            self.plan = plan._replace(scratch=str(scratch))
            (folder / "plan").write_bytes(pickle.dumps(self.plan))  # where no run can change it
        command = [*own_module("gomme.lesson.subjects.python"), str(folder / "plan")]
        environment = students_environment() if plan.student else None
        super().__init__(name, command, timeout, isolated, str(printed), environment)
        self._owned.push(stack)

    def spell(self, call: Call) -> str:
        return as_typed(call)

    def field_names(self, call: Call) -> Mapping[str, str] | None:
        return {"corpus": DOCUMENT_KEYS, "queries": QUERY_KEYS}.get(call.name)

    def _isolated_twin(self) -> "Served":
        return self.but(isolated=True)

    def but(self, isolated: bool = False, **changes: Any) -> "Served":
        """A further process, which is told what the control run has shown."""
        if outline := self.outline():
            changes |= {"excused": outline["excused"], "ran_in_place": outline["ran_in_place"]}
        return Served(self.plan._replace(**changes), self._timeout, self.name, isolated)

    def outline(self) -> Outline | None:
        return self._outline

    @cached_property
    def _outline(self) -> Outline | None:
        with suppress(Fault):
            self._greet()
            return cast(Outline | None, self._exchange(Call("outline", {}, {})).get("result"))
        return None


class PythonProgram(Served):
    def __init__(self, plan: Plan, timeout: float = TIMEOUT, name: str = "") -> None:
        """With `plan.in_place`, the first run is the plain one. Without, even that happens in a copy."""
        with ExitStack() as stack:
            plan = plan._replace(snapshot=_temporary_folder(stack))
            try:
                self._snapshot = Snapshot(plan)
            except OSError as error:
                raise GommeError(
                    Message(
                        "cannot read {file}: {why}. Check its permissions.", file=plan.name, why=why(error)
                    )
                ) from error
            self._plain = stack.enter_context(Served(plan, timeout, plan.name)) if plan.in_place else None
            in_copies = plan._replace(in_place=False, ran_in_place=plan.in_place, links=self._snapshot.links)
            super().__init__(in_copies, timeout, name or plan.name)
            self._owned.push(stack.pop_all())

    @classmethod
    def of(cls, file: str, timeout: float = TIMEOUT) -> Self:
        return cls(Plan(file, os.path.realpath(file), os.getcwd(), in_place=True), timeout)

    def warm_up(self, expected: Sequence[Call] = ()) -> None:
        if self._plain:
            self._plain.warm_up()
        super().warm_up(expected)

    def _ask_ahead(self, calls: Sequence[Call]) -> None:
        super()._ask_ahead(calls[:2])
        self.elsewhere().warm_up()
        super()._ask_ahead(calls[2:])

    def outcomes(self) -> list[Outcome]:
        """Of a text: what each of its cells gave. If it crashes, that is a Fault."""
        self._greet()
        return cast(list[Outcome], self._exchange(Call("outcomes", {}, {}))["result"])

    def _answer(self, call: Call) -> Any:
        if self._plain and call == PRINTOUT and self._plain_printout is not None:
            return self._plain_printout
        if self._plain and (reason := self._spoilt.get(call.name) or self._spoilt.get("all")):
            raise NotOffered(reason)
        return super()._answer(call)

    @cached_property
    def _plain_printout(self) -> str | None:
        """What the plain run printed, if it ran to its end. By then its process has left."""
        assert self._plain
        try:
            printout: str = self._plain.answer(PRINTOUT)
        except NotOffered:
            return None
        finally:
            self._plain.finish()
        return printout

    @cached_property
    def _spoilt(self) -> dict[str, str]:
        """The calls that a copy cannot answer as the user's own folder would, each with the reason."""
        in_place, in_a_copy = self._plain_printout, ""
        with suppress(NotOffered, NoAnswer):
            in_a_copy = super()._answer(PRINTOUT)
        if in_place is None or not (outline := self.outline()):
            return {}
        expected, observed = ({line for line, _ in readings(text)} for text in (in_place, in_a_copy))
        if outline["failed"] and observed != expected:
            reason = FAILS_IN_A_COPY.filled(error=outline["failed"][0])
            return {"printout" if observed < expected else "all": reason}
        if observed != expected and not self._snapshot.is_whole:
            return {
                "all": Message(
                    "it prints other figures in a copy of its folder, which is too large to copy whole"
                )
            }
        return {}
