"""What a scenario has found out. A When step adds named figures; a Then step holds them to the feature's."""

import difflib
from collections.abc import Mapping
from typing import Any, NamedTuple

from gomme.subjects.outcomes import Mismatch

from .record import Check

ROUNDING = 1e-6
"""Allowed beyond half of an expected number's last digit, so that single precision rounds either way."""


class Origin(NamedTuple):
    call: str = ""
    detail: str = ""


class _Found(NamedTuple):
    value: Any
    origin: Origin


class Findings:
    def __init__(self) -> None:
        self.checks: list[Check] = []
        self._found: dict[str, _Found] = {}
        self._failed: list[tuple[Check, Origin]] = []

    def add(self, figures: Mapping[str, object], call: object = "", detail: str = "") -> None:
        self._found |= {name: _Found(value, Origin(str(call), detail)) for name, value in figures.items()}

    def __getitem__(self, name: str) -> Any:
        if name not in self._found:
            near = difflib.get_close_matches(name, self._found, 4, 0)
            remedy = f"The nearest are: {', '.join(near)}" if near else "Put a When step before it"
            raise AssertionError(f"this scenario has measured no {name!r}. {remedy}.")
        return self._found[name].value

    def expect(self, name: str, expected: str, cell: tuple[int, int] | None = None) -> None:
        """Note whether a figure reads as the feature writes it, to as many decimals."""
        value = self[name]
        check = Check(name, expected, show(value, expected), _reads_as(value, expected), cell)
        self.note(check, self._found[name].origin)

    def bound(self, name: str, side: str, limit: str) -> None:
        """Note whether a figure is at least, or at most, a limit."""
        value = self[name]
        margin = value - float(limit) if side == "least" else float(limit) - value
        holds = margin >= -1e-12
        observed = show(value, "0.0000" if holds or margin < -1e-4 else "0.00000000")
        self.note(Check(name, f"at {side} {limit}", observed, holds), self._found[name].origin)

    def note(self, check: Check, origin: Origin) -> None:
        self.checks.append(check)
        if not check.holds:
            self._failed.append((check, origin))

    def settle(self) -> None:
        """Fail the step if any check did, leading with the first."""
        if self._failed:
            (first, origin), *others = self._failed
            also = [
                f"{check.name}: expected {check.expected}, observed {check.observed}" for check, _ in others
            ]
            detail = "\n".join(filter(None, [*also, origin.detail]))
            raise Mismatch(origin.call, first.expected, first.observed, figure=first.name, detail=detail)


def show(value: object, like: str = "0.0000") -> str:
    if isinstance(value, list):
        shown = " ".join(show(item, like.split(" ")[0]) if item != "" else "''" for item in value)
        return shown or "nothing"
    if isinstance(value, float):
        decimals = len(like.partition(".")[2]) or (0 if value.is_integer() else 6)
        return f"{value:{'+' if like.startswith(('+', '-')) else ''}.{decimals}f}"
    return str(value)


def _reads_as(value: object, expected: str) -> bool:
    if isinstance(value, list):
        parts = [] if expected == "nothing" else expected.split(" ")
        return len(parts) == len(value) and all(map(_reads_as, value, parts))
    if isinstance(value, int | float):
        decimals = len(expected.partition(".")[2])
        return abs(value - float(expected)) <= (0.5 * 10.0**-decimals if decimals else 0) + ROUNDING
    return value == expected
