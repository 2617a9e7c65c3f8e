"""Puts text in lower case, as its language does."""

import unicodedata
from itertools import filterfalse


def lower(text: str, language: str | None) -> str:
    """Turkish pairs I with ı and İ with i. Composing first makes I and a combining dot one İ."""
    if language == "tr":
        return (
            unicodedata.normalize("NFC", text)
            .replace("İ", "i")
            .replace("I", "ı")
            .lower()
            .replace("i\u0307", "i")
        )
    return text.lower()


def fold(text: str) -> str:
    """Gives the text in lower case and without accents, so that Turkish letters become ASCII."""
    letters = unicodedata.normalize("NFKD", text.replace("ı", "i"))
    return "".join(filterfalse(unicodedata.combining, letters)).lower()
