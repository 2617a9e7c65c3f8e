"""Markdown: CommonMark, with the additions of Quarto, MyST and MkDocs."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from typing import Any, NamedTuple

import yaml
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from mdit_py_plugins.colon_fence import colon_fence_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from gomme.messages import Message
from gomme.runner.cells import Cell

from .parts import MAY_BE_PRINTED, PROSE, Passage, has_prompts, is_code, prompts

PARSER = MarkdownIt("commonmark").enable("table").disable("inline")
PARSER.use(front_matter_plugin).use(admon_plugin).use(colon_fence_plugin)

PYTHON = ("python", "python3", "py", "py3", "pycon", "ipython", "ipython3", "doctest", "testcode")
OUTPUT = ("", "text", "txt", "plain", "plaintext", "output", "error", "none", "testoutput")
CODE_DIRECTIVES = ("code", "code-block", "sourcecode", "code-cell")
OTHER_DIRECTIVES = ("math", "mermaid", "raw", "eval-rst", "include", "literalinclude", "toctree", "image")
QUARTO_ENGINES = ("r", "julia", "ojs", "bash", "dot", "sql")
TAB = re.compile(r'(?m)^([ \t>]*)(?====[+!]* ")')
"""A MkDocs tab holds its content as an admonition does, so it is read with AS_ADMONITION before it."""
AS_ADMONITION = "!!! tab "
LANGUAGE = re.compile(r"\s*(?P<brace>\{)?\s*(?P<dot>\.)?(?P<name>[\w+-]*)[^}]*\}?\s*(?P<argument>[\w+-]*)")
DIRECTIVE_OPTIONS = re.compile(r"\s*---\n(?P<yaml>(?:.*\n)*?)---\n|(?P<fields>(?:\s*?:[\w-]+:.*\n)*)")
CELL_OPTIONS = re.compile(r"\s*((?:#\s*\|.*\n)*)")
SKIP = re.compile(r"\s*<!--\s*gomme:\s*skip\s*-->\s*", re.IGNORECASE)
INCLUDE = re.compile(
    r"(?m)^[ \t>]*(?:(\{\{< *(?:include|embed)\b|\{%-? *include|-+8<-+)|[`~:]{3,} *(\{include\}))"
)
NO_PLAIN_PROSE = re.compile(r"\$\$|\\begin\{|\\\[|\S   +\S|^[ >]*(\||[-=+: ]*[-=]{3}[-=+: ]*$)", re.MULTILINE)
"""Display mathematics, and the tables that are drawn with lines or spaces."""
LAST_ERROR = re.compile(r"(?<![^\r\n])[ \t>]*+(?:\w+\.)*(\w+)(?::[^\r\n]*+)?[\s>]*+\Z")
"""The name of an error, on a block's last line."""
HOLDS_CODE = re.compile(r"<(pre|script|style)\b|^\s*(```|~~~)", re.MULTILINE)
"""Inside raw HTML, a fence is no fence."""
LEAVES = ("paragraph_open", "tr_open", "html_block", "admonition_title_open", "fence", "colon_fence")
DEEPEST = 10
FENCE_LINE = r"(?m)(?:^|\r)[ \t>\d.)*+-]*"
"""What may stand before a fence: an indent, or the mark of a quotation or a list."""
NOT_CLOSED = Message("this block's fence is not closed. Close it, or any open one above it.")


class _Fence(NamedTuple):
    language: str
    is_cell: bool
    """Whether Quarto or MyST would run it."""
    options: dict[str, Any]
    body: str
    first: int
    """The line on which the body begins."""


def parts(lines: list[str], span: range) -> list[Passage]:
    """Those of the lines in `span`. Where a text has cells that its own tools run, only those are run."""
    text = TAB.sub(rf"\1{AS_ADMONITION}", "".join(lines[span.start : span.stop]))
    found = list(_parse(text, span.start, lines, {}, 0))
    if any(part.code and part.code.kind == "cell" for part in found):
        found = [Passage("unrun", it.lines) if it.code and it.code.kind == "script" else it for it in found]
    for place, (part, below) in enumerate(pairwise(found)):
        shown = "".join(lines[below.lines.start : below.lines.stop])
        if part.code and below.kind in MAY_BE_PRINTED and (error := LAST_ERROR.search(shown)):
            found[place] = part._replace(code=part.code._replace(expects=error[1]))
        if part.kind == "unrun" and below.kind in ("output", "unnamed"):
            found[place + 1] = Passage("unrun", below.lines)
    return found


