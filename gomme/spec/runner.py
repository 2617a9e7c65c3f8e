"""Runs the shipped features in this process, untouched by the user's pytest settings and plugins."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Literal

import pytest
from pytest_bdd.feature import get_features
from pytest_bdd.parser import Feature

from gomme.subjects.subject import Subject

from .blame import divergences
from .catalogue import CHECK_FEATURES, RULES, SCOPES, VERDICTS, VERIFY_FEATURES, claim_ids
from .record import Claim, Record, Rule, Scenario, overall
from .recorder import Recorder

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
    *("--assert=plain", "--import-mode=importlib", "-ppytest_bdd.plugin"),
    *(f"-pgomme.steps.{module}" for module in STEPS),
    *(f"-pno:{name}" for name in UNUSED.split()),
]


def run(
    command: Literal["verify", "check"], subject: Subject, wanted: Callable[[set[str]], bool], rerun: str
) -> Record:
    """Run the scenarios whose tags are wanted."""
    for variable in ("PYTEST_ADDOPTS", "PYTEST_PLUGINS", "PYTEST_DEBUG"):
        os.environ.pop(variable, None)
    recorder = Recorder(subject, wanted)
    status = pytest.main([*OPTIONS, str(HERE / f"bind_{command}.py")], plugins=[recorder])
    if status == pytest.ExitCode.INTERRUPTED and not recorder.fault:
        raise KeyboardInterrupt
    if status not in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED):
        recorder.fault = recorder.fault or f"pytest stopped with {status!r}. Install gomme again."

    scenarios = list(recorder.scenarios.values())
    statuses = {scenario.status for scenario in scenarios}
    record = Record(
        command, subject.name, rerun, "holds", [], [], scenarios, divergences(scenarios), recorder.fault
    )
    if recorder.fault:
        record.result = "could not run"
    elif statuses - {"passed"}:
        record.result = "differs" if "failed" in statuses else "incomplete"
    if scenarios or not recorder.fault:
        _add_topics(record, wanted)
    return record


def _add_topics(record: Record, wanted: Callable[[set[str]], bool]) -> None:
    folders = VERIFY_FEATURES if record.command == "verify" else CHECK_FEATURES
    features = {tag: feature for feature in get_features(folders) for tag in feature.tags}
    for rule in filter(record.of, RULES):
        title = features[rule].name.removeprefix(rule).lstrip(". ")
        record.rules.append(Rule(rule, title, features[rule].description, overall(record.of(rule))))
    for claim in claim_ids():
        if claim in features and wanted(features[claim].tags):
            record.claims.append(_claim(claim, features[claim], record.of(claim)))


def _claim(name: str, feature: Feature, scenarios: list[Scenario]) -> Claim:
    """Its first scenario is the deciding one. An uncheckable claim has none."""
    (verdict,) = feature.tags.intersection(VERDICTS)
    status = overall(scenarios)
    stands = status == "passed" or (verdict == "uncheckable" and not scenarios)
    section, _, text = feature.description.removeprefix("Section: ").partition("\n")
    scope = next((words for tag, words in SCOPES.items() if tag in feature.tags), None)
    finding, figure = (scenarios[0].name, scenarios[0].measured) if scenarios and stands else ("", "")
    return Claim(
        name, section, feature.name, text.strip(), status, verdict if stands else None, scope, finding, figure
    )
