"""Runs the shipped features in this process, untouched by the user's pytest settings and plugins."""

import os
from collections.abc import Callable
from importlib import import_module
from pathlib import Path

import pytest
from pytest_bdd.feature import get_features
from pytest_bdd.parser import Feature

from gomme.claims.criteria import verdict
from gomme.messages import Message, joined
from gomme.subjects.calls import Settings
from gomme.subjects.subject import Subject

from . import bdd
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
from .record import Claim, Command, Record, Rule, Scenario, overall
from .recorder import Recorder
from .stages import first_failures

HERE = Path(__file__).parent
STEPS = ("fixtures", "world", "text", "search", "printout", "comparison", "claims", "figures")
UNUSED = (
    "cacheprovider terminal capture faulthandler logging warnings doctest debugging unittest legacypath"
    " tmpdir monkeypatch recwarn pastebin junitxml setuponly setupplan stepwise subtests"
    " unraisableexception threadexception"
)
"""Built-in plugins. Every step is looked up among all fixtures, so fewer of those make a quicker run."""
OPTIONS = [
    *("-c", str(HERE / "pytest.ini"), "--rootdir", str(HERE), "--noconftest", "--disable-plugin-autoload"),
    *("--assert=plain", "--import-mode=importlib"),
    *(f"-pno:{name}" for name in UNUSED.split()),
]


def run(
    command: Command,
    subject: Subject,
    wanted: Callable[[set[str]], bool],
    rerun: str,
    on_start: Callable[[Scenario], object] = id,
    constants: Settings | None = None,
) -> Record:
    """Run the scenarios whose tags are wanted. With `constants`, the claims are judged afresh at those."""
    for variable in ("PYTEST_ADDOPTS", "PYTEST_PLUGINS", "PYTEST_DEBUG"):
        os.environ.pop(variable, None)
    recorder = Recorder(subject, wanted, on_start, constants)
    bound = "gomme.spec.bind_check" if command == "check" else "gomme.spec.bind_verify"
    # Given by name, each plugin would first be looked for among all the installed packages.
    steps = [import_module(f"gomme.steps.{name}") for name in STEPS]
    status = pytest.main([*OPTIONS, "--pyargs", bound], plugins=[recorder, bdd, *steps])
    if status == pytest.ExitCode.INTERRUPTED and not recorder.fault:
        raise KeyboardInterrupt
    if status not in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED):
        recorder.fault = recorder.fault or Message(
            "pytest stopped with {status!r}. Install gomme again.", status=status
        )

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
    for claim in (
        record.claims if constants else ()
    ):  # a scenario's name tells what the lesson's constants gave
        claim.finding = ""
        for scenario in record.of(claim.id):
            scenario.name = Message("its criterion, at these constants")
    if record.result == "holds" and not all(claim.verdict for claim in record.claims):
        record.result = "differs"
    return record


def _add_topics(record: Record, wanted: Callable[[set[str]], bool]) -> None:
    folders = CHECK_FEATURES if record.command == "check" else VERIFY_FEATURES
    features = {tag: feature for feature in get_features(feature_files(folders)) for tag in feature.tags}
    for rule in filter(record.of, RULES):
        title = features[rule].name.removeprefix(rule).lstrip(". ")
        record.rules.append(Rule(rule, Message(title), features[rule].description, overall(record.of(rule))))
    for claim in claim_ids():
        if claim in features and (record.of(claim) or wanted(features[claim].tags)):
            record.claims.append(_claim(claim, features[claim], record.of(claim)))


def unjudged_claims() -> list[Claim]:
    """Every claim, with no verdict and no place."""
    features = {
        tag: feature for feature in get_features(feature_files(VERIFY_FEATURES)) for tag in feature.tags
    }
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
