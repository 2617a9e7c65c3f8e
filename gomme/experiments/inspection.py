"""Looks inside a world: at its surfaces, its vectors and its example query."""

from itertools import permutations

import numpy as np

from gomme.lesson.concepts import CONCEPTS
from gomme.lesson.world import World
from gomme.retrieval.ranking import top
from gomme.retrieval.tokens import shared_tokens

from .interventions import scores


def surfaces(world: World) -> dict[str, object]:
    pairs = list(permutations(CONCEPTS, 2))
    sharing = [asked for asked, other in pairs if shared_tokens(asked.in_queries, other.in_documents)]
    fired = [sum(map(bool, world.read(question))) for question in world.questions]
    return {
        "pairs of different concepts": len(pairs),
        "pairs that share a token": len(sharing),
        "queries that such a pair touches": sum(query.concept in sharing for query in world.queries),
        "queries with one concept": fired.count(1),
        "queries with two concepts": fired.count(2),
    }


def vectors(world: World) -> dict[str, object]:
    """A concept vector counts as recovered if undoing the projection gives back its direction."""
    stored, weights = world.embed(world.texts), np.array([world.read(text) for text in world.texts])
    undone = stored @ np.linalg.pinv(world.projection)
    errors = (
        undone / np.linalg.norm(undone, axis=1)[:, None] - weights / np.linalg.norm(weights, axis=1)[:, None]
    )
    return {
        "numbers in": weights.shape[1],
        "numbers out": stored.shape[1],
        "concept vectors recovered": int((abs(errors).max(axis=1) < 1e-9).sum()),
        "distinct vectors": len({vector.tobytes() for vector in stored}),
    }


def example(world: World) -> dict[str, object]:
    """The lesson shows the first query's first three results."""
    question, aim = world.queries[0]
    relevant = [text for text, each in zip(world.texts, world.documents, strict=True) if each.concept == aim]
    bridges = [shared_tokens(question, text) for text in relevant]
    figures: dict[str, object] = {
        "relevant documents": len(relevant),
        "ones that share a token with it": sum(map(bool, bridges)),
        "tokens that they share": sorted(set().union(*bridges)),
    }
    for search in ("keyword", "embedding"):
        row = scores(world, search)[0]
        places = top(row, 3)
        shown = [world.documents[place].concept for place in places]
        figures |= {
            f"{search} classes": [concept.class_ for concept in shown],
            f"{search} target's place": [place for place, concept in enumerate(shown, 1) if concept == aim],
            f"{search} scores": row[places].tolist(),
            f"{search} documents with the top score": int((row == row.max()).sum()),
        }
    return figures
