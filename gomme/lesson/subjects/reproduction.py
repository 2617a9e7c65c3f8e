"""Someone's reproduction as a subject: the parent's end of the protocol."""

import json
import os
import re
import reprlib
import shutil
from collections.abc import Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, suppress
from functools import cached_property
from typing import Any, NoReturn

from gomme.lesson.calls import VERSION, Call, Calls, Cost, Settings, hints, relay
from gomme.messages import Message, at_line, from_json, joined, numeric, shortened, why
from gomme.runner.frames import is_users
from gomme.runner.process import MEMORY_LIMIT, Ended, Flooded, Process
from gomme.runner.terminal import OUTPUT_LIMIT
from gomme.spec.outcomes import Fault, NoAnswer, NotOffered, Unwritten

from .server import ISOLATED
from .shapes import describe, fits
from .subject import Subject

TIMEOUT = 20.0
REMEMBERED = {"concepts", "corpus", "queries", "search", "printout"}
STACK_LINE = re.compile(r'File "(.+)", line (\d+) in ')


class Reproduction(Subject):
    sees_cost = False
    """Whether gomme watches the work being done. Otherwise, the counts that it gives are taken on trust."""

    def __init__(
        self,
        name: str,
        argv: Sequence[str],
        timeout: float = TIMEOUT,
        isolated: bool = False,
        printed: str | None = None,
        environment: Mapping[str, str] | None = None,
    ) -> None:
        self.name = name
        self.overrides: Settings = {}
        """The constants that every call has, unless it names others."""
        self._argv = argv
        self._timeout = timeout
        self._isolated = isolated
        self._printed = printed
        self._environment = environment or os.environ
        self._answers: dict[str, Any] = {}
        self._doubts: dict[str, str] = {}
        self._process: Process | None = None
        self._owned = ExitStack()
        """Its twin and its folders, which are closed with it."""
        self._fault: str | None = None
        self._sent = 0
        self._ahead: Future[None] | None = None
        """The calls that another thread is making. What goes wrong there is raised by the next call here."""
        self._closed = False

    def at(self, settings: Settings) -> Calls:
        return relay(self._in_turn, {**self.overrides, **settings})

    def spell(self, call: Call) -> str:
        return call.as_json(id=1)

    def warm_up(self, expected: Sequence[Call] = ()) -> None:
        with suppress(Fault):  # the first call raises it again
            self._start()
        if expected:
            self._ahead = ThreadPoolExecutor().submit(self._ask_ahead, expected)

    def _ask_ahead(self, calls: Sequence[Call]) -> None:
        """An answer is remembered. An error is not, and comes again when a scenario makes the call."""
        for call in calls:
            with suppress(Fault, NoAnswer, NotOffered):
                self._remembered(call)

    def _in_turn(self, call: Call) -> Any:
        if self._ahead:
            self._ahead.result()
        try:
            return self._remembered(call)
        finally:
            self.doubt = self._doubts.get(call.as_json(), "") if self._doubts else ""

    def _start(self) -> Process:
        if self._closed:
            raise Fault(self.name)
        if not self._process:
            env = {**self._environment, "PYTHONHASHSEED": "1", "MPLBACKEND": "Agg"}
            if self._isolated:
                env |= {"PYTHONHASHSEED": "2", "TZ": "FAR-14", ISOLATED: "1", "OPENBLAS_NUM_THREADS": "1"}
            try:
                program = shutil.which(self._argv[0]) or self._argv[0]  # on Windows, this finds a .cmd
                self._process = Process([program, *self._argv[1:]], env, self._printed)
            except OSError as error:
                self._fail(
                    Message(
                        "cannot start {program}: {why}. Check its name and your PATH.",
                        program=self._argv[0],
                        why=why(error),
                    )
                )
        return self._process

    def elsewhere(self) -> "Reproduction":
        return self._twin

    @cached_property
    def _twin(self) -> "Reproduction":
        return self._owned.enter_context(self._isolated_twin())

    def _isolated_twin(self) -> "Reproduction":
        return Reproduction(self.name, self._argv, self._timeout, isolated=True)

    def finish(self) -> None:
        """Let the process leave by itself, so that what it does on its way out gets done."""
        if self._process:
            self._process.finish(self._timeout)
        self._stop()

    def close(self) -> None:
        self._closed = True
        with self._owned:
            self._stop()

    def _greet(self) -> None:
        if self._fault:
            raise Fault(self._fault)
        if not self._sent:
            hello = self._exchange(Call("hello", {}, {}))
            if hello.get("result") != {"protocol": VERSION}:
                got, wanted = reprlib.repr(hello), json.dumps({"protocol": VERSION})
                self._fail(
                    Message(
                        "it answered hello with {got}. The result must be {wanted}.", got=got, wanted=wanted
                    )
                )

    def _remembered(self, call: Call) -> Any:
        if call.name not in REMEMBERED:
            return self._answer(call)
        if (key := call.as_json()) not in self._answers:
            self._answers[key] = self._answer(call)
        return self._answers[key]

    def _answer(self, call: Call) -> Any:
        self._greet()
        reply, shape = self._exchange(call), hints(getattr(Calls, call.name))["return"]
        if "doubt" in reply:
            self._doubts[call.as_json()] = reply["doubt"]
        if "unwritten" in reply:
            raise Unwritten(reply["unwritten"])
        if "unsupported" in reply:
            raise NotOffered(
                reply["unsupported"]
                if isinstance(reply["unsupported"], str)
                else Message("no {name} call", name=call.name)
            )
        if "error" in reply:
            sign = "label" if reply.get("reads_a_label") else "error"
            raise NoAnswer(
                self.spell(call),
                Message("an answer, and no error"),
                shortened(str(reply["error"]), 500),
                sign=sign,
                lack=str(reply.get("lack", "")),
            )
        if not fits(reply["result"], shape):
            got = re.sub(r"'(<\w+>)'", r"\1", reprlib.repr(reply["result"]))  # a type's name is no string
            raise NoAnswer(self.spell(call), describe(shape), got)
        if call.name == "search" and not fits(reply["result"].get("scores"), list[float]):
            reply["result"].pop("scores", None)  # they are optional, and only ever excuse or explain
        if call.name == "cost" and not self.sees_cost:
            reply["result"]["unseen"] = sorted(Cost.__required_keys__)
        if call.name == "measure" and len(reply["result"]) != 4:
            raise NoAnswer(self.spell(call), Message("four numbers"), reprlib.repr(reply["result"]))
        return reply["result"]

    def _exchange(self, call: Call) -> dict[str, Any]:
        self._sent += 1
        try:
            line = self._start().exchange(call.as_json(id=self._sent), self._timeout)
        except (TimeoutError, MemoryError, Flooded) as error:
            where = joined("", [shortened(self.spell(call), 300), _place(self._stop()[1])])
            self._fail(_overrun(error, where, self._timeout))
        except Ended:
            (status, stderr), asked = self._stop(), shortened(self.spell(call), 300)
            last_lines = "".join(f"\n  {line[:200]}" for line in stderr.splitlines()[-20:] if line)
            last_words = ("Fatal Python" in stderr and _place(stderr)) or last_lines
            left = Message(
                "crashed or left before answering {call} (exit status {status})", call=asked, status=status
            )
            self._fail(joined("", [left, last_words]))
        return self._decode(line, call)

    def _decode(self, line: bytes, call: Call) -> dict[str, Any]:
        try:
            reply = json.loads(line, object_hook=from_json)
        except (ValueError, LookupError, TypeError, RecursionError):
            reply = None
        if isinstance(reply, dict) and reply.get("id") == self._sent:
            if "fault" in reply:
                self.finish()
                self._fail(str(reply["fault"]))
            if reply.keys() & {"result", "error", "unsupported"}:
                return reply
        self._fail(
            Message(
                'malformed reply to the call {name}: {reply!r}. Expected one line of JSON with "id":'
                ' {id} and "result", "error" or "unsupported". Print anything else to standard error.',
                name=call.name,
                reply=line[:100].decode(errors="replace").strip(),
                id=self._sent,
            )
        )

    def _stop(self) -> tuple[int, str]:
        process, self._process = self._process, None
        return process.stop() if process else (0, "")

    def _fail(self, message: str) -> NoReturn:
        self._stop()
        self._fault = message if message.startswith(self.name) else joined(": ", [self.name, message])
        raise Fault(self._fault) from None


def _overrun(error: Exception, call: str, timeout: float) -> Message:
    if isinstance(error, TimeoutError):
        return Message(
            "timed out after {seconds} s in {call}. Look for an endless loop or a reply that is"
            " not flushed, or raise --timeout.",
            seconds=numeric(f"{timeout:g}"),
            call=call,
        )
    if isinstance(error, MemoryError):
        return Message(
            "used more than {n} GiB of memory in {call}. Look for a loop that keeps adding to something.",
            n=MEMORY_LIMIT >> 30,
            call=call,
        )
    return Message(
        "flooded its output with more than {n} MiB in {call}. Look for a print in an endless loop.",
        n=OUTPUT_LIMIT >> 20,
        call=call,
    )


def _place(stderr: str) -> str:
    """The user's innermost line in the stack that a Python child dumped last."""
    for escaped, line in STACK_LINE.findall(stderr.rpartition("(most recent call first)")[2]):
        file = re.sub(r"\\(?:x(\w{2})|u(\w{4}))", lambda code: chr(int(code[1] or code[2], 16)), escaped)
        if is_users(file):
            return Message(", at {place}", place=at_line(file, line))
    return ""
