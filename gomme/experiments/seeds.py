"""The same measurement in other worlds, to tell a seed's luck from the mechanism's doing."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from gomme.lesson.world import SEED, World
from gomme.retrieval.measures import MEASURES

from .figures import Figures, of_lesson

SEEDS = 100
REPORTED = [f"{search} {each.replace('_', ' ')}" for search in ("keyword", "embedding") for each in MEASURES]

world = lru_cache(maxsize=2 * SEEDS)(World)
"""Building a world is half the work, and many scenarios look at the same ones."""


@lru_cache(maxsize=2 * SEEDS)
def figures_of(world: World) -> Figures:
    return of_lesson(world)


def sweep(seeds: Iterable[int]) -> list[Figures]:
    return [{name: figures_of(world(seed=seed))[name] for name in REPORTED} for seed in seeds]


def summary(runs: Sequence[Figures]) -> Figures:
    """The lowest, median, mean and highest of each figure that every run has."""
    names = [name for name in runs[0] if all(name in run for run in runs)]
    table = np.array([[run[name] for name in names] for run in runs])
    kinds = {"lowest": table.min(0), "median": np.median(table, 0), "mean": table.mean(0), "highest": table.max(0)}
    return {f"{kind} {name}": x for kind, row in kinds.items() for name, x in zip(names, row.tolist(), strict=True)}


def spread(runs: Sequence[Figures]) -> dict[str, Any]:
    """Each reported figure at the lesson's seed, and its mean, central 95% and histogram over the runs."""
    (lesson,), figures = sweep([SEED]), {}
    for name in REPORTED:
        values = np.array([run[name] for run in runs])
        low, high = np.quantile(values, [0.025, 0.975]).tolist()
        histogram = np.bincount(np.rint(values * 40).astype(int), minlength=41).tolist()
        figures[name] = dict(lesson=lesson[name], mean=float(values.mean()), low=low, high=high, histogram=histogram)
    return {"count": len(runs), "figures": figures}
