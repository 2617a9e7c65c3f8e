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
    starts = np.array([scramble(seed) for seed in seeds], np.uint32)
    # n steps from a state s lead to s·aⁿ + c·(1 + a + … + aⁿ⁻¹). The 32 bits wrap by themselves.
    powers = np.cumprod([1] + [1664525] * count, dtype=np.uint32)
    increments = np.cumsum(powers[:-1] * 1013904223, dtype=np.uint32)
    draws: Floats = (np.outer(starts, powers[1:]) + increments) / 2**32
    return draws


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
