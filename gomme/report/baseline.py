"""A pinned baseline: its file, and how a measurement differs from it."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from gomme.data.measurement import Measurement
from gomme.errors import GommeError

from .queries import SHOWN, Texts, listed, worse
from .text import printable

FORMAT = 2
"""Format 1 is the same, but has no nDCG."""
ORDERS = ("worst ", "expected ", "best ")
Pinned = dict[str, Any]


def pin(measurement: Measurement, only: str | None) -> str:
    """JSON with a line for each query, so that a diff reads well. Scores vary by machine, and stay out."""
    figures: dict[str, object] = {"k": measurement.k, "recall ceiling": round(measurement.recall_ceiling, 6)}
    blocks = []
    for name, setup in measurement.setups.items():
        if only not in (None, name):
            continue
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
            for measure in ("precision", "recall", "concept_hit", "ndcg")[: 2 + pinned["format"]]:
                sum(
                    [pinned["figures"][f"{name} {_words(measure)}"], *(row[measure] for row in rows.values())]
                )
            " ".join(result for row in rows.values() for result in row["results"])
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise GommeError(f"{file.name} cannot be read ({error!r}). {remedy}") from error
    return pinned


def _measures(before: Pinned, now: Pinned, name: str) -> list[str]:
    sides = [side["queries"][name].values() for side in (before, now)]
    return [key for key in next(iter(sides[1])) if key != "results" and all(key in row for row in sides[0])]


def _other_queries(before: Pinned, now: Pinned) -> list[str]:
    lines = []
    for name in before["queries"] | now["queries"]:
        then, rows = (side["queries"].get(name, {}) for side in (before, now))
        for word, queries in (("new", rows.keys() - then.keys()), ("gone", then.keys() - rows.keys())):
            lines += [printable(f"{name}: {word} queries {listed(sorted(queries))}")] * bool(queries)
    return lines


def _losses(before: Pinned, now: Pinned, texts: Texts) -> list[str]:
    lines = []
    for name in (name for name in now["queries"] if name in before["queries"]):
        then, rows = before["queries"][name], now["queries"][name]
        if lost := worse(then, rows, _measures(before, now, name), texts, ("before", "now")):
            lines += [f"{name}:", *lost]
    return lines


def _moves(old: Mapping[str, Any], new: Mapping[str, Any], names: list[str]) -> list[str]:
    names = sorted(names, key=lambda name: name.startswith(ORDERS))
    lines = [printable(f"  {name}: {old.get(name, 'absent')} -> {new.get(name, 'absent')}") for name in names]
    return lines[:SHOWN] + [f"  and {len(names) - SHOWN} more"] * (len(names) > SHOWN)


def changes(file: Path, before: Pinned, now: Pinned, texts: Texts) -> list[str]:
    """Nothing if every figure is as pinned, over all queries and for each. Results alone may change."""
    old = before["figures"]
    new = {
        name: it for name, it in now["figures"].items() if before["format"] > 1 or not name.endswith(" ndcg")
    }
    moved = [name for name in old | new if old.get(name, "absent") != new.get(name, "absent")]
    other, lost = _other_queries(before, now), _losses(before, now, texts)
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
    """Nothing if no measure is more than the margin below the pinned one, for the same k and queries."""
    old, new = before["figures"], now["figures"]
    if other := _moves(old, new, ["k"] * (old.get("k") != new["k"])) + _other_queries(before, now):
        return [f"the figures cannot be compared with {file.name}", *other]
    pinned = [
        f"{name} {_words(key)}"
        for name, rows in before["queries"].items()
        for key in next(iter(rows.values()))
        if key != "results"
    ]
    fallen = [name for name in pinned if name not in new or new[name] < old[name] - margin - 1e-9]
    return (
        [f"the figures are worse than {file.name}", *_moves(old, new, fallen), *_losses(before, now, texts)]
        if fallen
        else []
    )
