"""The same measurement in other worlds, to tell a seed's luck from the mechanism's doing."""

import multiprocessing
import os
import signal
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from multiprocessing.pool import AsyncResult, Pool
from typing import Any

import numpy as np

from gomme.figures.answers import TABLE
from gomme.figures.lesson import LESSON, Runs
from gomme.figures.trial import Trial, trial

SEEDS = 100
BINS = 40
"""A histogram's steps from 0 to 1: one for each query."""
Figures = dict[str, float]
_head_start: dict[str, AsyncResult[list[Figures]]] = {}
"""For each figure that the workers have begun, its runs from seed 1 on."""


def measure_seed(names: Sequence[str], seed: int) -> Figures:
    world = Trial(seed)
    return {name: LESSON.read(name, world) for name in names}


@contextmanager
def workers(asked: Mapping[str, int], spare: int) -> Iterator[Pool]:
    """Other processes, which set about the seeds while this one runs the rules.

    They measure the table at seeds 1 to 100, and each figure that is asked for up to its own last seed.
    """
    lasts = {name: last for name, last in asked.items() if LESSON.has(name)} | dict.fromkeys(
        TABLE.names(), SEEDS
    )
    jobs = [([name for name in lasts if seed <= lasts[name]], seed) for seed in range(1, SEEDS + 1)]
    size = min(max(1, (os.cpu_count() or 1) - spare), 4)
    with multiprocessing.Pool(size, _leave_signals_to_the_parent) as pool:
        _head_start.update(dict.fromkeys(lasts, pool.starmap_async(measure_seed, jobs)))
        try:
            yield pool
        finally:
            _head_start.clear()


def _leave_signals_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def over_seeds(last: int, **options: Any) -> Runs:
    def values(name: str) -> list[float]:
        runs = _head_start[name].get()[:last] if name in _head_start and not options else []
        if len(runs) == last and name in runs[-1]:
            return [run[name] for run in runs]
        return [LESSON.read(name, trial(seed, **options)) for seed in range(1, last + 1)]

    return values


def sweep(pool: Pool, last: int) -> Iterator[Figures]:
    """The lesson's table at each seed."""
    yield from _head_start["keyword precision"].get()[:last]
    yield from pool.imap(partial(measure_seed, [*TABLE.names()]), range(SEEDS + 1, last + 1), chunksize=10)


def spread(runs: Iterable[Figures]) -> dict[str, Any]:
    """Each figure of the table at the lesson's seed, and how it spreads over the runs."""
    runs, figures = list(runs), {}
    for name in TABLE.names():
        values = np.array([run[name] for run in runs])
        low, high = np.quantile(values, [0.025, 0.975]).tolist()
        histogram = np.bincount(np.rint(values * BINS).astype(int), minlength=BINS + 1).tolist()
        figures[name] = {"lesson": LESSON.read(name, trial()), "mean": values.mean().item()}
        figures[name] |= {"low": low, "high": high, "histogram": histogram}
    return {"count": len(runs), "figures": figures}
