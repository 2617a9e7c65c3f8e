"""What `measure` returns. Its fields are the keys of the JSON report."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from gomme.engine.arrays import Floats
from gomme.engine.measures import Figure
from gomme.engine.noise import wins_ties_losses
from gomme.writing import SIGNED

from .extras import require

FORMAT = 1


class Difference(NamedTuple):
    """One setup less another, query by query: the mean, its 95% interval, and who won how often."""

    difference: float
    low: float | None
    high: float | None
    wins: int
    ties: int
    losses: int


@dataclass(frozen=True)
class Setup:
    """One way of searching, and how well it did."""

    figures: dict[str, Figure]
    """Each is under its measure's key. Those that need classes are absent where the data has none."""
    cost: dict[str, int | None]
    """A count is None where the work was done out of sight."""
    versus_baseline: dict[str, Difference]
    queries: dict[str, dict[str, Any]]
    """Each query's id leads to its value in each measure, its `results` and their `scores`."""
    truncated: int | None = None
    """How many documents the model cut short."""


@dataclass(frozen=True)
class Measurement:
    """Every setup's figures on one collection, and the notes on how it was read."""

    k: int
    documents: int | None
    queries: dict[str, str | None]
    """The text of each measured query, by id."""
    setups: Mapping[str, Setup]
    baseline: str
    recall_ceiling: float
    chance: dict[str, float] | None
    """The figures of a ranking drawn at random are known only with a corpus."""
    notes: list[str]

    def as_dict(self) -> dict[str, Any]:
        """Gives the JSON report, in plain types."""
        setups = {}
        for name, setup in self.setups.items():
            entry = vars(setup) | {"versus_baseline": _as_dicts(setup.versus_baseline)}
            setups[name] = _as_dicts(entry.pop("figures")) | entry
        notes = [*map(str.__str__, self.notes)]
        return {**SIGNED, "format": FORMAT, **vars(self), "setups": setups, "notes": notes}


def _as_dicts(by_measure: Mapping[str, NamedTuple]) -> dict[str, Any]:
    return {measure: each._asdict() for measure, each in by_measure.items()}


def paired(ours: Floats, theirs: Floats) -> Difference:
    """The interval is Student's, over the queries. One query has none."""
    gaps, low, high = ours - theirs, None, None
    mean = float(gaps.mean())
    if len(gaps) > 1:
        t = require("scipy.special", "data").stdtrit(len(gaps) - 1, 0.975)
        half = float(t * gaps.std(ddof=1) / np.sqrt(len(gaps)))
        low, high = mean - half, mean + half
    return Difference(mean, low, high, *wins_ties_losses(ours, theirs))
