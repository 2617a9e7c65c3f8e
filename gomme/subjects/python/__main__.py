"""`python -m gomme.subjects.python FILE`: runs the file once for each set of constants, and answers.

A second argument names a file that holds FILE's code, where FILE itself is a lesson's text.
"""

import io
import os
import sys
from collections.abc import Callable, Mapping
from typing import Any, NoReturn

from gomme.errors import GommeError

from ..calls import CONSTANTS, Call
from ..outcomes import NotOffered
from ..server import ISOLATED, OUTPUT_LIMIT, Channel
from .answers import Answers, plain
from .counting import Indexing
from .frames import explain, here, place_of
from .program import Program
from .watching import LabelRead


class Terminal(io.BytesIO):
    """Stands in for the program's standard input and output: it keeps prints, and has nothing to read."""

    def __init__(self, abort: Callable[[str], NoReturn]) -> None:
        super().__init__()
        self._abort = abort

    def write(self, data: Any, /) -> int:
        if self.tell() + len(data) > OUTPUT_LIMIT:
            self._abort(
                f"{here()}flooded its output with more than {OUTPUT_LIMIT >> 20} MiB."
                " Look for a print in an endless loop."
            )
        return super().write(data)

    def read(self, *_: object) -> NoReturn:
        self._abort(f"{here()}waits for input, and nobody is there to type. Replace input() with a value.")

    read1 = readline = read

    def close(self) -> None:
        """Stay open: programs rewrap sys.stdout.buffer, and the old wrapper would close it."""

    def attach(self) -> None:
        self.seek(0)
        self.truncate()
        sys.stdin, sys.stdout = io.TextIOWrapper(self, "utf-8"), io.TextIOWrapper(self, "utf-8")

    def text(self) -> str:
        sys.stdout.flush()
        return self.getvalue().decode(errors="replace")


class Server:
    def __init__(self, path: str, code: str, channel: Channel) -> None:
        self._path, self._code, self._abort = path, code, channel.abort
        self._terminal = Terminal(channel.abort)
        self._runs: dict[str, tuple[Program, Indexing]] = {}

    def reply_to(self, call: Call) -> Mapping[str, object]:
        try:
            return {"result": self._answer(call)}
        except NotOffered as missing:
            return {"unsupported": str(missing)}
        except LabelRead as error:
            return {"error": explain(error).replace("LabelRead: ", "")}
        except BaseException as error:
            return {"error": explain(error)}

    def _answer(self, call: Call) -> object:
        program, indexing = self.run(call.settings)
        self._terminal.attach()
        try:
            return plain(getattr(Answers(program, indexing), call.name)(**call.args))
        except NameError as error:  # a run that was cut short never defined its later names
            raise program.crash or error from None

    def run(self, settings: Mapping[str, int]) -> tuple[Program, Indexing]:
        key = repr(sorted(settings.items()))
        if key not in self._runs:
            program = Program(self._path, self._code, settings)
            self._terminal.attach()
            with Indexing(program) as indexing:
                program.run()
            self._runs[key], program.printed = (program, indexing), self._terminal.text()
            if program.crash and not settings:
                self._abort(_why(program.crash))
            if isinstance(program.crash, AssertionError):  # most likely on a figure that is meant to move
                program.crash = NotOffered(
                    f"{place_of(program.crash)}this assert holds only at the program's own constants"
                )
        program, indexing = self._runs[key]
        for name, value in settings.items():
            if not program.crash and program[CONSTANTS[name]] != value:
                raise NotOffered(f"{CONSTANTS[name]} cannot be set: assign it a number at the top of a file")
        return program, indexing


def _why(crash: BaseException) -> str:
    if isinstance(crash, GommeError):
        return str(crash)
    if isinstance(crash, SyntaxError):
        return f"{explain(crash)}. Python cannot read that line; fix it and check again."
    if isinstance(crash, ModuleNotFoundError):
        return f"{explain(crash)}. Install it where gomme is installed, or put its file beside yours."
    return f"{explain(crash)}. The program crashed before its end; fix that line and check again."


def main() -> None:
    path, code, channel = sys.argv[1], sys.argv[-1], Channel()
    sys.argv = [path]
    sys.path.insert(0, os.path.dirname(os.path.realpath(path)))
    for name in [name for name in sys.modules if name.partition(".")[0] == "gomme"]:
        del sys.modules[name]  # a learner's own file may well be called gomme.py
    server = Server(path, code, channel)
    if not os.environ.get(ISOLATED):  # a head start, though never two runs of the program at once
        server.run({})
    channel.serve(server.reply_to)


main()
