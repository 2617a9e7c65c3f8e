"""A printout alone as a subject, for a reproduction of which nothing else can be had."""

import sys
from typing import NoReturn

from gomme.errors import GommeError
from gomme.lesson.calls import Call, Calls, Settings, relay
from gomme.messages import Message, why
from gomme.runner.terminal import OUTPUT_LIMIT
from gomme.spec.outcomes import NotOffered

from .subject import Subject

ONLY_PRINTOUT = Message("only the printout was given")


class Output(Subject):
    has_code = False

    def __init__(self, path: str, encoding: str = "utf-8") -> None:
        self.name = Message("standard input") if path == "-" else path
        try:
            with open(sys.stdin.fileno() if path == "-" else path, "rb", closefd=path != "-") as file:
                data = file.read(OUTPUT_LIMIT + 1)
        except OSError as error:
            raise GommeError(
                Message("cannot read {file}: {why}. Check the path.", file=self.name, why=why(error))
            ) from error
        if len(data) > OUTPUT_LIMIT:
            raise GommeError(
                Message(
                    "{file} is over {n} MiB. Keep only the lesson's lines.",
                    file=self.name,
                    n=OUTPUT_LIMIT >> 20,
                )
            )
        try:
            self._text = data.decode(encoding, errors="replace")  # the lesson's lines are ASCII
        except (LookupError, UnicodeError) as error:
            raise GommeError(
                Message("there is no text encoding {name!r}. Try utf-8 or utf-16.", name=encoding)
            ) from error
        if "\0" in self._text:
            raise GommeError(
                Message(
                    "{file} is not {encoding} text. If PowerShell saved it, give --encoding utf-16.",
                    file=self.name,
                    encoding=encoding,
                )
            )

    def at(self, settings: Settings) -> Calls:
        return relay(self._answer, settings)

    def _answer(self, call: Call) -> str:
        if call.name != "printout" or call.settings:
            raise NotOffered(ONLY_PRINTOUT)
        return self._text

    def elsewhere(self) -> NoReturn:
        raise NotOffered(ONLY_PRINTOUT)
