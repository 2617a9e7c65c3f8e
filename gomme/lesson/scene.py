"""One scenario in progress: what its Givens have set up, and the one way from there to what is under test.

A When can reach a subject or the lesson only by saying which parts of the setup it will use. Any other
part is refused, by the words of the Given that set it.
"""

from typing import Any, TypedDict, Unpack

from gomme.errors import GommeError
from gomme.reference.corpus import Document

from .calls import CONSTANTS, Call, Calls, Settings, relay
from .figures.group import Group, S
from .findings import Findings, Origin
from .subjects.subject import Subject


class Givens(TypedDict, total=False):
    seed: int
    dim: int
    k: int
    size: int
    embedder: str
    asked_dim: int
    documents: list[Document]
    files: dict[str, Any]
    """Arguments for `gomme.measure`."""


class Scene:
    def __init__(self, subject: Subject, reference: Subject) -> None:
        self.subject, self.reference, self.findings = subject, reference, Findings()
        self.setup: Givens = {}
        self.step, self.tags = "", set[str]()
        """The step that is running, as it is written, and its feature's tags."""
        self.last_call = ""
        self.waiting: list[str] = []
        """The Givens that no When has used yet."""
        self.background: set[str] = set()
        """Those of them that a scenario may override."""
        self._given_by: dict[str, str] = {}

    def give(self, **parts: Unpack[Givens]) -> None:
        """What was found before no longer describes the setup, and is forgotten."""
        for part in parts.keys() - {"files"}:
            if (earlier := self._given_by.get(part)) in self.waiting[:-1] and earlier not in self.background:
                raise GommeError(f"“{earlier}” is undone by “{self.step}”. Keep one of them.")
        self.setup |= parts
        self._given_by |= dict.fromkeys(parts, self.step)
        self.findings.forget()

    def use(self, *parts: str) -> Givens:
        for part in self.setup:
            if part not in parts:
                raise GommeError(
                    f"“{self._given_by[part]}” can have no effect on “{self.step}”."
                    " Remove that Given, or use a When that takes it."
                )
        self.waiting.clear()
        return self.setup

    def refuse_waiting(self) -> None:
        for given in self.waiting:
            raise GommeError(f"“{given}” has had no effect. Put it before the When that is to use it.")

    @property
    def settings(self) -> Settings:
        return {name: value for name, value in self.setup.items() if name in CONSTANTS}  # type: ignore[misc]

    def calls(self, *also: str, subject: Subject | None = None) -> Calls:
        """The subject at the given constants. The caller answers for the other parts that it names."""
        self.use(*CONSTANTS, *also)

        def send(call: Call) -> object:
            self.last_call = self.subject.spell(call)
            return (subject or self.subject).answer(call)

        return relay(send, self.settings)

    def found(self, group: Group[S], what: S, call: str | None = None, detail: str = "") -> None:
        """`call` sums up several calls in Python's terms. A port is shown its last request instead."""
        shown = self.last_call if call is None or (call and self.last_call.startswith("{")) else call
        self.findings.add(group, what, Origin(shown, detail))
