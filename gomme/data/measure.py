"""The lesson's table for a user's own data."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Literal

from gomme.errors import GommeError

from .embeddings import Embedder, from_files, from_function, from_model
from .files import File, require
from .inputs import in_folder, read_collection
from .judging import judged
from .language import LANGUAGES
from .measurement import Measurement
from .searches import Found, Search, bm25, keyword, texts

MOST_K = 100_000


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

    setups: dict[str, Callable[[], Found]] = {}

    def add(name: str, search: Callable[..., Found], *args: object) -> None:
        if name in setups:
            raise GommeError(f"two setups are called {name}. Rename the run's file, or the function.")
        setups[name] = partial(search, collection, k, *args)

    tables, trec = (collection.corpus, collection.queries), ties == "trec"
    if all(table and table.texts for table in tables):
        require("bm25s", "data")
        add("keyword", keyword)
        add("bm25", bm25)
    if model is not None:
        add("embedding", from_model, str(model), query_prefix, document_prefix)
    if vectors:
        add("embedding", from_files, *vectors)
    for name, embed in (embedders or {}).items():
        add(name, from_function, name, embed)
    if runs or searches:
        require("polars", "data")
        from . import engines

        for name, search in (searches or {}).items():
            add(name, engines.function, name, search, trec)
        for file in runs:
            add(Path(file).stem, engines.run, Path(file).stem, file, encoding, trec)

    if not setups:
        for table in tables:
            texts(table, "without vectors or --run, measuring")
    if baseline not in (None, *setups):
        raise GommeError(f"there is no setup {baseline!r} for a baseline. Choose from {', '.join(setups)}.")
    return judged(collection, setups, baseline or next(iter(setups)), k, trec)
