"""The figures that steps can name: each is explained, and workers measure them as this process does."""

import multiprocessing

import pytest
from pytest_bdd.feature import get_features

from gomme.engine.measures import MEASURES
from gomme.lesson.catalogue import VERIFY_FEATURES, feature_files
from gomme.lesson.claims import workers
from gomme.lesson.claims.seeds import over_seeds
from gomme.lesson.figures import REGISTRY
from gomme.lesson.figures.lesson import LESSON
from gomme.lesson.figures.trial import Trial, trial


def test_every_figure_and_measure_has_a_meaning():
    explained = [*(figure for group in REGISTRY for figure in group.figures), *MEASURES]
    assert [each.name for each in explained if not each.meaning.strip()] == []


def test_the_engine_gives_every_figure_that_the_reference_gives():
    on_the_engine, on_the_reference = Trial(), trial()
    names = [name.replace(" N", " 1") for name in LESSON.names()]
    assert "recall ceiling" in names
    for name in names:
        expected = pytest.approx(LESSON.read(name, on_the_reference), nan_ok=True)
        assert LESSON.read(name, on_the_engine) == expected, name


def test_exactly_the_scenarios_that_sweep_seeds_are_tagged_so():
    """The tag makes them run last, when the workers are ready."""
    features = get_features(feature_files(VERIFY_FEATURES))
    scenarios = [scenario for feature in features for scenario in feature.scenarios.values()]
    sweeping = [it.name for it in scenarios if any("measured at seeds" in step.name for step in it.steps)]
    assert sweeping
    assert [scenario.name for scenario in scenarios if "seeds" in scenario.tags] == sweeping


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
@pytest.mark.parametrize("cores", [1, 3])
def test_workers_answer_for_any_figure_in_the_order_of_the_seeds(cores, monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: cores)
    monkeypatch.setattr(workers, "SEEDS", 4)
    monkeypatch.setattr(workers, "RUN_AHEAD", {"keyword": 4})
    with workers.workers(spare=0):
        assert len(multiprocessing.active_children()) == cores
        with pytest.raises(KeyError, match="no such figure"):
            over_seeds(5)("no such figure")
        for name in ["keyword precision", "counting recall"]:
            assert over_seeds(5)(name) == [LESSON.read(name, Trial(seed)) for seed in range(1, 6)]
        assert over_seeds(2, k=3)("k") == [3, 3]
    assert multiprocessing.active_children() == []
