"""The two groups of the lesson's figures: those at one seed, and their spread over many seeds."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from . import example, experiments, searches, world
from .group import Group, spaced
from .trial import SEARCHES, Trial

STEP = "the lesson is measured"
ANY_SEARCH = spaced(list(SEARCHES))
SUMMARIES: dict[str, Any] = {"lowest": np.min, "median": np.median, "mean": np.mean, "highest": np.max}
Runs = Callable[[str], Sequence[float]]
"""A function that takes a figure's name, and gives its value at each of some seeds."""

SWEPT = Group[Trial](STEP, *world.FIGURES, *searches.OF_ONE, *searches.OF_BOTH, search=ANY_SEARCH)
"""The figures that can also be summarised over seeds."""

LESSON = Group[Trial](
    STEP,
    *SWEPT.figures,
    *experiments.FIGURES,
    *example.FIGURES,
    search=ANY_SEARCH,
    other=ANY_SEARCH,
    summary=SUMMARIES,
)
SPREAD = Group[Runs](
    f"{STEP} at seeds 1 to 100",
    (
        "{summary} {figure}",
        "The lowest, median, mean or highest of a figure's values at those seeds",
        lambda runs, summary, figure: float(summary(runs(figure))),
    ),
    (
        "seeds with a perfect class hit",
        "At how many seeds the embedding class hit is 1",
        lambda runs: runs("embedding class hit").count(1),
    ),
    summary=SUMMARIES,
    figure={name: name for name in SWEPT.names()},
)

GROUPS: tuple[Group[Any], ...] = (LESSON, SPREAD)
