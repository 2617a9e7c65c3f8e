"""Tokens: what keyword search sees of a text.

Text is lower-cased and split at white space. A comma is a token by itself; other punctuation stays
with its word. A word longer than five characters is cut into pieces of five, from the left.
"""

import re

TOKEN = re.compile(r"[^\s,]{1,5}|,")


def tokenise(text: str) -> list[str]:
    return TOKEN.findall(text.lower())
