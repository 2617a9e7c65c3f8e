"""Measuring the exported lesson."""

VECTORS = {"corpus_vectors": "corpus.npy", "query_vectors": "queries.npy"}


def values(setup):
    return [round(figure.value, 4) for name, figure in setup.figures.items() if name != "ndcg"]
