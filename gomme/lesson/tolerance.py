"""The one tolerance rule.

A number worked out from vectors or averaged over queries may be off by TOLERANCE. Everything else is
exact. A ranking may leave the lesson's only by following its own scores, each within TOLERANCE.
"""

from collections.abc import Mapping
from typing import Any

from gomme.messages import Message, joined
from gomme.reference.search import top

TOLERANCE = 1e-5
ITS_LENGTH = Message(", its length")

Difference = tuple[str, object, object]
"""Where two answers differ, as in `[3]['title']`, and what each has there."""


def first_difference(expected: Any, observed: Any, tolerance: float = TOLERANCE) -> Difference | None:
    if expected == observed:
        return None
    if isinstance(expected, list | dict):
        if isinstance(expected, list) and len(expected) != len(observed):
            return ITS_LENGTH, len(expected), len(observed)
        for key in expected if isinstance(expected, dict) else range(len(expected)):
            if found := first_difference(expected[key], observed[key], tolerance):
                return joined("", [f"[{key!r}]", found[0]]), found[1], found[2]
        return None
    close = not isinstance(expected, str) and abs(expected - observed) <= tolerance
    return None if close else ("", expected, observed)


def same_ranking(expected: Mapping[str, Any], observed: Mapping[str, Any]) -> bool:
    """Compares two results of the call `search`."""
    if observed["documents"] == expected["documents"]:
        return True
    own = observed.get("scores")
    close = own is not None and not first_difference(expected["scores"], own)
    return close and observed["documents"] == top(observed["scores"], len(expected["documents"]))
