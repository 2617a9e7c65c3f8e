"""The same measurement in other worlds, to tell a seed's luck from the mechanism's doing."""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np

from gomme.lesson.figures.answers import TABLE
from gomme.lesson.figures.lesson import LESSON, Runs
from gomme.lesson.figures.trial import trial

from .workers import SEEDS, Figures, measure_seeds

BINS = 40
"""A histogram's steps from 0 to 1: one for each query."""
BATCH = 200
"""How many seeds a sweep asks for at a time."""


def over_seeds(last: int, **options: Any) -> Runs:
    """A function that gives a figure's values at seeds 1 to `last`. The options are those of a Trial."""
    seeds = range(1, last + 1)

    def values(name: str) -> list[float]:
        if options or last > SEEDS:  # the workers keep no such worlds
            return [LESSON.read(name, trial(seed, **options)) for seed in seeds]
        return [figures[name] for figures in measure_seeds([name], seeds)]

    return values


def sweep(last: int) -> Iterator[Figures]:
    """The lesson's table at each of the seeds 1 to `last`."""
    seeds = range(1, last + 1)
    for start in range(0, last, BATCH):
        yield from measure_seeds(list(TABLE.names()), seeds[start : start + BATCH])


def spread(runs: Iterable[Figures]) -> dict[str, Any]:
    """Each figure of the table at the lesson's seed, and how it spreads over the runs."""
    runs = list(runs)
    figures = {}
    for name in TABLE.names():
        values = np.array([run[name] for run in runs])
        low, high = np.quantile(values, [0.025, 0.975]).tolist()
        bins = np.rint(values * BINS).astype(int)
        figures[name] = {
            "lesson": LESSON.read(name, trial()),
            "mean": values.mean().item(),
            "low": low,
            "high": high,
            "histogram": np.bincount(bins, minlength=BINS + 1).tolist(),
        }
    return {"count": len(runs), "figures": figures}
