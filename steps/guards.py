"""Expectations about a user's setups, beyond a floor on a figure."""

import numpy as np
from pytest_bdd import then

from gomme.data.measurement import Measurement, Setup
from gomme.engine.measures import MEASURES, spellings
from gomme.engine.noise import chance_of_luck
from gomme.lesson.figures.measured import SETUPS
from gomme.lesson.scene import Scene
from gomme.report.queries import listed, named, worse

from .phrases import Phrase

KEYS = spellings(MEASURES)
BEATS = "{one} beats {other} on {measure:" + "|".join(KEYS) + "}"
LUCK = 0.05


def _require(holds: object, complaint: str) -> None:
    if not holds:
        raise AssertionError(complaint)


def setup_named(measurement: Measurement, name: str) -> Setup:
    _require(name in measurement.setups, f"there is no setup {name!r}, only {', '.join(measurement.setups)}")
    return measurement.setups[name]


@then(
    Phrase(
        BEATS + "( {how:beyond noise|in every tie order})?", "bm25 beats keyword on precision beyond noise"
    )
)
def beats(scene: Scene, one: str, other: str, measure: str, how: str = "") -> None:
    """The ending is optional. Beyond noise, luck gives such a lead once in 20 at most, by a paired test."""
    measurement, findings = scene.findings.latest(SETUPS), scene.findings
    winner, loser = setup_named(measurement, one), setup_named(measurement, other)
    names, key = [f"{one} {measure}", f"{other} {measure}"], KEYS[measure]
    if "order" in how:
        names = [f"worst {names[0]}", f"best {names[1]}"]
    holds = findings[names[0]] > findings[names[1]] + 1e-12
    evidence = ", ".join(f"{name} {findings[name]:.4f}" for name in names)
    if holds and "noise" in how:
        gaps = np.array([row[key] - loser.queries[query][key] for query, row in winner.queries.items()])
        holds = (luck := chance_of_luck(gaps)) <= LUCK
        evidence += f". With {(gaps > 0).sum()} won and {(gaps < 0).sum()} lost, luck gives such a lead"
        evidence += f" with a chance of {luck:.3f}, over {LUCK}. Measure more queries."
    lost = worse(loser.queries, winner.queries, [key], measurement.queries, (other, one))
    _require(holds, "\n".join([f"{one} does not beat {f'{other} {how}'.strip()}: {evidence}", *lost]))


@then(
    Phrase(
        '{name} finds "{document}"{first: first}? for the query "{query:.*}"',
        'bm25 finds "leak" first for the query "q1"',
    )
)
def finds(scene: Scene, name: str, document: str, query: str, first: str = "") -> None:
    """Without `first`, any place will do. The query is named by its id or its text."""
    measurement = scene.findings.latest(SETUPS)
    ids = (
        [query]
        if query in measurement.queries
        else [key for key, text in measurement.queries.items() if text in (query, query.replace('\\"', '"'))]
    )
    _require(ids, f"no measured query has the id or text {query!r}. Copy one from the judged queries.")
    results = setup_named(measurement, name).queries[ids[0]]["results"]
    place = "first" if first else f"among the first {measurement.k}"
    asked = named(ids[0], measurement.queries)
    _require(
        document in results[: 1 if first else None],
        f"wanted {document!r} {place} for the query {asked}, but {name} finds {listed(results)}",
    )


@then(
    Phrase(
        "{name} costs at most {budget:d} {unit:chunks|comparisons|embedding calls|stored numbers}",
        "bm25 costs at most 40 chunks",
    )
)
def keeps_budget(scene: Scene, name: str, budget: int, unit: str) -> None:
    spent = setup_named(scene.findings.latest(SETUPS), name).cost[unit.replace(" ", "_")]
    _require(
        spent is not None,
        f"the {unit} of {name} cannot be counted: its work is done elsewhere. Guard its chunks instead.",
    )
    _require((spent or 0) <= budget, f"{name} costs {spent} {unit}, over the budget of {budget}")
