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

    def __init__(self, path: str, encoding: str = "utf-8") -> None:
        self.name = "standard input" if path == "-" else path
        try:
            with open(sys.stdin.fileno() if path == "-" else path, "rb", closefd=path != "-") as file:
                data = file.read(OUTPUT_LIMIT + 1)
        except OSError as error:
            raise GommeError(f"cannot read {self.name}: {error.strerror}. Check the path.") from error
        if len(data) > OUTPUT_LIMIT:
            raise GommeError(f"{self.name} is over {OUTPUT_LIMIT >> 20} MiB. Keep only the lesson's lines.")
        try:
            self._text = data.decode(encoding, errors="replace")  # the lesson's lines are ASCII
        except (LookupError, UnicodeError) as error:
            raise GommeError(f"there is no text encoding {encoding!r}. Try utf-8 or utf-16.") from error
        if "\0" in self._text:
            remedy = "If PowerShell saved it, give --encoding utf-16."
            raise GommeError(f"{self.name} is not {encoding} text. {remedy}")

    def at(self, settings: Settings) -> Calls:
        return relay(self._answer, settings)

    def _answer(self, call: Call) -> str:
        if call.name != "printout" or call.settings:
            raise NotOffered("only the printout was given")
        return self._text

    def elsewhere(self) -> NoReturn:
        raise NotOffered("only the printout was given")
