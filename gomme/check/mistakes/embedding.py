"""Mistakes in the embedding. All are seen through the call `embed`, for its first step may be private."""

import re
from collections.abc import Callable
from functools import partial
from itertools import islice

from gomme.lesson.calls import Call
from gomme.lesson.examples import lesson_at
from gomme.lesson.subjects.reference import REFERENCE
from gomme.reference.concepts import CONCEPTS
from gomme.reference.embedding import Vector, project, similarity, weigh
from gomme.reference.generator import draws
from gomme.reference.lesson import DIM, SEED
from gomme.spec.outcomes import NoAnswer

from .suspect import Experiment, Suspect, ask, like, probes

TELLING = ["su kaçağı", "su  kacagi", "busu kacagindan", "su kacagi zayif akis su kacagi", "kacagi su"]
"""On these the models of the first step differ from each other."""


def in_domain() -> list[Call]:
    calls = [call for call in probes("embeddings", "embed") if len(call.args) == 1]
    return [ask("embed", text=text) for text in TELLING] + calls


def in_dimensions() -> list[Call]:
    """Each call has a text of its own, so that a cache cannot pass for a mistake in the dimension."""
    return [ask("embed", text=f"{text} {dim}", dim=dim) for dim in (2, 20, 70) for text in TELLING]


def weighs_like(*models: Callable[[str, str], float]) -> Experiment:
    """A model says what one surface earns in a text. The rest of the embedder is right."""

    def embed(earned: Callable[[str, str], float], text: str) -> Vector:
        weights = [earned(each.in_documents, text) + earned(each.in_queries, text) for each in CONCEPTS]
        return project(weights, lesson_at().rows)

    return like(in_domain, *(partial(embed, model) for model in models))


def not_scaled(text: str) -> Vector:
    return [similarity(weigh(text), list(column)) for column in zip(*lesson_at().rows, strict=True)]


def with_cut_seeds(text: str) -> Vector:
    seeds = [(SEED ^ (number + 1) * 2654435761) % 2**32 for number in range(len(CONCEPTS))]
    return project(weigh(text), [[draw * 2 - 1 for draw in islice(draws(seed), DIM)] for seed in seeds])


def fails_only_without_a_concept(suspect: Suspect) -> bool:
    """The model always divides by the length. That raises an error, or gives NaN, where the length is 0."""
    for call in in_domain():
        has_a_concept = any(weigh(call.args["text"]))
        try:
            if not (suspect.follows(REFERENCE.at({}).embed, [call]) and has_a_concept):
                return False
        except NoAnswer:
            if has_a_concept:
                return False
    return True


EXPERIMENTS: dict[str, Experiment] = {
    "not-scaled": like(in_domain, not_scaled),
    "projection-seed-cut": like(in_domain, with_cut_seeds),
    "dimension-ignored": like(in_dimensions, lambda text, dim: lesson_at().embed(text)),
    "zero-length": fails_only_without_a_concept,
    "occurrences-counted": weighs_like(lambda surface, text: text.lower().count(surface)),
    "whole-words-match": weighs_like(
        lambda surface, text: f" {surface} " in f" {text.lower()} ",
        lambda surface, text: bool(re.search(rf"\b{surface}\b", text.lower())),
    ),
    "embedder-keeps-case": weighs_like(lambda surface, text: surface in text),
}
