"""What the order of tied documents can do to a count, in closed form.

Documents that beat the k-th score are in the top k in any order. The places left go to documents of
the tie at the cut, so the good ones among them follow a hypergeometric law (McSherry and Najork, 2008).
"""

import numpy as np

from .arrays import Bools, Floats
from .ranking import Cut, Ranking

ORDERS = ("value", "worst", "expected", "best")


def good_in_top(good: Bools, ranking: Ranking, cut: Cut) -> Floats:
    """How many good documents are above the cut: a row for each of ORDERS, a column for each query.

    With `sure` good documents above the tie, and `places` left for `tied` documents, `lucky` of them good:

        worst    = sure + max(0, places − (tied − lucky))
        expected = sure + places × lucky / tied
        best     = sure + min(places, lucky)
    """
    before = np.concatenate(([0], np.cumsum(good * ranking.copies)))
    sure = before[cut.tie_start] - before[cut.start]
    lucky = before[cut.tie_stop] - before[cut.tie_start]
    tied = ranking.before[cut.tie_stop] - ranking.before[cut.tie_start]
    places = cut.stop - cut.tie_start
    return np.array(
        [
            before[cut.stop] - before[cut.start],
            sure + np.maximum(0, places - (tied - lucky)),
            sure + places * lucky / tied,
            sure + np.minimum(places, lucky),
        ]
    )
