"""What the order of tied documents can do to a count, in closed form.

Documents that beat the k-th score are in the top k in any order. The places left go to documents of
the tie at the cut, so the good ones among them follow a hypergeometric law (McSherry and Najork, 2008).
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .arrays import Bools, Floats
from .ranking import Ranking
from .relevance import Relevance

ORDERS = ("value", "worst", "expected", "best")
"""The order that decided the ties, the worst order, the mean over all orders, and the best order."""


@dataclass
class Judged:
    """A ranking with its right documents marked. It keeps the counts that several measures share."""

    ranking: Ranking
    relevance: Relevance
    k: int

    @cached_property
    def right(self) -> Bools:
        """For each entry of the ranking, whether its document is right for its query."""
        return self.relevance.holds(self.ranking.query, self.ranking.document)

    @cached_property
    def right_in_top(self) -> Floats:
        """How many right documents are in the top k: a row for each of ORDERS, a column for each query."""
        return self._right_above(self.k)

    @cached_property
    def right_first(self) -> Floats:
        """The same, for the first place alone."""
        return self._right_above(1)

    def _right_above(self, depth: int) -> Floats:
        """Counts the right documents in the first places, in each of ORDERS.

        With `sure` of them above the tie, and `places` left for `tied` documents, `lucky` of them right:

            worst    = sure + max(0, places − (tied − lucky))
            expected = sure + places × lucky / tied
            best     = sure + min(places, lucky)
        """
        start, tie_start, stop, tie_stop, tied = self.ranking.cut(depth)
        before = np.append(0, np.cumsum(self.right * self.ranking.copies))
        sure = before[tie_start] - before[start]
        lucky = before[tie_stop] - before[tie_start]
        places = stop - tie_start
        return np.array(
            [
                before[stop] - before[start],
                sure + np.maximum(0, places - (tied - lucky)),
                sure + places * lucky / tied,
                sure + np.minimum(places, lucky),
            ]
        )
