"""Grows the lesson's corpus with all its generators stepping at once, for sweeps over many seeds."""

from collections.abc import Iterable

import numpy as np

from gomme.engine.arrays import Floats
from gomme.reference.concepts import CONCEPTS
from gomme.reference.corpus import CLASSES, FILLERS, PARAGRAPH, PREFIXES, SHARES, Document
from gomme.reference.generator import scramble

MEMBERS = len(CONCEPTS) // len(CLASSES)
PARAGRAPHS = [
    [
        [PARAGRAPH.format(other.in_documents, filler, main.in_documents) for filler in FILLERS]
        for other in CONCEPTS
    ]
    for main in CONCEPTS
]


def draw_all(seeds: Iterable[int], count: int) -> Floats:
    """A row of draws for each seed."""
    states = np.empty((count + 1, len(seeds := [*seeds])), np.uint32)
    states[0] = [*map(scramble, seeds)]
    for turn in range(count):
        states[turn + 1] = states[turn] * 1664525 + 1013904223  # 32 bits wrap by themselves
    return states[1:].T / 2**32


def grow_documents(seed: int, size: int) -> list[Document]:
    draws = draw_all((seed + 7919 * number for number in range(size)), 13)
    places = np.searchsorted(np.cumsum(SHARES)[:-1], draws[:, 0], "right")
    concepts = (places[:, np.newaxis] * MEMBERS + (draws[:, 1::2] * MEMBERS).astype(int)).tolist()
    fillers = (draws[:, 4::2] * len(FILLERS)).astype(int).tolist()
    documents = []
    for number, count in enumerate((2 + (draws[:, 2] * 4).astype(int)).tolist()):
        main, *others = mentions = concepts[number][: count + 1]
        code, title = f"{PREFIXES[main // MEMBERS]}{number + 1:03}", f"{CONCEPTS[main].in_documents} yordami"
        paragraphs = [PARAGRAPHS[main][other][it] for other, it in zip(others, fillers[number], strict=False)]
        documents.append(Document(code, CONCEPTS[main], [CONCEPTS[n] for n in mentions], title, paragraphs))
    return documents


def grow_rows(seed: int, dim: int) -> Floats:
    draws = draw_all((seed ^ (number + 1) * 2654435761 for number in range(len(CONCEPTS))), min(dim, 64))
    return draws[:, np.arange(dim) % 64] * 2 - 1
