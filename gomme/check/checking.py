"""Checks one reproduction, and adds what can be told of it from inside."""

from collections.abc import Callable
from random import Random

from gomme.lesson import running
from gomme.lesson.subjects.reference import REFERENCE
from gomme.lesson.subjects.subject import Subject
from gomme.spec.record import Record

from .blame import Inquiry
from .printouts import PRINTOUTS
from .probes import PROBES


def work_ahead() -> None:
    """Work out the reference's slowest answers, which it keeps, while a subject is busy with its first."""
    for call in (*PRINTOUTS, *PROBES["searches"](Random("searches"), REFERENCE)):
        REFERENCE.answer(call)


def check(subject: Subject, wanted: Callable[[set[str]], bool], rerun: str) -> Record:
    record = first_run(subject, wanted, rerun)
    if not record.fault:
        Inquiry(record, subject).hold()
    return record


def first_run(subject: Subject, wanted: Callable[[set[str]], bool], rerun: str) -> Record:
    """The scenarios on the reproduction as it is, before any experiment."""
    record = running.run("check", subject, wanted, rerun)
    if record.result in ("differs", "incomplete") and (outline := subject.outline()):
        record.missing = outline["missing"]
        record.thin_file = outline["thin_file"]
        record.to_write = outline["unwritten"]
    return record
