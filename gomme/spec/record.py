"""The run record. The terminal, JSON, JUnit and HTML reports are all views of it."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypedDict

from gomme.messages import Message, joined, numeric, shortened, with_values
from gomme.version import __version__

from .finding import Finding, Status

FORMAT = 1
NOT_RUN = Message("it did not run")
Command = Literal["verify", "check", "audit"]


@dataclass
class Check:
    """One expectation, beside what this run measured."""

    name: str
    expected: str
    observed: str
    holds: bool
    cell: tuple[int, int] | None = None
    """The row and column of the step's table that holds the expectation."""
    trusted: bool = False
    """Whether the observed value could not be seen being made, and is taken on trust."""
    limit: str = ""
    """Of a condition whose limit is another figure: that figure's value."""
    on_corpus: bool = False
    """Whether it was made on the lesson's corpus, in place of the scenario's own documents."""

    def __post_init__(self) -> None:
        self.name, self.expected = _name(self.name), numeric(self.expected)
        self.observed = shortened(numeric(self.observed), 120)


@dataclass
class Step:
    keyword: str
    text: str
    table: list[list[str]] | None
    docstring: str | None
    status: Status = "not checked"
    checks: list[Check] = field(default_factory=list)


@dataclass
class Failure:
    call: str = ""
    figure: str = ""
    expected: str = ""
    observed: str = ""
    detail: str = ""
    sign: str = ""
    """The call raised an `error`, or read a query's `label`; or it passes, but is `listed` as failing."""
    lack: str = ""
    """What the error shows to be missing, as `lack_of` in the runner gives it."""
    mistake: str | None = None
    """The key in causes.toml of the mistake that the evidence fits."""
    cause: str = ""

    @property
    def is_error(self) -> bool:
        return self.sign in ("error", "label")

    def __post_init__(self) -> None:
        """A reproduction may answer at any length; a report stays small. A request must stay whole."""
        self.call = shortened(self.call, 10_000 if self.call.startswith("{") else 400)
        self.figure, self.detail = _name(self.figure), shortened(self.detail, 900)
        self.expected, self.observed = numeric(self.expected), numeric(self.observed)


@dataclass
class Scenario:
    id: str
    """It stays the same when the scenario is reworded."""
    name: str
    tags: list[str]
    topic: str
    """The id of its rule or claim."""
    stage: str | None
    text: str
    steps: list[Step]
    status: Status = "not checked"
    failure: Failure | None = None
    reason: str = NOT_RUN
    """Why it is not checked."""
    unwritten: str = ""
    """The function that is yet to be written, if that is why."""
    known: bool = False
    """Whether it is on the list of known failures."""
    seconds: float = field(default=0, compare=False)
    part: str | None = None
    """Of a rule: the function or other part of the lesson's code whose answer it was judging."""
    follows: bool = False
    """Whether it failed, but passed in an experiment. It is then none of a wrong function's own."""
    later: bool = False
    """Whether it failed, leads no divergence, and does not follow."""
    mended: list[str] = field(default_factory=list)
    """The names that were replaced by right ones in that experiment, or in the one in which it leads."""
    shown_with: str = ""
    """The same experiment, in words."""

    @property
    def checks(self) -> list[Check]:
        return [check for step in self.steps for check in step.checks]

    @property
    def measured(self) -> str:
        return joined("; ", (joined(" ", [check.name, check.observed]) for check in self.checks))


@dataclass
class Rule:
    id: str
    title: str
    text: str
    status: Status


