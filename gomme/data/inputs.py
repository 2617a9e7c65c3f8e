"""Finds the corpus, the queries and the judgements, and reads them into one collection."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from gomme.errors import GommeError
from gomme.messages import Message, joined

from .collection import Collection
from .files import File
from .qrels import read_qrels
from .tables import read_table

MOST_DOCUMENTS, MOST_QUERIES = 2_000_000, 1_000_000
Files = tuple[File | None, File | None, File | None]
"""The corpus, the queries and the judgements."""


def in_folder(corpus: File | None, queries: File | None, qrels: File | None) -> Files:
    """A folder as the corpus stands for BEIR's corpus.jsonl, queries.jsonl and qrels/test.tsv."""
    if corpus is None or not (folder := Path(corpus)).is_dir():
        return corpus, queries, qrels
    if qrels is None and (folder / "qrels").is_dir():
        qrels = _maybe_gzipped(folder / "qrels/test.tsv")
        if not qrels.exists():
            raise GommeError(Message("{file} is not there. Choose the judgements with --qrels.", file=qrels))
    return _maybe_gzipped(folder / "corpus.jsonl"), queries or _maybe_gzipped(folder / "queries.jsonl"), qrels


def _maybe_gzipped(file: Path) -> Path:
    packed = Path(f"{file}.gz")
    return packed if packed.exists() and not file.exists() else file


def encodings_of(files: Sequence[File], given: str | Sequence[str]) -> dict[File, str]:
    """Each file's encoding, from words such as `cp1254`, for every file, and `corpus.csv=cp1254`, for one."""
    chosen: dict[File | None, str] = {}
    for word in [given] if isinstance(given, str) else given:
        name, _, encoding = word.rpartition("=")
        try:
            "".encode(encoding)
        except LookupError as error:
            raise GommeError(
                Message("there is no text encoding {name!r}. Try utf-8, cp1254 or utf-16.", name=encoding)
            ) from error
        meant = [
            file
            for file in files
            if name == Path(file).name or os.path.realpath(name) == os.path.realpath(file)
        ]
        if name and not meant:
            raise GommeError(
                Message(
                    "an encoding is given for {name}, which is none of the files. Check its name.", name=name
                )
            )
        for file in meant if name else [None]:
            if chosen.setdefault(file, encoding) != encoding:
                raise GommeError(
                    Message(
                        "two encodings are given for one file. Name each file's, as in corpus.csv=cp1254."
                    )
                )
    return {file: chosen.get(file, chosen.get(None, "utf-8")) for file in files}


def read_collection(
    files: Files, encodings: Mapping[File, str], min_grade: float, language: str | None
) -> Collection:
    corpus, queries, qrels = files
    elsewhere = Message("Search it with your own engine, and give the results with --run.")
    sample = Message("Measure a sample of them.")
    asked = None if queries is None else read_table(queries, encodings[queries], MOST_QUERIES, sample)
    grades, notes = ({}, []) if qrels is None else read_qrels(qrels, encodings[qrels])
    documents = None if corpus is None else read_table(corpus, encodings[corpus], MOST_DOCUMENTS, elsewhere)
    try:
        collection = Collection(documents, asked, grades, min_grade, language)
    except GommeError as error:  # a note on the judgements may tell the cause
        raise GommeError(joined(" ", [str(error), *notes])) from error
    collection.notes[:0] = notes
    return collection
