"""What a scenario has found out. A When step adds a group of figures; a Then holds them to the feature's."""

import difflib
import re
from collections.abc import Callable
from typing import Any, NamedTuple

from gomme.messages import NOTHING, Message, joined, numeric, with_values
from gomme.spec.outcomes import Mismatch
from gomme.spec.record import Check

from .claims.criteria import RELATIONS
from .figures import REGISTRY
from .figures.group import Group, S
from .tolerance import first_difference

NUMBER = re.compile(r"[-+]?\d+(?:\.\d+)?")
ROUNDING = 1e-6
"""Allowed beyond half of an expected number's last digit, so that single precision rounds either way."""


class Origin(NamedTuple):
    call: str = ""
    detail: str | Callable[[str], str] = ""
    """What more to show if a figure is wrong. A function is given the figure's name."""
    unseen: tuple[str, ...] = ()
    """The figures that are taken on trust."""


class CarriedOver(NamedTuple):
    """A scenario's question, put again about the lesson's corpus to a subject that has no other."""

    expected: Any
    observed: Any


class _Found(NamedTuple):
    group: Group[Any]
    what: Any
    origin: Origin
    carried_over: CarriedOver | None


class Findings:
    def __init__(self) -> None:
        self.checks: list[Check] = []
        self._found: list[_Found] = []
        self._failed: list[tuple[Check, Origin]] = []

    def add(self, group: Group[S], what: S, origin: Origin, carried_over: CarriedOver | None = None) -> None:
        """With `carried_over`, it is the reference that found `what`, on the scenario's own documents."""
        self._found.insert(0, _Found(group, what, origin, carried_over))

    def forget(self) -> None:
        self._found.clear()

    def latest(self, group: Group[S]) -> S:
        for found in self._found:
            if found.group is group:
                return found.what  # type: ignore[no-any-return]
        raise AssertionError(f"nothing is measured yet. Put this before it: When {group.step}")

    def _find(self, name: str) -> _Found:
        for found in self._found:
            if found.group.has(name, found.what):
                return found
        at_hand = [each for found in self._found for each in found.group.names(found.what)]
        steps = [f"“When {group.step}”" for group in REGISTRY if group.has(name)]
        near = difflib.get_close_matches(name, at_hand, 4, 0)
        remedies = [f" It comes from a step such as {steps[0]}."] if steps else []
        remedies += [f" The nearest are: {', '.join(near)}." if near else " Put a When step before it."]
        raise AssertionError(f"this scenario has measured no {name!r}.{''.join(remedies)}")

    def __getitem__(self, name: str) -> Any:
        found = self._find(name)
        return found.group.read(name, found.what)

    def expect(self, name: str, expected: str, cell: tuple[int, int] | None = None) -> None:
        """Note whether a figure reads as the feature writes it. A search's measure has four decimals."""
        found, value, exact = self._find(name), self[name], expected
        if found.group.is_a_searchs_measure(name, found.what) and NUMBER.fullmatch(expected):
            exact = _in_full(expected)
        holds = _reads_as(value, exact)
        observed = show(value, expected if holds else exact)
        self._judge(Check(name, NOTHING if expected == NOTHING else expected, observed, holds, cell))

    def bound(self, name: str, side: str, limit: str) -> None:
        """Note whether a figure is at least, or at most, a limit."""
        value = self._number(name)
        holds = RELATIONS[f"at {side}"](value, float(limit)) or _reads_as(value, _in_full(limit))
        self._judge(Check(name, f"at {side} {limit}", show(value, _in_full(limit)), holds))

    def condition(self, name: str, relation: str, limits: str, cell: tuple[int, int]) -> bool:
        """Note whether a figure stands in a relation to numbers or other figures. Either is a finding."""
        if relation not in RELATIONS:
            raise AssertionError(f"{relation!r} is none of: {', '.join(RELATIONS)}.")
        shown = ""
        if limits[:1].isdigit():
            values, limit = [float(each) for each in limits.split(" and ")], with_values(limits)
        else:
            values = [self._number(limits)]
            shown = numeric(show(values[0]).removesuffix(".0000"))
            limit = Message("{figure} ({value})", figure=with_values(limits), value=shown)
        holds = bool(RELATIONS[relation](self._number(name), *values))
        template = relation + " {limit}"
        needed = Message(template, limit=limit)
        self.checks.append(Check(name, needed, show(self[name]), holds, cell, limit=shown))
        return holds

    def _number(self, name: str) -> float:
        if not isinstance(value := self[name], int | float):
            raise AssertionError(f"the {name} is {show(value)!r}, and no number to hold to a limit.")
        return value

    def _judge(self, check: Check) -> None:
        group, _, origin, carried_over = self._find(check.name)
        check.trusted = check.name in origin.unseen
        if check.holds and carried_over:
            wanted, got = (group.read(check.name, each) for each in carried_over)
            name, like = Message("{figure} on the lesson's corpus", figure=check.name), "0.000000"
            check = Check(name, show(wanted, like), show(got, like), not first_difference(wanted, got))
            check.on_corpus = True
        self.note(check, origin)

    def note(self, check: Check, origin: Origin) -> None:
        self.checks.append(check)
        if not check.holds:
            self._failed.append((check, origin))

    def settle(self) -> None:
        """Fail the step if any check did, leading with the first."""
        if self._failed:
            (first, origin), *others = self._failed
            also = [
                Message(
                    "{figure}: expected {expected}, observed {observed}",
                    figure=check.name,
                    expected=check.expected,
                    observed=check.observed,
                )
                for check, _ in others
            ]
            more = origin.detail(first.name) if callable(origin.detail) else origin.detail
            detail = joined("\n", [*also, more])
            raise Mismatch(origin.call, first.expected, first.observed, figure=first.name, detail=detail)


def show(value: object, like: str = "0.0000") -> str:
    if isinstance(value, list):
        shown = " ".join(show(item, like.split(" ")[0]) if item != "" else "''" for item in value)
        return shown or NOTHING
    if isinstance(value, float):
        decimals = len(like.partition(".")[2]) or (0 if value.is_integer() else 6)
        return f"{value:{'+' if like.startswith(('+', '-')) else ''}.{decimals}f}"
    return str(value)


def _in_full(number: str) -> str:
    """With four decimals, as a measure is printed, or with as many as it has."""
    return f"{float(number):.{max(4, len(number.partition('.')[2]))}f}"


def _reads_as(value: object, expected: str) -> bool:
    if isinstance(value, list):
        parts = [] if expected == "nothing" else expected.split(" ")
        return len(parts) == len(value) and all(map(_reads_as, value, parts))
    if isinstance(value, int | float) and NUMBER.fullmatch(expected):
        decimals = len(expected.partition(".")[2])
        return abs(value - float(expected)) <= (0.5 * 10.0**-decimals if decimals else 0) + ROUNDING
    return value == expected
