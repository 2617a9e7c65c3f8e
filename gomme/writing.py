"""The one way in which gomme writes a file: whole, or not at all."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from gomme.messages import Message

from .errors import GommeError
from .messages import why

SIGNED: dict[str, object] = {"written_by": "gomme"}
"""The first key of the JSON that gomme writes, by which it knows that it may replace the file."""
DRAFTS: set[Path] = set()
"""Those that are being written now, and that an interrupted command must remove."""


def as_json(data: object) -> bytes:
    return json.dumps(data, indent=1, ensure_ascii=False).encode(errors="backslashreplace") + b"\n"


def write(target: str | Path, data: bytes, unless_changed_from: bytes | None = None, like: str = "") -> None:
    """A draft takes the file's place when it is whole. It has the mode of `like`, or of that file."""
    if is_device(target):
        with open(target, "ab") as device:
            device.write(data)
        return
    with draft_of(target) as draft:
        draft.write_bytes(data)
        if os.path.exists(like or target):
            shutil.copymode(like or target, draft)
        if unless_changed_from is not None and Path(target).read_bytes() != unless_changed_from:
            raise GommeError(
                Message(
                    "{file} has changed since it was read, and is left as it is. Run the command again.",
                    file=str(target),
                )
            )
        draft.replace(os.path.realpath(target))


def is_device(target: str | Path) -> bool:
    is_special = os.path.exists(target) and not os.path.isfile(target)
    return is_special or str(target).startswith("/dev/std")


@contextmanager
def draft_of(target: str | Path) -> Iterator[Path]:
    """A path beside the target, of which nothing is left afterwards."""
    draft = Path(os.path.realpath(target)).with_name(f".gomme-{os.getpid()}.tmp")
    DRAFTS.add(draft)
    try:
        yield draft
    except OSError as error:
        remedy = (
            Message("Choose another path.") if draft.parent.is_dir() else Message("Create its folder first.")
        )
        raise GommeError(
            Message("cannot write {file}: {why}. {remedy}", file=target, why=why(error), remedy=remedy)
        ) from error
    finally:
        with suppress(OSError):
            draft.unlink()
        DRAFTS.remove(draft)


def make_folder(folder: str | Path) -> None:
    try:
        Path(folder).mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise GommeError(
            Message(
                "cannot create {folder}: {why}. Choose another folder.", folder=str(folder), why=why(error)
            )
        ) from error
