"""What gomme tells the process that runs a Python program."""

from typing import NamedTuple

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
ALL_NAMES = tuple(name for names in NAMES.values() for name in names)
FUNCTIONS = tuple(name for name in ALL_NAMES if name.islower())
NOTEBOOK_ENDINGS = (".ipynb", ".ipynb.json", ".ipynb.txt")
"""A browser may add an ending of its own when it saves a notebook."""


def is_notebook(file: str) -> bool:
    return file.lower().endswith(NOTEBOOK_ENDINGS)


class Plan(NamedTuple):
    name: str
    """The file, as messages are to name it."""
    file: str
    """Its whole path."""
    folder: str
    """Where a script is started. A notebook runs in its own folder."""
    blocks: str = ""
    """If the file is an audited text, a JSON file with the blocks of its code."""
    snapshot: str = ""
    """Where the user's files are kept as they were before any run."""
    taken: int = 0
    """When that snapshot was taken, in nanoseconds."""
    scratch: str = ""
    """A folder for the copies that the runs work in."""
    in_place: bool = False
    """Whether this is the one plain run, which works in the user's own folder."""
    ran_in_place: bool = False
    """Whether that run has been made. A copy is then to blame for what fails in a copy alone."""
    mended: tuple[str, ...] = ()
    """Stages whose names are to be replaced by right ones."""
    skipped_cell: int = 0
    lenient: bool = False
    """Whether a run goes on past a top-level statement that fails."""

    @property
    def is_first(self) -> bool:
        """Whether this process is the first to run the program."""
        return not (self.ran_in_place or self.mended or self.skipped_cell)
