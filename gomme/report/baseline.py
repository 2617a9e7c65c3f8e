"""The file of a pinned baseline."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from gomme.data.measurement import Measurement
from gomme.errors import GommeError

from .queries import Queries

FORMAT = 2
ALWAYS_HELD = {1: ("precision", "recall", "concept_hit"), 2: ("precision", "recall", "concept_hit", "ndcg")}
"""The measures that every file of a format has. It may hold others, so a new measure needs no new format."""
ORDERS = ("worst ", "expected ", "best ")
Pinned = dict[str, Any]


def pin(measurement: Measurement, only: str | None) -> str:
    """JSON with a line for each query, so that a diff reads well. Scores vary by machine, and stay out."""
    figures: dict[str, object] = {"k": measurement.k, "recall ceiling": round(measurement.recall_ceiling, 6)}
    blocks = []
    for name in [only] if only else measurement.setups:
        setup = measurement.setups[name]
        for measure, figure in setup.figures.items():
            for order, value in zip(("", *ORDERS), figure, strict=True):
                figures[f"{order}{name} {in_words(measure)}"] = round(value, 6)
        figures |= {f"{in_words(key)} of {name}": value for key, value in setup.cost.items()}
        rows = {
            query: {each: round(row[each], 6) for each in setup.figures} | {"results": row["results"]}
            for query, row in setup.queries.items()
        }
        blocks.append(f"{_json(name)}: {_lines(rows)}")
    queries = ",\n".join(blocks)
    return f'{{"format": {FORMAT},\n"figures": {_lines(figures)},\n"queries": {{\n{queries}\n}}}}\n'


def in_words(key: str) -> str:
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
            for measure in [*ALWAYS_HELD[pinned["format"]], *held(rows)]:
                overall = pinned["figures"][f"{name} {in_words(measure)}"]
                sum((row[measure] for row in rows.values()), overall)  # fails unless all are numbers
            " ".join(result for row in rows.values() for result in row["results"])  # or all are texts
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise GommeError(f"{file.name} cannot be read ({error!r}). {remedy}") from error
    return pinned


def held(rows: Queries) -> list[str]:
    """The keys of the measures that a setup's queries have."""
    first: Mapping[str, Any] = next(iter(rows.values()), {})
    return [key for key in first if key != "results"]
