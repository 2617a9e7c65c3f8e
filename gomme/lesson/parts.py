"""The parts of the lesson's code: its constants, data and functions by name, its cost, and its printout."""

from typing import NamedTuple

from .calls import CONSTANTS, SEARCHES, Call


class Part(NamedTuple):
    stage: str
    call: str
    """The protocol's call that asks for it."""
    uses: tuple[str, ...] = ()
    """The parts whose mistakes it may inherit. They all stand above it."""


PARTS = {
    "TOHUM": Part("generator", "constant"),
    "uretec": Part("generator", "draws"),
    "ayrik": Part("generator", "choose"),
    "KAVRAM": Part("concepts", "concepts"),
    "BELGE": Part("corpus", "corpus", ("TOHUM", "uretec", "ayrik", "KAVRAM")),
    "metin": Part("corpus", "text", ("BELGE",)),
    "SORGU": Part("queries", "queries", ("BELGE",)),
    "belirtecle": Part("tokens", "tokens", ("KAVRAM",)),
    "BOYUT": Part("embedding", "constant"),
    "aci": Part("ranking", "similarity"),
    "gom": Part("embedding", "embed", ("TOHUM", "uretec", "KAVRAM", "BOYUT", "aci")),
    "VEKTOR": Part("embedding", "vectors", ("metin", "gom")),
    "K": Part("ranking", "constant"),
    "ilk_k": Part("ranking", "top", ("BELGE", "K")),
    "anahtar_ara": Part("ranking", "search", ("metin", "SORGU", "belirtecle", "ilk_k")),
    "gomme_ara": Part("ranking", "search", ("SORGU", "VEKTOR", "ilk_k")),
    "olc": Part("measures", "measure", ("anahtar_ara", "gomme_ara")),
    "cost": Part("cost", "cost", ("anahtar_ara", "gomme_ara")),
    "printout": Part("printout", "printout", ("olc", "cost")),
}
STAGES = (
    "generator",
    "concepts",
    "corpus",
    "queries",
    "tokens",
    "embedding",
    "ranking",
    "measures",
    "cost",
    "printout",
)
ALL_NAMES = tuple(name for name in PARTS if name not in STAGES)
"""Those that a Python program defines."""
FUNCTIONS = tuple(name for name in ALL_NAMES if name.islower())
STARTERS = {
    "uretec": "uretec",
    "ayrik": "ayrik",
    "belge_kur": "BELGE",
    "metin": "metin",
    "sorgu_kur": "SORGU",
    "belirtecle": "belirtecle",
    "izdusum_satiri": "gom",
    **{name: name for name in ("gom", "aci", "ilk_k", "anahtar_ara", "gomme_ara", "olc")},
    "yazdir": "printout",
}
"""The starter's functions, each with the part that it makes. Each needs only those before it."""
GIVEN_NAMES = {
    *STARTERS,
    "_kavramla",
    "SINIF",
    "PAY",
    "KOD",
    "ORTAK",
    "BELIRTEC",
    "IZDUS",
    "ANAHTAR",
    "ILGILI",
    "M32",
}
"""The further names that the starter and the lesson have."""


def sources(part: str) -> set[str]:
    """Every part whose work reaches this one, directly or through others."""
    return {source for used in PARTS[part].uses for source in (used, *sources(used))}


def part_behind(call: Call) -> str:
    """The part that answers a call. `weights` is the first step of `gom`."""
    if call.name == "constant":
        return CONSTANTS[call.args["name"]]
    if call.name == "search":
        return SEARCHES[call.args["method"]]
    return next((name for name, part in PARTS.items() if part.call == call.name), "gom")
