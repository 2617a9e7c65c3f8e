"""A measurement of the user's data, as the lesson's table."""

from collections.abc import Iterator

from gomme.data.measurement import Measurement, Setup
from gomme.engine.measures import BY_KEY
from gomme.messages import Message

from .queries import changed_most
from .text import columns, count, printable, wrap

LONGEST_NAME = 24


def table(measurement: Measurement) -> str:
    """Gives the text that `gomme measure` prints."""
    measures = list(measurement.setups[measurement.baseline].figures)
    corpus = f"{count(measurement.documents, 'document')}, " if measurement.documents else ""
    rows = [["", *(BY_KEY[key].name for key in measures)]]
    rows += [row for name, setup in measurement.setups.items() for row in _figures(_short(name), setup)]
    if measurement.chance:
        rows.append(["chance", *(f"{value:.4f}" for value in measurement.chance.values())])
    rows.append(["ceiling", *(f"{measurement.recall_ceiling:.4f}" * (each == "recall") for each in measures)])
    blocks = [
        [f"{corpus}{count(len(measurement.queries), 'query', 'queries')}, k = {measurement.k}"],
        columns(rows, 0),
        _differences(measurement),
        _changes(measurement),
        _costs(measurement),
        [line for note in measurement.notes for line in wrap(note, 2, "-")],
    ]
    return "\n\n".join("\n".join(block) for block in blocks if block)


def _short(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else f"{name[:10]}...{name[-11:]}"


def _figures(name: str, setup: Setup) -> Iterator[list[str]]:
    figures = setup.figures.values()
    yield [name, *(f"{each.value:.4f}" for each in figures)]
    if any(each.worst < each.best for each in figures):
        for order, label in (("worst", "worst order"), ("expected", "expected"), ("best", "best order")):
            yield [f"  {label}", *(f"{getattr(it, order):.4f}" * (it.worst < it.best) for it in figures)]


def _differences(measurement: Measurement) -> list[str]:
    rows = [
        [
            Message("against {name}", name=_short(measurement.baseline)),
            "",
            "gap",
            "95% interval",
            "wins",
            "ties",
            "losses",
        ]
    ]
    for name, setup in measurement.setups.items():
        for place, (measure, (gap, low, high, *counts)) in enumerate(setup.versus_baseline.items()):
            interval = "none" if low is None else f"{low:+.4f} {high:+.4f}"
            label = "" if place else _short(name)
            rows.append([label, BY_KEY[measure].name, f"{gap:+.4f}", interval, *map(str, counts)])
    return columns(rows, 0, left=2) if rows[1:] else []


def _changes(measurement: Measurement) -> list[str]:
    lines, base = [], measurement.baseline
    for name, setup in measurement.setups.items():
        labels = printable(_short(base)), printable(_short(name))
        if most := changed_most(measurement.setups[base].queries, setup.queries, measurement.queries, labels):
            lines += [Message("changed most, from {one} to {other}", one=labels[0], other=labels[1]), *most]
    return [part for line in lines for part in wrap(line.lstrip(), len(line) - len(line.lstrip()))]


def _costs(measurement: Measurement) -> list[str]:
    costs = {name: setup.cost for name, setup in measurement.setups.items()}
    rows = [
        [_short(name), *("unseen" if n is None else str(n) for n in cost.values())]
        for name, cost in costs.items()
    ]
    return columns([["cost", *(key.replace("_", " ") for key in costs[measurement.baseline])], *rows], 0)
