"""Embedding search over vectors from files, from a function, or from a model."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from gomme.engine.arrays import Floats, blocks
from gomme.engine.copies import thin
from gomme.engine.cost import Cost, billed
from gomme.engine.embedding import embedding_search
from gomme.engine.ranking import Hits, contenders
from gomme.errors import GommeError
from gomme.messages import Message

from .collection import Collection
from .extras import require
from .files import File
from .models import Model
from .searches import Retrieved, texts
from .vectors import checked, read_vectors

Embedder = Callable[[list[str]], ArrayLike]
"""An embedder is given texts, and returns a vector for each."""
DISTANCES = {"euclidean": "euclidean", "manhattan": "cityblock"}
SIMILARITIES = ("cosine", "dot", *DISTANCES)


@dataclass
class Options:
    """What the options of a measurement ask of every search."""

    similarity: str | None
    """Unless one is named, it is the model's own, or else cosine."""
    trec: bool
    """Whether ties go as in trec_eval."""
    own_ids: bool
    """Whether a result with its query's own id is to be left out."""
    memory: dict[Hashable, Any]
    """It holds the models and vectors of earlier measurements."""

    def remembered(self, key: Hashable, make: Callable[..., Any], *arguments: object) -> Any:
        if key not in self.memory:
            self.memory[key] = make(*arguments)
        return self.memory[key]


def from_files(
    collection: Collection, k: int, how: Options, corpus_vectors: File, query_vectors: File
) -> Retrieved:
    if not collection.corpus or not collection.all_queries:
        raise GommeError(Message("vectors need --corpus and --queries, to give each row its id."))
    source = Message("{one} and {other}", one=corpus_vectors, other=query_vectors)
    documents = read_vectors(corpus_vectors, collection.corpus, collection.notes)
    queries = read_vectors(query_vectors, collection.all_queries, [])[collection.rows]
    cost = Cost(embedding_calls=len(documents) + len(queries))  # made elsewhere: a row is taken for a call
    return _search(collection, k, how, documents, queries, cost, source)


def from_function(
    collection: Collection,
    k: int,
    how: Options,
    name: str,
    embed: Embedder,
    embed_queries: Embedder | None = None,
) -> Retrieved:
    source, cost = (
        Message("the output of {name}", name=name),
        Cost(),
    )
    vectors = []
    for table, function in ((collection.corpus, embed), (collection.queries, embed_queries or embed)):
        given = texts(table, name)
        assert table
        parts = _parts(function)
        identity = tuple(map(id, parts))
        how.memory[identity] = parts  # while they are kept, no other object can get their ids
        output = how.remembered((identity, *given), function, [*given])
        vectors.append(billed(checked, cost)(output, source, table))
    return _search(collection, k, how, vectors[0], vectors[1], cost, source)


def _parts(function: Any) -> list[object]:
    """A fixture makes a new function for each scenario. It is the same if its code and what it holds are."""
    if isinstance(function, partial):
        return [*_parts(function.func), *function.args, *function.keywords, *function.keywords.values()]
    if not hasattr(function, "__code__"):
        return [function]
    return [
        function.__code__,
        getattr(function, "__self__", None),
        *(function.__defaults__ or ()),
        *(function.__kwdefaults__ or {}).values(),
        *(cell.cell_contents for cell in function.__closure__ or ()),
    ]


def from_model(collection: Collection, k: int, how: Options, name: str, *prefixes: str | None) -> Retrieved:
    documents, _ = texts(collection.corpus, name), texts(collection.queries, name)
    model: Model = how.remembered((name, *prefixes), Model, name, *prefixes)
    as_the_model = replace(how, similarity=how.similarity or model.similarity)
    found = from_function(collection, k, as_the_model, name, model.embed_documents, model.embed_queries)
    found.truncated = how.remembered((model, *documents), model.truncated, documents)
    if found.truncated is None:
        note = Message("The model does not show whether it truncates documents.")
    elif found.truncated:
        note = Message(
            "The model truncated {n} of {all} documents to {limit} tokens.",
            n=found.truncated,
            all=len(documents),
            limit=model.limit,
        )
    else:
        note = Message("The model truncated 0 of {all} documents.", all=len(documents))
    collection.notes += [note, *model.notes]
    if not how.similarity and model.similarity != "cosine":
        collection.notes.append(Message("The similarity is the model's own: {name}.", name=model.similarity))
    return found


def _search(
    collection: Collection,
    k: int,
    how: Options,
    documents: Floats,
    queries: Floats,
    cost: Cost,
    source: str,
) -> Retrieved:
    if documents.shape[1] != queries.shape[1]:
        raise GommeError(
            Message(
                "{source}: documents have {n} numbers and queries {m}. Embed both with one model.",
                source=source,
                n=documents.shape[1],
                m=queries.shape[1],
            )
        )
    for vectors, ids in ((documents, collection.ids), (queries, collection.query_ids)):
        maybe = np.flatnonzero(vectors[:, 0] == 0)
        collection.note(
            Message("Zero vectors in {source}", source=source),
            (ids[row] for row in maybe if not vectors[row].any()),
        )

    def search(among: Floats, bill: Cost) -> Iterator[Hits]:
        if how.similarity in DISTANCES:
            return _by_distance(among, queries, k, bill, DISTANCES[how.similarity])
        return embedding_search(among, queries, k, bill, dot=how.similarity == "dot")

    thinned = not how.own_ids and thin(
        documents, collection.kinds(), collection.trec_order if how.trec else None, k
    )
    if not thinned:
        return Retrieved(search(documents, cost), cost)
    kept, copies = thinned

    def as_the_whole() -> Iterator[Hits]:
        """One score serves every copy of a vector, and counts as a comparison with each."""
        bill = Cost()
        for hits in search(documents[kept], bill):
            yield hits._replace(document=kept[hits.document])
        cost["comparisons"] += bill["comparisons"] // len(kept) * len(documents)
        cost["stored_numbers"] = documents.size

    return Retrieved(as_the_whole(), cost, copies=copies)


def _by_distance(documents: Floats, queries: Floats, k: int, cost: Cost, metric: str) -> Iterator[Hits]:
    """A score is the distance, negated. No matrix product helps here, so it is slow on a large corpus."""
    cdist, cost["stored_numbers"] = require("scipy.spatial.distance", "data").cdist, documents.size
    for block in blocks(len(queries), len(documents)):
        scores = -np.hstack(
            [cdist(queries[block], documents[part], metric) for part in blocks(*documents.shape)]
        )
        cost["comparisons"] += scores.size
        yield from contenders(scores, k, np.arange(len(queries))[block], np.arange(len(documents)))
