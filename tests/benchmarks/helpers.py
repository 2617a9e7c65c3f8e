"""The benchmarks' data, and the peers' programs. Each runs in a process of its own, in the current folder."""

import sys

import numpy as np


def make_run():
    random = np.random.default_rng(0)
    with open("run.txt", "w") as run, open("qrels.txt", "w") as qrels:
        for query in range(5000):
            documents, scores = (
                random.choice(8_000_000, 1000, replace=False),
                np.sort(random.random(1000) * 30)[::-1],
            )
            lines = enumerate(zip(documents.tolist(), scores.tolist(), strict=True), 1)
            run.writelines(
                f"q{query} Q0 d{document} {rank} {score:.4f} mine\n" for rank, (document, score) in lines
            )
            qrels.writelines(
                f"q{query} 0 d{each} 1\n" for each in random.choice(documents[:50], 10, replace=False)
            )


def make_vectors(documents, queries, distinct, raw=0):
    """Vectors of 384 numbers. Past the distinct ones they repeat, and so tie. Raw ones are of any length."""
    random = np.random.default_rng(0)
    for name, rows in (("corpus", documents), ("queries", queries)):
        vectors = random.standard_normal((distinct if name == "corpus" else rows, 384), np.float32)
        np.save(
            name,
            np.resize(
                vectors if raw else vectors / np.linalg.norm(vectors, axis=1, keepdims=True), (rows, 384)
            ),
        )
        form = "{0},c{1}\n" if raw else '{{"id": "{0}", "concept": "c{1}"}}\n'
        with open(f"{name}.{'csv' if raw else 'jsonl'}", "w") as file:
            file.write("id,concept\n" * raw)
            file.writelines(form.format(f"{name[0]}{row}", row % 1000) for row in range(rows))


def trec():
    import pytrec_eval

    with open("qrels.txt") as qrels, open("run.txt") as run:
        evaluator = pytrec_eval.RelevanceEvaluator(
            pytrec_eval.parse_qrel(qrels), {"P_5", "recall_5", "success_1", "ndcg_cut_5"}
        )
        print(np.mean([each["P_5"] for each in evaluator.evaluate(pytrec_eval.parse_run(run)).values()]))


def bare_read():
    """The run in a Polars table, with nothing checked and nothing measured."""
    import polars

    print(len(polars.read_csv("run.txt", separator=" ", has_header=False)))


def flat_index(raw=0):
    """Only the search: it reads no labels, and measures nothing."""
    import faiss

    index = faiss.IndexFlatIP(384)
    documents, queries = np.load("corpus.npy"), np.load("queries.npy")
    for vectors in (documents, queries) if raw else ():
        faiss.normalize_L2(vectors)
    index.add(documents)
    print(index.search(queries, 5)[1][0])


if __name__ == "__main__":
    globals()[sys.argv[1]](*map(int, sys.argv[2:]))
