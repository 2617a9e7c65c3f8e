"""Embedding search over vectors from files, from a function, or from a model."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from gomme.engine.arrays import Floats, Ints, blocks
from gomme.engine.copies import thin
from gomme.engine.cost import Cost, billed
from gomme.engine.embedding import embedding_search
from gomme.engine.ranking import Hits, contenders
from gomme.errors import GommeError

from .collection import Collection
from .files import File, require
from .models import Model
from .searches import Found, texts
from .spelling import option
from .vectors import checked, read_vectors

Embedder = Callable[[list[str]], ArrayLike]
"""Given texts: a vector for each."""
DISTANCES = {"euclidean": "euclidean", "manhattan": "cityblock"}
SIMILARITIES = ("cosine", "dot", *DISTANCES)


@dataclass
class Options:
    similarity: str | None
    trec: bool
    own_ids: bool
    """Whether a result with its query's own id is to be left out."""
    memory: dict[Hashable, Any] = field(default_factory=dict)
    """Models and vectors from earlier measurements."""

    def remembered(self, key: Hashable, make: Callable[[], Any]) -> Any:
        if key not in self.memory:
            self.memory[key] = make()
        return self.memory[key]


def from_files(
    collection: Collection, k: int, how: Options, corpus_vectors: File, query_vectors: File
) -> Found:
    if not collection.corpus or not collection.all_queries:
        raise GommeError(
            f"vectors need {option('--corpus')} and {option('--queries')}, to give each row its id."
        )
    similarity, source = how.similarity or "cosine", f"{corpus_vectors} and {query_vectors}"
    documents = read_vectors(corpus_vectors, collection.corpus, collection.notes, similarity == "cosine")
    queries = read_vectors(query_vectors, collection.all_queries, [], similarity == "cosine")[collection.rows]
    cost = Cost(embedding_calls=len(documents) + len(queries))  # made elsewhere: a row is taken for a call
    return _search(collection, k, how, similarity, documents, queries, cost, source)


def from_function(
    collection: Collection,
    k: int,
    how: Options,
    name: str,
    embed: Embedder,
    embed_queries: Embedder | None = None,
    own_similarity: str = "cosine",
) -> Found:
    similarity, source, cost = how.similarity or own_similarity, f"the output of {name}", Cost()
    vectors = []
    for table, function in ((collection.corpus, embed), (collection.queries, embed_queries or embed)):
        given = texts(table, name)
        assert table
        output = how.remembered((_identity(function), *given), partial(function, [*given]))
        vectors.append(billed(checked, cost)(output, source, table, similarity == "cosine"))
    return _search(collection, k, how, similarity, vectors[0], vectors[1], cost, source)


class _Same:
    """Equal to another only if both hold one and the same object."""

    def __init__(self, held: object) -> None:
        self._held = held

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Same) and other._held is self._held

    def __hash__(self) -> int:
        return id(self._held)


def _identity(function: Any) -> Hashable:
    """A fixture makes a new function for each scenario. It is the same if its code and what it holds are."""
    if isinstance(function, partial):
        return _identity(function.func), *map(_Same, (*function.args, *function.keywords.values()))
    if not hasattr(function, "__code__"):
        return _Same(function)
    held = [
        getattr(function, "__self__", None),
        *(function.__defaults__ or ()),
        *(function.__kwdefaults__ or {}).values(),
    ]
    return _Same(function.__code__), *map(
        _Same, held + [cell.cell_contents for cell in function.__closure__ or ()]
    )


def from_model(collection: Collection, k: int, how: Options, name: str, *prefixes: str | None) -> Found:
    documents, _ = texts(collection.corpus, name), texts(collection.queries, name)
    model: Model = how.remembered((name, *prefixes), partial(Model, name, *prefixes))
    found = from_function(
        collection, k, how, name, model.embed_documents, model.embed_queries, model.similarity
    )
    found.truncated = how.remembered((model, *documents), partial(model.truncated, documents))
    if found.truncated is None:
        collection.notes.append("The model does not show whether it truncates documents.")
    else:
        limit = f" to {model.limit} tokens" if found.truncated else ""
        collection.notes.append(
            f"The model truncated {found.truncated} of {len(documents)} documents{limit}."
        )
    collection.notes += model.notes
    if not how.similarity and model.similarity != "cosine":
        collection.notes.append(f"The similarity is the model's own: {model.similarity}.")
    return found


def _search(
    collection: Collection,
    k: int,
    how: Options,
    similarity: str,
    documents: Floats,
    queries: Floats,
    cost: Cost,
    source: str,
) -> Found:
    if documents.shape[1] != queries.shape[1]:
        dimensions = f"documents have {documents.shape[1]} numbers and queries {queries.shape[1]}"
        raise GommeError(f"{source}: {dimensions}. Embed both with one model.")
    for vectors, ids in ((documents, collection.ids), (queries, collection.query_ids)):
        maybe = np.flatnonzero(vectors[:, 0] == 0)
        collection.note(f"Zero vectors in {source}", (ids[row] for row in maybe if not vectors[row].any()))

    def search(among: Floats, bill: Cost) -> Iterator[Hits]:
        if similarity in DISTANCES:
            return _by_distance(among, queries, k, bill, DISTANCES[similarity])
        return embedding_search(among, queries, k, bill, dot=similarity == "dot")

    thinned = not how.own_ids and thin(
        documents, collection.kinds(), collection.trec_order if how.trec else None, k
    )
    if not thinned:
        return Found(search(documents, cost), cost)
    kept, copies = thinned
    return Found(
        _as_the_whole(search(documents[kept], bill := Cost()), bill, kept, documents, cost),
        cost,
        copies=copies,
    )


def _as_the_whole(
    search: Iterator[Hits], bill: Cost, kept: Ints, documents: Floats, cost: Cost
) -> Iterator[Hits]:
    """One score serves every copy of a vector, and counts as a comparison with each."""
    yield from (hits._replace(document=kept[hits.document]) for hits in search)
    cost["comparisons"] += bill["comparisons"] // len(kept) * len(documents)
    cost["stored_numbers"] = documents.size


def _by_distance(documents: Floats, queries: Floats, k: int, cost: Cost, metric: str) -> Iterator[Hits]:
    """A score is the distance, negated. No matrix product helps here, so it is slow on a large corpus."""
    cdist, cost["stored_numbers"] = require("scipy.spatial.distance", "data").cdist, documents.size
    for block in blocks(len(queries), len(documents)):
        scores = -np.hstack(
            [cdist(queries[block], documents[part], metric) for part in blocks(*documents.shape)]
        )
        cost["comparisons"] += scores.size
        yield from contenders(scores, k, np.arange(len(queries))[block], np.arange(len(documents)))
