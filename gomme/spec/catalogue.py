"""Where the features are, and the tags that they may carry."""

from functools import cache
from importlib.resources import files
from pathlib import Path

FEATURES = Path(str(files("gomme.features")))
VERIFY_FEATURES = (str(FEATURES / "rules"), str(FEATURES / "claims"))
CHECK_FEATURES = (str(FEATURES / "rules"), str(FEATURES / "comparison"))
"""What `gomme check` runs, for `pytest_bdd.scenarios`."""
RULES = tuple(f"GM{number}" for number in range(1, 11))
VERDICTS = ("holds", "qualified", "refuted", "uncheckable")
SCOPES = {"this-seed": "this seed", "mechanism": "the mechanism"}

STAGES: dict[str, tuple[str, ...]] = {
    "generator": (),
    "concepts": (),
    "corpus": ("generator", "concepts"),
    "queries": ("corpus",),
    "tokens": ("concepts",),
    "embedding": ("corpus",),
    "ranking": ("queries", "tokens", "embedding"),
    "measures": ("ranking",),
    "cost": ("ranking",),
    "printout": ("measures", "cost"),
}
"""The stages of the lesson's code in order, each with the stages whose mistakes it inherits."""


@cache
def claim_ids() -> list[str]:
    """A claim's file is named by its place in the lesson and its id."""
    return [path.stem.partition("-")[2] for path in sorted((FEATURES / "claims").glob("*.feature"))]


def topic(tags: set[str]) -> str:
    """The rule or claim that a scenario belongs to. Rules come first: `cost` is a stage and a claim."""
    return next(name for name in [*RULES, *claim_ids()] if name in tags)


def tags() -> list[str]:
    return [*RULES, *STAGES, "output", "comparison", "claim", *VERDICTS, *SCOPES, *claim_ids()]
