"""Reads the corpus, the queries and the judgements into one collection, within the limits of size."""

from pathlib import Path

from gomme.errors import GommeError

from .collection import Collection
from .files import Encodings, File
from .qrels import read_qrels
from .spelling import option
from .tables import read_table

MOST_DOCUMENTS, MOST_QUERIES, MOST_RESULTS = 2_000_000, 1_000_000, 10_000_000


def in_folder(
    corpus: File | None, queries: File | None, qrels: File | None
) -> tuple[File | None, File | None, File | None]:
    """A folder as the corpus stands for BEIR's corpus.jsonl, queries.jsonl and qrels/test.tsv."""
    if corpus is None or not (folder := Path(corpus)).is_dir():
        return corpus, queries, qrels
    if qrels is None and (folder / "qrels").is_dir():
        qrels = _maybe_gzipped(folder / "qrels" / "test.tsv")
        if not qrels.exists():
            raise GommeError(f"{qrels} is not there. Choose the judgements with {option('--qrels')}.")
    return _maybe_gzipped(folder / "corpus.jsonl"), queries or _maybe_gzipped(folder / "queries.jsonl"), qrels


def _maybe_gzipped(file: Path) -> Path:
    return packed if not file.exists() and (packed := Path(f"{file}.gz")).exists() else file


def read_collection(
    files: tuple[File | None, File | None, File | None],
    k: int,
    min_grade: float,
    encodings: Encodings,
    language: str | None,
) -> Collection:
    corpus, queries, qrels = files
    elsewhere = f"Search it with your own engine, and give the results with {option('--run')}."
    asked = (
        None
        if queries is None
        else read_table(queries, encodings.of(queries), MOST_QUERIES, "Measure a sample of them.")
    )
    notes: list[str] = []
    grades = None if qrels is None else read_qrels(qrels, encodings.of(qrels), notes)
    documents = (
        None if corpus is None else read_table(corpus, encodings.of(corpus), MOST_DOCUMENTS, elsewhere)
    )
    try:
        collection = Collection(documents, asked, grades, min_grade, language)
    except GommeError as error:
        raise GommeError(" ".join([str(error), *notes])) from error
    collection.notes[:0] = notes
    if (results := len(collection.query_ids) * min(k, collection.size or k)) > MOST_RESULTS:
        raise GommeError(
            f"queries × k is {results:,}, over the limit of {MOST_RESULTS:,}. Lower {option('--k')}."
        )
    return collection
