"""The corpus, the queries and what is relevant to each, numbered for the engine."""

import math
import unicodedata
from collections.abc import Iterable, Sequence

import numpy as np

from gomme.engine.relevance import Listed, Relevance, SameLabel
from gomme.errors import GommeError

from .files import refuse
from .language import lower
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
        self.numbers = {name: number for number, name in enumerate(corpus.ids if corpus else ())}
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
        if names := list(dict.fromkeys(names)):
            more = ", ..." if len(names) > 8 else "."
            self.notes.append(f"{what} ({len(names)}): {', '.join(names[:8])}{more}")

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
            raise GommeError("give --corpus and --queries, or --run and --qrels.")
        if not corpus.concepts or not queries.concepts:
            file = queries.file if corpus.concepts else corpus.file
            raise GommeError(
                f"{file} has no concepts. Add a concept column, or give judgements with --qrels."
            )
        return self._labels(corpus.concepts, queries.concepts)

    def _labels(self, documents: Sequence[str], queries: Sequence[str]) -> tuple[list[str], list[str]]:
        """Labels are typed by people, so letter case does not tell two apart."""
        keys = {
            label: lower(unicodedata.normalize("NFC", label), self.language)
            for label in dict.fromkeys([*documents, *queries])
        }
        first: dict[str, str] = {}
        merged = [
            f"{first[key]} = {label}" for label, key in keys.items() if first.setdefault(key, label) != label
        ]
        self.note("Labels taken as one", merged)
        return [keys[label] for label in documents], [keys[label] for label in queries]

    def _listed(self, grades: Grades, min_grade: float) -> Listed:
        right = [
            [name for name, grade in grades[query].items() if grade >= min_grade] for query in self.query_ids
        ]
        pairs = [
            (query, self.numbers.setdefault(name, len(self.numbers)))
            for query, names in enumerate(right)
            for name in names
        ]
        if not pairs:
            raise GommeError(f"no judgement reaches the grade {min_grade:g}. Lower --min-grade.")
        query, document = np.array(pairs).T
        if self.corpus and document.min() >= len(self.corpus.ids):
            wanted = next(names[0] for names in right if names)
            raise GommeError(
                f"{self.corpus.file} has none of the relevant documents, such as {wanted}. Check the ids."
            )
        if self.size:
            self.note("Relevant, but absent from the corpus", list(self.numbers)[self.size :])
        hopeless = (query for query, names in zip(self.query_ids, right, strict=True) if not names)
        self.note("Queries with no relevant document, which score 0", hopeless)
        return Listed(query, document, len(right), self.size or math.inf)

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
