"""What `verify`, `audit` and `check` share: selecting scenarios, and reporting on their run."""

import atexit
import difflib
import gc
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any

import click

from gomme.errors import GommeError
from gomme.messages import Message
from gomme.runner.ending import keep_track

from .files import say, write_report
from .language import locale_option

if TYPE_CHECKING:
    from gomme.spec.record import Command, Record

Reports = dict[str, str | None]


def _seconds(value: str) -> float:
    with suppress(ValueError):
        if 0 < (seconds := float(value)) < float("inf"):
            return seconds
    raise click.BadParameter(Message("it must be a number above 0"))


rule_option = click.option(
    "--rule", "rules", metavar="GM5", multiple=True, help="Only this rule. Repeatable."
)
timeout_option = click.option(
    "--timeout",
    default="20",
    metavar="SECONDS",
    type=_seconds,
    help="For each call.  [default: 20]",
)


def report_options(command: Callable[..., int]) -> Any:
    for option in (
        locale_option,
        click.option("--html", metavar="FILE", help="Write the run as one page."),
        click.option("--junit", metavar="FILE", help="Write JUnit XML."),
        click.option("--json", metavar="FILE", help="Write the run record."),
    ):
        command = option(command)
    return command


def prepare() -> None:
    """Sets the process up for a short run, where collecting garbage and starting threads only cost time."""
    keep_track()
    gc.set_threshold(10**6)
    atexit.register(gc.freeze)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def select(kind: str, asked: Sequence[str], known: Sequence[str]) -> set[str]:
    by_key = {name.lower(): name for name in known}
    names = [part.strip().lstrip("@") for each in asked for part in each.split(",")]
    for name in names:
        if (key := name.lower()) not in by_key:
            near = difflib.get_close_matches(key, known, 1, 0.4) if kind == "claim" else []
            parts = {"name": name, "known": ", ".join(near or known)}
            if kind == "rule":
                raise GommeError(Message("there is no rule {name!r}. The rules are {known}.", **parts))
            if near:
                raise GommeError(Message("there is no claim {name!r}. Did you mean {known}?", **parts))
            raise GommeError(Message("there is no claim {name!r}. The claims are {known}.", **parts))
    return {by_key[name.lower()] for name in names}


def among(topics: set[str], tags: set[str]) -> bool:
    """Whether a scenario with these tags belongs to one of the topics. With no topics, every one does."""
    from gomme.lesson.catalogue import topic

    return not topics or topic(tags) in topics


@contextmanager
def reporting_faults(command: "Command", subject: str, reports: Reports) -> Iterator[None]:
    """If the run cannot be made, every report says so. Otherwise an earlier report would look current."""
    try:
        yield
    except GommeError as error:
        from gomme.spec.record import Record

        finish(Record.of_fault(command, subject, str(error)), "", reports)


def finish(record: "Record", text: str, reports: Reports) -> None:
    """Prints the text and writes the reports. If the run had a fault, it then raises that."""
    from gomme.report import RENDERERS

    try:
        if not record.fault:
            say(text)
    finally:
        for kind, target in reports.items():
            if target:
                write_report(target, RENDERERS[kind](record))
    if record.fault:
        raise GommeError(record.fault)
