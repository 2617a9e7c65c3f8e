"""A program's documents and queries: dicts, dataclasses or named tuples, with the lesson's field names."""

from collections.abc import Mapping
from copy import copy
from typing import Any

from gomme.messages import Message

DOCUMENT_KEYS = {
    "code": "kod",
    "class": "sinif",
    "concept": "ana",
    "mentions": "kavram",
    "title": "baslik",
    "paragraphs": "par",
}
QUERY_KEYS = {"text": "metin", "concept": "kavram", "class": "sinif"}


class MissingField(Exception):
    """A document or a query lacks one of the lesson's fields."""


def as_protocol(name: str, rows: Any, keys: dict[str, str]) -> list[dict[str, Any]]:
    """The rows of BELGE or SORGU, under the protocol's field names."""
    found = []
    for number, row in enumerate(in_order(rows)):
        for key in keys.values():
            if not (key in row if isinstance(row, Mapping) else hasattr(row, key)):
                parts = {"row": f"{name}[{number}]", "field": key, "fields": ", ".join(keys.values())}
                raise MissingField(
                    Message("{row} has no field {field!r}. The lesson's fields are {fields}", **parts)
                )
        found.append({ours: field(row, theirs) for ours, theirs in keys.items()})
    return found


def in_order(rows: Any) -> Any:
    """The lesson's lists may be dicts by position."""
    if not isinstance(rows, Mapping):
        return rows
    return [rows[n] for n in range(len(rows))] if rows.keys() == set(range(len(rows))) else [*rows.values()]


def field(row: Any, name: str) -> Any:
    return getattr(row, name) if not isinstance(row, Mapping) and hasattr(row, name) else row[name]


def like(model: Any, fields: dict[str, Any]) -> Any:
    """A row of the model's kind, with other values in some fields."""
    if isinstance(model, Mapping):
        return {**model, **fields}
    if hasattr(model, "_replace"):
        return model._replace(**fields)
    row = copy(model)
    for name, value in fields.items():
        object.__setattr__(row, name, value)  # it may be frozen
    return row
