"""Names for the arrays that the engine passes around, and the way it cuts work into blocks."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

Bools = NDArray[np.bool_]
Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]

CELLS = 2**21
"""How many numbers a block holds, unless one row alone is longer."""


def blocks(rows: int, width: int, cells: int = CELLS) -> Iterator[slice]:
    """Consecutive slices of `rows` rows of `width` numbers, each of at most `cells` numbers or one row."""
    step = max(1, cells // width)
    return (slice(start, start + step) for start in range(0, rows, step))
