"""What gomme tells the process that runs a Python program, and what that tells of the program."""

from typing import NamedTuple, TypedDict

NAMES = {
    "generator": ("TOHUM", "uretec", "ayrik"),
    "concepts": ("KAVRAM",),
    "corpus": ("BELGE", "metin"),
    "queries": ("SORGU",),
    "tokens": ("belirtecle",),
    "embedding": ("BOYUT", "gom", "VEKTOR"),
    "ranking": ("K", "aci", "ilk_k", "anahtar_ara", "gomme_ara"),
    "measures": ("olc",),
}
"""The lesson's names, by the stage that makes each."""


class Plan(NamedTuple):
    name: str
    """The file, as messages are to name it."""
    code: str
    """The whole path of its code."""
    folder: str
    """Where a script runs. A notebook runs in its own folder."""
    scratch: str = ""
    mended: tuple[str, ...] = ()
    """Stages whose names are to be replaced by right ones, so that later stages can be judged alone."""
    skipped_cell: int = 0

    @property
    def is_notebook(self) -> bool:
        return self.code.lower().endswith(".ipynb")


class Outline(TypedDict):
    missing: list[str]
    """Those of NAMES that it lacks, though it ran to its end."""
    own: list[str]
    """The other functions and constants that it has."""
    assigned_again: dict[str, int]
