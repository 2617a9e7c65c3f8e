"""The child's end of the protocol, for subjects written in Python."""

import faulthandler
import json
import os
import signal
import sys
import time
from collections.abc import Callable, Mapping
from typing import Any, NoReturn

from gomme.lesson.calls import VERSION, Call
from gomme.messages import Message

ISOLATED = "GOMME_ISOLATED"
"""Set for a process that is to run without the network and with a false clock."""


class Channel:
    """Takes standard input and output for the protocol, out of reach of the code under test."""

    def __init__(self) -> None:
        self._requests = os.fdopen(os.dup(0), encoding="utf-8")
        self._replies = os.fdopen(os.dup(1), "w", encoding="utf-8")
        self._id = 1  # a fault at the start answers the first request
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        # When the interpreter crashes or the parent ends a hung call, the stack shows the user's line.
        faulthandler.enable()
        if sys.platform != "win32":
            faulthandler.register(signal.SIGTERM, all_threads=False, chain=True)
        if os.environ.get(ISOLATED):
            _isolate()

    def serve(self, reply_to: Callable[[Call], Mapping[str, object]]) -> None:
        for line in self._requests:
            request = json.loads(line)
            self._id = request["id"]
            call = Call(request["call"], request["args"], request["settings"])
            self._send({"result": {"protocol": VERSION}} if call.name == "hello" else reply_to(call))

    def abort(self, message: object) -> NoReturn:
        """Report a fault and leave at once, so that no `except` in the code under test can swallow it."""
        self._send({"fault": message})
        os._exit(1)

    def _send(self, reply: Mapping[str, object]) -> None:
        print(json.dumps({"id": self._id, **reply}), file=self._replies, flush=True)


def _isolate() -> None:
    def refuse_network(event: str, args: tuple[Any, ...]) -> None:
        # An address that is a path leads to another process on this machine, such as a pool's worker.
        sends = event in ("socket.connect", "socket.sendto") and isinstance(args[1], tuple)
        if sends or event in ("socket.getaddrinfo", "socket.gethostbyname"):
            raise OSError(Message("GM1: this run has no network"))

    sys.addaudithook(refuse_network)
    now, shift = time.time_ns, 987_654_321_987_654_321
    time.time_ns = lambda: now() + shift
    time.time = lambda: time.time_ns() / 1e9
