"""A pinned baseline: its file, and how a measurement differs from it."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from statistics import fmean
from typing import Any

from gomme.data.measurement import Measurement
from gomme.engine.measures import BY_KEY, Measure
from gomme.errors import GommeError

from .queries import SHOWN, Queries, Texts, listed, worse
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


def _only_in(one: Pinned, other: Pinned, word: str) -> list[str]:
    """A line for each setup with queries that one side has and the other has not."""
    extra = {name: rows.keys() - other["queries"].get(name, {}) for name, rows in one["queries"].items()}
    return [printable(f"{name}: {word} queries {listed(sorted(ids))}") for name, ids in extra.items() if ids]


def _shared(before: Pinned, now: Pinned) -> Iterator[tuple[str, Queries, Queries, set[str]]]:
    """Each setup that both sides have: its name, its queries then and now, and those with equal results."""
    for name, rows in now["queries"].items():
        if then := before["queries"].get(name):
            same = {query for query in rows.keys() & then if rows[query]["results"] == then[query]["results"]}
            yield name, then, rows, same


def _losses(before: Pinned, now: Pinned, texts: Texts) -> list[str]:
    lines = []
    for name, then, rows, same in _shared(before, now):
        others = {query: row for query, row in rows.items() if query not in same}
        if lost := worse(then, others, _measures(before, now, name), texts, ("before", "now")):
            lines += [f"{name}:", *lost]
    return lines


def _rejudged(before: Pinned, now: Pinned) -> list[str]:
    """At one k, the same results can earn other figures only if other documents count as relevant."""
    lines = []
    for name, then, rows, same in (
        _shared(before, now) if before["figures"].get("k") == now["figures"]["k"] else ()
    ):
        measures = _measures(before, now, name)
        if moved := sorted(it for it in same if any(rows[it][key] != then[it][key] for key in measures)):
            why = "the judgements changed, or the lowest relevant grade"
            lines.append(
                printable(f"{name}: the same results give other figures for {listed(moved)}, so {why}")
            )
    return lines


def unguarded(before: Pinned, now: Pinned) -> list[str]:
    """What a baseline cannot vouch for, though its guard has passed."""
    return [*_only_in(now, before, "new"), *_rejudged(before, now)]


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
    lacked = tuple(measure.name for measure in lacking(before, now))
    new = {name: value for name, value in now["figures"].items() if name in old or not name.endswith(lacked)}
    moved = [name for name in old | new if old.get(name, "absent") != new.get(name, "absent")]
    lost, other = _losses(before, now, texts), [*unguarded(before, now), *_only_in(before, now, "gone")]
    if not (moved or other or lost):
        return []
    measures = tuple(map(_words, BY_KEY))
    has_risen = all(it.endswith(measures) and new.get(it, 0) > old.get(it, 1) for it in moved)
    how = (
        f"moved upwards from {file.name}: none is worse"
        if moved and has_risen and not other
        else f"differ from {file.name}"
    )
    return [f"the figures {how}", *_moves(old, new, moved), *lost, *other]


def falls(file: Path, before: Pinned, now: Pinned, texts: Texts, margin: float) -> list[str]:
    """Nothing if no measure is more than the margin below the pinned one, over the pinned queries."""
    if before["figures"].get("k") != now["figures"]["k"]:
        return [
            f"the figures cannot be compared with {file.name}",
            *_moves(before["figures"], now["figures"], ["k"]),
        ]
    lost, rejudged = _losses(before, now, texts), _rejudged(before, now)
    if gone := _only_in(before, now, "gone"):
        return [f"{file.name} has queries that are no longer measured", *gone, *lost, *rejudged]
    old, new = _means(before, before), _means(now, before)
    if not (fallen := [name for name in old if name not in new or new[name] < old[name] - margin - ROUNDING]):
        return []
    how = "differ from" if rejudged and not lost else "are worse than"
    return [f"the figures {how} {file.name}", *_moves(old, new, fallen), *lost, *rejudged]


def _means(side: Pinned, pinned: Pinned) -> dict[str, float]:
    return {
        f"{name} {_words(key)}": round(fmean(side["queries"][name][query][key] for query in queries), 6)
        for name, queries in pinned["queries"].items()
        for key in _held(side, name)
    }
