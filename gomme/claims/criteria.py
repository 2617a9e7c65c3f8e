"""What would have to be true for a claim to be true, and the verdict that follows."""

from collections.abc import Callable, Sequence

CRITERION = "the claim is true if"
SLACK = 1e-9
RELATIONS: dict[str, Callable[..., bool]] = {
    "exactly": lambda value, limit: abs(value - limit) <= SLACK,
    "at least": lambda value, limit: value >= limit - SLACK,
    "at most": lambda value, limit: value <= limit + SLACK,
    "above": lambda value, limit: value > limit + SLACK,
    "below": lambda value, limit: value < limit - SLACK,
    "between": lambda value, low, high: low - SLACK <= value <= high + SLACK,
}


def verdict(met: Sequence[bool]) -> str:
    """A sentence holds if all its conditions are met, is refuted if none is, and is else partly false."""
    return "holds" if all(met) else "qualified" if any(met) else "refuted"
