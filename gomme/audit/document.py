"""A lesson's text, cut into code, printed blocks and passages of prose. Lines are numbered from 0 here."""

import ast
import difflib
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate, groupby, pairwise
from pathlib import Path
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt

from gomme.data.files import AS_UTF8, text_of
from gomme.errors import GommeError
from gomme.messages import fact
from gomme.subjects.printed import readings

SIZE_LIMIT = 2**20
LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
STATEMENT = re.compile(
    r"(def|class|for|while|with|if|elif|import|from|assert|return) |(try|else):|#|@\w|\"\"\"|[\w.]+\("
    r"|[\w.\[\]]+(, *\w+)*(: [^=]+)? *[-+*|]?= "
)
ITEM = re.compile(r"\s*(?:[•*–-]|\d+[.)])\s")
FRONT_MATTER = re.compile(r"\A---\s*[\r\n]\w+:.*?[\r\n]---\s*?(\r\n?|\n)", re.DOTALL)
END = "\u2063\n"
"""An invisible separator, printed after each block of code to tell what that block printed."""
Kind = Literal["code", "printed", "prose", "item", "heading"]


class Part(NamedTuple):
    kind: Kind
    lines: range
    margin: str = ""
    """What Markdown sets before each line of a block: an indent, or a quotation's mark."""


@dataclass
class Document:
    name: str
    text: str
    """As in the file, with its byte-order mark and line ends."""
    parts: list[Part] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.is_markdown = Path(self.name).suffix.lower() in (".md", ".markdown")
        self.lines: list[str] = LINE.findall(self.text.removeprefix("\ufeff"))
        self.starts = list(accumulate(map(len, self.lines), initial=int(self.text.startswith("\ufeff"))))
        self.parts = list(_markdown(self.lines) if self.is_markdown else _plain(self.lines))

    def inside(self, part: Part) -> list[str]:
        """A block's lines, without their margins and ends."""
        lines = (self.lines[number].rstrip("\r\n") for number in part.lines)
        return [
            line[len(part.margin) :] if line.startswith(part.margin) else line.lstrip("> ") for line in lines
        ]

    def program(self) -> str:
        """The code on the lines where the text has it, so that an error names the text's line."""
        lines = [""] * (len(self.lines) + 1)
        for part in (part for part in self.parts if part.kind == "code"):
            lines[part.lines.start : part.lines.stop + 1] = [*self.inside(part), f"print(end={END!r})"]
        return "\n".join(lines) + "\n"

    def printed_blocks(self, printout: str) -> list[tuple[Part, str]]:
        """Each printed block, with all that the code since the one before it has printed.

        Plain text has no fences, so a block there is the paragraphs below the code that look like its output.
        """
        outputs, blocks, due = iter(printout.split(END)), list[tuple[Part, str]](), ""
        for place, part in enumerate(self.parts):
            if part.kind == "code":
                due += next(outputs, "")
            elif not (self.is_markdown and part.kind != "printed") and self._may_be_printed(
                place, blocks, due
            ):
                if self.is_markdown or self.parts[place - 1].kind == "code":
                    blocks.append((part, due))
                    due = ""
                else:
                    blocks[-1] = (
                        Part("printed", range(blocks[-1][0].lines.start, part.lines.stop)),
                        blocks[-1][1],
                    )
                self.parts[place] = part._replace(kind="printed")
        return blocks

    def _may_be_printed(self, place: int, blocks: list[tuple[Part, str]], due: str) -> bool:
        lines, before = self.inside(self.parts[place]), self.parts[place - 1].kind if place else None
        if self.is_markdown:
            return _resembles(lines, due) or (bool(due) and before == "code")
        return before in ("code", "printed") and _resembles(lines, due if before == "code" else blocks[-1][1])


