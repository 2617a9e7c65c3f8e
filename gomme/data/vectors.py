"""Vectors from a .npy file or a function, checked before they are searched."""

import numpy as np
from numpy.typing import ArrayLike

from gomme.engine.arrays import Floats, blocks
from gomme.errors import GommeError

from .files import File, check_size
from .tables import Table


def read_vectors(file: File, table: Table) -> Floats:
    check_size(file, 8, "Search them with your own engine, and give its results with --run.")
    try:
        array = np.lib.format.open_memmap(file, "r")
    except (ValueError, EOFError, OSError) as error:
        raise GommeError(
            f"{file} is not a whole .npy file of numbers ({error}). Save it with numpy.save."
        ) from error
    return checked(array, str(file), table)


def checked(given: ArrayLike, source: str, table: Table) -> Floats:
    """A row of finite numbers for each row of the table, of a length that the search can take."""
    try:
        vectors = np.asarray(given)
    except ValueError as error:
        raise GommeError(
            f"{source} has rows of different lengths. Give every vector one dimension."
        ) from error
    if vectors.dtype.kind not in "fiub":
        raise GommeError(f"{source} holds {vectors.dtype}. Give it real numbers, such as float32.")
    if vectors.ndim != 2 or len(vectors) != len(table.ids) or not vectors.size:
        rows = f"{len(table.ids)} rows, one for each row of {table.file}, in its order"
        raise GommeError(f"{source} has the shape {vectors.shape}. It needs {rows}.")
    vectors = vectors.astype(np.float32 if np.can_cast(vectors.dtype, np.float32) else float, copy=False)
    with np.errstate(all="ignore"):
        squares = np.vecdot(vectors, vectors)
    odd = np.flatnonzero(~((squares > 1e-24) & (squares < 1e24)))
    if any(vectors[odd[part]].any() for part in blocks(len(odd), vectors.shape[1])):
        largest = np.abs(vectors).max(axis=1, keepdims=True)
        for row in np.flatnonzero(~np.isfinite(largest))[:1]:
            raise GommeError(
                f"{source}, row {row + 1}: the vector of {table.ids[row]} has NaN or inf. Embed it again."
            )
        vectors = np.ldexp(vectors, -np.frexp(largest)[1])  # a power of two changes no direction
    return vectors
