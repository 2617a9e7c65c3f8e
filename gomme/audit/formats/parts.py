"""The parts that a text of any format is cut into. Lines are numbered from 0 here."""

import ast
import doctest
import re
import textwrap
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from gomme.messages import Message
from gomme.runner.cells import Cell

LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
STATEMENT = re.compile(
    r"(def|class|for|while|with|if|elif|import|from|assert|return) |(try|else):|#|@\w|\"\"\"|[\w.]+\("
    r"|[\w.\[\]]+(, *\w+)*(: [^=]+)? *[-+*|]?= "
)
UNREADABLE = Message(
    "doctest cannot read this prompt. It needs a space after >>>, lines that are"
    " indented alike, and only options that it knows."
)
PROSE = ("paragraph", "heading")
MAY_BE_PRINTED = ("output", "unnamed", "listing")
Kind = Literal[
    "paragraph",
    "heading",
    "code",
    "reply",
    "shown",
    "displayed",
    "output",
    "unnamed",
    "listing",
    "unrun",
    "rich",
]
"""After prose and code, the blocks that are not run:

    reply     certainly what the code before it printed, as under a >>> prompt
    shown     certainly the value that a notebook's cell showed, as `displayed` is what it displayed
    output    a block that calls itself `text` or the like: straight after code, it is what that printed
    unnamed   a block without a language: only if it looks like what was printed is it taken for that
    listing   a block in another language, of which the same holds
    unrun     a block that the text says is to be left out
    rich      a notebook's cell with a stored picture, which is not compared
"""
Edit = tuple[int, int, str]
"""Where a stretch of a text starts and stops, and what is to stand there instead."""


class Passage(NamedTuple):
    kind: Kind
    lines: range
    margin: str = ""
    """What stands before each line of a block: an indent, or a quotation's mark."""
    code: Cell | None = None
    example: doctest.Example | None = None
    """Of the reply to a prompt: the two as doctest reads them."""
    is_kept: bool = False
    """Whether a printed block is never rewritten, for gomme could not write all that it should have."""
    takes_marks: bool = False
    """Whether it is ordinary prose, in which a comment changes nothing."""
    unstored: Sequence[str] = ()
    """Of a notebook's cell that stores some output: the kinds of which it stores none."""
    refusal: str = ""
    """Why a text that has it cannot be audited."""


def is_code(text: str, may_be_broken: bool = True) -> bool:
    """Whether some lines begin as a statement does, and either are Python or do not end as a sentence."""
    text = textwrap.dedent(text).lstrip()
    if not STATEMENT.match(text):
        return False
    try:
        ast.parse(text)
    except (SyntaxError, ValueError, RecursionError):
        is_a_sentence = text.rstrip().endswith((".", "?", "!")) and not text.startswith(("#", "def "))
        return may_be_broken and not is_a_sentence
    return True


def has_prompts(text: str) -> bool:
    return bool(re.match(r"(\s*+#[^\r\n]*+)*+\s*>>>", text))


def prompts(text: str, first: int, margin: str) -> Iterator[Passage]:
    """Each `>>>` example of a block as code, and then its reply."""
    try:
        examples = doctest.DocTestParser().get_examples(text)
    except ValueError as error:
        line = first + int(str(error).split()[1]) - 1  # doctest's complaints all begin "line N of"
        examples = []
        yield Passage("code", range(line, line + 1), code=Cell(""), refusal=UNREADABLE)
    for example in examples:
        start = first + example.lineno
        middle = start + example.source.count("\n")
        stop = middle + len(example.want.splitlines())
        if example.options.get(doctest.SKIP):
            yield Passage("unrun", range(start, stop))
            continue
        raises = example.exc_msg is not None
        yield Passage("code", range(start, middle), code=Cell(example.source, start + 1, "prompt", raises))
        is_abridged = bool(example.options.get(doctest.ELLIPSIS))  # only its author knows what to leave out
        yield Passage("reply", range(middle, stop), margin + " " * example.indent, None, example, is_abridged)


def spliced(text: str, edits: Sequence[Edit]) -> str:
    """A text with some stretches replaced. The edits are in order, and do not overlap."""
    pieces, done = [], 0
    for start, stop, new in edits:
        pieces += [text[done:start], new]
        done = stop
    return "".join([*pieces, text[done:]])
