"""The invented corpus (dağarcık) and its queries (sorgu), grown from the seed (GM1).

A document is about one main concept, and mentions others of its class. A query asks for the main
concept of some document, in the customers' words. Each has a generator of its own.
"""

from collections.abc import Sequence
from typing import NamedTuple

from .concepts import CONCEPTS, Concept
from .generator import choose, draws, pick

CLASSES = ("tarife", "ariza", "sayac", "kesinti", "bakim")
SHARES = (0.22, 0.24, 0.20, 0.18, 0.16)
PREFIXES = ("TR", "AR", "SY", "KS", "BK")
FILLERS = ("kayit", "bolge", "donem", "islem", "form", "onay", "not")
PARAGRAPH = "{} icin {} tutulur ve {} ile birlikte yazilir"
MEMBERS = [[concept for concept in CONCEPTS if concept.class_ == name] for name in CLASSES]


class Document(NamedTuple):
    code: str
    concept: Concept
    mentions: list[Concept]  # the main concept, then the one that opens each paragraph
    title: str
    paragraphs: list[str]


class Query(NamedTuple):
    text: str
    concept: Concept


def make_document(seed: int, number: int) -> Document:
    stream = draws(seed + 7919 * number)
    place = choose(next(stream), SHARES)
    members = MEMBERS[place]
    main = pick(stream, members)
    mentions, paragraphs = [main], []
    for _ in range(pick(stream, (2, 3, 4, 5))):
        other, filler = pick(stream, members), pick(stream, FILLERS)
        mentions.append(other)
        paragraphs.append(PARAGRAPH.format(other.in_documents, filler, main.in_documents))
    code = f"{PREFIXES[place]}{number + 1:03}"
    return Document(code, main, mentions, f"{main.in_documents} yordami", paragraphs)


def make_query(seed: int, number: int, documents: Sequence[Document]) -> Query:
    stream = draws(seed + 104729 * number)
    concept = pick(stream, documents).concept
    return Query(f"{concept.in_queries} {pick(stream, FILLERS)}", concept)


def whole_text(title: str, paragraphs: Sequence[str]) -> str:
    """A document is searched in one piece (GM9)."""
    return title + " " + " ".join(paragraphs)
