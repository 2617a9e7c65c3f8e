"""The one seam between the scenarios and the code that they judge."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Self

from .calls import Call

REMEMBERED = {"concepts", "corpus", "queries", "search", "printout"}


class Subject(ABC):
    has_code = True
    """Whether there is more to see than a printout."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.last_call = Call("hello", {}, {})
        self._answers: dict[str, Any] = {}

    def ask(self, call: str, settings: Mapping[str, int] | None = None, /, **args: object) -> Any:
        """The result of one call of the protocol. Raises Mismatch, NotOffered or Fault if there is none."""
        self.last_call = Call(call, args, dict(settings or {}))
        if call not in REMEMBERED:
            return self._answer(self.last_call)
        key = self.last_call.as_json()
        if key not in self._answers:
            self._answers[key] = self._answer(self.last_call)
        return self._answers[key]

    @abstractmethod
    def _answer(self, call: Call) -> Any: ...

    @abstractmethod
    def elsewhere(self) -> "Subject":
        """The same code in a new process, with another hash seed and time zone."""

    @abstractmethod
    def warm_up(self) -> None:
        """Start any process now, so that it is ready when a scenario needs it."""

    @abstractmethod
    def close(self) -> None:
        """End every process that this subject started."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
