"""Whether one search's lead over another could be luck: the sign test, and Fisher's randomisation test.

If the two were alike, each query's gap would be as likely to have the other sign. Fisher's test asks how
often signs given at random would make a total at least as far from 0. It assumes nothing more, so it
is sound on few queries: four wins out of four happen by luck once in eight.
"""

import math

import numpy as np

from .arrays import Floats, blocks

ALL_SIGNS_UP_TO, DRAWS, MOST_SIZES = 18, 20_000, 2000


def wins_ties_losses(ours: Floats, theirs: Floats) -> tuple[int, int, int]:
    """On how many queries one search does better than another, as well, and worse."""
    return int((ours > theirs).sum()), int((ours == theirs).sum()), int((ours < theirs).sum())


def sign_test(wins: int, losses: int) -> float:
    """The chance that a fair coin gives a score at least so lopsided, either way."""
    tail = sum(math.comb(wins + losses, count) for count in range(min(wins, losses) + 1))
    return min(1, 2 * tail / (1 << (wins + losses)))


def chance_of_luck(gaps: Floats) -> float:
    """Fisher's test, two-sided: exact for a few gaps, by seeded draws for more, then by the normal law."""
    gaps = gaps[abs(gaps) > 1e-12]
    sizes, counts = np.unique(abs(gaps).round(12), return_counts=True)
    lead = abs(gaps.sum()) - 1e-9
    if len(gaps) <= ALL_SIGNS_UP_TO:
        totals = np.zeros(1)
        for gap in gaps:
            totals = np.concatenate([totals + gap, totals - gap])
        return float((abs(totals) >= lead).mean())
    if len(sizes) > MOST_SIZES:
        return math.erfc(max(lead, 0) / math.sqrt(2 * (gaps * gaps).sum()))
    random, lucky = np.random.RandomState(0), 0  # the generator whose stream NumPy promises to keep
    for block in blocks(DRAWS, len(sizes)):
        wins = random.binomial(counts, 0.5, (len(range(DRAWS)[block]), len(sizes)))
        lucky += int((abs((2 * wins - counts) @ sizes) >= lead).sum())
    return (lucky + 1) / (DRAWS + 1)
