"""Signs in the results that a figure may not mean what it seems to."""

from collections.abc import Iterator, Mapping

from gomme.engine.measures import BY_KEY, Figure
from gomme.messages import Message

from .measurement import Measurement, Setup
from .notes import listed


def doubts(setups: Mapping[str, Setup], bare: Measurement) -> Iterator[str]:
    yield from listed(
        Message("Queries that find a document with their own id"),
        (
            query
            for setup in setups.values()
            for query, row in setup.queries.items()
            if query in row["results"]
        ),
        Message("If they are documents too, leave those results out with --exclude-own-id, as BEIR does."),
    )
    for name, setup in setups.items():
        depth = max(len(row["results"]) for row in setup.queries.values())
        if 0 < depth < min(bare.k, bare.documents or bare.k):
            yield Message(
                "{name} is only {depth} deep, so its other places are misses. Go {k} deep, or lower --k.",
                name=name,
                depth=depth,
                k=bare.k,
            )
        baseline = bare.baseline if bare.baseline in setups else next(iter(setups))
        theirs = setups[baseline].figures
        undecided = [BY_KEY[key].name for key, ours in setup.figures.items() if _overlap(ours, theirs[key])]
        if undecided and name != baseline:
            yield Message(
                "Between {name} and {baseline}, the order of ties can change the winner on {measures}."
                " Compare their expected figures.",
                name=name,
                baseline=baseline,
                measures=", ".join(undecided),
            )


def _overlap(one: Figure, other: Figure) -> bool:
    """Whether each can beat the other, by more than a rounding error, in some order of ties."""
    return min(one.best - other.worst, other.best - one.worst) > 1e-12
