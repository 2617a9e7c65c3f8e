"""A user's own files, models and engines. Paths start from the feature file's folder."""

import os
from collections.abc import Hashable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import pytest
from pytest_bdd import given, when
from pytest_bdd.compat import inject_fixture
from pytest_bdd.scenario import scenario_wrapper_template_registry

from gomme.data.judging import Judging
from gomme.data.measure import prepare
from gomme.lesson.figures.measured import SETUPS
from gomme.lesson.findings import Origin
from gomme.lesson.scene import Scene
from gomme.report.queries import weakest

from .complaints import in_a_scenarios_terms
from .phrases import Phrase
from .setups import MEASURED, Setups

Options = dict[str, Any]


@pytest.fixture
def gomme_options() -> Options:
    """Arguments for `gomme.measure`. Override it to add your own embedders and searches."""
    return {}


@pytest.fixture
def feature_folder(request: pytest.FixtureRequest) -> Path:
    return Path(scenario_wrapper_template_registry[request.function].feature.filename).parent


@pytest.fixture(scope="session")
def earlier_measurements() -> list[tuple[object, Judging]]:
    """Scenarios that ask for the same measurement share it: a model may take minutes."""
    return []


@pytest.fixture(scope="session")
def earlier_vectors() -> dict[Hashable, Any]:
    """Those that differ in k or in their queries still share a model, and its vectors of the corpus."""
    return {}


def _give(scene: Scene, **options: object) -> None:
    scene.give(files=scene.setup.get("files", {}) | options)


@given(Phrase('the {kind:corpus|queries|judgements} "{file}"', 'the corpus "articles.csv"'))
def name_file(scene: Scene, feature_folder: Path, kind: str, file: str) -> None:
    """The corpus may be a BEIR folder."""
    _give(scene, **{"qrels" if kind == "judgements" else kind: feature_folder / file})


@given(Phrase('the run "{file}"( called "{name}")?', 'the run "runs/7.txt" called "production"'))
def add_run(scene: Scene, gomme_options: Options, feature_folder: Path, file: str, name: str = "") -> None:
    """Without a name, it is called by the file's stem."""
    runs = (gomme_options | scene.setup.get("files", {})).get("runs", ())
    _give(scene, runs=[*runs, (name, feature_folder / file) if name else feature_folder / file])


@given(
    Phrase('the vectors "{of_corpus}" and "{of_queries}"', 'the vectors "articles.npy" and "questions.npy"')
)
def name_vectors(scene: Scene, feature_folder: Path, of_corpus: str, of_queries: str) -> None:
    _give(scene, corpus_vectors=feature_folder / of_corpus, query_vectors=feature_folder / of_queries)


@given(
    Phrase(
        'the {option:language|model|query prefix|document prefix|encoding|similarity|tie order} "{value}"',
        'the language "tr"',
    )
)
def set_option(scene: Scene, feature_folder: Path, option: str, value: str) -> None:
    """As the options of `gomme measure`."""
    local = option == "model" and (feature_folder / value).is_dir()
    key = "ties" if option == "tie order" else option.replace(" ", "_")
    if option == "encoding":
        file, _, encoding = value.rpartition("=")
        word = f"{feature_folder / file}={encoding}" if file else encoding
        earlier = scene.setup.get("files", {}).get("encoding", ())
        _give(
            scene,
            encoding=[*(it for it in earlier if it.rpartition("=")[0] != word.rpartition("=")[0]), word],
        )
    else:
        _give(scene, **{key: feature_folder / value if local else value})


@given(Phrase("results with the query's own id are left out"))
def exclude_own_id(scene: Scene) -> None:
    _give(scene, exclude_own_id=True)


@given(Phrase("the lowest relevant grade is {grade:f}", "the lowest relevant grade is 2"))
def set_grade(scene: Scene, grade: float) -> None:
    _give(scene, min_grade=grade)


@when(Phrase("the setups are measured"))
def measure_setups(
    scene: Scene,
    request: pytest.FixtureRequest,
    gomme_options: Options,
    earlier_measurements: list[tuple[object, Judging]],
    earlier_vectors: dict[Hashable, Any],
) -> None:
    """Of the lesson's Givens, it takes `k is 3`."""
    options: Options = gomme_options | scene.use("files", "k").get("files", {}) | dict(scene.settings)
    key = (options, _stamps(options))
    judging = next((found for asked, found in earlier_measurements if asked == key), None)
    if not judging:
        with in_a_scenarios_terms():
            judging = prepare(**options, _memory=earlier_vectors)
        earlier_measurements.append((key, judging))
    setups = Setups(judging)
    request.node.stash.setdefault(MEASURED, []).append(setups)
    if "measurement" in request.fixturenames:  # pytest would keep the value from before this step
        inject_fixture(request, "measurement", setups.whole())
    measurement = replace(judging.bare, setups=setups)

    def blame(figure: str) -> str:
        words: Any = SETUPS.names(measurement)[figure][1]
        if "name" not in words:
            return ""
        return weakest(measurement.setups[words["name"]], words["measure"], measurement.queries)

    scene.findings.forget()
    scene.findings.add(SETUPS, measurement, Origin(detail=blame))


def _stamps(options: Mapping[str, Any]) -> list[int]:
    runs = [run[1] if isinstance(run, tuple) else run for run in options.get("runs", ())]
    paths = [each for each in [*options.values(), *runs] if isinstance(each, Path)]
    files = [file for path in paths for file in (path, *path.rglob("*")) if file.is_file()]
    return [os.stat(file).st_mtime_ns for file in files]
