"""The one seam between the scenarios and the code that they judge.

Every subject answers the protocol's calls. Some offer more, such as a look inside. To find out, ask the
subject: `on` and `outline` return None where it has nothing to offer.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol, Self, TypedDict

from gomme.lesson.calls import Call, Calls, Settings
from gomme.messages import Message
from gomme.reference import corpus
from gomme.spec.outcomes import NotOffered
from gomme.spec.record import Scenario, ThinFile

from .spelling import as_typed

FAILS_IN_A_COPY = Message(
    "a further run does not work in a copy of its folder ({error})."
    " Let it write only to small files in its own folder, by relative paths"
)


class Example(NamedTuple):
    """A scenario's own small corpus, in place of the lesson's."""

    documents: list[corpus.Document]
    queries: list[corpus.Query]


class Outline(TypedDict):
    """What can be told of a program by looking at its names."""

    missing: list[str]
    """The lesson's names that it lacks, though it ran to its end."""
    unwritten: list[str]
    """Those of the starter's functions that do nothing but raise NotImplementedError."""
    mendable: list[str]
    """Its names that can be replaced by right ones."""
    assigned_again: dict[str, int]
    """The lesson's names that a notebook gives a second value, each with the last cell that does."""
    thin_file: ThinFile
    imports_the_reference: bool
    failed: list[str]
    """The errors of the top-level statements that its first run in a copy went on past."""
    lacks: dict[str, str]
    """What each of those errors shows to be missing."""
    failed_stars: list[str]
    """Those of them that were raised by an `import *`."""
    doubts: list[str]
    """What else did not go there as it would in its own folder."""
    excused: Sequence[str]
    """This and the next are what the control run has shown, as a further process's plan needs them."""
    ran_in_place: bool


class Subject(Protocol):
    name: str
    has_code: bool = True
    """Whether there is more to see than a printout."""
    last_asked: Call | None = None
    doubt: str = ""
    """Why its last answer may be wrong through no fault of the code's, if it may."""

    def at(self, settings: Settings) -> Calls: ...

    def elsewhere(self) -> "Subject":
        """The same code in a new process, with another hash seed and time zone."""

    def begin(self, scenario: Scenario) -> None:
        """A run tells it of each scenario that starts."""
        self.last_asked, self.doubt = None, ""

    def answer(self, call: Call) -> Any:
        self.last_asked = call
        return getattr(self.at(call.settings), call.name)(**call.args)

    def spell(self, call: Call) -> str:
        """A call as the subject's author would type it."""
        return as_typed(call)

    def field_names(self, call: Call) -> Mapping[str, str] | None:
        """What its author calls each field of a call's rows, if not what the protocol does."""
        return None

    def on(self, example: Example, settings: Settings) -> Calls | None:
        """The same code on another corpus."""
        return None

    def but(self, **changes: Any) -> "Subject":
        """The same program, with other values in its plan. Only one that has an outline offers it.

        The caller closes it.
        """
        raise NotOffered

    def outline(self) -> Outline | None:
        return None

    def warm_up(self, expected: Sequence[Call] = ()) -> None:
        """Start any process now, and let it work ahead on some slow calls that the scenarios will make."""
        return None

    def close(self) -> None:
        """End every process that this subject started."""
        return None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
