"""Where the features are, and the tags that they may carry."""

import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from pathlib import Path

from gomme.messages import Message

from .parts import STAGES

FEATURES = Path(str(files("gomme.features")))
VERIFY_FEATURES = (str(FEATURES / "rules"), str(FEATURES / "claims"))
CHECK_FEATURES = (str(FEATURES / "rules"), str(FEATURES / "comparison"))
"""What `gomme check` runs, for `pytest_bdd.scenarios`."""


def feature_files(folders: Iterable[str]) -> list[str]:
    """pytest-bdd takes a folder's name for a pattern, and so finds nothing under one with a [ in it."""
    return [str(path) for folder in folders for path in sorted(Path(folder).glob("*.feature"))]


RULES = tuple(f"GM{number}" for number in range(1, 11))
VERDICTS = ("holds", "qualified", "refuted", "uncheckable")
SECTIONS = {
    1: Message("the opening"),
    **dict(enumerate(RULES, 7)),
    18: "Kurgu Dağarcık ve Kavram Ekseni",
    192: "İki Aramanın Aynı Sorgu Kümesindeki Sayısı",
    265: "Tablonun Okunması",
    273: "İki Sütunun Niçin Ayrı Durduğu",
    283: "Özet",
    292: "Sonraki Adım",
}
"""The line of the lesson on which each begins. A claim is tagged with its own lines: @L269."""
LINE = re.compile(r"L(\d+)")
SCOPES = {"this-seed": Message("this seed"), "mechanism": Message("the mechanism")}


@cache
def claim_ids() -> list[str]:
    """A claim's file is named by its place in the lesson and its id."""
    return [path.stem.partition("-")[2] for path in sorted((FEATURES / "claims").glob("*.feature"))]


def topic(tags: set[str]) -> str:
    """The rule or claim that a scenario belongs to. Rules come first: `cost` is a stage and a claim."""
    return next(name for name in [*RULES, *claim_ids()] if name in tags)


def tags() -> list[str]:
    kinds = ["constant", "output", "comparison", "claim", "criterion", "caveat", "seeds"]
    text = "".join(path.read_text("utf-8") for path in FEATURES.glob("*/*.feature"))
    lines_and_ids = sorted(set(re.findall(r"@(L\d+|id-[\w-]+)", text)))
    return [*RULES, *STAGES, *kinds, *lines_and_ids, *VERDICTS, *SCOPES, *claim_ids()]


def section(line: int) -> str:
    return SECTIONS[max(start for start in SECTIONS if start <= line)]
