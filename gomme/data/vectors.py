"""Vectors from a .npy file or a function, checked before they are searched."""

from types import SimpleNamespace

import numpy as np
from numpy.typing import ArrayLike

from gomme.engine.arrays import Floats
from gomme.errors import GommeError
from gomme.messages import Message

from .files import File, bytes_of, check_size, is_gzipped
from .tables import Table


def read_vectors(file: File, table: Table, notes: list[str]) -> Floats:
    check_size(
        file,
        8192,
        Message("Search them with your own engine, and give its results with --run."),
    )
    try:
        if is_gzipped(file):
            with bytes_of(file, 8) as stream:
                array = np.lib.format.read_array(SimpleNamespace(read=stream.read))
        else:
            array = np.lib.format.open_memmap(file, "r")
    except (ValueError, EOFError, OSError) as error:
        raise GommeError(
            Message(
                "{file} is not a whole .npy file of numbers ({error}). Save it with numpy.save.",
                file=file,
                error=str(error),
            )
        ) from error
    vectors = checked(array, str(file), table)
    holds_bytes = array.dtype in (np.int8, np.uint8)
    if holds_bytes and int(array.max()) - int(array.min()) > 1:
        notes.append(
            Message(
                "{file} holds bytes, and each is read as one coordinate. If they are packed bits, save"
                " numpy.unpackbits(vectors.view('uint8'), axis=1) * 2.0 - 1 instead.",
                file=file,
            )
        )
    return vectors


def checked(given: ArrayLike, source: str, table: Table) -> Floats:
    """Gives a row of finite numbers for each row of the table, of a length that the search can take."""
    try:
        vectors = np.asarray(given)
    except ValueError as error:
        raise GommeError(
            Message("{source} has rows of different lengths. Give every vector one dimension.", source=source)
        ) from error
    if vectors.dtype.kind not in "fiub":
        raise GommeError(
            Message(
                "{source} holds {type}. Give it real numbers, such as float32.",
                source=source,
                type=vectors.dtype,
            )
        )
    if vectors.shape[:-1] != (len(table.ids),) or not vectors.size:
        raise GommeError(
            Message(
                "{source} has the shape {shape}."
                " It needs {n} rows, one for each row of {file}, in its order.",
                source=source,
                shape=vectors.shape,
                n=len(table.ids),
                file=table.file,
            )
        )
    vectors = vectors.astype(np.float32 if np.can_cast(vectors.dtype, np.float32) else float, copy=False)
    with np.errstate(all="ignore"):
        squares = np.vecdot(vectors, vectors)
    for row in np.flatnonzero(~((squares > 1e-24) & (squares < 1e24))):
        if vectors[row].any():
            said = Message(
                "{source}, row {n}: the vector of {id} has NaN or inf, or a length outside 1e-12 to 1e12."
                " Embed it again, or rescale it.",
                source=source,
                n=row + 1,
                id=table.ids[row],
            )
            raise GommeError(said)
    return vectors
