"""A user's own files, models and engines. Paths start from the feature file's folder."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pytest
from pytest_bdd import given, when
from pytest_bdd.scenario import scenario_wrapper_template_registry

from gomme.data.measure import measure
from gomme.data.measurement import Measurement
from gomme.figures.measured import SETUPS
from gomme.report.regressions import weakest
from gomme.spec.findings import Origin
from gomme.spec.scene import Scene

from .phrases import Phrase

Options = dict[str, Any]


@pytest.fixture
def gomme_options() -> Options:
    """Arguments for `gomme.measure`. Override it to add your own embedders and searches."""
    return {}


@pytest.fixture
def feature_folder(request: pytest.FixtureRequest) -> Path:
    return Path(scenario_wrapper_template_registry[request.function].feature.filename).parent


@pytest.fixture(scope="session")
def earlier_measurements() -> list[tuple[object, Measurement]]:
    """Scenarios that ask for the same measurement share it: a model may take minutes."""
    return []


def _give(scene: Scene, **options: object) -> None:
    scene.give(files=scene.setup.get("files", {}) | options)


@given(Phrase('the {kind:corpus|queries|judgements} "{file}"', 'the corpus "articles.csv"'))
def name_file(scene: Scene, feature_folder: Path, kind: str, file: str) -> None:
    """The corpus may be a BEIR folder."""
    _give(scene, **{"qrels" if kind == "judgements" else kind: feature_folder / file})


@given(Phrase('the run "{file}"', 'the run "production.txt"'))
def add_run(scene: Scene, gomme_options: Options, feature_folder: Path, file: str) -> None:
    _give(
        scene, runs=[*(gomme_options | scene.setup.get("files", {})).get("runs", ()), feature_folder / file]
    )


@given(
    Phrase('the vectors "{of_corpus}" and "{of_queries}"', 'the vectors "articles.npy" and "questions.npy"')
)
def name_vectors(scene: Scene, feature_folder: Path, of_corpus: str, of_queries: str) -> None:
    _give(scene, corpus_vectors=feature_folder / of_corpus, query_vectors=feature_folder / of_queries)


@given(
    Phrase(
        'the {option:language|model|query prefix|document prefix|encoding|tie order} "{value}"',
        'the language "tr"',
    )
)
def set_option(scene: Scene, feature_folder: Path, option: str, value: str) -> None:
    """As the options of `gomme measure`."""
    local = option == "model" and (feature_folder / value).is_dir()
    key = "ties" if option == "tie order" else option.replace(" ", "_")
    _give(scene, **{key: feature_folder / value if local else value})


@given(Phrase("the lowest relevant grade is {grade:f}", "the lowest relevant grade is 2"))
def set_grade(scene: Scene, grade: float) -> None:
    _give(scene, min_grade=grade)


@when(Phrase("the setups are measured"), target_fixture="measurement")
def measure_setups(
    scene: Scene, gomme_options: Options, earlier_measurements: list[tuple[object, Measurement]]
) -> Measurement:
    """Of the lesson's Givens, it takes `k is 3`."""
    options: Options = gomme_options | scene.use("files", "k").get("files", {}) | dict(scene.settings)
    key = (options, _stamps(options))
    measurement = next((found for asked, found in earlier_measurements if asked == key), None)
    if not measurement:
        measurement = measure(**options)
        earlier_measurements.append((key, measurement))

    def blame(figure: str) -> str:
        words: Any = SETUPS.names(measurement)[figure][1]
        if "name" not in words:
            return ""
        return weakest(measurement.setups[words["name"]], words["measure"], measurement.queries)

    scene.findings.forget()
    scene.findings.add(SETUPS, measurement, Origin(detail=blame))
    return measurement


def _stamps(options: Mapping[str, Any]) -> list[int]:
    paths = [each for each in [*options.values(), *options.get("runs", ())] if isinstance(each, Path)]
    files = [file for path in paths for file in (path, *path.rglob("*")) if file.is_file()]
    return [os.stat(file).st_mtime_ns for file in files]
