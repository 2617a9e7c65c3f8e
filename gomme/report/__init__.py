"""Views of a run: the terminal, JSON, JUnit XML and one HTML page."""

from collections.abc import Callable
from dataclasses import asdict
from typing import TYPE_CHECKING

from gomme.writing import SIGNED, as_json

if TYPE_CHECKING:
    from gomme.spec.record import Record


def _timeless(fields: list[tuple[str, object]]) -> dict[str, object]:
    """The same run gives the same JSON."""
    return {name: value for name, value in fields if name != "seconds"}


def _junit(record: "Record") -> bytes:
    from .junit import render

    return render(record)


def _html(record: "Record") -> bytes:
    from .page import render

    return render(record)


RENDERERS: dict[str, Callable[["Record"], bytes]] = {
    "json": lambda record: as_json(SIGNED | asdict(record, dict_factory=_timeless)),
    "junit": _junit,
    "html": _html,
}
