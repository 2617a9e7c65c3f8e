"""The corpus, the queries and what is relevant to each, numbered for the engine."""

import math
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain

import numpy as np

from gomme.engine.arrays import Ints
from gomme.engine.relevance import Listed, Relevance, SameLabel
from gomme.errors import GommeError

from .files import listed, refuse
from .language import lower
from .spelling import option
from .tables import Table

Grades = dict[str, dict[str, float]]


class Collection:
    """Only judged queries are measured. Documents that the corpus lacks are numbered after it."""

    def __init__(
        self,
        corpus: Table | None,
        queries: Table | None,
        grades: Grades | None,
        min_grade: float,
        language: str | None,
    ) -> None:
        self.corpus, self.language, self.notes = corpus, language, list[str]()
        self.size = len(corpus.ids) if corpus else None
        self.ids = [*corpus.ids] if corpus else []
        self.notes += [note for table in (corpus, queries) if table for note in table.notes]
        self.all_queries = queries
        self.relevance: Relevance
        if grades is None:
            documents, aims = self._concepts(corpus, queries)
            known = set(documents) - {""}
            self._keep([aim in known for aim in aims], [], "with a concept that no document has")
            self.relevance = SameLabel(documents, [aims[row] for row in self.rows])
        else:
            self._keep(
                [name in grades for name in (queries.ids if queries else grades)], [*grades], "unjudged"
            )
            self.relevance = self._listed(grades, min_grade)
        self.classes = self._classes()
        for table, kind in ((corpus, "Documents"), (self.queries, "Queries")):
            if table and table.texts:
                empty = (name for name, text in zip(table.ids, table.texts, strict=True) if not text.strip())
                self.note(f"{kind} without text", empty)

    def note(self, what: str, names: Iterable[str]) -> None:
        self.notes += listed(what, names)

    @cached_property
    def numbers(self) -> dict[str, int]:
        return {name: number for number, name in enumerate(self.ids)}

    @cached_property
    def trec_order(self) -> Ints:
        """The corpus's documents as trec_eval lets them win ties: by id, descending."""
        return np.array(sorted(range(self.size or 0), key=self.ids.__getitem__, reverse=True))

    def kinds(self) -> Ints:
        """A number for each document of the corpus. Two with the same number are judged alike."""
        size = self.size or 0
        kinds = self.relevance.kinds(size)
        return kinds * (size + len(self.query_ids) + 1) + self.classes.kinds(size) if self.classes else kinds

    def _keep(self, judged: list[bool], graded: list[str], why_not: str) -> None:
        names = self.all_queries.ids if self.all_queries else graded
        self.rows = [row for row, keep in enumerate(judged) if keep]
        self.query_ids = [names[row] for row in self.rows]
        self.queries = self.all_queries and self.all_queries.subset(self.rows)
        if self.all_queries and not self.rows:
            remedy = (
                f"Use the judgements' ids, such as {graded[0]}" if graded else "Use the corpus's concepts"
            )
            raise refuse(
                self.all_queries.file, self.all_queries.lines[0], f"all queries are {why_not}. {remedy}."
            )
        self.note(
            f"Queries left out, {why_not}",
            (name for name, keep in zip(names, judged, strict=True) if not keep),
        )
        asked = set(names)
        self.note(
            "Judged, but not among the queries, so left out", (name for name in graded if name not in asked)
        )

    def _concepts(self, corpus: Table | None, queries: Table | None) -> tuple[list[str], list[str]]:
        if not corpus or not queries:
            raise GommeError(
                f"give {option('--corpus')} and {option('--queries')},"
                f" or {option('--run')} and {option('--qrels')}."
            )
        if not corpus.concepts or not queries.concepts:
            file = queries.file if corpus.concepts else corpus.file
            raise GommeError(
                f"{file} has no concepts. Add a concept column, or give judgements with {option('--qrels')}."
            )
        return self._labels(corpus.concepts, queries.concepts)

    def _labels(self, documents: Sequence[str], queries: Sequence[str]) -> tuple[list[str], list[str]]:
        """Labels are typed by people, so letter case does not tell two apart."""
        keys = {
            label: lower(unicodedata.normalize("NFC", label), self.language)
            for label in dict.fromkeys(chain(documents, queries))
        }
        first: dict[str, str] = {}
        merged = [
            f"{first[key]} = {label}" for label, key in keys.items() if first.setdefault(key, label) != label
        ]
        self.note("Labels taken as one", merged)
        return [*map(keys.__getitem__, documents)], [*map(keys.__getitem__, queries)]

    def _listed(self, grades: Grades, min_grade: float) -> Listed:
        right = {
            query: [it for it, grade in grades[query].items() if grade >= min_grade]
            for query in self.query_ids
        }
        if not (wanted := [name for names in right.values() for name in names]):
            raise GommeError(f"no judgement reaches the grade {min_grade:g}. Lower {option('--min-grade')}.")
        if self.corpus and not any(name in self.numbers for name in wanted):
            file = self.corpus.file
            raise GommeError(
                f"{file} has none of the relevant documents, such as {wanted[0]}. Check the ids."
            )
        if self.corpus:
            self.note("Relevant, but absent from the corpus", (it for it in wanted if it not in self.numbers))
        self.note("Queries with no relevant document, which score 0", (it for it in right if not right[it]))
        judged = [
            (query, self.numbers.setdefault(name, len(self.numbers)), grade)
            for query, query_id in enumerate(self.query_ids)
            for name, grade in grades[query_id].items()
            if grade > 0 or grade >= min_grade
        ]
        self.ids = [*self.numbers]
        query, document, grade = map(np.array, zip(*judged, strict=True))
        return Listed(query, document, len(right), self.size or math.inf, grade, min_grade)

    def _classes(self) -> Relevance | None:
        corpus, queries = self.corpus, self.queries
        if not (corpus and queries and corpus.classes and queries.classes):
            return None
        if "" in queries.classes:
            line = queries.lines[queries.classes.index("")]
            raise refuse(queries.file, line, "this query has no class. Give it one, or remove the column.")
        documents, aims = self._labels(corpus.classes, queries.classes)
        self.note("Classes of queries that no document has", sorted(set(aims) - set(documents)))
        return SameLabel(documents, aims)
