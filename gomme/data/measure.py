"""The lesson's table for a user's own data."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Literal

from numpy.typing import ArrayLike

from gomme.errors import GommeError

from . import searches as built_in
from .collection import Collection
from .files import File, require
from .inputs import in_folder, read_collection
from .judging import judged
from .language import LANGUAGES
from .measurement import Measurement
from .models import Model
from .searches import Found, Search, texts
from .vectors import checked, read_vectors

MOST_K = 100_000
Embedder = Callable[[list[str]], ArrayLike]
"""Given texts: a vector for each."""


def measure(
    corpus: File | None = None,
    queries: File | None = None,
    *,
    qrels: File | None = None,
    k: int = 5,
    min_grade: float = 1,
    encoding: str = "utf-8",
    language: Literal["tr"] | None = None,
    model: File | None = None,
    query_prefix: str | None = None,
    document_prefix: str | None = None,
    corpus_vectors: File | None = None,
    query_vectors: File | None = None,
    runs: Sequence[File] = (),
    embedders: Mapping[str, Embedder] | None = None,
    searches: Mapping[str, Search] | None = None,
    ties: Literal["order", "trec"] = "order",
    baseline: str | None = None,
) -> Measurement:
    """Measure every setup that the arguments allow. They are those of `gomme measure`, and two more:

    `embedders` are functions from a list of texts to their vectors. `searches` are functions from a
    query's text and k to document ids, best first, or to a dict of scores by id. Raises GommeError.
    """
    files = in_folder(corpus, queries, qrels)
    vectors = [file for file in (corpus_vectors, query_vectors) if file is not None]
    for wrong, message in (
        (k not in range(1, MOST_K + 1), f"k is {k}. Choose a whole number from 1 to {MOST_K:,}."),
        (language not in (None, *LANGUAGES), f"there is no language {language!r}. Choose tr, or none."),
        (ties not in ("order", "trec"), f"there is no tie order {ties!r}. Choose order or trec."),
        (len(vectors) == 1, "give both --corpus-vectors and --query-vectors."),
        (vectors and model, "give either --model or vectors: each makes the setup embedding."),
        (not model and (query_prefix or document_prefix), "a prefix is for a model. Give --model too."),
        (min_grade != 1 and not files[2], "--min-grade is for judgements. Give --qrels too."),
        (isinstance(runs, str), "runs is one text. Give a list of files."),
    ):
        if wrong:
            raise GommeError(message)
    collection = read_collection(files, k, min_grade, encoding, language)

    setups: list[tuple[str, Callable[[], Found]]] = []
    documents, asked, trec = collection.corpus, collection.queries, ties == "trec"
    if documents and asked and documents.texts and asked.texts:
        require("bm25s", "data")
        setups += [
            (search.__name__, partial(search, collection, k)) for search in (built_in.keyword, built_in.bm25)
        ]
    if model is not None:
        setups.append(
            ("embedding", partial(_by_model, collection, k, str(model), query_prefix, document_prefix))
        )
    if vectors:
        setups.append(("embedding", partial(_by_files, collection, k, *vectors)))
    setups += [
        (name, partial(_by_function, collection, k, name, each)) for name, each in (embedders or {}).items()
    ]
    if runs or searches:
        require("polars", "data")
        from .engines import function, run

        setups += [
            (name, partial(function, collection, k, name, each, trec))
            for name, each in (searches or {}).items()
        ]
        setups += [
            (Path(file).stem, partial(run, collection, k, Path(file).stem, file, encoding, trec))
            for file in runs
        ]

    names = [name for name, _ in setups]
    if not names:
        bare = next(
            (
                f"{each.file} has no text in a column called text"
                for each in (documents, asked)
                if each and not each.texts
            ),
            "",
        )
        raise GommeError(
            f"{bare or 'there is nothing to measure'}. Give a corpus and queries with text, vectors or --run."
        )
    if twice := [name for name in names if names.count(name) > 1]:
        raise GommeError(f"two setups are called {twice[0]}. Rename the run's file, or the function.")
    if baseline not in (None, *names):
        raise GommeError(
            f"there is no setup {baseline!r} to be the baseline. Choose from {', '.join(names)}."
        )
    return judged(collection, dict(setups), baseline or names[0], k, trec)


def _by_files(collection: Collection, k: int, corpus_vectors: File, query_vectors: File) -> Found:
    if not collection.corpus or not collection.all_queries:
        raise GommeError("vectors need --corpus and --queries, to give each row its id.")
    documents = read_vectors(corpus_vectors, collection.corpus)
    queries = read_vectors(query_vectors, collection.all_queries)[collection.rows]
    return built_in.embedding(collection, documents, queries, k, f"{corpus_vectors} and {query_vectors}")


def _by_function(
    collection: Collection, k: int, name: str, embed: Embedder, embed_queries: Embedder | None = None
) -> Found:
    documents, queries = (texts(table, name) for table in (collection.corpus, collection.queries))
    assert collection.corpus
    assert collection.queries
    stored = checked(embed([*documents]), f"the output of {name}", collection.corpus)
    asked = checked((embed_queries or embed)([*queries]), f"the output of {name}", collection.queries)
    return built_in.embedding(collection, stored, asked, k, name)


def _by_model(collection: Collection, k: int, name: str, *prefixes: str | None) -> Found:
    documents, _ = (texts(table, "a model") for table in (collection.corpus, collection.queries))
    model = Model(name, *prefixes)
    found = _by_function(
        collection, k, name, *(partial(model.embed, as_queries=each) for each in (False, True))
    )
    found.truncated = model.truncated(documents)
    limit = f" to {model.limit} tokens" if found.truncated else ""
    collection.notes.append(f"The model truncated {found.truncated} of {len(documents)} documents{limit}.")
    if model.query_prefix or model.document_prefix:
        collection.notes.append(
            f"Prefixes: {model.query_prefix!r} for queries, {model.document_prefix!r} for documents."
        )
    return found
