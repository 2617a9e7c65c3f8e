"""Measures a user's own data: checks the options, reads the collection, and lists the setups."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import partial
from numbers import Integral
from typing import Any, Literal, cast

from gomme.errors import GommeError
from gomme.messages import Message

from .embeddings import SIMILARITIES, Embedder, Options, from_files, from_function, from_model
from .extras import require
from .files import File, check_exists, is_pipe, unpacked_name
from .inputs import encodings_of, in_folder, read_collection
from .judging import Judging
from .measurement import Measurement
from .searches import Retrieved, Search, bm25, keyword, texts

MOST_K, MOST_RESULTS = 100_000, 10_000_000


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
    _finish: Callable[[Judging], Any] = Judging.whole,  # for `prepare` alone
) -> Measurement:
    """Measure every setup that the arguments allow. They are those of `gomme measure`, and two more:

    `embedders` are functions from a list of texts to their vectors. `searches` are functions from a
    query's text and k to document ids, best first, to (id, score) pairs, or to a dict of scores by id.
    A run may be a pair of its name and its file. Raises GommeError.
    """
    files = in_folder(corpus, queries, qrels)
    vectors = [file for file in (corpus_vectors, query_vectors) if file is not None]
    _check_choice(Message("language"), language, ["tr"])
    _check_choice(Message("tie order"), ties, ["order", "trec"])
    _check_choice(Message("similarity"), similarity, SIMILARITIES)
    for wrong, message in (
        (
            not (isinstance(k, Integral) and 1 <= k <= MOST_K),
            Message("k is {k}. Choose a whole number from 1 to {n:,}.", k=k, n=MOST_K),
        ),
        (
            similarity and not (vectors or model or embedders),
            Message("--similarity is for a model or vectors. Give one too."),
        ),
        (
            len(vectors) == 1,
            Message("give both --corpus-vectors and --query-vectors."),
        ),
        (
            vectors and model,
            Message("give either --model or vectors: each makes the setup embedding."),
        ),
        (
            not model and (query_prefix or document_prefix),
            Message("a prefix is for a model. Give --model too."),
        ),
        (
            min_grade != 1 and not files[2],
            Message("--min-grade is for judgements. Give --qrels too."),
        ),
        (isinstance(runs, str), Message("runs is one text. Give a list of files.")),
    ):
        if wrong:
            raise GommeError(message)
    named = [run if isinstance(run, tuple) else (_stem(run), run) for run in runs]
    run_files = [file for _, file in named]
    encodings = encodings_of([file for file in files if file is not None] + run_files, encoding)
    collection = read_collection(files, encodings, min_grade, language)
    if (results := len(collection.query_ids) * min(k, collection.size or k)) > MOST_RESULTS:
        raise GommeError(
            Message(
                "queries × k is {n:,}, over the limit of {most:,}. Lower --k.", n=results, most=MOST_RESULTS
            )
        )
    how = Options(similarity, ties == "trec", exclude_own_id, {} if _memory is None else _memory)

    setups: dict[str, Callable[[], Retrieved]] = {}

    def add(name: str, search: Callable[..., Retrieved], *args: object) -> None:
        if name in setups:
            raise GommeError(
                Message("two setups are called {name}. Name a run, as in --run mine=FILE.", name=name)
            )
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
            add(name, engines.run, name, file, encodings[file], how)

    if not setups:
        for table in tables:
            texts(table, Message("without vectors or --run, measuring"))
    _check_choice(Message("setup for a baseline called"), baseline, setups)
    for file in vectors + run_files:  # a misspelt one is refused even if its setup is never built
        if file != "-":
            check_exists(file)
    measurement: Measurement = _finish(Judging(collection, setups, baseline or next(iter(setups)), k, how))
    return measurement


def prepare(**options: Any) -> Judging:
    """Takes the arguments of `measure`, and stops it before any setup is built.

    The argument `_memory` keeps models and vectors from one call to the next.
    """
    return cast(Judging, measure(**options, _finish=lambda judging: judging))


def _check_choice(what: Message, given: str | None, choices: Iterable[str]) -> None:
    if given not in (None, *choices):
        said = Message(
            "there is no {what} {name!r}. Choose from {names}.",
            what=what,
            name=given,
            names=", ".join(choices),
        )
        raise GommeError(said)


def _stem(run: File) -> str:
    return "run" if is_pipe(run) else unpacked_name(run).stem
