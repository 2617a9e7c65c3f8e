"""Mistakes in the generator, and in the weighted choice."""

import struct
from collections.abc import Callable, Iterable, Iterator
from itertools import accumulate, islice

from gomme.reference.generator import choose, draws, scramble
from gomme.reference.lesson import SEED

from .ranking import roundings
from .trial import Experiment, Trial, ask, probes

Generator = Callable[[int], Iterable[float]]
LAST_BIT = 1e-15
"""Draws are exact, but a model may divide where the subject multiplies."""


def draws_like(*models: Generator) -> Experiment:
    """The subject's generator is one of these."""

    def follows(trial: Trial, model: Generator) -> bool:
        def streams(seeds: list[int], count: int) -> list[list[float]]:
            return [list(islice(model(seed), count)) for seed in seeds]

        calls = [*probes("draws", "draws"), ask("draws", seeds=[-70000, -(2**40)], count=12)]
        return trial.follows(streams, calls, LAST_BIT)

    return lambda trial: any(follows(trial, model) for model in models)


def divided_by_mask(seed: int) -> Iterator[float]:
    return (draw * 2**32 / (2**32 - 1) for draw in draws(seed))


def shortened_by(shorten: Callable[[float], float]) -> Generator:
    return lambda seed: map(shorten, draws(seed))


def single_precision(number: float) -> float:
    return float(struct.unpack("f", struct.pack("f", number))[0])


def drawn_before_the_step(seed: int) -> Iterator[float]:
    yield scramble(seed) / 2**32
    yield from draws(seed)


def cut_unsigned(seed: int) -> Iterator[float]:
    return draws(seed % 2**32)


def cut_signed(seed: int) -> Iterator[float]:
    return draws((seed + 2**31) % 2**32 - 2**31)


def without_sign(seed: int) -> Iterator[float]:
    return draws(abs(seed))


def one_state_for_all(trial: Trial) -> bool:
    """The generators draw in turn, so they deal out the stream of the one that was started last."""

    def dealt(seeds: list[int], count: int) -> list[list[float]]:
        stream = list(islice(draws(seeds[-1]), count * len(seeds)))
        return [stream[turn :: len(seeds)] for turn in range(len(seeds))]

    return trial.follows(dealt, probes("draws", "draws"), LAST_BIT)


def right_from(trial: Trial, seed: int, count: int) -> bool:
    return trial.is_right([ask("draws", seeds=[seed], count=count)], tolerance=0)


def only_the_first_step_is_right(trial: Trial) -> bool:
    return right_from(trial, 0, count=1) and not right_from(trial, 0, count=2)


def right_only_unscrambled(trial: Trial) -> bool:
    """Scrambling leaves the seed 0 as it is."""
    return right_from(trial, 0, count=700) and not right_from(trial, SEED, count=1)


def chooses_like(model: Callable[[float, list[float]], int]) -> Experiment:
    def experiment(trial: Trial) -> bool:
        calls = [call for call in probes("weighted choices", "choose") if any(call.args["weights"])]
        return trial.follows(model, calls)

    return experiment


def weights_not_added(draw: float, weights: list[float]) -> int:
    passed = (place for place, weight in enumerate(weights) if draw < weight)
    return next(passed, len(weights) - 1)


def stays_on_a_boundary(draw: float, weights: list[float]) -> int:
    passed = (place for place, total in enumerate(accumulate(weights)) if draw <= total)
    return next(passed, len(weights) - 1)


def weights_rescaled(draw: float, weights: list[float]) -> int:
    return choose(draw * sum(weights), weights)


def wrong_only_past_the_total(trial: Trial) -> bool:
    calls = probes("weighted choices", "choose")
    within = [call for call in calls if call.args["draw"] < sum(call.args["weights"])]
    past = ask("choose", draw=0.9, weights=[0.25, 0.25])
    return trial.is_right(within) and (trial.error(past) is not None or not trial.is_right([past]))


EXPERIMENTS: dict[str, Experiment] = {
    "divided-by-mask": draws_like(divided_by_mask),
    "draws-rounded": draws_like(*map(shortened_by, [single_precision, *roundings(most_decimals=12)])),
    "draw-before-step": draws_like(drawn_before_the_step),
    "step-wrong": only_the_first_step_is_right,
    "scrambling-wrong": right_only_unscrambled,
    "seed-cut": draws_like(cut_unsigned, cut_signed),
    "seed-loses-sign": draws_like(without_sign),
    "shared-state": one_state_for_all,
    "choice-not-added": chooses_like(weights_not_added),
    "choice-boundary": chooses_like(stays_on_a_boundary),
    "choice-rescaled": chooses_like(weights_rescaled),
    "choice-fallback": wrong_only_past_the_total,
}
