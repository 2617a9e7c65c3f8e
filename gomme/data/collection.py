"""The corpus, the queries and what is relevant to each, numbered for the engine."""

import math
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain, compress, count
from operator import not_

import numpy as np

from gomme.engine.arrays import Ints
from gomme.engine.relevance import Listed, Relevance, SameLabel
from gomme.errors import GommeError
from gomme.messages import Message

from .files import refuse
from .language import lower
from .notes import listed
from .qrels import Grades
from .tables import Table


class Collection:
    """The documents and the judged queries, which alone are measured. Without grades, concepts judge.

    Documents that the corpus lacks are numbered after it.
    """

    def __init__(
        self,
        corpus: Table | None,
        queries: Table | None,
        grades: Grades,
        min_grade: float,
        language: str | None,
    ) -> None:
        self.corpus, self.language = corpus, language
        self.ids = corpus.ids if corpus else []
        self.size = len(self.ids)
        """This is the number of documents in the corpus, or 0 without one."""
        self.notes = [note for table in (corpus, queries) if table for note in table.notes]
        self.all_queries = queries
        self.relevance: Relevance
        names = queries.ids if queries else [*grades]
        if grades:
            remedy = Message("Use the judgements' ids, such as {id}.", id=next(iter(grades)))
            self._keep(names, [name in grades for name in names], Message("unjudged"), remedy)
            asked = set(names)
            unasked = (name for name in grades if name not in asked)
            self.note(Message("Judged, but not among the queries, so left out"), unasked)
            self.relevance = self._listed(grades, min_grade)
        else:
            documents, aims = self._concepts(corpus, queries)
            known = set(documents) - {""}
            why_not = Message("with a concept that no document has")
            self._keep(names, [aim in known for aim in aims], why_not, Message("Use the corpus's concepts."))
            self.relevance = SameLabel(documents, [aims[row] for row in self.rows])
        self.classes = self._classes(corpus, self.queries) if corpus and self.queries else None

    def note(self, what: Message, names: Iterable[str]) -> None:
        self.notes += listed(what, names)

    @cached_property
    def numbers(self) -> dict[str, int]:
        return dict(zip(self.ids, count()))

    @cached_property
    def trec_order(self) -> Ints:
        """The corpus's documents as trec_eval lets them win ties: by id, descending."""
        return np.array(sorted(range(self.size), key=self.ids.__getitem__, reverse=True))

    def kinds(self) -> Ints:
        """Gives a number for each document of the corpus. Two with the same number are judged alike."""
        kinds = self.relevance.kinds(self.size)
        if not self.classes:
            return kinds
        return kinds * (self.size + len(self.query_ids) + 1) + self.classes.kinds(self.size)

    def _keep(self, names: list[str], judged: list[bool], why_not: str, remedy: str) -> None:
        """Chooses the queries to measure, and names the others."""
        self.rows = [*compress(count(), judged)]
        self.query_ids = [*compress(names, judged)]
        self.queries = self.all_queries and self.all_queries.subset(self.rows)
        if self.all_queries and not self.rows:
            said = Message("all queries are {why}. {remedy}", why=why_not, remedy=remedy)
            raise refuse(self.all_queries.file, self.all_queries.lines[0], said)
        self.note(
            Message("Queries left out, {why}", why=why_not),
            compress(names, map(not_, judged)),
        )

    def _concepts(self, corpus: Table | None, queries: Table | None) -> tuple[list[str], list[str]]:
        if not corpus or not queries:
            raise GommeError(Message("give --corpus and --queries, or --run and --qrels."))
        for table in (corpus, queries):
            if not table.concepts:
                said = Message(
                    "{file} has no concepts. Add a concept column, or give judgements with --qrels.",
                    file=table.file,
                )
                raise GommeError(said)
        return self._labels(corpus.concepts, queries.concepts)

    def _labels(self, documents: Sequence[str], queries: Sequence[str]) -> tuple[list[str], list[str]]:
        """Labels are typed by people, so letter case does not tell two apart."""
        keys = {
            label: lower(unicodedata.normalize("NFC", label), self.language)
            for label in {*documents, *queries}
        }
        return [*map(keys.__getitem__, documents)], [*map(keys.__getitem__, queries)]

    def _listed(self, grades: Grades, min_grade: float) -> Listed:
        right = {
            query: [it for it, grade in grades[query].items() if grade >= min_grade]
            for query in self.query_ids
        }
        if not (wanted := [*chain(*right.values())]):
            raise GommeError(Message("no judgement reaches the grade {n:g}. Lower --min-grade.", n=min_grade))
        if self.corpus:
            absent = [name for name in wanted if name not in self.numbers]
            if absent == wanted:
                raise GommeError(
                    Message(
                        "{file} has none of the relevant documents, such as {id}. Check the ids.",
                        file=self.corpus.file,
                        id=wanted[0],
                    )
                )
            self.note(Message("Relevant, but absent from the corpus"), absent)
        self.note(
            Message("Queries with no relevant document, which score 0"), (it for it in right if not right[it])
        )
        judged = [
            (query, self.numbers.setdefault(name, len(self.numbers)), grade)
            for query, query_id in enumerate(self.query_ids)
            for name, grade in grades[query_id].items()
            if grade > 0 or grade >= min_grade
        ]
        self.ids = [*self.numbers]
        query, document, grade = map(np.array, zip(*judged, strict=True))
        return Listed(query, document, len(right), self.size or math.inf, grade, min_grade)

    def _classes(self, corpus: Table, queries: Table) -> Relevance | None:
        if not (corpus.classes and queries.classes):
            return None
        if "" in queries.classes:
            line = queries.lines[queries.classes.index("")]
            raise refuse(
                queries.file, line, Message("this query has no class. Give it one, or remove the column.")
            )
        documents, aims = self._labels(corpus.classes, queries.classes)
        self.note(Message("Classes of queries that no document has"), sorted(set(aims) - set(documents)))
        return SameLabel(documents, aims)
