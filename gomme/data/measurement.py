"""What `measure` returns. Its fields are the keys of the JSON report."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from gomme.engine.arrays import Floats
from gomme.engine.measures import Figure
from gomme.engine.noise import wins_ties_losses
from gomme.writing import SIGNED

from .files import require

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
    figures: dict[str, Figure]
    """By the measure's key. Those that need classes are absent where the data has none."""
    cost: dict[str, int | None]
    """None where the work was done out of sight."""
    versus_baseline: dict[str, Difference]
    queries: dict[str, dict[str, Any]]
    """By query id: its value in each measure, its `results` and their `scores`."""
    truncated: int | None = None
    """How many documents the model cut short."""


@dataclass(frozen=True)
class Measurement:
    k: int
    documents: int | None
    queries: dict[str, str | None]
    """The text of each measured query, by id."""
    setups: Mapping[str, Setup]
    baseline: str
    recall_ceiling: float
    chance: dict[str, float] | None
    """None without a corpus."""
    notes: list[str]

    def as_dict(self) -> dict[str, Any]:
        setups = {
            name: {measure: figure._asdict() for measure, figure in setup.figures.items()}
            | {key: value for key, value in vars(setup).items() if key != "figures"}
            | {
                "versus_baseline": {
                    measure: each._asdict() for measure, each in setup.versus_baseline.items()
                }
            }
            for name, setup in self.setups.items()
        }
        return {**SIGNED, "format": FORMAT, **vars(self), "setups": setups}


def paired(ours: Floats, theirs: Floats) -> Difference:
    """The interval is Student's, over the queries. One query has none."""
    gaps, low, high = ours - theirs, None, None
    if len(gaps) > 1:
        t = require("scipy.special", "data").stdtrit(len(gaps) - 1, 0.975)
        half = t * gaps.std(ddof=1) / np.sqrt(len(gaps))
        low, high = float(gaps.mean() - half), float(gaps.mean() + half)
    return Difference(float(gaps.mean()), low, high, *wins_ties_losses(ours, theirs))
