"""What would have to be true for a claim to be true, and the verdict that follows."""

from collections.abc import Callable, Sequence

CRITERION = "the claim is true if"
"""The step that introduces a claim's conditions."""
SLACK = 1e-9
"""Two numbers that are no further apart than this count as equal."""
RELATIONS: dict[str, Callable[..., bool]] = {
    "exactly": lambda value, limit: abs(value - limit) <= SLACK,
    "at least": lambda value, limit: value >= limit - SLACK,
    "at most": lambda value, limit: value <= limit + SLACK,
    "above": lambda value, limit: value > limit + SLACK,
    "below": lambda value, limit: value < limit - SLACK,
    "between": lambda value, low, high: low - SLACK <= value <= high + SLACK,
}


def verdict(met: Sequence[bool]) -> str:
    """A claim holds if all its conditions are met, is qualified if only some are, and else is refuted."""
    if all(met):
        return "holds"
    if any(met):
        return "qualified"
    return "refuted"
