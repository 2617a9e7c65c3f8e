"""What is true of a submission beside its classmates'. These are facts, and change no mark."""

from collections.abc import Sequence
from typing import NamedTuple

from gomme.messages import Message

from .students import Student

NAMED = 5


class Handed(NamedTuple):
    """The little that is kept of each student's work, to compare it with the others'."""

    student: Student
    called: str
    digest: str


def between_classmates(everyone: Sequence[Handed]) -> list[list[str]]:
    """For each student, in order, the remarks that name a classmate."""
    by_digest: dict[str, list[Handed]] = {}
    for each in everyone:
        by_digest.setdefault(each.digest, []).append(each)

    found = []
    for each in everyone:
        remarks: list[str] = []
        if each.digest and (twins := [other.called for other in by_digest[each.digest] if other is not each]):
            names = ", ".join(twins[:NAMED]) + ", ..." * (len(twins) > NAMED)
            remarks.append(
                Message("the code is identical to that of {names}, comments and spacing aside", names=names)
            )
        found.append(remarks)
    return found
