"""Explains a wrong ranking: the scores place by place, and whether a tie decided it."""

from collections.abc import Callable, Mapping, Sequence
from itertools import zip_longest
from typing import Any

Names = Callable[[int], str]


def codes(corpus: Sequence[Mapping[str, Any]]) -> Names:
    return lambda number: corpus[number]["code"] if 0 <= number < len(corpus) else f"#{number}"


def explain(expected: Mapping[str, Any], observed: Mapping[str, Any], name: Names) -> tuple[str, str]:
    """A table and a sign, both empty if the two agree. The subject's own scores are shown if they differ."""
    pairs = list(zip_longest(expected["documents"], observed["documents"]))
    first = next((place for place, (wanted, got) in enumerate(pairs) if wanted != got), None)
    if first is None:
        return "", ""
    scores, own = dict(enumerate(expected["scores"])), dict(enumerate(observed.get("scores", ())))

    tables = {"score": scores} | ({"yours": own} if own and own != scores else {})

    def cells(number: int | None) -> list[str]:
        values = [f"{table[number]:.6g}" if number in table else "" for table in tables.values()]
        return ["-" if number is None else name(number), *values]

    rows = [["place", "expected", *tables, "observed", *tables]]
    for place, (wanted, got) in list(enumerate(pairs, 1))[max(0, first - 2) : first + 3]:
        rows.append([f"{place}{' *' * (wanted != got)}", *cells(wanted), *cells(got)])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    wanted, got = pairs[first]
    tie = all(wanted in table and table[wanted] == table.get(got) for table in (scores, own))
    return "\n".join([*lines, _verdict(wanted, got, scores, own, name)]), "tie" if tie else ""


def _verdict(
    wanted: int | None, got: int | None, scores: dict[int, float], own: dict[int, float], name: Names
) -> str:
    if wanted is None or got is None:
        return f"No tie decided it: there are too {'many' if wanted is None else 'few'} results."
    if got not in scores:
        return f"No tie decided it: there is no document number {got}."
    if scores[wanted] != scores[got]:
        return f"No tie decided it: {name(wanted)} scores more than {name(got)}."
    if own.get(wanted) != own.get(got):
        return f"A tie decided it in the lesson, but your scores for {name(wanted)} and {name(got)} differ."
    return f"A tie decided it: {name(wanted)} and {name(got)} score the same, so the earlier comes first."
