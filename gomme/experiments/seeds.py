"""The same measurement in other worlds, to tell a seed's luck from the mechanism's doing."""

import multiprocessing
import os
import signal
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from multiprocessing.pool import AsyncResult, Pool
from typing import Any

import numpy as np

from gomme.lesson.world import SEED, World

from .figures import Figures, of_lesson

SEEDS = 100
BINS = 40
"""A histogram's steps from 0 to 1: one for each query."""

world = lru_cache(maxsize=32)(World)
figures_of = lru_cache(maxsize=32)(of_lesson)
_head_start: list[AsyncResult[list[Figures]]] = []


@contextmanager
def workers() -> Iterator[Pool]:
    """Other processes, which set about seeds 1 to 100 at once while this one runs the rules."""
    with multiprocessing.Pool(min(os.cpu_count() or 1, 4), _leave_signals_to_the_parent) as pool:
        _head_start.append(pool.map_async(_measure, range(1, SEEDS + 1)))
        try:
            yield pool
        finally:
            _head_start.clear()


def _leave_signals_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _measure(seed: int, **options: Any) -> Figures:
    return of_lesson(World(seed, **options))


@cache
def _runs(last: int, **options: Any) -> list[Figures]:
    if _head_start and last <= SEEDS and not options:
        return _head_start[0].get()[:last]
    return [_measure(seed, **options) for seed in range(1, last + 1)]


@cache
def over_seeds(last: int, **options: Any) -> Figures:
    options.pop("seed", None)
    runs = _runs(last, **options)
    return summary(runs) | {
        "seeds with a perfect class hit": sum(run["embedding class hit"] == 1 for run in runs)
    }


def summary(runs: Sequence[Figures]) -> Figures:
    """The lowest, median, mean and highest of each figure that every run has."""
    names = [name for name in runs[0] if all(name in run for run in runs)]
    table = np.array([[run[name] for name in names] for run in runs])
    kinds = {"lowest": np.min, "median": np.median, "mean": np.mean, "highest": np.max}
    rows = {kind: function(table, axis=0).tolist() for kind, function in kinds.items()}  # type: ignore[operator]
    return {f"{kind} {name}": x for kind, row in rows.items() for name, x in zip(names, row, strict=True)}


def table_at(seed: int) -> Figures:
    """The eight figures of the lesson's table."""
    return {
        f"{search} {measure.replace('_', ' ')}": result.figures[measure].value
        for search, result in World(seed).results().items()
        for measure in result.by_query
    }


def sweep(pool: Pool, last: int) -> Iterator[Figures]:
    yield from _runs(min(last, SEEDS))
    yield from pool.imap(table_at, range(SEEDS + 1, last + 1), chunksize=10)


def spread(runs: Iterable[Figures]) -> dict[str, Any]:
    """Each figure of the table at the lesson's seed, and how it spreads over the runs."""
    runs, figures = list(runs), {}
    for name, lesson in table_at(SEED).items():
        values = np.array([run[name] for run in runs])
        low, high = np.quantile(values, [0.025, 0.975]).tolist()
        histogram = np.bincount(np.rint(values * BINS).astype(int), minlength=BINS + 1).tolist()
        figures[name] = {"lesson": lesson, "mean": values.mean().item(), "low": low, "high": high}
        figures[name]["histogram"] = histogram
    return {"count": len(runs), "figures": figures}
