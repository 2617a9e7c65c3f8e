"""Mistakes in the generator, the concepts, the corpus and the tokens."""

from collections.abc import Callable, Iterator
from itertools import accumulate, islice

from gomme.lesson.subjects.reference import REFERENCE
from gomme.reference.generator import draws

from .suspect import Experiment, Suspect, ask, like, probes

LAST_BIT = 1e-15
"""Draws are exact, but a model may divide where the subject multiplies."""


def draws_like(*models: Callable[[int], Iterator[float]]) -> Experiment:
    def follows(suspect: Suspect, model: Callable[[int], Iterator[float]]) -> bool:
        def streams(seeds: list[int], count: int) -> list[list[float]]:
            return [list(islice(model(seed), count)) for seed in seeds]

        calls = [*probes("draws", "draws"), ask("draws", seeds=[-70000, -(2**40)], count=12)]
        return suspect.follows(streams, calls, LAST_BIT)

    return lambda suspect: any(follows(suspect, model) for model in models)


def divided_by_mask(seed: int) -> Iterator[float]:
    return (draw * 2**32 / (2**32 - 1) for draw in draws(seed))


def cut_unsigned(seed: int) -> Iterator[float]:
    return draws(seed % 2**32)


def cut_signed(seed: int) -> Iterator[float]:
    return draws((seed + 2**31) % 2**32 - 2**31)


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


def words(text: str) -> list[str]:
    return text.replace(",", " , ").split()


def pieces(words: list[str]) -> list[str]:
    return [word[start : start + 5] for word in words for start in range(0, len(word), 5)]


EXPERIMENTS: dict[str, Experiment] = {
    "divided-by-mask": draws_like(divided_by_mask),
    "seed-cut": draws_like(cut_unsigned, cut_signed),
    "choice-boundary": like(lambda: probes("weighted choices", "choose"), stays_on_a_boundary),
    "concept-typo": one_cell_differs,
    "codes-from-zero": codes_count_from_zero,
    "title-left-out": like(lambda: probes("corpora", "text"), without_title),
    "whole-words": like(lambda: probes("tokens", "tokens"), lambda text: words(text.lower())),
    "tokens-keep-case": like(lambda: probes("tokens", "tokens"), lambda text: pieces(words(text))),
    "casefold": like(lambda: probes("tokens", "tokens"), lambda text: pieces(words(text.casefold()))),
    "commas-kept": like(lambda: probes("tokens", "tokens"), lambda text: pieces(text.lower().split())),
}
