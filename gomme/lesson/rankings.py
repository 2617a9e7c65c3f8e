"""Explains a wrong ranking: the scores place by place, and whether a tie decided it."""

from collections.abc import Callable, Mapping, Sequence
from itertools import zip_longest
from typing import Any

from gomme.messages import Message, joined, numeric
from gomme.reference.search import top

Names = Callable[[int], str]


def codes(corpus: Sequence[Mapping[str, Any]]) -> Names:
    return lambda number: corpus[number]["code"] if 0 <= number < len(corpus) else f"#{number}"


def explain(expected: Mapping[str, Any], observed: Mapping[str, Any], name: Names) -> str:
    """A table, or nothing if the two agree. The subject's own scores are shown if they differ."""
    pairs = list(zip_longest(expected["documents"], observed["documents"]))
    first = next((place for place, (wanted, got) in enumerate(pairs) if wanted != got), None)
    if first is None:
        return ""
    scores, own = dict(enumerate(expected["scores"])), dict(enumerate(observed.get("scores", ())))

    tables = {Message("score"): scores} | ({Message("yours"): own} if own and own != scores else {})

    def cells(number: int | None) -> list[str]:
        values = [numeric(f"{table[number]:.6g}") if number in table else "" for table in tables.values()]
        return ["-" if number is None else name(number), *values]

    rows: list[list[str]] = [[Message("place"), Message("expected"), *tables, Message("observed"), *tables]]
    for place, (wanted, got) in list(enumerate(pairs, 1))[max(0, first - 2) : first + 3]:
        rows.append([f"{place}{' *' * (wanted != got)}", *cells(wanted), *cells(got)])
    wanted, got = pairs[first]
    return joined("\n", [Message(_aligned, rows=rows), _verdict(wanted, got, scores, own, name)])


def explain_cut(scores: Sequence[float], found: list[int]) -> str:
    """The same for the best of some bare scores, whose documents have only numbers."""
    return explain({"documents": top(scores, len(found)), "scores": scores}, {"documents": found}, str)


def _aligned(rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _verdict(
    wanted: int | None, got: int | None, scores: dict[int, float], own: dict[int, float], name: Names
) -> str:
    if wanted is None:
        return Message("No tie decided it: there are too many results.")
    if got is None:
        return Message("No tie decided it: there are too few results.")
    if got not in scores:
        return Message("No tie decided it: there is no document number {number}.", number=got)
    both = {"one": name(wanted), "other": name(got)}
    if scores[wanted] != scores[got]:
        return Message("No tie decided it: {one} scores more than {other}.", **both)
    if own.get(wanted) != own.get(got):
        return Message(
            "A tie decided it in the lesson, but your scores for {one} and {other} differ.", **both
        )
    return Message("A tie decided it: {one} and {other} score the same, so the earlier comes first.", **both)
