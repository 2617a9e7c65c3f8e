"""A Python file or notebook as a subject: a reproduction that gomme itself serves, and can see inside."""

import json
import os
import tempfile
from collections.abc import Mapping
from typing import Any, Self

from . import journal
from .calls import Call, Calls
from .plan import Outline, Plan
from .python.rows import DOCUMENT_KEYS, QUERY_KEYS
from .reproduction import TIMEOUT, Reproduction, own_module
from .spelling import as_typed


class PythonProgram(Reproduction):
    def __init__(self, plan: Plan, timeout: float = TIMEOUT, name: str = "") -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="gomme-", ignore_cleanup_errors=True)
        self.plan = plan._replace(scratch=os.path.realpath(self._scratch.name))
        super().__init__(
            name or plan.name, [*own_module("gomme.subjects.python"), json.dumps(self.plan)], timeout
        )

    @classmethod
    def of(cls, file: str, timeout: float = TIMEOUT) -> Self:
        return cls(Plan(file, os.path.abspath(file), os.getcwd()), timeout)

    def but(self, **changes: Any) -> Self:
        """The same program under another plan."""
        return type(self)(self.plan._replace(**changes), self._timeout, self.name)

    def spell(self, call: Call) -> str:
        return as_typed(call)

    def field_names(self, call: Call) -> Mapping[str, str] | None:
        return {"corpus": DOCUMENT_KEYS, "queries": QUERY_KEYS}.get(call.name)

    def resized(self) -> Calls:
        return self.at({"resized": 1})

    def outline(self) -> Any:
        self._greet()
        outline: Outline = self._exchange(Call("outline", {}, {}))["result"]
        return outline

    def close(self) -> None:
        try:
            super().close()
        finally:
            journal.undo(self.plan.scratch)
            self._scratch.cleanup()
