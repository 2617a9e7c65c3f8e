"""Whose functions are the published lesson's, or a classmate's. These are facts, and change no mark."""

from collections.abc import Iterator, Mapping, Sequence

from gomme.messages import Message

NAMED = 5
THE_LESSONS = {
    "uretec": "8d284d1c2cc611d5",
    "ayrik": "4f0c937d443808db",
    "metin": "af00d212aaeb3aab",
    "belirtecle": "d8c0899ac88beb3c",
    "aci": "0cdc9a4d4f32092c",
    "gom": "63b50f757e87531d",
    "ilk_k": "9d9ae3cb706e3cb2",
    "anahtar_ara": "bb1a636243187014",
    "gomme_ara": "43681c693ec66b25",
    "olc": "3c2cdb618aad66cc",
}
"""The published lesson's `CodeFile.written`."""
Written = Mapping[str, str]


def remarks(own: Written, classmates: Sequence[tuple[str, Written]]) -> Iterator[str]:
    """Two who took the same functions from the lesson are not said to have each other's."""
    published = own.items() & THE_LESSONS.items()
    if 2 * len(published) > len(own):
        yield Message("{n} of {all} functions are the lesson's own", n=len(published), all=len(own))
    shared = [(name, own.items() & theirs.items()) for name, theirs in classmates]
    counts = [(name, len(same)) for name, same in shared if same - published and 2 * len(same) > len(own)]
    if most := max((count for _, count in counts), default=0):
        twins = [name for name, count in counts if count == most]
        names = ", ".join(twins[:NAMED]) + ", ..." * (len(twins) > NAMED)
        yield Message(
            "{n} of {all} functions are identical to those of {names}", n=most, all=len(own), names=names
        )
