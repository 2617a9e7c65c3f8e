"""Vectors from a .npy file or a function, checked before they are searched."""

from types import SimpleNamespace

import numpy as np
from numpy.typing import ArrayLike

from gomme.engine.arrays import Floats, blocks
from gomme.errors import GommeError

from .files import File, bytes_of, check_size, is_gzipped
from .spelling import option
from .tables import Table


def read_vectors(file: File, table: Table, notes: list[str], rescale: bool) -> Floats:
    check_size(file, 8, f"Search them with your own engine, and give its results with {option('--run')}.")
    try:
        if is_gzipped(file):
            with bytes_of(file, 8) as stream:
                array = np.lib.format.read_array(SimpleNamespace(read=stream.read))
        else:
            array = np.lib.format.open_memmap(file, "r")
    except (ValueError, EOFError, OSError) as error:
        raise GommeError(
            f"{file} is not a whole .npy file of numbers ({error}). Save it with numpy.save."
        ) from error
    if (
        array.dtype.kind in "iu"
        and array.dtype.itemsize == 1
        and array.size
        and np.ptp(array[:99].astype(int)) > 1
    ):
        notes.append(
            f"{file} holds bytes, and each is read as one coordinate. If they are packed bits, save"
            " numpy.unpackbits(vectors.view('uint8'), axis=1) * 2.0 - 1 instead."
        )
    return checked(array, str(file), table, rescale)


def checked(given: ArrayLike, source: str, table: Table, rescale: bool) -> Floats:
    """A row of finite numbers for each row of the table, of a length that the search can take.

    Very long or short vectors are rescaled where only their direction counts, and refused where it does not.
    """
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
        if not rescale:
            raise GommeError(
                f"{source} has vectors longer than 1e12 or shorter than 1e-12. Rescale them all."
            )
        vectors = np.ldexp(vectors, -np.frexp(largest)[1])  # a power of two changes no direction
    return vectors
