"""The comments by which an author says where a figure comes from, or what a sentence claims."""

import re
from collections.abc import Collection
from typing import Final, Literal, NamedTuple

COMMENT = re.compile(r"<!--\s*gomme:(.*)-->", re.DOTALL | re.IGNORECASE)
PRINTED = re.compile(r'printed \d+ in "[^"]*"(?: under "[^"]*")?(?: \((?:\d+ of \d+|row -?\d+)\))?')
NO_RESULT: Final = "no result"


class Mark(NamedTuple):
    kind: Literal["no result", "figure", "printed", "value", "assert", "claim"]
    body: str
    """A figure's name, a printed number's, an expression, or a claim's id."""
    span: tuple[int, int] = (0, 0)

    def __str__(self) -> str:
        """As it stands between `<!-- gomme:` and `-->`."""
        return {"value": "= ", "assert": "assert ", "claim": "claim "}.get(self.kind, "") + self.body


def read_mark(text: str, span: tuple[int, int] = (0, 0), claim_ids: Collection[str] = ()) -> Mark:
    """Reads what stands between `<!-- gomme:` and `-->`. A claim's id may stand there by itself."""
    if match := re.fullmatch(r"\s*(=|assert\b)(.*)", text, re.DOTALL):
        return Mark("value" if match[1] == "=" else "assert", match[2].strip(), span)
    words = " ".join(text.split())
    if words.startswith("claim ") or words in claim_ids:
        return Mark("claim", words.removeprefix("claim "), span)
    if PRINTED.fullmatch(words):
        return Mark("printed", words, span)
    return Mark("no result" if words.lower() == NO_RESULT else "figure", words, span)
