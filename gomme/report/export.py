"""The lesson's world as the files that `gomme measure` reads."""

import io
import json
from collections.abc import Iterable, Mapping

import numpy as np

from gomme.engine.arrays import Floats
from gomme.subjects.engine import World


def lesson_files(world: World) -> dict[str, bytes]:
    corpus = [
        {"id": code, "title": title, "text": " ".join(paragraphs), "concept": main.name, "class": main.class_}
        for code, main, _, title, paragraphs in world.documents
    ]
    queries = [
        {"id": f"q{number:02}", "text": text, "concept": aim.name, "class": aim.class_}
        for number, (text, aim) in enumerate(world.queries, 1)
    ]
    pairs = [(query, each) for query in queries for each in corpus if each["concept"] == query["concept"]]
    return {
        "corpus.jsonl": json_lines(corpus),
        "queries.jsonl": json_lines(queries),
        "qrels.txt": "".join(f"{query['id']} 0 {each['id']} 1\n" for query, each in pairs).encode(),
        "corpus.npy": _array(world.embed_all(world.texts())),
        "queries.npy": _array(world.embed_all([query.text for query in world.queries])),
    }


def json_lines(rows: Iterable[Mapping[str, object]]) -> bytes:
    return "".join(json.dumps(row) + "\n" for row in rows).encode()


def _array(vectors: Floats) -> bytes:
    np.save(file := io.BytesIO(), vectors)
    return file.getvalue()
