"""A pinned baseline: its file, and how a measurement differs from it."""

import json
from collections.abc import Mapping
from pathlib import Path
from statistics import fmean
from typing import Any

from gomme.data.measurement import Measurement
from gomme.engine.measures import BY_KEY, Measure
from gomme.errors import GommeError

from .queries import SHOWN, Texts, listed, worse
from .text import printable

FORMAT = 2
ALWAYS_HELD = {1: ("precision", "recall", "concept_hit"), 2: ("precision", "recall", "concept_hit", "ndcg")}
"""The measures that every file of a format has. It may hold others, so a new measure needs no new format."""
ORDERS = ("worst ", "expected ", "best ")
ROUNDING = 1.5e-6
"""Each query's figures are stored to six decimals, so two equal means may differ by one in the last."""
Pinned = dict[str, Any]


def pin(measurement: Measurement, only: str | None) -> str:
    """JSON with a line for each query, so that a diff reads well. Scores vary by machine, and stay out."""
    figures: dict[str, object] = {"k": measurement.k, "recall ceiling": round(measurement.recall_ceiling, 6)}
    blocks = []
    for name in [only] if only else measurement.setups:
        setup = measurement.setups[name]
        for measure, figure in setup.figures.items():
            for order, value in zip(("", *ORDERS), figure, strict=True):
                figures[f"{order}{name} {_words(measure)}"] = round(value, 6)
        figures |= {f"{_words(key)} of {name}": value for key, value in setup.cost.items()}
        rows = {
            query: {each: round(row[each], 6) for each in setup.figures} | {"results": row["results"]}
            for query, row in setup.queries.items()
        }
        blocks.append(f"{_json(name)}: {_lines(rows)}")
    queries = ",\n".join(blocks)
    return f'{{"format": {FORMAT},\n"figures": {_lines(figures)},\n"queries": {{\n{queries}\n}}}}\n'


def _words(key: str) -> str:
    return key.replace("_", " ")


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _lines(entries: Mapping[str, object]) -> str:
    return "{\n" + ",\n".join(f"  {_json(key)}: {_json(value)}" for key, value in entries.items()) + "\n}"


def read(file: Path) -> Pinned:
    remedy = "Restore it from version control, or pin it anew with pytest --force-regen."
    try:
        pinned: Pinned = json.loads(file.read_bytes())
        if pinned["format"] > FORMAT:
            raise GommeError(f"{file.name} has format {pinned['format']}, from a later gomme. Upgrade gomme.")
        if not (pinned["queries"] and all(pinned["queries"].values())):
            raise GommeError(f"{file.name} has no queries in it, and so guards nothing. {remedy}")
        for name, rows in pinned["queries"].items():
            for measure in [*ALWAYS_HELD[pinned["format"]], *_held(pinned, name)]:
                overall = pinned["figures"][f"{name} {_words(measure)}"]
                sum((row[measure] for row in rows.values()), overall)  # fails unless all are numbers
            " ".join(result for row in rows.values() for result in row["results"])  # or all are texts
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise GommeError(f"{file.name} cannot be read ({error!r}). {remedy}") from error
    return pinned


def _held(pinned: Pinned, name: str) -> list[str]:
    """The keys of the measures that a baseline holds for a setup."""
    first_row = next(iter(pinned["queries"][name].values()))
    return [key for key in first_row if key != "results"]


def _measures(before: Pinned, now: Pinned, name: str) -> list[str]:
    """The keys of the measures that both sides hold for a setup."""
    return [key for key in _held(now, name) if key in _held(before, name)]


def lacking(before: Pinned, now: Pinned) -> list[Measure]:
    """The measures that are taken now, but that the baseline does not hold, and so cannot guard.

    Class hit is never among them: if it appears, it is the data that has changed.
    """
    held = {key for name in before["queries"] for key in _held(before, name)}
    taken = {key for name in now["queries"] for key in _held(now, name)}
    return [measure for key, measure in BY_KEY.items() if key in taken - held and not measure.needs_classes]


def only_in(one: Pinned, other: Pinned) -> dict[str, str]:
    """For each setup, the queries that one side has and the other has not."""
    extra = {name: rows.keys() - other["queries"].get(name, {}) for name, rows in one["queries"].items()}
    return {name: listed(sorted(queries)) for name, queries in extra.items() if queries}


