"""However a command ends, it leaves no process and no temporary file behind."""

import atexit
import os
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Collection
from contextlib import suppress

from gomme.writing import DRAFTS

SIGNALS = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
INTERRUPTED = 130
PR_SET_CHILD_SUBREAPER = 36
STARTING = threading.RLock()
"""A thread holds this while it makes a run's folder or process. Tidying up takes it, and keeps it."""

_temporary: list[tempfile.TemporaryDirectory[str]] = []


def end_on_signals(last_words: Callable[[], object]) -> None:
    """The handler tidies up and leaves by itself. An exception could be swallowed, or strike twice."""
    pid = os.getpid()

    def end(*_: object) -> None:
        try:
            if os.getpid() == pid:  # and not a worker that has just been forked
                for number in SIGNALS:
                    signal.signal(number, signal.SIG_IGN)
                _tidy_up()
                last_words()
        finally:
            os._exit(INTERRUPTED)

    for number in SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, end)


def keep_track() -> None:
    """From now on, temporary files lie in one folder, and every process that is started can be found."""
    import psutil  # noqa: F401  (now, for a signal's handler could find it half imported)

    _temporary.append(tempfile.TemporaryDirectory(prefix="gomme-", ignore_cleanup_errors=True))
    tempfile.tempdir = _temporary[0].name
    adopt_orphans()
    atexit.register(_tidy_up)


def adopt_orphans() -> None:
    """On Linux, a process whose parent dies becomes this one's child."""
    if sys.platform == "linux":
        import ctypes

        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)


def end_descendants(spared: Collection[int | None] = ()) -> None:
    """Kill every child but the spared ones, with all that it has started."""
    import psutil

    while children := [child for child in psutil.Process().children() if child.pid not in spared]:
        for child in children:
            with suppress(psutil.Error):
                for member in [child, *child.children(recursive=True)]:
                    member.kill()
        if psutil.wait_procs(children, timeout=2)[1]:
            return  # not even the kernel can end it


def _tidy_up() -> None:
    STARTING.acquire()
    for folder in _temporary:
        end_descendants()
        folder.cleanup()
    for draft in [*DRAFTS]:
        draft.unlink(missing_ok=True)
