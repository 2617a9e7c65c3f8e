"""Expectations against figures that were pinned earlier."""

import hashlib
import json
import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pytest
from pytest_bdd import then
from pytest_bdd.scenario import scenario_wrapper_template_registry

from gomme.data.language import fold
from gomme.errors import GommeError
from gomme.lesson.figures.measured import SETUPS
from gomme.lesson.scene import Scene
from gomme.report import baseline
from gomme.report.drift import Drift
from gomme.writing import make_folder, write

from .fixtures import NOTE
from .guards import setup_named
from .phrases import Phrase
from .setups import MEASURED

PINS = pytest.StashKey[list[str | None]]()
"""The setup of each baseline that a scenario has used, or None for one of them all."""


@then(Phrase("the( {name})? figures match the pinned baseline", "the bm25 figures match the pinned baseline"))
def match_baseline(scene: Scene, request: pytest.FixtureRequest, name: str | None = None) -> None:
    """Without a setup's name, all are pinned. Any figure that moves fails it."""
    _hold(scene, request, name, Drift.changes)


@then(
    Phrase(
        "(the figures are|{name} is) not worse than the( pinned)? baseline( by more than {margin:f})?",
        "bm25 is not worse than the baseline by more than 0.01",
    )
)
def keep_up(scene: Scene, request: pytest.FixtureRequest, name: str | None = None, margin: float = 0) -> None:
    """The margin is optional. `the figures are not worse than the baseline` guards every setup."""
    _hold(scene, request, name, partial(Drift.falls, margin=margin))


def _files(request: pytest.FixtureRequest, name: str | None) -> tuple[Path, Path | None]:
    """The scenario's own file, and the one that a release would have named for it."""
    used = request.node.stash.setdefault(PINS, [])
    used.append(name)
    template = scenario_wrapper_template_registry[request.function]
    params = getattr(getattr(request.node, "callspec", None), "params", {})
    example = params.get("_pytest_bdd_example", {})
    others = re.sub(r"^[^\[]*", "", request.node.name) if params.keys() - {"_pytest_bdd_example"} else ""
    key = [Path(template.feature.filename).name, template.name, example, others, name, used.count(name)]
    slug = "_".join(re.findall("[a-z0-9]+", fold(f"{template.render(example).name} {name or ''}")))[:80]
    digest = hashlib.sha256(json.dumps(key, sort_keys=True).encode()).hexdigest()[:8]
    released = re.sub(r"\W", "_", request.node.name.removeprefix("test_"))
    released += f"_{used.count(None)}" * (used.count(None) > 1)
    folder: Path = request.getfixturevalue("original_datadir")
    return folder / f"{slug}-{digest}.json", None if name else folder / f"{released}.json"


def _hold(
    scene: Scene, request: pytest.FixtureRequest, name: str | None, compare: Callable[..., list[str]]
) -> None:
    measurement = scene.findings.latest(SETUPS)
    if name:
        setup_named(measurement, name)
    else:
        measurement = request.node.stash[MEASURED][-1].whole()
    text, (own, released) = baseline.pin(measurement, name), _files(request, name)
    file = released if released and os.path.exists(released) and not own.exists() else own
    renew_all, renew = map(request.config.getoption, ("regen_all", "force_regen"))
    if os.environ.get("CI") and (renew or renew_all):
        raise GommeError("a baseline is not regenerated under CI. Do it on your machine, and commit it.")
    if os.environ.get("CI") and not file.exists():
        raise GommeError(
            f"{own} is missing, and is not written under CI. Run this on your machine, and commit it."
        )
    stale = not file.exists() or renew_all
    if not stale and renew:
        stale = file != own or own.read_text("utf-8", "replace") != text
    if stale:
        make_folder(own.parent)
        write(own, text.encode())
        if not renew_all:
            old = f" {file.name} is no longer read." * (file != own)
            raise GommeError(
                f"pinned the figures in {own}. Look at them, commit the file, and run again.{old}"
            )
        return
    drift = Drift(file, json.loads(text), measurement.queries)
    for measure in drift.lacking:
        spelt = next(iter(measure.other_spellings), measure.name)
        note = f"{file.name} lacks {spelt}, and so does not guard it. Renew it with pytest --force-regen."
        request.node.user_properties.append((NOTE, note))
    if complaint := compare(drift):
        where = ", on your machine" if os.environ.get("CI") else ""
        raise AssertionError("\n".join([*complaint, f"To accept them{where}: pytest --force-regen"]))
    if drift.unguarded:
        note = f"{file.name} does not guard these until you renew it with pytest --force-regen:"
        request.node.user_properties.append((NOTE, "\n  ".join([note, *drift.unguarded])))
