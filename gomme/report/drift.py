"""How a measurement differs from its pinned baseline."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from statistics import fmean
from typing import Any

from gomme.engine.measures import BY_KEY

from .baseline import ORDERS, Pinned, held, in_words, read
from .queries import SHOWN, Texts, listed, worse
from .text import printable

ROUNDING = 1.5e-6
"""Each query's figures are stored to six decimals, so two equal means may differ by one in the last."""
REJUDGED = (
    "the same results give other figures for {}, so the judgements changed, or the lowest relevant grade"
)
"""At one k, the same results can earn other figures only if other documents count as relevant."""


class Drift:
    """Each of its lists holds lines for a report."""

    def __init__(self, file: Path, now: Pinned, texts: Texts) -> None:
        before = read(file)
        self._file = file.name
        self._old, self._new = before["figures"], now["figures"]
        self._then, self._now = before["queries"], now["queries"]
        self._has_the_same_k = self._old.get("k") == self._new["k"]
        self._gone: list[str] = []
        self._lost: list[str] = []
        self._rejudged: list[str] = []
        self.unguarded: list[str] = []
        """What the baseline cannot vouch for, though its guard has passed."""
        for name in self._now | self._then:
            then, rows = self._then.get(name, {}), self._now.get(name, {})
            measures = [key for key in held(rows) if key in held(then)]
            same = {it for it in rows.keys() & then if rows[it]["results"] == then[it]["results"]}
            others = {query: row for query, row in rows.items() if query not in same}
            if lost := worse(then, others, measures, texts, ("before", "now")):
                self._lost += [f"{name}:", *lost]
            moved = [it for it in same if any(rows[it][key] != then[it][key] for key in measures)]
            self._rejudged += _about(name, REJUDGED, moved) if self._has_the_same_k else []
            self._gone += _about(name, "gone queries {}", then.keys() - rows)
            self.unguarded += _about(name, "new queries {}", rows.keys() - then)
        self.unguarded += self._rejudged
        pinned, taken = (
            {key for rows in side.values() for key in held(rows)} for side in (self._then, self._now)
        )
        self.lacking = [it for key, it in BY_KEY.items() if key in taken - pinned and not it.needs_classes]
        """The measures that it does not hold. If class hit has appeared, it is the data that has changed."""

    def changes(self) -> list[str]:
        """Nothing if every figure is as pinned, over all queries and for each. Results alone may change."""
        old, lacked = self._old, tuple(measure.name for measure in self.lacking)
        new = {name: value for name, value in self._new.items() if name in old or not name.endswith(lacked)}
        moved = [name for name in old | new if old.get(name, "absent") != new.get(name, "absent")]
        other = [*self.unguarded, *self._gone]
        if not (moved or other or self._lost):
            return []
        measures = tuple(map(in_words, BY_KEY))
        has_risen = all(it.endswith(measures) and new.get(it, 0) > old.get(it, 1) for it in moved)
        how = (
            "moved upwards from {}: none is worse" if moved and has_risen and not other else "differ from {}"
        )
        return [f"the figures {how.format(self._file)}", *_moves(old, new, moved), *self._lost, *other]

    def falls(self, margin: float) -> list[str]:
        """Nothing if no measure is more than the margin below the pinned one, over the pinned queries."""
        if not self._has_the_same_k:
            return [f"the figures cannot be compared with {self._file}", *_moves(self._old, self._new, ["k"])]
        evidence = [*self._gone, *self._lost, *self._rejudged]
        if self._gone:
            return [f"{self._file} has queries that are no longer measured", *evidence]
        old, new = self._means(self._then), self._means(self._now)
        fallen = [name for name in old if name not in new or new[name] < old[name] - margin - ROUNDING]
        how = "differ from" if self._rejudged and not self._lost else "are worse than"
        return [f"the figures {how} {self._file}", *_moves(old, new, fallen), *evidence] if fallen else []

    def _means(self, setups: Pinned) -> dict[str, float]:
        return {
            f"{name} {in_words(key)}": round(fmean(setups[name][query][key] for query in queries), 6)
            for name, queries in self._then.items()
            for key in held(setups[name])
        }


def _about(setup: str, template: str, queries: Iterable[str]) -> list[str]:
    """A line that names some of a setup's queries, if there are any."""
    ids = sorted(queries)
    return [printable(f"{setup}: {template.format(listed(ids))}")] if ids else []


def _moves(old: Mapping[str, Any], new: Mapping[str, Any], names: list[str]) -> list[str]:
    """A figure in another order of the ties is left out where it says the same as the figure itself."""
    moves = {name: f"{old.get(name, 'absent')} -> {new.get(name, 'absent')}" for name in names}
    orders = [name for name in names if name.startswith(ORDERS)]
    shown = [name for name in names if name not in orders]
    shown += [name for name in orders if moves[name] != moves.get(name.partition(" ")[2])]
    lines = [printable(f"  {name}: {moves[name]}") for name in shown]
    return lines[:SHOWN] + [f"  and {len(shown) - SHOWN} more"] * (len(shown) > SHOWN)