def _said(word: str, queries: Mapping[str, str]) -> list[str]:
    return [printable(f"{name}: {word} queries {ids}") for name, ids in queries.items()]


def _by_query(before: Pinned, now: Pinned, texts: Texts) -> tuple[list[str], list[str]]:
    """The lines on queries that got worse, and on those with the same results but other figures."""
    lost, rejudged = [], []
    for name in (name for name in now["queries"] if name in before["queries"]):
        then, rows, measures = before["queries"][name], now["queries"][name], _measures(before, now, name)
        same = {query for query in rows.keys() & then if rows[query]["results"] == then[query]["results"]}
        moved = sorted(
            query for query in same if any(rows[query][key] != then[query][key] for key in measures)
        )
        if moved and before["figures"].get("k") == now["figures"]["k"]:
            rejudged.append(
                printable(f"{name}: the results are the same, so the judgements changed for {listed(moved)}")
            )
        others = {query: row for query, row in rows.items() if query not in same}
        if lines := worse(then, others, measures, texts, ("before", "now")):
            lost += [f"{name}:", *lines]
    return lost, rejudged


def _moves(old: Mapping[str, Any], new: Mapping[str, Any], names: list[str]) -> list[str]:
    """A figure in another order of the ties is left out where it says the same as the figure itself."""
    moves = {name: f"{old.get(name, 'absent')} -> {new.get(name, 'absent')}" for name in names}
    orders = [name for name in names if name.startswith(ORDERS)]
    shown = [name for name in names if name not in orders]
    shown += [name for name in orders if moves[name] != moves.get(name.partition(" ")[2])]
    lines = [printable(f"  {name}: {moves[name]}") for name in shown]
    return lines[:SHOWN] + [f"  and {len(shown) - SHOWN} more"] * (len(shown) > SHOWN)


def changes(file: Path, before: Pinned, now: Pinned, texts: Texts) -> list[str]:
    """Nothing if every figure is as pinned, over all queries and for each. Results alone may change."""
    old = before["figures"]
    unguarded = {
        f"{order}{name} {measure.name}"
        for measure in lacking(before, now)
        for name in now["queries"]
        for order in ("", *ORDERS)
    }
    new = {name: value for name, value in now["figures"].items() if name not in unguarded}
    moved = [name for name in old | new if old.get(name, "absent") != new.get(name, "absent")]
    lost, rejudged = _by_query(before, now, texts)
    other = [*rejudged, *_said("new", only_in(now, before)), *_said("gone", only_in(before, now))]
    if not (moved or other or lost):
        return []
    scores = {
        f"{order}{it} {_words(each)}"
        for it in now["queries"].keys() & before["queries"].keys()
        for each in _measures(before, now, it)
        for order in ("", *ORDERS)
    }
    rose = (
        moved
        and not other
        and all(name in scores and name in old and new[name] > old[name] for name in moved)
    )
    how = "moved upwards from" if rose else "differ from"
    return [
        f"the figures {how} {file.name}" + ": none is worse" * bool(rose),
        *_moves(old, new, moved),
        *lost,
        *other,
    ]


def falls(file: Path, before: Pinned, now: Pinned, texts: Texts, margin: float) -> list[str]:
    """Nothing if no measure is more than the margin below the pinned one, over the pinned queries."""
    other_k = _moves(
        before["figures"], now["figures"], ["k"] * (before["figures"].get("k") != now["figures"]["k"])
    )
    if other := other_k + _said("gone", only_in(before, now)):
        return [f"the figures cannot be compared with {file.name}", *other]
    old, new = _means(before, before), _means(now, before)
    if not (fallen := [name for name in old if name not in new or new[name] < old[name] - margin - ROUNDING]):
        return []
    lost, rejudged = _by_query(before, now, texts)
    headline = "the judgements changed since" if rejudged and not lost else "the figures are worse than"
    return [f"{headline} {file.name}", *_moves(old, new, fallen), *lost, *rejudged]


def _means(side: Pinned, pinned: Pinned) -> dict[str, float]:
    return {
        f"{name} {_words(key)}": round(fmean(side["queries"][name][query][key] for query in queries), 6)
        for name, queries in pinned["queries"].items()
        for key in _held(side, name)
    }
