"""Experiments on the built-in simulator, which decide the lesson's claims."""

from typing import Any

import numpy as np
import pytest
from pytest_bdd import given, when

from gomme.experiments import figures, inspection, interventions, seeds
from gomme.lesson.embedder import read_documents_only
from gomme.lesson.world import World
from gomme.retrieval.measures import named_figures
from gomme.spec.findings import Findings

from .phrases import Phrase


@pytest.fixture
def world(overrides: dict[str, int], variant: dict[str, Any]) -> World:
    return seeds.world(**overrides, **variant)


@given(Phrase("the corpus has {size:d} documents"))
def grow_corpus(variant: dict[str, Any], size: int) -> None:
    variant["size"] = size


@given(Phrase("an embedder that counts occurrences"))
def count_occurrences(variant: dict[str, Any]) -> None:
    variant["read"] = interventions.read_occurrences


@given(Phrase("an embedder that does not know the query language"))
def out_of_domain(embed_options: dict[str, Any], variant: dict[str, Any]) -> None:
    embed_options["knows_queries"], variant["read"] = False, read_documents_only


@when(Phrase("the lesson is measured"))
def measure_lesson(world: World, findings: Findings) -> None:
    findings.add(seeds.figures_of(world))


@when(Phrase("the lesson is measured at seeds 1 to {last:d}"))
def measure_seeds(overrides: dict[str, int], variant: dict[str, Any], findings: Findings, last: int) -> None:
    """Each figure gets a lowest, a median, a mean and a highest."""
    findings.add(seeds.over_seeds(last, **overrides, **variant))


@when(Phrase("keyword search is given only the filler words, at seeds 1 to {last:d}"))
def search_fillers(overrides: dict[str, Any], findings: Findings, last: int) -> None:
    constants: list[dict[str, Any]] = [overrides | {"seed": seed} for seed in range(1, last + 1)]
    worlds = [interventions.with_fillers_only(World(**each)) for each in constants]
    runs = [figures.of_world(world) | named_figures("keyword", world.keyword().figures) for world in worlds]
    findings.add(seeds.summary(runs))


@when(Phrase("a {search:perfect|blind} ranking is measured"))
def rank(world: World, findings: Findings, search: str) -> None:
    """A perfect ranking scores 1 for a relevant document and 0 otherwise. A blind one scores 0 for all."""
    findings.add(
        named_figures(search, interventions.ranked(world, interventions.scores(world, search)).figures)
    )


@when(Phrase("{search:keyword|embedding} search breaks its ties in reverse order"))
def reverse_ties(world: World, findings: Findings, search: str) -> None:
    matrix, backwards = interventions.scores(world, search), np.arange(len(world.documents))[::-1]
    findings.add(named_figures(search, interventions.ranked(world, matrix, backwards).figures))


@when(Phrase("{search:keyword|embedding} search breaks its ties in {times:d} shuffled orders"))
def shuffle_ties(world: World, findings: Findings, search: str, times: int) -> None:
    results = interventions.shuffled(world, interventions.scores(world, search), times)
    findings.add(
        seeds.summary([{f"{search} precision": each.figures["precision"].value} for each in results])
    )


@when(Phrase("the {part:surfaces|vectors|example query} {verb:are|is} inspected"))
def inspect(world: World, findings: Findings, part: str) -> None:
    looks = {"surfaces": inspection.surfaces, "vectors": inspection.vectors}
    findings.add(looks.get(part, inspection.example)(world))
