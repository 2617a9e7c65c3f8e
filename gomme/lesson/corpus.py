"""The invented corpus (dağarcık) and its queries (sorgu), grown from the seed (GM1).

A document is about one main concept. Each of its paragraphs names that concept beside another of the
same class, or beside itself. A query asks for the main concept of some document, in the customers' words.
Every document and query has a generator of its own, so a larger corpus begins with the smaller one.
"""

from collections.abc import Sequence
from typing import NamedTuple

from .concepts import CLASSES, CONCEPTS, FILLERS, Concept
from .generator import choose, draws, pick

SHARES = [class_.share for class_ in CLASSES]
MEMBERS = {class_: [concept for concept in CONCEPTS if concept.class_ == class_.name] for class_ in CLASSES}


class Document(NamedTuple):
    code: str
    concept: Concept
    mentions: list[Concept]
    """The main concept, then the one that opens each paragraph."""
    title: str
    paragraphs: list[str]


class Query(NamedTuple):
    text: str
    concept: Concept


def whole_text(title: str, paragraphs: Sequence[str]) -> str:
    """A document is searched in one piece (GM9)."""
    return f"{title} {' '.join(paragraphs)}"


def make_document(seed: int, number: int) -> Document:
    stream = draws(seed + 7919 * number)
    class_ = CLASSES[choose(next(stream), SHARES)]
    members = MEMBERS[class_]
    main = pick(stream, members)
    mentions, paragraphs = [main], []
    for _ in range(pick(stream, (2, 3, 4, 5))):
        other, filler = pick(stream, members), pick(stream, FILLERS)
        mentions.append(other)
        paragraphs.append(
            f"{other.in_documents} icin {filler} tutulur ve {main.in_documents} ile birlikte yazilir"
        )
    code = f"{class_.prefix}{number + 1:03}"
    return Document(code, main, mentions, f"{main.in_documents} yordami", paragraphs)


def make_query(seed: int, number: int, documents: Sequence[Document]) -> Query:
    stream = draws(seed + 104729 * number)
    concept = pick(stream, documents).concept
    return Query(f"{concept.in_queries} {pick(stream, FILLERS)}", concept)
