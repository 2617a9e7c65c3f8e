"""Embedding search over vectors from files, from a function, or from a model."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from gomme.engine.arrays import Floats
from gomme.engine.cost import Cost, billed
from gomme.engine.embedding import embedding_search
from gomme.errors import GommeError

from .collection import Collection
from .files import File
from .models import Model
from .searches import Found, texts
from .vectors import checked, read_vectors

Embedder = Callable[[list[str]], ArrayLike]
"""Given texts: a vector for each."""


def from_files(collection: Collection, k: int, corpus_vectors: File, query_vectors: File) -> Found:
    if not collection.corpus or not collection.all_queries:
        raise GommeError("vectors need --corpus and --queries, to give each row its id.")
    documents = read_vectors(corpus_vectors, collection.corpus)
    queries = read_vectors(query_vectors, collection.all_queries)[collection.rows]
    cost = Cost(embedding_calls=len(documents) + len(queries))  # made elsewhere: a row is taken for a call
    return _search(collection, k, documents, queries, cost, f"{corpus_vectors} and {query_vectors}")


def from_function(
    collection: Collection, k: int, name: str, embed: Embedder, embed_queries: Embedder | None = None
) -> Found:
    documents, queries = texts(collection.corpus, name), texts(collection.queries, name)
    assert collection.corpus
    assert collection.queries
    source, cost = f"the output of {name}", Cost()
    stored = billed(checked, cost)(embed([*documents]), source, collection.corpus)
    asked = billed(checked, cost)((embed_queries or embed)([*queries]), source, collection.queries)
    return _search(collection, k, stored, asked, cost, source)


def from_model(collection: Collection, k: int, name: str, *prefixes: str | None) -> Found:
    documents, _ = texts(collection.corpus, name), texts(collection.queries, name)
    model = Model(name, *prefixes)
    embedders = partial(model.embed, as_queries=False), partial(model.embed, as_queries=True)
    found = from_function(collection, k, name, *embedders)
    found.truncated = model.truncated(documents)
    limit = f" to {model.limit} tokens" if found.truncated else ""
    collection.notes.append(f"The model truncated {found.truncated} of {len(documents)} documents{limit}.")
    if model.query_prefix or model.document_prefix:
        used = f"{model.query_prefix!r} for queries, {model.document_prefix!r} for documents"
        collection.notes.append(f"Prefixes: {used}.")
    return found


def _search(
    collection: Collection, k: int, documents: Floats, queries: Floats, cost: Cost, source: str
) -> Found:
    if documents.shape[1] != queries.shape[1]:
        dimensions = f"documents have {documents.shape[1]} numbers and queries {queries.shape[1]}"
        raise GommeError(f"{source}: {dimensions}. Embed both with one model.")
    for vectors, ids in ((documents, [*collection.numbers]), (queries, collection.query_ids)):
        maybe = np.flatnonzero(vectors[:, 0] == 0)
        collection.note(f"Zero vectors in {source}", (ids[row] for row in maybe if not vectors[row].any()))
    return Found(embedding_search(documents, queries, k, cost), cost)
