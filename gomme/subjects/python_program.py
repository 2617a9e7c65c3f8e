"""A Python file or notebook as a subject: a reproduction that gomme itself serves, and can see inside.

One plain run happens in the user's folder, in a process that then ends as `python FILE` would. It gives
the printout. Every other answer comes from runs in copies, so nothing is ever undone.
"""

import json
import os
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from functools import cached_property
from typing import Any, Self

from gomme.errors import GommeError
from gomme.messages import fact, from_data, is_fact, why

from .calls import RESIZED, Call, Calls
from .commands import own_module
from .outcomes import Fault, NotOffered
from .plan import Plan
from .printed import readings
from .python.rows import DOCUMENT_KEYS, QUERY_KEYS
from .reproduction import TIMEOUT, Reproduction
from .snapshot import Snapshot
from .spelling import as_typed
from .subject import Outline
from .transcript import Outcome

PRINTOUT = Call("printout", {}, {})
MOST_REMARKS = 5


def _temporary_folder(stack: ExitStack) -> str:
    folder = tempfile.TemporaryDirectory(prefix="gomme-", ignore_cleanup_errors=True)
    return os.path.realpath(stack.enter_context(folder))


class Served(Reproduction):
    """One process that runs a program by a plan."""

    sees_cost = True

    def __init__(self, plan: Plan, timeout: float, name: str) -> None:
        self._owned = ExitStack()
        self.plan = plan._replace(scratch=_temporary_folder(self._owned))
        os.mkdir(printed := os.path.join(self.plan.scratch, "printed"))
        command = [*own_module("gomme.subjects.python"), json.dumps(self.plan)]
        super().__init__(name, command, timeout, printed=printed)

    def spell(self, call: Call) -> str:
        return as_typed(call)

    def field_names(self, call: Call) -> Mapping[str, str] | None:
        return {"corpus": DOCUMENT_KEYS, "queries": QUERY_KEYS}.get(call.name)

    def resized(self) -> Calls:
        return self.at(RESIZED)

    def mended(self, stages: Sequence[str]) -> "Served | None":
        """A stage that has no names of its own, or whose names nothing uses, is left as it is."""
        outline = self.outline()
        mendable = tuple(stage for stage in stages if outline and stage in outline["mendable"])
        return Served(self.plan._replace(mended=mendable), self._timeout, self.name) if mendable else None

    def without_cell(self, number: int) -> "Served":
        return Served(self.plan._replace(skipped_cell=number), self._timeout, self.name)

    def outline(self) -> Outline | None:
        return self._outline

    @cached_property
    def _outline(self) -> Outline | None:
        with suppress(Fault):
            self._greet()
            outline: Outline | None = self._exchange(Call("outline", {}, {})).get("result")
            return outline
        return None

    def close(self) -> None:
        with self._owned:
            super().close()


class PythonProgram(Served):
    def __init__(self, plan: Plan, timeout: float = TIMEOUT, name: str = "") -> None:
        """With `plan.in_place`, the first run is the plain one. Without, even that happens in a copy."""
        with ExitStack() as stack:
            snapshot = Snapshot(_temporary_folder(stack), taken := time.time_ns())
            try:
                self._copies_are_whole = snapshot.take(plan.file, [os.path.dirname(plan.file), plan.folder])
            except OSError as error:
                raise GommeError(fact("files.unreadable", file=plan.name, why=why(error))) from error
            plan = plan._replace(snapshot=snapshot.root, taken=taken)
            self._plain = stack.enter_context(Served(plan, timeout, plan.name)) if plan.in_place else None
            in_copies = plan._replace(in_place=False, ran_in_place=plan.in_place)
            super().__init__(in_copies, timeout, name or plan.name)
            self._owned.push(stack.pop_all())

    @classmethod
    def of(cls, file: str, timeout: float = TIMEOUT) -> Self:
        return cls(Plan(file, os.path.realpath(file), os.getcwd(), in_place=True), timeout)

    def warm_up(self, expected: Sequence[Call] = ()) -> None:
        if self._plain:
            self._plain.warm_up()
        super().warm_up(expected)
        if expected and self._plain:
            self.elsewhere().warm_up()

    def failed_statements(self) -> list[str]:
        """Of a lenient run: a remark for each of the first top-level statements that failed by themselves."""
        self._greet()
        errors = map(from_data, self._exchange(Call("failed_statements", {}, {}))["result"])
        real = [error for error in errors if not is_fact(error, "program.unwritten")]
        return [fact("classroom.statement-failed", error=error) for error in real[:MOST_REMARKS]]

    def outcomes(self) -> list[Outcome]:
        """Of an audited text: what each of its blocks gave."""
        self._greet()
        reply = self._exchange(Call("outcomes", {}, {}))
        if "result" not in reply:
            raise NotOffered(reply.get("unsupported") or reply["error"])
        outcomes: list[Outcome] = reply["result"]
        return outcomes

    def _answer(self, call: Call) -> Any:
        if not self._plain:
            return super()._answer(call)
        if call == PRINTOUT and self._plain_printout is not None:
            return self._plain_printout
        if self._why_copies_fail:
            raise NotOffered(self._why_copies_fail)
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
    def _why_copies_fail(self) -> str:
        """The control experiment: at its own constants, the program must do in a copy as it did in place."""
        in_place = self._plain_printout
        try:
            in_a_copy = super()._answer(PRINTOUT)
        except NotOffered as gap:
            return str(gap) if is_fact(str(gap), "program.fails-in-a-copy") else ""
        if not self._copies_are_whole and readings(in_a_copy) != readings(in_place or ""):
            return fact("program.differs-in-a-copy")
        return ""
