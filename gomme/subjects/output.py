"""A printout alone as a subject, for a reproduction of which nothing else can be had."""

import sys
from typing import NoReturn

from gomme.errors import GommeError

from .calls import Call, relay
from .outcomes import NotOffered
from .server import OUTPUT_LIMIT
from .subject import Calls, Settings, Subject


class Output(Subject):
    has_code = False

    def __init__(self, path: str) -> None:
        self.name = "standard input" if path == "-" else path
        try:
            with open(sys.stdin.fileno() if path == "-" else path, "rb", closefd=path != "-") as file:
                data = file.read(OUTPUT_LIMIT + 1)
        except OSError as error:
            raise GommeError(f"cannot read {self.name}: {error.strerror}. Check the path.") from error
        if len(data) > OUTPUT_LIMIT:
            raise GommeError(f"{self.name} is over {OUTPUT_LIMIT >> 20} MiB. Keep only the lesson's lines.")
        if b"\0" in data:
            raise GommeError(f"{self.name} is not UTF-8 text (it may be UTF-16). Save it as UTF-8.")
        self._text = data.decode("utf-8-sig", errors="replace")  # the lesson's lines are ASCII

    def at(self, settings: Settings) -> Calls:
        return relay(self._answer, settings)

    def _answer(self, call: Call) -> str:
        if call.name != "printout" or call.settings:
            raise NotOffered("only the printout was given")
        return self._text

    def elsewhere(self) -> NoReturn:
        raise NotOffered("only the printout was given")
