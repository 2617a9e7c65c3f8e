"""Signs in the results that a figure may not mean what it seems to."""

from collections.abc import Iterator, Mapping

from gomme.engine.measures import BY_KEY

from .files import listed
from .measurement import Setup
from .spelling import option


def doubts(setups: Mapping[str, Setup], baseline: str, k: int, size: int | None) -> Iterator[str]:
    own = (
        query for setup in setups.values() for query, row in setup.queries.items() if query in row["results"]
    )
    remedy = (
        f"If they are documents too, leave those results out with {option('--exclude-own-id')}, as BEIR does."
    )
    yield from (f"{note} {remedy}" for note in listed("Queries that find a document with their own id", own))
    for name, setup in setups.items():
        depth = max(len(row["results"]) for row in setup.queries.values())
        if 0 < depth < min(k, size or k):
            remedy = f"Go {k} deep, or lower {option('--k')}."
            yield f"{name} is only {depth} deep, so its other places are misses. {remedy}"
        ranges = ((measure, it, setups[baseline].figures[measure]) for measure, it in setup.figures.items())
        open_ = [
            BY_KEY[measure].name
            for measure, ours, theirs in ranges
            if name != baseline and ours.best > theirs.worst + 1e-12 and theirs.best > ours.worst + 1e-12
        ]
        if open_:
            yield (
                f"Between {name} and {baseline}, the order of ties can change the winner on"
                f" {', '.join(open_)}. Compare their expected figures."
            )
