"""Tells work that gomme could not judge, for a reason other than the student's grasp of the lesson."""

from collections.abc import Mapping
from typing import NamedTuple

from gomme.lesson.parts import ALL_NAMES, GIVEN_NAMES, PARTS
from gomme.lesson.subjects.subject import Outline
from gomme.messages import Message
from gomme.runner.errors import INPUT, NAME
from gomme.spec.record import Failure, Record, Scenario

RENAME = Message("Give the code the lesson's names, or add a thin file that does, and mark it again.")
RESAVE = Message("Save the code as a .py or .ipynb file in UTF-8, outside any archive, and mark it again.")
LET_IT_END = Message("Take out what keeps the program from running to its end, and mark it again.")
SUPPLY = Message("Add the file or the input that the code asks for, and mark it again.")


class Referral(NamedTuple):
    remedy: str
    """What the teacher is to do. The summary groups students by it."""
    why: str


def of_a_run(record: Record, own_work: Mapping[str, Scenario], outline: Outline) -> Referral | None:
    """`own_work` has the scenario that shows each part which cost a mark."""
    if record.missing and _may_have_other_names(record):
        return Referral(RENAME, Message("these names are missing: {names}", names=", ".join(record.missing)))
    for part, scenario in own_work.items():
        error, lack = _error_behind(part, scenario, outline)
        if lack == INPUT:
            return Referral(SUPPLY, error)
        if lack not in ("", NAME):
            install = Message(
                "Install {name} where gomme is installed, or add its file, and mark it again.", name=lack
            )
            return Referral(install, error)
        if not (scenario.failure or scenario.unwritten or record.missing or part in ("cost", "printout")):
            return Referral(LET_IT_END, scenario.reason)
    return None


def _error_behind(part: str, scenario: Scenario, outline: Outline) -> tuple[str, str]:
    """The error that may have cost a part its mark, and what that error shows to be missing."""
    failure = scenario.failure or Failure()
    error, lack = failure.observed, failure.lack
    if part == "printout" and not scenario.failure and outline["failed"]:  # lines may be missing for that
        error = outline["failed"][-1]
        lack = outline["lacks"][error]
    if (lack == NAME or part in outline["missing"]) and outline[
        "failed_stars"
    ]:  # it might have given the name
        error = outline["failed_stars"][0]
        lack = outline["lacks"][error]
    return error, lack


def _may_have_other_names(record: Record) -> bool:
    """Work that is only unfinished has no names of its own, and no code that lacks its data."""
    needed = {used for name in ALL_NAMES if name not in record.missing for used in PARTS[name].uses}
    lacks_data = any(name.isupper() and name in needed for name in record.missing)
    return lacks_data or bool(record.thin_file and record.thin_file["names"].keys() - GIVEN_NAMES)
