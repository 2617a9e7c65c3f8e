"""Files for other programs: the lesson's world as `gomme measure` reads it, and results as a TREC run."""

import io
import json
import re
from collections.abc import Iterable, Mapping

import numpy as np

from gomme.data.measurement import Measurement
from gomme.engine.arrays import Floats
from gomme.errors import GommeError
from gomme.lesson.engine import World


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


def trec_run(measurement: Measurement, name: str) -> bytes:
    """The scores only count down, so that no tie leaves the order to trec_eval."""
    lines, tag = [], re.sub(r"\s", "_", name)
    for query, row in measurement.setups[name].queries.items():
        for rank, document in enumerate(row["results"], 1):
            if re.search(r"^#|\s", query, re.ASCII) or re.search(r"\s", document, re.ASCII):
                remedy = "A TREC run cannot hold an id with a space, or a query's that begins with #."
                raise GommeError(f"cannot write {query!r} and {document!r}. {remedy}")
            lines.append(f"{query} Q0 {document} {rank} {measurement.k + 1 - rank} {tag}\n")
    return "".join(lines).encode(errors="backslashreplace")
