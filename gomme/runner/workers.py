"""Does one job on many items, side by side in other processes. One that dies costs only its own item."""

import gc
import multiprocessing
import signal
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from multiprocessing.connection import wait
from typing import Any, TypeVar

from .ending import SIGNALS, adopt_orphans, end_descendants

Item = TypeVar("Item")
Result = TypeVar("Result")


def in_workers(job: Callable[[Item], Result], items: Sequence[Item], size: int) -> Iterator[Result | None]:
    """The results in order, with None for an item whose worker died."""
    context: Any = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    workers: dict[Any, Any] = {}
    """Each living worker, by our end of its pipe."""
    busy: dict[Any, int] = {}
    done: dict[int, Result | None] = {}
    waiting = list(enumerate(items))
    try:
        for number in range(len(items)):
            while number not in done:
                while waiting and len(busy) < size:
                    if len(workers) == len(busy):
                        ours, theirs = context.Pipe()
                        workers[ours] = context.Process(target=_work, args=(job, theirs, tempfile.tempdir))
                        workers[ours].start()
                        theirs.close()
                    idle = next(pipe for pipe in workers if pipe not in busy)
                    busy[idle], item = waiting.pop(0)
                    with suppress(OSError):  # if it has died, that shows below
                        idle.send(item)
                ready: list[Any] = wait(list(busy))
                for pipe in ready:
                    place = busy.pop(pipe)
                    try:
                        done[place] = pipe.recv()
                    except (EOFError, OSError):
                        done[place] = None
                        workers.pop(pipe).join()
                        end_descendants(spared=[worker.pid for worker in workers.values()])
            yield done.pop(number)
    finally:
        for worker in workers.values():
            worker.kill()
            worker.join()


def _work(job: Callable[[Any], object], pipe: Any, temporary: str | None) -> None:
    """A worker's life. It dies of any signal at once, and its parent tidies up."""
    for number in SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, signal.SIG_DFL)
    tempfile.tempdir = temporary
    adopt_orphans()
    parent = multiprocessing.parent_process()
    assert parent
    while wait([pipe, parent.sentinel]) == [pipe]:
        result = job(pipe.recv())
        end_descendants()
        pipe.send(result)
        gc.collect()  # a job may leave megabytes in cycles, and the commands seldom collect