@dataclass
class Claim:
    id: str
    lines: list[int]
    """Where the lesson says it."""
    section: str
    says: str
    text: str
    status: Status
    verdict: str | None
    """What follows from its criterion. Withheld unless its scenarios pass."""
    scope: str | None
    finding: str = ""
    figure: str = ""
    conditions: list[Check] = field(default_factory=list)
    """Its criterion: what would have to be true, beside what is."""
    caveat: str = ""
    """What is worth knowing beside a claim that holds: the name of its scenario tagged so."""
    caveat_figure: str = ""
    in_the_lesson: str | None = None
    """Its verdict at the lesson's own constants, by its tag."""
    spans: list[tuple[int, int]] = field(default_factory=list)
    """Of an audited text: the sentences that state it."""

    @property
    def has_moved(self) -> bool:
        """Whether other constants have given it another verdict than the lesson's."""
        return self.verdict not in (None, self.in_the_lesson)


class ThinFile(TypedDict):
    """What it takes to write a file that gives a program the lesson's names."""

    folder: str
    """Where that file must stand."""
    module: str
    """The name by which it imports the program."""
    names: dict[str, str]
    """The program's own functions and constants, each with the module that has it."""


@dataclass
class Record:
    command: Command
    subject: str
    rerun: str
    """The command line that made this run, without its selection and reports."""
    result: Literal["holds", "differs", "incomplete", "could not run"]
    rules: list[Rule] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    scenarios: list[Scenario] = field(default_factory=list)
    divergences: list[int] = field(default_factory=list)
    """For each part that goes wrong by itself, earliest first, its leading place in `scenarios`."""
    fault: str | None = None
    seeds: dict[str, Any] | None = None
    exhibits: dict[str, Any] = field(default_factory=dict)
    constants: dict[str, int] = field(default_factory=dict)
    """Those of the seed, the dimension and k that are not the lesson's."""
    missing: list[str] = field(default_factory=list)
    """Of a Python program: the lesson's names that it lacks."""
    thin_file: ThinFile | None = None
    to_write: list[str] = field(default_factory=list)
    """The starter's functions that still only raise NotImplementedError, in its order."""
    remarks: list[str] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    not_run: list[Finding] = field(default_factory=list)
    """The blocks of an audited text that were neither run nor compared."""
    text: str = ""
    output: list[str] = field(default_factory=list)
    """The lines that its code prints."""
    was_marked: bool = False
    """Whether --mark wrote the text."""
    updated: list[Finding] | None = None
    """What --update brought up to date, if it wrote the text."""
    texts: list["Record"] = field(default_factory=list)
    """Of a series: each text's own record. Those that were passed over are `without_code`."""
    without_code: list[str] = field(default_factory=list)
    format: int = FORMAT
    gomme: str = __version__

    @classmethod
    def of_fault(cls, command: Command, subject: str, fault: str) -> "Record":
        """The record of a run that could not be made at all."""
        return cls(command, subject, "", "could not run", fault=fault)

    def of(self, topic: str) -> list[Scenario]:
        return [scenario for scenario in self.scenarios if scenario.topic == topic]

    def status(self, partial: bool = False) -> int:
        """The exit status. In a check, known failures and gaps are excused only if something passed."""
        if self.result == "could not run":
            return 2
        if self.command == "audit":
            return 0 if self.result == "holds" or (partial and self.result == "incomplete") else 1
        unpassed = [each for each in self.scenarios if each.status != "passed"]
        unlisted = [each for each in unpassed if not each.known]
        if not unlisted:
            return 1 if unpassed and not self.having("passed") else 0
        # Its constants and its concept table may have been given to it.
        own_work = [
            it for it in self.having("passed") if "constant" not in it.tags and it.stage != "concepts"
        ]
        only_gaps = all(each.status == "not checked" for each in unlisted)
        return 0 if partial and own_work and only_gaps and not self.remarks else 1

    def having(self, status: Status) -> list[Scenario]:
        return [scenario for scenario in self.scenarios if scenario.status == status]


def overall(scenarios: list[Scenario]) -> Status:
    statuses = {scenario.status for scenario in scenarios}
    return "failed" if "failed" in statuses else "passed" if statuses == {"passed"} else "not checked"


def _name(figure: str) -> str:
    return figure if isinstance(figure, Message) else with_values(figure)
