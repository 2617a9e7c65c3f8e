"""The sentences of the published lesson that state a figure or a claim, known only by their hashes."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import NamedTuple


class Published(NamedTuple):
    figures: list[str]
    """For each of its numbers, the name of its figure, or nothing if that number is no result."""
    claims: list[str]


@cache
def published() -> dict[str, Published]:
    table = tomllib.loads((files("gomme.lesson") / "published.toml").read_text("utf-8"))
    return {key: Published(entry.get("figures", []), entry.get("claims", [])) for key, entry in table.items()}
