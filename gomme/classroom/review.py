"""Tells work that gomme could not judge, for a reason other than the student's grasp of the lesson."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from gomme.lesson.parts import ALL_NAMES, GIVEN_NAMES, PARTS
from gomme.messages import Message
from gomme.spec.record import Record, Scenario

RENAME = Message("Give the code the lesson's names, or add a thin file that does, and mark it again.")
RESAVE = Message("Save the code as a .py or .ipynb file in UTF-8, outside any archive, and mark it again.")
LET_IT_END = Message("Take out what keeps the program from running to its end, and mark it again.")
SUPPLY = Message("Add the file or the input that the code asks for, and mark it again.")
NO_MODULE = re.compile(r"No module named '(\w+)")
NOT_SUPPLIED = re.compile("FileNotFoundError|waits for input|only inside Colab")


class Referral(NamedTuple):
    remedy: str
    """What the teacher is to do. The summary groups students by it."""
    why: str


def of_a_run(record: Record, own_work: Mapping[str, Scenario], failed: Sequence[str]) -> Referral | None:
    """`own_work` has the scenario that shows each part which cost a mark. `failed` are statements' errors."""
    if record.missing and _may_have_other_names(record):
        return Referral(RENAME, Message("these names are missing: {names}", names=", ".join(record.missing)))
    for part, scenario in own_work.items():
        error = scenario.failure.observed if scenario.failure and scenario.failure.is_error else ""
        if part == "printout" and not scenario.failure and failed:  # lines may be missing for that reason
            error = failed[-1]
        lacks_a_name = "NameError" in error or part in record.missing
        if lacks_a_name:  # nobody knows which names a failed `import *` would have given
            error = next((each for each in failed if "import *" in each), error)
        if NOT_SUPPLIED.search(error):
            return Referral(SUPPLY, error)
        if module := NO_MODULE.search(error):
            install = Message(
                "Install {name} where gomme is installed, or add its file, and mark it again.", name=module[1]
            )
            return Referral(install, error)
        if not (scenario.failure or scenario.unwritten or record.missing or part in ("cost", "printout")):
            return Referral(LET_IT_END, scenario.reason)
    return None


def _may_have_other_names(record: Record) -> bool:
    """Work that is only unfinished has no names of its own, and no code that lacks its data."""
    needed = {used for name in ALL_NAMES if name not in record.missing for used in PARTS[name].uses}
    lacks_data = any(name.isupper() and name in needed for name in record.missing)
    return lacks_data or bool(record.thin_file and record.thin_file["names"].keys() - GIVEN_NAMES)
