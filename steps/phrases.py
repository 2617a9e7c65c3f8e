"""Step phrases that match strictly, each with an example for the manual.

`{n:d}` is a whole number, `{x:f}` a decimal, `{x:n}` one as it is written, `"{text}"` anything between
quotes, `{side:a|b}` one of some words, `{value:v}` numbers or a quoted text, and `{name}` any words.
`(…)?` may be left out.
"""

import re
from collections.abc import Callable
from typing import Any

from pytest_bdd import parsers

NUMBER = r"[-+]?\d+(?:\.\d+)?"
PATTERNS = {"d": r"-?\d+", "f": NUMBER, "n": NUMBER, "v": rf'{NUMBER}(?: {NUMBER})*|"[^"]*"', "": r'[^"]+?'}
CONVERTERS: dict[str, Callable[[str], object]] = {"d": int, "f": float, "v": lambda value: value.strip('"')}
PLACEHOLDER = re.compile(r"\{(\w+):?([^}]*)\}")


class Phrase(parsers.re):
    def __init__(self, name: str, example: str = "") -> None:
        self._kinds = dict(PLACEHOLDER.findall(name))
        self.example = example or name
        self.choices = [kind.split("|") for kind in self._kinds.values() if "|" in kind]
        quoted = re.sub(r'"\{(\w+)\}"', r'"(?P<\1>[^"]*)"', name)
        super().__init__(PLACEHOLDER.sub(lambda m: f"(?P<{m[1]}>{PATTERNS.get(m[2], m[2])})", quoted))

    def parse_arguments(self, name: str) -> dict[str, Any] | None:
        found = super().parse_arguments(name) or {}
        return {
            key: CONVERTERS.get(self._kinds[key], str)(text)
            for key, text in found.items()
            if text is not None
        }
