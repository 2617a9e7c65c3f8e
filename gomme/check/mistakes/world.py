"""Mistakes in the generator, the concepts, the corpus and the tokens."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate

from gomme.lesson.calls import Call
from gomme.lesson.subjects.reference import REFERENCE

from .suspect import Experiment, Suspect, ask, like, probes

LAST_BIT = 1e-15
"""Draws are exact, but a model may divide where the subject multiplies."""


def odd_seeds() -> list[Call]:
    return [*probes("draws", "draws"), ask("draws", seeds=[-70000, -(2**40)], count=12)]


def divided_by_mask(seeds: list[int], count: int) -> list[list[float]]:
    return [[draw * 2**32 / (2**32 - 1) for draw in row] for row in REFERENCE.at({}).draws(seeds, count)]


def cut_to_32_bits(lowest: int, seeds: list[int], count: int) -> list[list[float]]:
    """The lowest seed that is left is 0 for an unsigned integer, and below it for a signed one."""
    return REFERENCE.at({}).draws([(seed - lowest) % 2**32 + lowest for seed in seeds], count)


def stays_on_a_boundary(draw: float, weights: list[float]) -> int:
    passed = (place for place, total in enumerate(accumulate(weights)) if draw <= total)
    return next(passed, len(weights) - 1)


def one_cell_differs(suspect: Suspect) -> bool:
    right, own = REFERENCE.answer(ask("concepts")), suspect.answer(ask("concepts"))
    if [row["name"] for row in right] != [row["name"] for row in own]:
        return False
    return sum(a[column] != b[column] for a, b in zip(right, own, strict=True) for column in a) == 1


def codes_count_from_zero(suspect: Suspect) -> bool:
    right, own = REFERENCE.answer(ask("corpus")), suspect.answer(ask("corpus"))
    return [row["code"] for row in own] == [f"{row['code'][:2]}{n:03}" for n, row in enumerate(right)]


def without_title(title: str, paragraphs: list[str]) -> str:
    return " ".join(paragraphs)


def tokenises_like(model: Callable[[str], list[str]]) -> Experiment:
    return like(lambda: probes("tokens", "tokens"), model)


def words(text: str) -> list[str]:
    return text.replace(",", " , ").split()


def pieces(words: list[str]) -> list[str]:
    return [word[start : start + 5] for word in words for start in range(0, len(word), 5)]


EXPERIMENTS: dict[str, Experiment] = {
    "divided-by-mask": like(odd_seeds, divided_by_mask, tolerance=LAST_BIT),
    "seed-cut": like(
        odd_seeds, partial(cut_to_32_bits, 0), partial(cut_to_32_bits, -(2**31)), tolerance=LAST_BIT
    ),
    "choice-boundary": like(lambda: probes("weighted choices", "choose"), stays_on_a_boundary),
    "concept-typo": one_cell_differs,
    "codes-from-zero": codes_count_from_zero,
    "title-left-out": like(lambda: probes("corpora", "text"), without_title),
    "whole-words": tokenises_like(lambda text: words(text.lower())),
    "tokens-keep-case": tokenises_like(lambda text: pieces(words(text))),
    "casefold": tokenises_like(lambda text: pieces(words(text.casefold()))),
    "commas-kept": tokenises_like(lambda text: pieces(text.lower().split())),
}
