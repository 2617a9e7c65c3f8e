"""The figures of one world, under the names that the claims' scenarios use."""

from collections import Counter
from dataclasses import asdict

import numpy as np

from gomme.lesson.world import World
from gomme.retrieval.measures import chance, mean, named_figures, recall_ceiling, wins_ties_losses
from gomme.retrieval.result import Result

Figures = dict[str, float]


def of_world(world: World) -> Figures:
    """What is so before any search."""
    sizes = Counter(document.concept.class_ for document in world.documents)
    asked = Counter(query.concept.class_ for query in world.queries)
    by_chance = chance(world.relevance, world.classes, len(world.documents), world.k)
    return {
        **{f"chance {measure.replace('_', ' ')}": value for measure, value in by_chance.items()},
        "chance concept hit within the class": mean(world.relevance.wanted / world.classes.wanted),
        "recall ceiling": recall_ceiling(world.relevance, world.k),
        "k over the mean of relevant documents": world.k / mean(world.relevance.wanted),
        "number of documents": len(world.documents),
        "size of the largest class": max(sizes.values()),
        "rank of the projection": int(np.linalg.matrix_rank(world.projection)),
        **{f"class hit of always {name}": asked[name] / len(world.queries) for name in sizes},
    }


def of_search(world: World, name: str, result: Result) -> Figures:
    figures, ceiling = named_figures(name, result.figures), recall_ceiling(world.relevance, world.k)
    firsts = [world.documents[found[0]] for found in result.top]
    misses = [
        (aim, first) for (_, aim), first in zip(world.queries, firsts, strict=True) if first.concept != aim
    ]
    recall = figures[f"{name} recall"]
    return figures | {
        **{f"{cost.replace('_', ' ')} of the {name}": value for cost, value in asdict(result.cost).items()},
        f"{name} share of the ceiling": recall / ceiling,
        f"{name} share of the gap to 1 that k does not explain": (ceiling - recall) / ((1 - recall) or 1),
        f"{name} queries tied at the cut": int((result.tied_out > 0).sum()),
        f"{name} queries tied for first place": int((result.tied_first > 1).sum()),
        f"{name} documents sharing the top score": mean(result.tied_first),
        f"{name} misses": len(misses),
        f"{name} misses in the right class": sum(first.concept.class_ == aim.class_ for aim, first in misses),
        f"{name} misses that mention the target": sum(aim in first.mentions for aim, first in misses),
    }


def of_lesson(world: World) -> Figures:
    """Both searches, and how they compare."""
    keyword, embedding = world.keyword(), world.embedding()
    figures = (
        of_world(world) | of_search(world, "keyword", keyword) | of_search(world, "embedding", embedding)
    )
    outcomes = wins_ties_losses(embedding.by_query["precision"][0], keyword.by_query["precision"][0])
    figures |= zip(("embedding wins", "draws", "embedding losses"), outcomes, strict=True)
    for ratio, baseline in (("precision ratio", "keyword"), ("ratio in random order", "expected keyword")):
        if precision := figures[f"{baseline} precision"]:
            ours = baseline.replace("keyword", "embedding")
            figures[ratio] = figures[f"{ours} precision"] / precision
    return figures
