"""A lesson's file, as one text that is cut into parts."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path
from typing import Any

from gomme.data.files import AS_UTF8, check_size, refuse, text_of
from gomme.errors import GommeError
from gomme.messages import Message
from gomme.runner.sources import is_notebook
from gomme.spec.finding import Finding, FindingKind

from .formats import plain
from .formats.parts import LINE, Edit, Passage, spliced

TEXT_MIB = 1
NOTEBOOK_MIB = 64
"""A notebook's pictures are stored in it, and are not read."""
MARKDOWN = (".md", ".markdown", ".qmd", ".rmd", ".myst")
BEFORE_A_BLOCK = Message("To leave a block out, put {skip} before it.", skip="<!-- gomme: skip -->")
TAG_A_CELL = Message("To leave a cell out, give it the tag skip-execution.")


class Text:
    def __init__(self, name: str, stored: str) -> None:
        """`stored` is the file as it is, with its byte-order mark and its line ends."""
        self.name = name
        self.stored = stored
        self.is_plain = not is_notebook(name) and Path(name).suffix.lower() not in MARKDOWN
        self.how_to_skip = ""
        self._notebook = None
        self.text, self.lines = stored, LINE.findall(stored.removeprefix("\ufeff"))
        if self.is_plain:
            self.parts = plain.parts(self.lines)
        elif is_notebook(name):
            from .formats.notebook import Notebook

            self._notebook, self.how_to_skip = Notebook(name, stored), TAG_A_CELL
            self.lines, self.parts = self._notebook.lines, self._notebook.parts
            self.text = "".join(self.lines)
        else:
            from .formats import markdown  # its libraries are slow to import

            self.parts, self.how_to_skip = markdown.parts(self.lines, range(len(self.lines))), BEFORE_A_BLOCK
        self.starts = list(accumulate(map(len, self.lines), initial=int(self.text.startswith("\ufeff"))))
        """Where each line begins in the text, and then where the last one ends."""

    def span(self, part: Passage) -> tuple[int, int]:
        return self.starts[part.lines.start], self.starts[part.lines.stop]

    def inside(self, part: Passage) -> list[str]:
        """A block's lines, without their margins and ends."""
        lines = (self.lines[number].rstrip("\r\n") for number in part.lines)
        margin = part.margin
        return [line.removeprefix(margin) if line.startswith(margin) else line.lstrip("> ") for line in lines]

    def place(self, position: int) -> tuple[int, int | None]:
        """The line of the file on which a character of the text stands, and its cell in a notebook."""
        if self._notebook:
            return self._notebook.place(position)
        return max(1, bisect_right(self.starts, position, hi=len(self.lines))), None

    def definition_of(self, name: str) -> int:
        """Where the code first defines or calls a name at its top level, or else where the code begins."""
        defines = re.compile(rf"(?m)^[ \t>]*((def )?{name}\(|(\w+, *)*{name}(, *\w+)*(:.*)? *=)")
        code = [self.span(part) for part in self.parts if part.code]
        places = (match.start() for span in code for match in defines.finditer(self.text, *span))
        return next(places, code[0][0])

    def finding(self, kind: FindingKind, span: tuple[int, int], **fields: Any) -> Finding:
        """A finding about a stretch of the text, yet to be judged."""
        line, cell = self.place(span[0])
        fields.setdefault("written", self.text[slice(*span)])
        return Finding(line, kind, span=span, cell=cell, **fields)

    def refusal(self, position: int, message: str) -> GommeError:
        return refuse(self.name, self.place(position)[0], message)

    def edited(self, edits: Sequence[Edit]) -> "Text":
        """The same file with some stretches of its text replaced, and no other byte changed."""
        in_order = sorted(edits, key=lambda edit: edit[:2])
        stored = self._notebook.edited(in_order) if self._notebook else spliced(self.text, in_order)
        return Text(self.name, stored)


def read(name: str) -> Text:
    limit = NOTEBOOK_MIB if is_notebook(name) else TEXT_MIB
    check_size(name, limit, Message("Give one lesson, without embedded images."))
    with text_of(name, "utf-8", AS_UTF8):  # it names the line of a byte that is not UTF-8
        return Text(name, Path(name).read_bytes().decode())
