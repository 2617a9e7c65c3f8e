"""A scenario's own small corpus, and its like in the lesson's for a subject that has no other."""

from collections.abc import Sequence
from functools import cache
from itertools import cycle

from gomme.errors import GommeError
from gomme.reference.concepts import CONCEPTS, Concept
from gomme.reference.corpus import Document, Query
from gomme.reference.lesson import Lesson

from .calls import Settings
from .subjects.subject import Example

Table = list[list[str]]
lesson_at = cache(Lesson)
"""The lesson at some settings, to be read and never changed."""


def _rows(table: Table, needed: set[str], allowed: set[str]) -> list[dict[str, str]]:
    if not (needed <= set(table[0]) <= needed | allowed and table[1:]):
        more = f", and maybe {', '.join(sorted(allowed))}" if allowed else ""
        raise GommeError(f"the table needs a row, under the columns {', '.join(sorted(needed))}{more}.")
    return [dict(zip(table[0], cells, strict=True)) for cells in table[1:]]


def _concept(name: str) -> Concept:
    if not (concept := next((each for each in CONCEPTS if each.name == name), None)):
        raise GommeError(f"there is no concept {name!r}. Choose one from GM2's table.")
    return concept


def documents(table: Table) -> list[Document]:
    found = []
    for row in _rows(table, {"code"}, {"text", "concept", "mentions"}):
        main = _concept(row["concept"]) if "concept" in row else Concept("", "", "", "")
        mentions = [main, *map(_concept, row.get("mentions", "").split())]
        found.append(Document(row["code"], main, mentions, row.get("text", ""), []))
    return found


def answers(corpus: list[Document], table: Table) -> tuple[Example, list[list[int]]]:
    """The queries that a table stands for, and the numbers of the documents that each finds."""
    numbers, queries, rankings = {each.code: number for number, each in enumerate(corpus)}, [], []
    for row in _rows(table, {"concept", "results"}, set()):
        aim, results = _concept(row["concept"]), row["results"].split()
        if not (results and numbers.keys() >= set(results) and any(each.concept == aim for each in corpus)):
            raise GommeError(f"“Given the documents” must list {row['results']!r}, and one about {aim.name}.")
        queries.append(Query(aim.in_queries, aim))
        rankings.append([numbers[code] for code in results])
    return Example(corpus, queries), rankings


def _role(document: Document, aim: Concept) -> tuple[bool, bool, bool]:
    return document.concept == aim, aim in document.mentions, document.concept.class_ == aim.class_


def rankings_alike(
    example: Example, rankings: Sequence[Sequence[int]], settings: Settings
) -> list[list[int]]:
    """Results for each of the lesson's queries that are, place by place, as good as an example query's.

    That is: relevant, a mere mention, of the same class, or none of these. Queries for one concept get
    the same results, for a search answers one text one way.
    """
    lesson, alike = lesson_at(**settings), []
    for _, aim in lesson.queries:
        row = CONCEPTS.index(aim) % len(rankings)
        roles = [_role(example.documents[number], example.queries[row].concept) for number in rankings[row]]
        pools = {
            role: cycle([n for n, each in enumerate(lesson.documents) if _role(each, aim) == role] or [0])
            for role in set(roles)
        }
        alike.append([next(pools[role]) for role in roles])
    return alike