def _parse(
    text: str, offset: int, lines: list[str], defaults: dict[str, Any], depth: int
) -> Iterator[Passage]:
    admonitions = 0
    is_skipped = is_in_mathematics = False
    for token in PARSER.parse(text):
        start, stop = (offset + number for number in token.map or (0, 0))
        source, found = "".join(lines[start:stop]) if token.type in LEAVES else "", list[Passage]()
        if token.type == "front_matter":
            execute = _mapping(token.content).get("execute")
            defaults = execute if isinstance(execute, dict) else {}
        elif token.type == "html_block" and SKIP.fullmatch(token.content):
            is_skipped = True
        elif token.type == "code_block":
            found += _block(_Fence("", False, {}, token.content, start), lines)
        elif token.type in ("fence", "colon_fence"):
            fence = _fence(token, start + 1, defaults)
            if fence.language == "markdown inside" and depth < DEEPEST:
                source = ""
                if re.search(r"\}.*\w", token.info):  # a directive's title
                    found.append(Passage("paragraph", range(start, start + 1)))
                found += _parse(fence.body, fence.first, lines, defaults, depth + 1)
            else:
                is_closed = len(re.findall(FENCE_LINE + token.markup, source)) == 2
                for part in _block(fence, lines):  # `--update` would delete the prose that it has swallowed
                    found.append(
                        part
                        if is_closed or part.kind not in MAY_BE_PRINTED
                        else part._replace(refusal=NOT_CLOSED)
                    )
        elif token.type == "html_block" and HOLDS_CODE.search(token.content):
            found.append(Passage("listing", range(start, stop)))
        elif token.type == "heading_open":
            found.append(Passage("heading", range(start, stop)))
        elif token.type in LEAVES:
            around = "".join(lines[max(offset, start - 1) : stop + 1])
            is_plain = token.type == "tr_open" or (
                token.type == "paragraph_open" and not NO_PLAIN_PROSE.search(around)
            )
            takes_marks = is_plain and not (depth or is_in_mathematics or admonitions)
            found.append(Passage("paragraph", range(start, stop), takes_marks=takes_marks))
            is_in_mathematics ^= source.count("$$") % 2 == 1
        admonitions += token.nesting * token.type.startswith("admonition")

        if found and is_skipped:
            found, is_skipped = [Passage("unrun", range(start, stop))], False
        is_read = found and (found[0].kind in (*PROSE, "code") or token.info.startswith("{include}"))
        if is_read and found[0].kind != "unrun" and (include := INCLUDE.search(source)):
            found[0] = found[0]._replace(refusal=_not_followed(include[1] or include[2]))
        yield from found


def _not_followed(name: str) -> Message:
    return Message(
        "gomme does not follow {name}. Put what it brings in into the text,"
        " or leave it out with {skip} before it.",
        name=name,
        skip="<!-- gomme: skip -->",
    )


def _fence(token: Token, first: int, defaults: dict[str, Any]) -> _Fence:
    """Reads a fence's first line: `python`, `{python}`, `{.python}`, `{code-block} python` or `{note}`."""
    info = LANGUAGE.match(token.info)
    assert info
    name, body = info["name"].lower(), token.content
    is_braced = bool(info["brace"] and not info["dot"])
    if is_braced and name == "python":
        head = CELL_OPTIONS.match(body)
        assert head
        options = _mapping(re.sub(r"(?m)^#\s*\| ?", "", head[1]))
        if re.search(r"\beval *= *false", token.info, re.IGNORECASE):
            options["eval"] = False
        return _Fence(name, True, defaults | options, body, first)
    if not is_braced or name in QUARTO_ENGINES or not name:
        return _Fence("markdown inside" if token.type == "colon_fence" else name, False, {}, body, first)

    head = DIRECTIVE_OPTIONS.match(body)
    assert head
    options = _mapping(head["yaml"] or re.sub("(?m)^ *:", "", head["fields"] or ""))
    if name in CODE_DIRECTIVES:
        language = info["argument"].lower() or ("python" if name == "code-cell" else "")
    else:
        language = name if name in (*PYTHON, *OUTPUT, *OTHER_DIRECTIVES) else "markdown inside"
    return _Fence(language, name == "code-cell", options, body[head.end() :], first + head[0].count("\n"))


def _mapping(text: str) -> dict[str, Any]:
    with suppress(yaml.YAMLError, ValueError, RecursionError):
        if isinstance(found := yaml.safe_load(text), dict):
            return found
    return {}


def _block(fence: _Fence, lines: list[str]) -> Iterator[Passage]:
    body = fence.body.replace(f"{AS_ADMONITION}===", "===")  # in a block, such a line is no tab
    rows = body.removesuffix("\n").split("\n") if body else []
    span = range(fence.first, fence.first + len(rows))
    margin = _margin(rows, lines[span.start : span.stop])
    tags = str(fence.options.get("tags"))
    is_python = fence.language in PYTHON
    if fence.options.get("eval") is False or "skip-execution" in tags:
        yield Passage("unrun", span)
    elif (is_python or not fence.language) and has_prompts(body):
        yield from prompts(body, fence.first, margin)
    elif (fence.language.startswith("ipython") and body.lstrip().startswith("In [")) or (
        is_python and not fence.is_cell and _is_a_value(body)
    ):
        yield Passage("listing", span, margin)
    elif is_python or (not fence.language and is_code(body, may_be_broken=False)):
        may_raise = fence.options.get("error") is True or "raises-exception" in tags
        has_magics = fence.is_cell or fence.language.startswith("ipython")
        block = Cell(body, span.start + 1, "cell" if fence.is_cell else "script", may_raise, has_magics)
        loads = next((name for name in ("load", "file") if fence.is_cell and name in fence.options), "")
        yield Passage("code", span, code=block, refusal=loads and _not_followed(f"{loads}:"))
    elif fence.language:
        yield Passage("output" if fence.language in OUTPUT else "listing", span, margin)
    else:
        yield Passage("unnamed", span, margin)


def _is_a_value(body: str) -> bool:
    """Authors fence a printed dict or list as Python, for its colours. Running it would do nothing."""
    try:
        ast.literal_eval(body.strip())
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return False
    return True


def _margin(rows: list[str], lines: list[str]) -> str:
    """What the file has before a block's first row, and the block itself has not."""
    for row, line in zip(rows, lines, strict=False):
        if row.strip():
            indent = len(row) - len(row.lstrip())
            return line[: max(0, line.rfind(row.strip()) - indent)]
    return ""
