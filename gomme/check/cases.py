"""The rules as data: each request that `gomme check` would send, with the reference's result."""

import json
from typing import Any

from gomme.lesson import running
from gomme.lesson.calls import VERSION, Call, Calls, Settings, relay
from gomme.lesson.subjects.reference import REFERENCE
from gomme.lesson.subjects.subject import Subject
from gomme.lesson.tolerance import TOLERANCE
from gomme.spec.record import Scenario
from gomme.writing import SIGNED

INEXACT = ("weights", "embed", "vectors", "similarity", "measure")


class Tape(Subject):
    """Answers as the reference does, but like a port it has only the lesson's corpus."""

    name = "the cases"

    def __init__(self) -> None:
        self.cases: dict[str, dict[str, Any]] = {}
        self.scenario: Scenario | None = None

    def at(self, settings: Settings) -> Calls:
        return relay(self._answer, settings)

    def begin(self, scenario: Scenario) -> None:
        self.scenario = scenario

    def elsewhere(self) -> Subject:
        return self

    def _answer(self, call: Call) -> object:
        assert self.scenario
        result = REFERENCE.answer(call)
        case = {
            "rule": self.scenario.topic,
            "scenario": self.scenario.name,
            "request": json.loads(call.as_json(id=len(self.cases) + 2)),
            # A search's scores are optional, so a case expects its documents alone.
            "expected": {"documents": result["documents"]} if call.name == "search" else result,
            "tolerance": TOLERANCE if call.name in INEXACT else 0,
        }
        self.cases.setdefault(call.as_json(), case)
        return result


def cases() -> list[dict[str, Any]]:
    tape = Tape()
    record = running.run("check", tape, lambda _: True, "")
    assert record.result == "holds", record.fault
    request = json.loads(Call("hello", {}, {}).as_json(id=1))
    hello = {**SIGNED, "rule": None, "scenario": None, "request": request, "expected": {"protocol": VERSION}}
    return [hello | {"tolerance": 0}, *tape.cases.values()]
