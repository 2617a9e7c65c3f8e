"""Experiments on the built-in simulator, which decide the lesson's claims."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pytest
from pytest_bdd import given, when

from gomme.experiments import figures, inspection, interventions, seeds
from gomme.lesson.embedder import read_documents_only
from gomme.lesson.world import World
from gomme.retrieval.result import named_figures
from gomme.spec.findings import Findings

from .phrases import Phrase

Maker = Callable[..., World]


@pytest.fixture
def world_options() -> dict[str, Any]:
    return {}


@pytest.fixture
def make_world(overrides: dict[str, int], embed_options: dict[str, Any], world_options: dict[str, Any]) -> Maker:
    blind = {} if embed_options.get("knows_queries", True) else {"read": read_documents_only}
    return lambda **more: seeds.world(**overrides | blind | world_options | more)


@given(Phrase("the corpus has {size:d} documents"))
def grow_corpus(world_options: dict[str, Any], size: int) -> None:
    world_options["size"] = size


@given(Phrase("an embedder that counts occurrences"))
def count_occurrences(world_options: dict[str, Any]) -> None:
    world_options["read"] = interventions.read_occurrences


@when(Phrase("the lesson is measured"))
def measure_lesson(make_world: Maker, findings: Findings) -> None:
    findings.add(seeds.figures_of(make_world()))


@when(Phrase("the lesson is measured at seeds 1 to {last:d}"))
def measure_seeds(make_world: Maker, findings: Findings, last: int) -> None:
    """Each figure gets a lowest, a median, a mean and a highest."""
    runs = [seeds.figures_of(make_world(seed=seed)) for seed in range(1, last + 1)]
    perfect = sum(run["embedding class hit"] == 1 for run in runs)
    findings.add(seeds.summary(runs) | {"seeds with a perfect class hit": perfect})


@when(Phrase("keyword search is given only the filler words, at seeds 1 to {last:d}"))
def search_fillers(make_world: Maker, findings: Findings, last: int) -> None:
    worlds = [interventions.with_fillers_only(make_world(seed=seed)) for seed in range(1, last + 1)]
    findings.add(seeds.summary([figures.of_world(world) | named_figures("keyword", world.keyword()) for world in worlds]))


@when(Phrase("a {search:perfect|blind} ranking is measured"))
def rank(make_world: Maker, findings: Findings, search: str) -> None:
    """A perfect ranking scores 1 for a relevant document and 0 otherwise. A blind one scores 0 for all."""
    result = interventions.ranked(make_world(), interventions.scores(make_world(), search))
    findings.add(figures.of_world(make_world()) | named_figures(search, result))


@when(Phrase("{search:keyword|embedding} search breaks its ties in reverse order"))
def reverse_ties(make_world: Maker, findings: Findings, search: str) -> None:
    matrix = interventions.scores(make_world(), search)
    findings.add(named_figures(search, interventions.ranked(make_world(), matrix, np.arange(matrix.shape[1])[::-1])))


@when(Phrase("{search:keyword|embedding} search breaks its ties in {times:d} shuffled orders"))
def shuffle_ties(make_world: Maker, findings: Findings, search: str, times: int) -> None:
    results = interventions.shuffled(make_world(), interventions.scores(make_world(), search), times)
    findings.add(seeds.summary([{f"{search} precision": each.figure("precision").value} for each in results]))


@when(Phrase("the {part:surfaces|vectors|example query} {verb:are|is} inspected"))
def inspect(make_world: Maker, findings: Findings, part: str) -> None:
    look = {"surfaces": inspection.surfaces, "vectors": inspection.vectors, "example query": inspection.example}
    findings.add(look[part](make_world()))
