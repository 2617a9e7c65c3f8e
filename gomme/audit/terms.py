"""What the author has asked of an audit."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from .marks import Mark


class Terms(NamedTuple):
    binds: Mapping[str, Mark]
    is_strict: bool
    with_rules: bool
    rewriting: Literal["update", "mark"] | None
    timeout: float
