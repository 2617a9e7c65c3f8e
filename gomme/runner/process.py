"""A child process that is talked to line by line, within bounds of time, output and memory."""

import contextlib
import os
import queue
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

import psutil

from .ending import STARTING
from .terminal import OUTPUT_LIMIT

MEMORY_LIMIT = 2 * 2**30
KEPT = 2**14


class Ended(Exception):
    """The child closed its output."""


class Flooded(Exception):
    """The child wrote more than OUTPUT_LIMIT bytes in one exchange."""


class Process:
    def __init__(self, argv: Sequence[str], env: Mapping[str, str], printed: str | None) -> None:
        """`printed` is a folder where the child keeps output of its own, which has the same limit."""
        self._printed = printed
        pipe = subprocess.PIPE
        with STARTING:
            self._child = subprocess.Popen(
                argv, stdin=pipe, stdout=pipe, stderr=pipe, env=env, start_new_session=True
            )
        self._requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._replies: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._stderr, self._written = b"", 0
        # A thread for each direction, so that a child that stops reading or writing cannot block us.
        self._threads = [threading.Thread(target=job, daemon=True) for job in (self._talk, self._drain)]
        self._starting = threading.Lock()

    def _send(self, request: bytes) -> None:
        """The threads start with the first request. Until then, this process can safely fork."""
        self._requests.put(request)
        with self._starting:
            for thread in self._threads:
                if thread.ident is None:
                    thread.start()

    def exchange(self, line: str, timeout: float) -> bytes:
        """Send a line and return the next one, or raise Ended, Flooded, MemoryError or TimeoutError."""
        self._written, deadline = 0, time.monotonic() + timeout
        self._send(line.encode() + b"\n")
        while True:
            try:
                reply = self._replies.get(timeout=0.05)
            except queue.Empty:
                self._watch(deadline)
                continue
            if len(reply) >= OUTPUT_LIMIT:
                raise Flooded
            if not reply:
                raise Ended
            return reply

    def finish(self, timeout: float) -> None:
        """Close the child's input, and give it time to leave by itself."""
        self._send(b"")
        deadline = time.monotonic() + timeout
        with contextlib.suppress(Ended, Flooded, MemoryError, TimeoutError):
            while self._child.poll() is None:
                with contextlib.suppress(subprocess.TimeoutExpired):
                    self._child.wait(0.05)
                self._watch(deadline)

    def stop(self) -> tuple[int, str]:
        """End the child and all that it started. Returns its exit status and the end of its stderr."""
        family = self._family()
        self._send(b"")
        try:
            self._child.terminate()
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._child.wait(0.5)
        finally:
            for member in family:
                with contextlib.suppress(psutil.Error):
                    member.kill()
            if sys.platform != "win32":
                with contextlib.suppress(OSError):  # orphans are no longer family, but keep the group
                    os.killpg(self._child.pid, signal.SIGKILL)
        for thread in self._threads:
            thread.join(0.5)
        return self._child.wait(), self._stderr.decode(errors="replace")

    def _watch(self, deadline: float) -> None:
        if max(self._written, self._largest_printout()) > OUTPUT_LIMIT:
            raise Flooded
        if self._child.poll() is not None and self._replies.empty():
            raise Ended
        with contextlib.suppress(psutil.Error):
            if sum(member.memory_info().rss for member in self._family()) > MEMORY_LIMIT:
                raise MemoryError
        if time.monotonic() > deadline:
            raise TimeoutError

    def _largest_printout(self) -> int:
        files = Path(self._printed).iterdir() if self._printed else ()
        return max((file.stat().st_size for file in files), default=0)

    def _family(self) -> list[psutil.Process]:
        with contextlib.suppress(psutil.Error, OSError):
            if self._child.returncode is None:
                child = psutil.Process(self._child.pid)
                return [child, *child.children(recursive=True)]
        return []

    def _talk(self) -> None:
        stdin, stdout = self._child.stdin, self._child.stdout
        assert stdin
        assert stdout
        with contextlib.suppress(OSError), stdout, stdin:
            while request := self._requests.get():
                with contextlib.suppress(OSError):  # it may have left a last line before it went
                    stdin.write(request)
                    stdin.flush()
                self._replies.put(stdout.readline(OUTPUT_LIMIT))

    def _drain(self) -> None:
        assert self._child.stderr
        with self._child.stderr as stderr:
            while chunk := os.read(stderr.fileno(), 2**16):
                self._written += len(chunk)
                self._stderr = (self._stderr + chunk)[-KEPT:]