def read(name: str) -> Document:
    if not Path(name).is_file():
        raise GommeError(fact("audit.no-file", file=name))
    if Path(name).stat().st_size > SIZE_LIMIT:
        raise GommeError(
            fact(
                "audit.too-large",
                file=name,
                n=SIZE_LIMIT >> 20,
            )
        )
    with text_of(name, "utf-8", AS_UTF8) as stream:
        stream.read()  # only to name the line of a byte that is not UTF-8
    return Document(name, Path(name).read_bytes().decode())


def _resembles(lines: list[str], output: str) -> bool:
    def shape(line: str) -> str:
        return re.sub(r"[\d\s]+", " ", line)[:300]

    shapes = [*dict.fromkeys(map(shape, filter(str.strip, output.splitlines())))][:200]
    alike = [bool(readings(it) or difflib.get_close_matches(shape(it), shapes, 1, 0.8)) for it in lines[:50]]
    return any(alike) and not all(line.rstrip().endswith((".", "?", "!")) for line in lines)


def _is_code(text: str) -> bool:
    """A paragraph that begins as a statement does, and either is Python or does not end as a sentence."""
    if not STATEMENT.match(text := textwrap.dedent(text).lstrip()):
        return False
    try:
        ast.parse(text)
    except (SyntaxError, ValueError, RecursionError):
        return not re.search(r"[.?!]\s*\Z", text) or text.startswith(("#", "def "))
    return True


def _markdown(lines: list[str]) -> Iterator[Part]:
    text = FRONT_MATTER.sub(lambda match: "\n" * len(LINE.findall(match[0])), "".join(lines))
    tokens = MarkdownIt("commonmark").enable("table").parse(text)
    depth = 0
    for token in tokens:
        depth += {"list_item_open": 1, "list_item_close": -1}.get(token.type, 0)
        start, stop = token.map or (0, 0)
        if token.type in ("fence", "code_block"):
            start += token.type == "fence"
            rows = token.content.splitlines()
            pairs = (pair for pair in zip(lines[start:], rows, strict=False) if pair[1].strip())
            margin = next(
                (line[: line.find(row.strip()) - (len(row) - len(row.lstrip()))] for line, row in pairs), ""
            )
            language = (token.info.strip("{. ").split() or [""])[0].rstrip("}").lower()
            code = language in ("python", "py", "python3") or (not language and _is_code(token.content))
            yield Part("code" if code else "printed", range(start, start + token.content.count("\n")), margin)
        elif token.type in ("paragraph_open", "tr_open", "html_block"):
            listed = depth or token.type == "tr_open"
            yield from [Part("item", range(start, stop))] if listed else _items(lines, range(start, stop))
        elif token.type == "heading_open":
            yield Part("heading", range(start, stop))


def _plain(lines: list[str]) -> Iterator[Part]:
    parts: list[Part] = []
    for filled, group in groupby(range(len(lines)), lambda number: bool(lines[number].strip())):
        numbers = list(group)
        span, first = range(numbers[0], numbers[-1] + 1), lines[numbers[0]]
        if not filled:
            continue
        goes_on = bool(parts) and parts[-1].kind == "code"
        open_string = goes_on and "".join(lines[parts[-1].lines.start : span.start]).count('"""') % 2
        text = "".join(lines[span.start : span.stop])
        if open_string or _is_code(text) or (goes_on and first[0] in " \t" and not readings(text)):
            parts.append(Part("code", range(parts.pop().lines.start if goes_on else span.start, span.stop)))
        elif len(span) == 1 and len(first) < 80 and not re.search(r"[.:;?!]\s*$", first):
            parts.append(Part("heading", span))
        else:
            parts += _items(lines, span)
    return iter(parts)


def _items(lines: list[str], span: range) -> Iterator[Part]:
    """A paragraph, cut wherever a line begins with a bullet."""
    edges = sorted({span.start, *(number for number in span if ITEM.match(lines[number])), span.stop})
    for start, stop in pairwise(edges):
        yield Part("item" if ITEM.match(lines[start]) else "prose", range(start, stop))
