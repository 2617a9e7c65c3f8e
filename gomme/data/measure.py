"""The lesson's table for a user's own data."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from typing import Any, Literal

from gomme.errors import GommeError

from .embeddings import SIMILARITIES, Embedder, Options, from_files, from_function, from_model
from .files import Encodings, File, is_pipe, require, unpacked_name
from .inputs import in_folder, read_collection
from .judging import Judging
from .language import LANGUAGES
from .measurement import Measurement
from .searches import Found, Search, bm25, keyword, texts
from .spelling import option

MOST_K = 100_000


def measure(
    corpus: File | None = None,
    queries: File | None = None,
    *,
    qrels: File | None = None,
    k: int = 5,
    min_grade: float = 1,
    encoding: str | Sequence[str] = "utf-8",
    language: Literal["tr"] | None = None,
    model: File | None = None,
    query_prefix: str | None = None,
    document_prefix: str | None = None,
    corpus_vectors: File | None = None,
    query_vectors: File | None = None,
    runs: Sequence[File | tuple[str, File]] = (),
    embedders: Mapping[str, Embedder] | None = None,
    searches: Mapping[str, Search] | None = None,
    ties: Literal["order", "trec"] = "order",
    baseline: str | None = None,
    similarity: str | None = None,
    exclude_own_id: bool = False,
    _memory: dict[Hashable, Any] | None = None,
) -> Measurement:
    """Measure every setup that the arguments allow. They are those of `gomme measure`, and two more:

    `embedders` are functions from a list of texts to their vectors. `searches` are functions from a
    query's text and k to document ids, best first, to (id, score) pairs, or to a dict of scores by id.
    A run may be a pair of its name and its file. Raises GommeError.
    """
    judging = prepare(**locals())
    return judging.measurement(judging.names)


def prepare(
    corpus: File | None = None,
    queries: File | None = None,
    *,
    qrels: File | None = None,
    k: int = 5,
    min_grade: float = 1,
    encoding: str | Sequence[str] = "utf-8",
    language: Literal["tr"] | None = None,
    model: File | None = None,
    query_prefix: str | None = None,
    document_prefix: str | None = None,
    corpus_vectors: File | None = None,
    query_vectors: File | None = None,
    runs: Sequence[File | tuple[str, File]] = (),
    embedders: Mapping[str, Embedder] | None = None,
    searches: Mapping[str, Search] | None = None,
    ties: Literal["order", "trec"] = "order",
    baseline: str | None = None,
    similarity: str | None = None,
    exclude_own_id: bool = False,
    _memory: dict[Hashable, Any] | None = None,
) -> Judging:
    """Check the arguments of `measure` and read the collection, but build no setup yet.

    `_memory` keeps models and vectors from one call to the next.
    """
    files = in_folder(corpus, queries, qrels)
    vectors = [file for file in (corpus_vectors, query_vectors) if file is not None]
    for wrong, message in (
        (k not in range(1, MOST_K + 1), f"k is {k}. Choose a whole number from 1 to {MOST_K:,}."),
        (language not in (None, *LANGUAGES), f"there is no language {language!r}. Choose tr, or none."),
        (ties not in ("order", "trec"), f"there is no tie order {ties!r}. Choose order or trec."),
        (
            similarity not in (None, *SIMILARITIES),
            f"there is no similarity {similarity!r}. Choose from {', '.join(SIMILARITIES)}.",
        ),
        (
            similarity and not (vectors or model or embedders),
            f"{option('--similarity')} is for a model or vectors. Give one too.",
        ),
        (len(vectors) == 1, f"give both {option('--corpus-vectors')} and {option('--query-vectors')}."),
        (vectors and model, f"give either {option('--model')} or vectors: each makes the setup embedding."),
        (
            not model and (query_prefix or document_prefix),
            f"a prefix is for a model. Give {option('--model')} too.",
        ),
        (
            min_grade != 1 and not files[2],
            f"{option('--min-grade')} is for judgements. Give {option('--qrels')} too.",
        ),
        (isinstance(runs, str), "runs is one text. Give a list of files."),
    ):
        if wrong:
            raise GommeError(message)
    named = [run if isinstance(run, tuple) else (_stem(run), run) for run in runs]
    encodings = Encodings(encoding, [*files, *(file for _, file in named)])
    collection = read_collection(files, k, min_grade, encodings, language)
    how = Options(similarity, ties == "trec", exclude_own_id, {} if _memory is None else _memory)

    setups: dict[str, Callable[[], Found]] = {}

    def add(name: str, search: Callable[..., Found], *args: object) -> None:
        if name in setups:
            raise GommeError(f"two setups are called {name}. Name a run, as in {option('--run mine=FILE')}.")
        setups[name] = partial(search, collection, k + exclude_own_id, *args)

    tables = (collection.corpus, collection.queries)
    if all(table and table.texts for table in tables):
        require("bm25s", "data")
        add("keyword", keyword)
        add("bm25", bm25)
    if model is not None:
        add("embedding", from_model, how, str(model), query_prefix, document_prefix)
    if vectors:
        add("embedding", from_files, how, *vectors)
    for name, embed in (embedders or {}).items():
        add(name, from_function, how, name, embed)
    if runs or searches:
        require("polars", "data")
        from . import engines

        for name, search in (searches or {}).items():
            add(name, engines.function, name, search, how)
        for name, file in named:
            add(name, engines.run, name, file, encodings.of(file), how)

    if not setups:
        for table in tables:
            texts(table, f"without vectors or {option('--run')}, measuring")
    if baseline not in (None, *setups):
        raise GommeError(f"there is no setup {baseline!r} for a baseline. Choose from {', '.join(setups)}.")
    return Judging(collection, setups, baseline or next(iter(setups)), k, how)


def _stem(run: File) -> str:
    return "run" if is_pipe(run) else unpacked_name(run).stem
