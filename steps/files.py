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
from gomme.errors import GommeError
from gomme.report.regressions import weakest
from gomme.retrieval.measures import named_figures
from gomme.spec.findings import Findings

from .phrases import Phrase

Options = dict[str, Any]


@pytest.fixture
def gomme_options() -> Options:
    """Arguments for `gomme.measure`. Override it to add your own embedders and searches."""
    return {}


@pytest.fixture
def given_options(gomme_options: Options) -> Options:
    return dict(gomme_options)


@pytest.fixture
def feature_folder(request: pytest.FixtureRequest) -> Path:
    return Path(scenario_wrapper_template_registry[request.function].feature.filename).parent


@pytest.fixture(scope="session")
def earlier_measurements() -> list[tuple[object, Measurement]]:
    """Scenarios that ask for the same measurement share it: a model may take minutes."""
    return []


@given(Phrase('the {kind:corpus|queries|judgements} "{file}"'))
def name_file(given_options: Options, feature_folder: Path, kind: str, file: str) -> None:
    """The corpus may be a BEIR folder."""
    given_options["qrels" if kind == "judgements" else kind] = feature_folder / file


@given(Phrase('the run "{file}"'))
def add_run(given_options: Options, feature_folder: Path, file: str) -> None:
    given_options["runs"] = [*given_options.get("runs", ()), feature_folder / file]


@given(Phrase('the vectors "{of_corpus}" and "{of_queries}"'))
def name_vectors(given_options: Options, feature_folder: Path, of_corpus: str, of_queries: str) -> None:
    given_options |= {
        "corpus_vectors": feature_folder / of_corpus,
        "query_vectors": feature_folder / of_queries,
    }


@given(Phrase('the {option:model|query prefix|document prefix|language|encoding|tie order} "{value}"'))
def set_option(given_options: Options, feature_folder: Path, option: str, value: str) -> None:
    """As the options of `gomme measure`."""
    local = option == "model" and (feature_folder / value).is_dir()
    given_options["ties" if option == "tie order" else option.replace(" ", "_")] = (
        feature_folder / value if local else value
    )


@given(Phrase("the lowest relevant grade is {grade:f}"))
def set_grade(given_options: Options, grade: float) -> None:
    given_options["min_grade"] = grade


@when(Phrase("the setups are measured"), target_fixture="measurement")
def measure_setups(
    given_options: Options,
    overrides: dict[str, int],
    earlier_measurements: list[tuple[object, Measurement]],
    findings: Findings,
) -> Measurement:
    """The figures are named as in the rules: `bm25 recall`, `worst keyword concept hit`, `recall ceiling`."""
    if overrides.keys() - {"k"}:
        raise GommeError("the seed and the dimension belong to the lesson, not to your files")
    options: Options = {**given_options, **overrides}
    key = (options, _stamps(options))
    if not (measurement := next((found for asked, found in earlier_measurements if asked == key), None)):
        measurement = measure(**options)
        earlier_measurements.append((key, measurement))

    by_chance = {
        f"chance {name.replace('_', ' ')}": value for name, value in (measurement.chance or {}).items()
    }
    findings.add(
        {
            "recall ceiling": measurement.recall_ceiling,
            "number of queries": len(measurement.queries),
            **by_chance,
        }
    )
    for name, setup in measurement.setups.items():
        for each, figure in setup.figures.items():
            findings.add(
                named_figures(name, {each: figure}), detail=weakest(setup, each, measurement.queries)
            )
    return measurement


def _stamps(options: Mapping[str, Any]) -> list[int]:
    paths = [each for each in [*options.values(), *options.get("runs", ())] if isinstance(each, Path)]
    files = [file for path in paths for file in (path, *path.rglob("*")) if file.is_file()]
    return [os.stat(file).st_mtime_ns for file in files]
