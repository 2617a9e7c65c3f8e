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


def make_vectors(documents, queries, distinct):
    """Unit vectors of 384 numbers. Past the distinct ones they repeat, and so tie."""
    random = np.random.default_rng(0)
    for name, rows in (("corpus", documents), ("queries", queries)):
        vectors = random.standard_normal((distinct if name == "corpus" else rows, 384), np.float32)
        np.save(name, np.resize(vectors / np.linalg.norm(vectors, axis=1, keepdims=True), (rows, 384)))
        with open(f"{name}.jsonl", "w") as file:
            file.writelines(
                f'{{"id": "{name[0]}{row}", "concept": "c{row % 1000}"}}\n' for row in range(rows)
            )


def trec():
    import pytrec_eval

    with open("qrels.txt") as qrels, open("run.txt") as run:
        evaluator = pytrec_eval.RelevanceEvaluator(
            pytrec_eval.parse_qrel(qrels), {"P_5", "recall_5", "success_1"}
        )
        print(np.mean([each["P_5"] for each in evaluator.evaluate(pytrec_eval.parse_run(run)).values()]))


def flat_index():
    """Only the search: it reads no labels, and measures nothing."""
    import faiss

    index = faiss.IndexFlatIP(384)
    index.add(np.load("corpus.npy"))
    print(index.search(np.load("queries.npy"), 5)[1][0])


if __name__ == "__main__":
    globals()[sys.argv[1]](*map(int, sys.argv[2:]))
