"""A pinned baseline, and which queries are to blame when a guard fails."""

import heapq
import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from gomme.data.measurement import Measurement, Setup
from gomme.engine.measures import MEASURES

from .text import count, printable

FORMAT = 1
SHOWN = 10
Queries = Mapping[str, Mapping[str, Any]]
Texts = Mapping[str, str | None]


def pin(measurement: Measurement) -> str:
    """JSON with a line for each query, so that a diff reads well. Scores vary by machine, and stay out."""
    figures: dict[str, object] = {"k": measurement.k, "recall ceiling": round(measurement.recall_ceiling, 6)}
    blocks = []
    for name, setup in measurement.setups.items():
        for measure, figure in setup.figures.items():
            for order, value in figure._asdict().items():
                figures[f"{order} {name} {measure.replace('_', ' ')}".removeprefix("value ")] = round(
                    value, 6
                )
        figures |= {f"{key.replace('_', ' ')} of {name}": value for key, value in setup.cost.items()}
        rows = {
            query: {each: round(row[each], 6) for each in setup.figures} | {"results": row["results"]}
            for query, row in setup.queries.items()
        }
        blocks.append(f"{_json(name)}: {_lines(rows)}")
    return (
        f'{{"format": {FORMAT},\n"figures": {_lines(figures)},\n"queries": {{\n'
        + ",\n".join(blocks)
        + "\n}}\n"
    )


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _lines(entries: Mapping[str, object]) -> str:
    return "{\n" + ",\n".join(f"  {_json(key)}: {_json(value)}" for key, value in entries.items()) + "\n}"


def changes(baseline: Path, now: Mapping[str, Any], texts: Texts) -> list[str]:
    """Nothing if every figure is as pinned, over all queries and for each. Results alone may change."""
    try:
        before = json.loads(baseline.read_bytes())
        if before["format"] != FORMAT:
            return [f"it has format {before['format']}, from a later gomme. Upgrade gomme."]
        old, new = before["figures"], now["figures"]
        moved = [name for name in old | new if old.get(name, "absent") != new.get(name, "absent")]
        lines = []
        for name in (name for name in now["queries"] if name in before["queries"]):
            then, rows = before["queries"][name], now["queries"][name]
            measures = [
                each for each in MEASURES if all(each in next(iter(side.values())) for side in (then, rows))
            ]
            if lost := worse(then, rows, measures, texts, ("before", "now")):
                lines += [f"{name}:", *lost]
            for word, queries in (("new", rows.keys() - then.keys()), ("gone", then.keys() - rows.keys())):
                lines += [f"{name}: {word} queries {listed(sorted(queries))}"] * bool(queries)
    except (ValueError, LookupError, TypeError, StopIteration) as error:
        return [f"it cannot be read ({error}). Restore it from version control."]
    moved.sort(key=lambda name: name.startswith(("worst ", "expected ", "best ")))
    figures = [
        printable(f"  {name}: {old.get(name, 'absent')} -> {new.get(name, 'absent')}") for name in moved
    ]
    return figures[:SHOWN] + [f"  and {len(moved) - SHOWN} more"] * (len(moved) > SHOWN) + lines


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
        lines.append(f"  {_named(query, texts)}: {how}")
        lines += [
            f"    {label}: {listed(side[query]['results'])}"
            for label, side in zip(labels, (old, new), strict=True)
        ]
    return lines + [f"  and {listed(lost[SHOWN:])}"] * (len(lost) > SHOWN)


def weakest(setup: Setup, measure: str, texts: Texts) -> str:
    below = (item for item in setup.queries.items() if item[1][measure] <= setup.figures[measure].value)
    rows = heapq.nsmallest(SHOWN // 2, below, key=lambda item: item[1][measure])
    lines = [
        f"  {_named(query, texts)}: {row[measure]:.2f}, finds {listed(row['results'])}" for query, row in rows
    ]
    return "\n".join(["The weakest queries:", *lines])


def listed(ids: Sequence[str]) -> str:
    return (
        printable(" ".join(ids[:SHOWN])) + (f" and {len(ids) - SHOWN} more" if len(ids) > SHOWN else "")
        or "nothing"
    )


def _named(query: str, texts: Texts) -> str:
    return printable(f"{query} {text[:60]!r}" if (text := texts.get(query)) else query)
