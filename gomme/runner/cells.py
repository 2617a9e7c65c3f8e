"""A cell is one piece of a notebook's or a text's code. An outcome is what running it gave."""

from typing import Literal, NamedTuple, TypedDict


class Cell(NamedTuple):
    source: str
    line: int = 1
    """Where it begins in its file, so that an error names the file's own line."""
    kind: Literal["script", "prompt", "cell", "expression"] = "script"
    """A prompt prints each value, and the others keep their last. An expression is only evaluated."""
    may_raise: bool = False
    has_magics: bool = False
    """Whether IPython's own syntax, such as `%time` and `!ls`, is allowed in it."""
    number: int = 0
    """Its place in a notebook, from 1. Its lines then count from its own first."""
    expects: str = ""
    """A kind of error that the text shows it to end in."""


class Doubt(TypedDict):
    """Something that did not go in a copy as it would have in the user's own folder."""

    line: int
    evidence: str
    may_be_a_crash: bool
    """Whether the program might have stopped there anyway. A failed child process shows no cause."""


class Outcome(TypedDict, total=False):
    printed: str
    warned: str
    """What it wrote to standard error."""
    shown: str
    """The value of its last expression, as a notebook stores it."""
    displayed: str
    """What it passed to `display`."""
    doubts: list[Doubt]
    value: int | float | str
    """Of an expression, as is `is_true`."""
    is_true: bool
    error: str
    """The one that it ended in, where that does not stop the run."""
