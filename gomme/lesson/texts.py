"""What can be said of a text's program if it is this lesson's: its figures, and if it keeps the rules."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from gomme.reference.lesson import DIM, SEED, K
from gomme.reference.printout import printout
from gomme.spec.outcomes import NoAnswer, NotOffered
from gomme.spec.record import Record

from . import running
from .calls import Call
from .figures.lesson import LESSON
from .figures.trial import SEARCHES, trial
from .printed import Compared, compare
from .subjects.reproduction import Reproduction

USUAL = {"seed": SEED, "dim": DIM, "k": K}
FURTHER_RUNS = ({"seed": 7}, {"seed": 7, "dim": 8, "k": 3}, {"dim": 8}, {"k": 3})
"""The constants at which the rules will run the program. It is asked ahead, while pytest starts."""


def work_ahead() -> None:
    """Works out the figures that the claims will need, and which are kept, while the program is running."""
    for search in SEARCHES:
        trial().result(search)


class Edition:
    """The lesson as one text has it: its program, which may have another seed, dimension or k."""

    def __init__(self, program: Reproduction) -> None:
        self._program = program
        self.constants: dict[str, int] = {}
        """Those that are not the lesson's."""
        for name, usual in USUAL.items():
            with suppress(NotOffered, NoAnswer):  # the rules report one that is missing
                if (value := program.at({}).constant(name)) != usual:
                    self.constants[name] = value

    def run_rules(self, claims: set[str]) -> Record:
        """The rules without the broad comparison, and the criteria of some claims at the text's constants."""

        def wanted(tags: set[str]) -> bool:
            if "claim" in tags:
                return bool(tags & claims) and ("criterion" in tags or "uncheckable" in tags)
            return "constant" not in tags and "comparison" not in tags

        ahead = [Call("constant", {"name": "k"}, each) for each in FURTHER_RUNS]
        self._program.warm_up([] if self.constants else ahead)
        # The rules give figures at the lesson's constants, so the code is run at those for them.
        for each in (self._program, self._program.elsewhere()):
            each.overrides = {name: USUAL[name] for name in self.constants}
        return running.run("audit", self._program, wanted, "", self.constants)

    def misprinted(self, printed: str) -> list[Compared]:
        """The rules ran at the lesson's constants, and would miss a slip that shows only at the text's."""
        figures, _ = compare(printout(trial(**self.constants)), printed, code_seen=True)
        return [figure for figure in figures if not figure.holds]

    def value_of(self, name: str) -> Any:
        return LESSON.read(name, trial(**self.constants))

    def has_moved(self, names: Iterable[str]) -> bool:
        """Whether any of these figures has another value than in the published lesson."""
        return any(self.value_of(name) != LESSON.read(name, trial()) for name in names if name)

    def traceable(self) -> Iterator[str]:
        """The figures of the lesson's world and its two searches, and the measures of the other searches.

        The many figures of the experiments would match almost any number by chance. A mark can name them.
        """
        for name, (figure, words) in LESSON.names().items():
            is_of_the_lesson = words.get("search", "keyword") in ("keyword", "embedding")
            is_derived = "other" in words or "summary" in words or "N" in name.split()
            if (is_of_the_lesson and not is_derived) or figure.name == "{search} {measure}":
                yield name


def keep_stated_claims(record: Record) -> None:
    """Only a claim that some sentence states keeps its verdict. The others follow, not judged."""
    stated = {claim.id: claim for claim in record.claims if claim.spans}
    record.claims = sorted(stated.values(), key=lambda claim: claim.lines)
    record.claims += [claim for claim in running.unjudged_claims() if claim.id not in stated]
    record.scenarios = [each for each in record.scenarios if "claim" not in each.tags or each.topic in stated]
