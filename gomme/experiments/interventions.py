"""Things done to a world to see what its figures depend on."""

from collections.abc import Iterator
from copy import copy
from random import Random

import numpy as np

from gomme.lesson.concepts import CONCEPTS
from gomme.lesson.world import World
from gomme.retrieval.arrays import Floats, Ints
from gomme.retrieval.cosine import cosines
from gomme.retrieval.cost import Cost
from gomme.retrieval.keyword import KeywordIndex
from gomme.retrieval.ranking import contenders
from gomme.retrieval.result import Result


def read_occurrences(text: str) -> list[float]:
    """A first step that counts each surface, where the lesson's only notes that it is there."""
    text = text.lower()
    return [text.count(each.in_documents) + text.count(each.in_queries) for each in CONCEPTS]


def with_fillers_only(world: World) -> World:
    """Each query loses its surface, and with it the tokens that it shared with other concepts."""
    changed = copy(world)
    changed.questions = [text.removeprefix(aim.in_queries) for text, aim in world.queries]
    return changed


def scores(world: World, search: str) -> Floats:
    """A row for each query, and a column for each document."""
    if search == "keyword":
        return np.array([*map(KeywordIndex(world.texts).scores, world.questions)])
    if search == "embedding":
        return cosines(world.embed(world.questions), world.embed(world.texts))
    relevant = world.relevance.holds(*np.indices((len(world.queries), len(world.documents))))
    return relevant * {"perfect": 1.0, "blind": 0.0}[search]


def ranked(world: World, matrix: Floats, order: Ints | None = None) -> Result:
    """The same scores, with ties broken by another order of the documents."""
    order = np.arange(matrix.shape[1]) if order is None else order
    return world.judge(contenders(matrix[:, order], world.k, np.arange(len(matrix)), order), Cost())


def shuffled(world: World, matrix: Floats, times: int) -> Iterator[Result]:
    for seed in range(times):
        draw = Random(seed).random  # the one method whose stream Python promises to keep
        yield ranked(world, matrix, np.argsort([draw() for _ in world.documents]))
