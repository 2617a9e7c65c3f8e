"""Tokens (belirteç): what keyword search sees of a text (GM2)."""


def tokenise(text: str) -> list[str]:
    """Lower-case words, cut into pieces of five characters. A comma is a word by itself."""
    words = text.lower().replace(",", " , ").split()
    return [word[start : start + 5] for word in words for start in range(0, len(word), 5)]


def shared_tokens(one: str, other: str) -> set[str]:
    return set(tokenise(one)) & set(tokenise(other))
