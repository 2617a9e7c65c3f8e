"""Names the queries that got worse, changed most or are weakest, with what they found."""

import heapq
from collections.abc import Mapping, Sequence
from typing import Any

from gomme.data.measurement import Setup

from .text import count, printable

SHOWN = 10
Queries = Mapping[str, Mapping[str, Any]]
Texts = Mapping[str, str | None]


def worse(
    old: Queries, new: Queries, measures: Sequence[str], texts: Texts, labels: tuple[str, str]
) -> list[str]:
    """The queries that lost most, with what they found on each side."""
    drops = {
        query: {each: (old[query][each], row[each]) for each in measures if row[each] < old[query][each]}
        for query, row in new.items()
        if query in old
    }
    lost = sorted(filter(drops.get, drops), key=lambda query: sum(b - a for a, b in drops[query].values()))
    lines = [f"  {count(len(lost), 'query is', 'queries are')} worse"] * bool(lost)
    for query in lost[:SHOWN]:
        how = ", ".join(
            f"{each.replace('_', ' ')} {a:.2f} -> {b:.2f}" for each, (a, b) in drops[query].items()
        )
        lines.append(f"  {named(query, texts)}: {how}")
        lines += _found(query, old, new, labels)
    return lines + [f"  and {listed(lost[SHOWN:])}"] * (len(lost) > SHOWN)


def changed_most(old: Queries, new: Queries, texts: Texts, labels: tuple[str, str], most: int) -> list[str]:
    """By nDCG, in either direction."""
    lines = []
    for query in heapq.nlargest(most, new, key=lambda query: abs(new[query]["ndcg"] - old[query]["ndcg"])):
        if new[query]["ndcg"] != old[query]["ndcg"]:
            lines.append(
                f"  {named(query, texts)}: ndcg {old[query]['ndcg']:.2f} -> {new[query]['ndcg']:.2f}"
            )
            lines += _found(query, old, new, labels)
    return lines


def _found(query: str, old: Queries, new: Queries, labels: tuple[str, str]) -> list[str]:
    sides = zip(labels, (old, new), strict=True)
    return [f"    {label}: {listed(side[query]['results'])}" for label, side in sides]


def weakest(setup: Setup, measure: str, texts: Texts) -> str:
    below = (item for item in setup.queries.items() if item[1][measure] <= setup.figures[measure].value)
    rows = heapq.nsmallest(SHOWN // 2, below, key=lambda item: item[1][measure])
    lines = [
        f"  {named(query, texts)}: {row[measure]:.2f}, finds {listed(row['results'])}" for query, row in rows
    ]
    return "\n".join(["The weakest queries:", *lines])


def listed(ids: Sequence[str]) -> str:
    return (
        printable(" ".join(ids[:SHOWN])) + (f" and {len(ids) - SHOWN} more" if len(ids) > SHOWN else "")
        or "nothing"
    )


def named(query: str, texts: Texts) -> str:
    return printable(f"{query} {text[:60]!r}" if (text := texts.get(query)) else query)
