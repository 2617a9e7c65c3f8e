"""The figures of a measurement of the user's own data."""

from typing import TYPE_CHECKING, Any

from gomme.engine.measures import BY_KEY, MEASURES, spellings
from gomme.errors import GommeError

from .group import Group

if TYPE_CHECKING:
    from gomme.data.measurement import Measurement


def _there(figures: dict[str, Any] | None, measure: str) -> Any:
    """One measure's figure, or an error that says what the data lacks for it."""
    if figures is None:
        raise GommeError("chance cannot be worked out without a corpus. Give one.")
    if measure not in figures:
        name = BY_KEY[measure].name
        raise GommeError(f"{name} needs a class column in the corpus and in the queries. Add one to each.")
    return figures[measure]


def _value(found: "Measurement", name: str, measure: str, order: str = "value") -> Any:
    return getattr(_there(found.setups[name].figures, measure), order)


SETUPS = Group["Measurement"](
    "the setups are measured",
    ("number of queries", "How many queries were measured", lambda found: len(found.queries)),
    ("recall ceiling", "The recall of a perfect ranking", lambda found: found.recall_ceiling),
    (
        "chance {measure}",
        "What documents drawn at random score",
        lambda it, measure: _there(it.chance, measure),
    ),
    ("{name} {measure}", "A setup's mean over the queries", _value),
    (
        "{order} {name} {measure}",
        "The lowest, mean or highest value over all orders of the tied documents",
        _value,
    ),
    measure=spellings(MEASURES),
    own_words=lambda found: list(found.setups),
)
