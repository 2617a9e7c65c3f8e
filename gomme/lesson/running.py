"""Runs the lesson's features on a subject, and collects the record: its scenarios, rules and claims."""

from collections.abc import Callable, Iterable

import pytest
from pytest_bdd.feature import get_features
from pytest_bdd.parser import Feature

from gomme.messages import Message, joined
from gomme.spec.record import Claim, Command, Record, Rule, Scenario, overall
from gomme.spec.recorder import Recorder
from gomme.spec.runner import run_features

from .calls import Settings
from .catalogue import (
    CHECK_FEATURES,
    LINE,
    RULES,
    SCOPES,
    VERDICTS,
    VERIFY_FEATURES,
    claim_ids,
    feature_files,
    section,
)
from .claims.criteria import verdict
from .first_failures import first_failures
from .parts import PARTS, STAGES, part_behind
from .subjects.reference import REFERENCE
from .subjects.subject import FAILS_IN_A_COPY, Subject

STEPS = ("fixtures", "world", "text", "search", "printout", "comparison", "claims", "figures")
SUBJECT = pytest.StashKey[Subject]()
CONSTANTS = pytest.StashKey[Settings]()
"""Those at which the claims are to be judged, where they are not the lesson's."""


class _SubjectRecorder(Recorder):
    """Hands the subject to the steps, and notes which part of it each scenario was asking about."""

    def __init__(self, subject: Subject, wanted: Callable[[set[str]], bool], constants: Settings) -> None:
        super().__init__([*RULES, *claim_ids()], wanted)
        self._subject = subject
        self._constants = constants

    def would_wait(self, scenario: Scenario) -> bool:
        """The reference answers at once, while workers sweep the seeds. Any other subject is a process."""
        return "seeds" in scenario.tags if self._subject is REFERENCE else scenario.topic in RULES

    def pytest_configure(self, config: pytest.Config) -> None:
        config.stash[SUBJECT] = self._subject
        config.stash[CONSTANTS] = self._constants

    def pytest_runtest_setup(self, item: pytest.Item) -> None:
        self._subject.begin(self.scenarios[item])

    def pytest_runtest_teardown(self, item: pytest.Item) -> None:
        scenario, asked = self.scenarios[item], self._subject.last_asked
        if scenario.topic in RULES:
            scenario.stage = next(stage for stage in STAGES if stage in scenario.tags)
            of_its_stage = next(name for name, part in PARTS.items() if part.stage == scenario.stage)
            scenario.part = part_behind(asked) if asked else of_its_stage
        if scenario.failure and self._subject.doubt:
            scenario.status, scenario.failure = "not checked", None
            scenario.reason = FAILS_IN_A_COPY.filled(error=self._subject.doubt)


def run(
    command: Command,
    subject: Subject,
    wanted: Callable[[set[str]], bool],
    rerun: str,
    constants: Settings | None = None,
) -> Record:
    """Run the scenarios whose tags are wanted. With `constants`, the claims are judged afresh at those."""
    recorder = _SubjectRecorder(subject, wanted, constants or {})
    bound_by = "gomme.lesson.bind_check" if command == "check" else "gomme.lesson.bind_verify"
    run_features(bound_by, [f"gomme.steps.{name}" for name in STEPS], recorder)

    scenarios = list(recorder.scenarios.values())
    statuses = {scenario.status for scenario in scenarios}
    record = Record(
        command, subject.name, rerun, "holds", [], [], scenarios, first_failures(scenarios), recorder.fault
    )
    record.constants = dict(constants or {})
    if recorder.fault:
        record.result = "could not run"
    elif statuses - {"passed"}:
        record.result = "differs" if "failed" in statuses else "incomplete"
    if scenarios or not recorder.fault:
        _add_topics(record, wanted)
    # a scenario's name tells what the lesson's constants gave
    for claim in record.claims if constants else ():
        claim.finding = ""
        for scenario in record.of(claim.id):
            scenario.name = Message("its criterion, at these constants")
    if record.result == "holds" and not all(claim.verdict for claim in record.claims):
        record.result = "differs"
    return record


def _by_tag(folders: Iterable[str]) -> dict[str, Feature]:
    return {tag: feature for feature in get_features(feature_files(folders)) for tag in feature.tags}


def _add_topics(record: Record, wanted: Callable[[set[str]], bool]) -> None:
    features = _by_tag(CHECK_FEATURES if record.command == "check" else VERIFY_FEATURES)
    for rule in filter(record.of, RULES):
        title = features[rule].name.removeprefix(rule).lstrip(". ")
        record.rules.append(Rule(rule, Message(title), features[rule].description, overall(record.of(rule))))
    for claim in claim_ids():
        if claim in features and (record.of(claim) or wanted(features[claim].tags)):
            record.claims.append(_claim(claim, features[claim], record.of(claim)))


def unjudged_claims() -> list[Claim]:
    """Every claim, with no verdict and no place."""
    features = _by_tag(VERIFY_FEATURES)
    claims = [_claim(name, features[name], []) for name in claim_ids()]
    for claim in claims:
        claim.verdict, claim.lines = None, []
    return claims


def _claim(name: str, feature: Feature, scenarios: list[Scenario]) -> Claim:
    """The criterion's own step has held the verdict to the tag. An uncheckable claim has no scenario."""
    status = overall(scenarios)
    lines = sorted(int(line[1]) for line in map(LINE.fullmatch, feature.tags) if line)
    where = joined(Message(", and "), dict.fromkeys(map(section, lines)))
    scope = next((words for tag, words in SCOPES.items() if tag in feature.tags), None)
    claim = Claim(name, lines, where, Message(feature.name), feature.description, status, None, scope)
    claim.in_the_lesson = next(iter(feature.tags.intersection(VERDICTS)), None)
    if not scenarios and "uncheckable" in feature.tags:
        claim.verdict = "uncheckable"
    for scenario in scenarios if status == "passed" else ():
        if "criterion" in scenario.tags:
            claim.verdict = verdict([check.holds for check in scenario.steps[-1].checks])
            claim.finding, claim.conditions = scenario.name, scenario.steps[-1].checks
            claim.figure = scenario.measured
        if "caveat" in scenario.tags:
            claim.caveat, claim.caveat_figure = scenario.name, scenario.measured
    return claim
