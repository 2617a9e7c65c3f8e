"""The code of an audited text as it is handed to the process that runs it, and what comes back."""

from typing import Literal, NamedTuple, TypedDict


class Block(NamedTuple):
    source: str
    line: int
    """Where it begins in the text, so that an error names the text's own line."""
    kind: Literal["script", "prompt", "cell", "expression"] = "script"
    """A prompt prints each value. A cell shows its last. An expression is a mark's, and is only evaluated."""
    may_raise: bool = False
    may_have_magics: bool = False
    cell: str = ""
    """In a notebook, the name of its cell. Its line then counts from there."""


class Outcome(TypedDict, total=False):
    """What running one block gave."""

    printed: str
    warned: str
    """What it wrote to standard error."""
    shown: str
    displayed: str
    value: int | float | str
    is_true: bool
    error: str
