"""Expectations about a user's setups, beyond a floor on a figure."""

import json
import os
import re
from pathlib import Path

import numpy as np
import pytest
from pytest_bdd import then
from pytest_regressions.file_regression import FileRegressionFixture

from gomme.data.measurement import Measurement, Setup, paired
from gomme.figures.measured import SETUPS
from gomme.report import regressions
from gomme.spec.scene import Scene

from .phrases import Phrase

BEATS = "{one} beats {other} on {measure:precision|recall|concept hit|class hit}"
PINS = pytest.StashKey[int]()
"""How many baselines a scenario has used."""


def _require(holds: object, complaint: str) -> None:
    if not holds:
        raise AssertionError(complaint)


def _setup(measurement: Measurement, name: str) -> Setup:
    _require(name in measurement.setups, f"there is no setup {name!r}, only {', '.join(measurement.setups)}")
    return measurement.setups[name]


@then(
    Phrase(
        BEATS + "( {how:beyond noise|in every tie order})?", "bm25 beats keyword on precision beyond noise"
    )
)
def beats(scene: Scene, one: str, other: str, measure: str, how: str = "") -> None:
    """The ending is optional. Beyond noise, the paired difference's whole 95% interval is above 0."""
    measurement, findings = scene.findings.latest(SETUPS), scene.findings
    winner, loser, key = _setup(measurement, one), _setup(measurement, other), measure.replace(" ", "_")
    names = [f"{one} {measure}", f"{other} {measure}"]
    if "order" in how:
        names = [f"worst {names[0]}", f"best {names[1]}"]
    lead, evidence = (
        findings[names[0]] - findings[names[1]],
        ", ".join(f"{n} {findings[n]:.4f}" for n in names),
    )
    if "noise" in how:
        lead = (
            paired(
                *(np.array([query[key] for query in each.queries.values()]) for each in (winner, loser))
            ).low
            or 0
        )
        evidence += f", and the interval of the difference begins at {lead:+.4f}"
    lost = regressions.worse(loser.queries, winner.queries, [key], measurement.queries, (other, one))
    _require(lead > 1e-12, "\n".join([f"{one} does not beat {f'{other} {how}'.strip()}: {evidence}", *lost]))


@then(
    Phrase(
        '{name} finds "{document}"{first: first}? for the query "{query}"',
        'bm25 finds "leak" first for the query "q1"',
    )
)
def finds(scene: Scene, name: str, document: str, query: str, first: str = "") -> None:
    """Without `first`, any place will do. The query is named by its id or its text."""
    measurement = scene.findings.latest(SETUPS)
    ids = (
        [query]
        if query in measurement.queries
        else [key for key, text in measurement.queries.items() if text == query]
    )
    _require(ids, f"no measured query has the id or text {query!r}")
    results = _setup(measurement, name).queries[ids[0]]["results"]
    _require(
        document in results[: 1 if first else None],
        f"for {query!r}, {name} finds {regressions.listed(results)}",
    )


@then(
    Phrase(
        "{name} costs at most {budget:d} {unit:chunks|comparisons|embedding calls|stored numbers}",
        "bm25 costs at most 40 chunks",
    )
)
def keeps_budget(scene: Scene, name: str, budget: int, unit: str) -> None:
    spent = _setup(scene.findings.latest(SETUPS), name).cost[unit.replace(" ", "_")]
    _require(spent is not None, f"the {unit} of {name} cannot be counted: its work is done elsewhere")
    _require((spent or 0) <= budget, f"{name} costs {spent} {unit}, over the budget of {budget}")


@then(Phrase("the figures match the pinned baseline"))
def match_baseline(
    scene: Scene, file_regression: FileRegressionFixture, request: pytest.FixtureRequest
) -> None:
    """The first run writes the baseline, and `--force-regen` renews it, except under CI."""
    measurement = scene.findings.latest(SETUPS)
    if os.environ.get("CI") and any(map(request.config.getoption, ("force_regen", "regen_all"))):
        pytest.fail(
            "a baseline is not regenerated under CI. Do it on your machine, and commit it.", pytrace=False
        )

    def compare(obtained: Path, expected: Path) -> None:
        changes = regressions.changes(expected, json.loads(obtained.read_bytes()), measurement.queries)
        _require(
            not changes,
            "\n".join(
                [f"the figures differ from {expected.name}", *changes, "To accept them: pytest --force-regen"]
            ),
        )

    name = re.sub(r"\W", "_", request.node.name.removeprefix("test_"))
    pins = request.node.stash[PINS] = request.node.stash.get(PINS, 0) + 1
    name += f"_{pins}" * (pins > 1)
    file_regression.check(regressions.pin(measurement), "utf-8", ".json", "\n", name, check_fn=compare)
