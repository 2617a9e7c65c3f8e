"""Other processes that measure the lesson at many seeds, while this one runs the rules.

The seeds are dealt out among the workers. Each grows the worlds of its seeds, runs their searches, and
keeps them. When a step then asks for a figure, little is left to do but read it.
"""

import os
import signal
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing import Pipe, Process
from typing import Any

from gomme.lesson.figures.lesson import LESSON
from gomme.lesson.figures.trial import Trial, trial

SEEDS = 100
"""The claims are measured at seeds 1 to this, so only those worlds are kept."""
RUN_AHEAD = {"keyword": SEEDS, "embedding": SEEDS, "filler": 20, "counting": 10, "out-of-domain": 10}
"""The searches that workers run unasked, each up to a last seed. Any other is run when a step needs it."""
MOST_WORKERS = 4
Figures = dict[str, float]

_connections: list[Any] = []
"""This process's end of a pipe to each running worker."""


def measure_seed(names: Sequence[str], seed: int) -> Figures:
    """Some figures at one seed, measured in this process."""
    world = trial(seed) if seed <= SEEDS else Trial(seed)
    return {name: LESSON.read(name, world) for name in names}


def measure_seeds(names: Sequence[str], seeds: range) -> list[Figures]:
    """Some figures at each of the seeds, in order. This process measures what no worker has."""
    for number, connection in enumerate(_connections):
        connection.send((names, _dealt(seeds, number, len(_connections))))
    by_seed: dict[int, Figures] = {}
    for connection in _connections:
        by_seed |= connection.recv()
    return [by_seed.get(seed) or measure_seed(names, seed) for seed in seeds]


@contextmanager
def workers(spare: int) -> Iterator[None]:
    """Run a worker on each core but `spare` of them, and at least one."""
    cores = os.cpu_count() or 1
    count = min(max(1, cores - spare), MOST_WORKERS)
    processes = []
    try:
        for number in range(count):
            ours, theirs = Pipe()
            seeds = _dealt(range(1, SEEDS + 1), number, count)
            process = Process(target=_work, args=(theirs, ours, seeds), daemon=True)
            process.start()
            theirs.close()
            processes.append(process)
            _connections.append(ours)
        yield
    finally:
        for process in processes:
            process.kill()
            process.join()
        while _connections:
            _connections.pop().close()


def _dealt(seeds: range, number: int, count: int) -> list[int]:
    """The seeds that fall to one of `count` workers."""
    return [seed for seed in seeds if seed % count == number]


def _work(connection: Any, parents_end: Any, own_seeds: Sequence[int]) -> None:
    """A worker's life: it runs the searches of its seeds, and then answers until its parent is gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    parents_end.close()  # or the pipe would stay open after the parent has died

    with suppress(Exception):  # a search that fails here fails again, and is reported, when it is asked for
        for search, last in RUN_AHEAD.items():
            for seed in own_seeds:
                if seed <= last:
                    trial(seed).result(search)

    with suppress(EOFError, ConnectionError):
        while True:
            names, seeds = connection.recv()
            connection.send(_answer(names, seeds))


def _answer(names: Sequence[str], seeds: Sequence[int]) -> dict[int, Figures]:
    """The figures by seed. After an error there are none, and the parent meets that error itself."""
    with suppress(Exception):
        return {seed: measure_seed(names, seed) for seed in seeds}
    return {}
