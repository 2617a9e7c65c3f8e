"""nDCG at k, as trec_eval's ndcg_cut: each result's gain, discounted by its place, over the best possible.

    DCG  = the sum over the places p = 1 … k of gain / log2(p + 1)
    nDCG = DCG / the DCG of the judged documents in order of gain

Within a tie, the best order has the highest gains first and the worst has them last. Over all orders,
a document is in each of its tie's places equally often.
"""

import numpy as np

from .arrays import Floats, Ints
from .relevance import Relevance
from .ties import Judged


def discounts(k: int) -> Floats:
    """The discounts of the first 0, 1, … k places, added up."""
    return np.concatenate(([0], np.cumsum(1 / np.log2(np.arange(k) + 2))))


def _worth(start: Ints, stop: Ints, k: int) -> Floats:
    """The discounts of the places from start up to stop, counted from 0."""
    added = discounts(k)
    return added[np.minimum(stop, k)] - added[np.minimum(start, k)]


def _ahead(group: Ints, gain: Floats, copies: Ints) -> Ints:
    """For each entry, how many documents of its group come before it in order of gain."""
    order = np.lexsort((-gain, group))
    before = np.cumsum(copies[order]) - copies[order]
    ahead = np.empty_like(before)
    ahead[order] = before - before[np.searchsorted(group[order], group[order])]
    return ahead


def ideal(relevance: Relevance, k: int) -> Floats:
    """Each query's highest possible DCG, or 1 where there is nothing to gain."""
    query, gain, copies = relevance.graded
    ahead = _ahead(query, gain, copies)
    best = np.bincount(query, gain * _worth(ahead, ahead + copies, k), len(relevance.wanted))
    return np.where(best, best, 1)


def dcg(marked: Judged) -> Floats:
    """The DCG of a ranking: a row for each of ORDERS, and a column for each query that it answers."""
    ranking, relevance, k = marked.ranking, marked.relevance, marked.k
    gains = relevance.gain(ranking.query, ranking.document)
    entries = np.flatnonzero(gains)
    gain, copies, query = gains[entries], ranking.copies[entries], ranking.query[entries]
    tie, place, start, stop = ranking.places(entries)
    ahead = _ahead(tie, gain, copies)
    worths = (
        _worth(place, place + copies, k),
        _worth(stop - ahead - copies, stop - ahead, k),
        _worth(start, stop, k) * copies / (stop - start),
        _worth(start + ahead, start + ahead + copies, k),
    )
    rows = np.array([np.bincount(query, gain * worth, len(relevance.wanted)) for worth in worths], float)
    rows = rows[:, ranking.answered]
    return np.where(np.isclose(rows[1], rows[3], 1e-13, 0), rows[0], rows)  # no tie mattered, bar rounding


def by_chance(relevance: Relevance, size: int, k: int) -> Floats:
    """The DCG of a ranking drawn at random from `size` documents, on average."""
    return relevance.present_gain / size * float(discounts(min(k, size))[-1])
