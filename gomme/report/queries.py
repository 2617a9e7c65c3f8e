"""Names the queries that got worse, changed most or are weakest, with what they found."""

import heapq
from collections.abc import Mapping, Sequence
from typing import Any

from gomme.data.measurement import Setup

from .text import count, printable

SHOWN = 10
Row = Mapping[str, Any]
Queries = Mapping[str, Row]
Texts = Mapping[str, str | None]


def worse(
    old: Queries, new: Queries, measures: Sequence[str], texts: Texts, labels: tuple[str, str]
) -> list[str]:
    """The queries that lost most, with what they found on each side."""
    drops = {
        query: [each for each in measures if row[each] < old[query][each]]
        for query, row in new.items()
        if query in old
    }
    lost = sorted(
        filter(drops.get, drops),
        key=lambda query: sum(new[query][each] - old[query][each] for each in drops[query]),
    )
    lines = [f"  {count(len(lost), 'query is', 'queries are')} worse"] * bool(lost)
    for query in lost[:SHOWN]:
        lines += _change(named(query, texts), old[query], new[query], drops[query], labels)
    return lines + [f"  and {listed(lost[SHOWN:])}"] * (len(lost) > SHOWN)


def changed_most(old: Queries, new: Queries, texts: Texts, labels: tuple[str, str]) -> list[str]:
    """The three queries whose nDCG moved furthest, in either direction."""

    def move(query: str) -> Any:
        return abs(new[query]["ndcg"] - old[query]["ndcg"])

    lines = []
    for query in filter(move, heapq.nlargest(3, new, key=move)):
        lines += _change(named(query, texts), old[query], new[query], ["ndcg"], labels)
    return lines


def _change(query: str, old: Row, new: Row, measures: list[str], labels: tuple[str, str]) -> list[str]:
    how = ", ".join(f"{each.replace('_', ' ')} {old[each]:.2f} -> {new[each]:.2f}" for each in measures)
    found = (f"    {label}: {listed(row['results'])}" for label, row in zip(labels, (old, new), strict=True))
    return [f"  {query}: {how}", *found]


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
