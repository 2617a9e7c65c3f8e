"""Measuring vectors, and the prefixes that a model makes them with."""

import numpy as np
import pytest
import scipy.spatial
from measurements import VECTORS, values

from gomme import GommeError, measure
from gomme.data import models

pytestmark = pytest.mark.usefixtures("exported_lesson")


def test_zero_vectors_are_named():
    np.save("corpus.npy", np.load("corpus.npy") * (np.arange(200) != 1)[:, None])
    assert "Zero vectors in corpus.npy and queries.npy (1): AR002." in measure(".", **VECTORS).notes


@pytest.mark.parametrize("scale", [1e-9, 1e9])
def test_the_length_of_vectors_does_not_matter(scale):
    np.save("corpus.npy", np.asfortranarray(np.load("corpus.npy") * scale))
    assert values(measure(".", **VECTORS).setups["embedding"]) == [0.46, 0.2223, 0.5, 1]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (
            lambda v: np.where(np.arange(200)[:, None] == 2, np.nan, v),
            "corpus.npy, row 3: the vector of SY003 has NaN",
        ),
        (lambda v: v * 1e200, "row 1: .* a length outside 1e-12 to 1e12"),
        (lambda v: v * 1e-30, "row 1: .* a length outside 1e-12 to 1e12"),
        (lambda v: v[1:], r"corpus.npy has the shape \(199, 32\). It needs 200 rows"),
        (lambda v: v.ravel(), "has the shape"),
        (lambda v: v[:, :8], "documents have 8 numbers and queries 32"),
        (lambda v: v.astype(complex), "holds complex128"),
        (lambda v: v.astype(object), "corpus.npy is not a whole .npy file"),
    ],
)
def test_bad_vectors_are_refused_by_name(change, message):
    np.save("corpus.npy", change(np.load("corpus.npy")))
    with pytest.raises(GommeError, match=message):
        measure(".", **VECTORS)


@pytest.mark.parametrize("similarity", ["cosine", "dot", "euclidean", "manhattan"])
def test_each_similarity_ranks_as_its_formula_does(similarity):
    random = np.random.default_rng(0)
    documents, queries = (
        random.normal(size=(rows, 8)) * random.uniform(0.1, 9, (rows, 1)) for rows in (200, 40)
    )
    np.save("corpus.npy", documents)
    np.save("queries.npy", queries)
    metric = {"manhattan": "cityblock", "dot": lambda a, b: -a @ b}.get(similarity, similarity)
    best = scipy.spatial.distance.cdist(queries, documents, metric).argsort()[:, :5]
    found = measure(".", similarity=similarity, **VECTORS).setups["embedding"].queries.values()
    assert [[int(code[2:]) - 1 for code in row["results"]] for row in found] == best.tolist()


@pytest.mark.parametrize(
    "options", [{}, {"ties": "trec"}, {"qrels": "qrels.txt"}, {"similarity": "dot", "k": 9}]
)
def test_thinning_out_copies_changes_no_figure(monkeypatch, options):
    np.save("corpus.npy", np.load("corpus.npy")[np.arange(200) % 3 * (np.arange(200) % 2)])
    thinned = measure(".", **VECTORS, **options).setups["embedding"]
    monkeypatch.setattr("gomme.engine.copies.WORTH_THINNING", 200)
    whole = measure(".", **VECTORS, **options).setups["embedding"]
    assert (thinned.cost, thinned.queries) == (whole.cost, whole.queries)
    for name, figure in whole.figures.items():
        assert thinned.figures[name] == pytest.approx(figure)


def test_packed_bits_get_a_note():
    for name in VECTORS.values():
        np.save(name, np.packbits(np.load(name) > 0, axis=1))
    assert [note for note in measure(".", **VECTORS).notes if "unpackbits" in note]


@pytest.mark.parametrize(
    ("name", "prompts", "card", "expected"),
    [
        ("a/e5-base", {"query": "q: ", "document": ""}, "", ("q: ", "", "configuration")),
        (
            "a/b",
            {},
            r"""f'Instruct: {task_description}\nQuery: {query}' task = 'Find it' """,
            ("Instruct: Find it\nQuery: ", "", "card"),
        ),
        ("a/b", {}, '["query: how", "passage: so"]', ("query: ", "passage: ", "card")),
        ("ytu-ce-cosmos/turkish-e5-large", {}, "", (f"Instruct: {models.TURKISH}\nQuery: ", "", "guess")),
        ("a/e5-base", {}, "", ("query: ", "passage: ", "guess")),
        ("a/b", {"retrieval": "r: "}, "Any query: will do.", ("", "", "")),
    ],
)
def test_prefixes_come_from_the_configuration_then_the_card_then_the_name(name, prompts, card, expected):
    *pair, source = models.prefixes(name, prompts, card)
    assert (tuple(pair), expected[2] in source) == (expected[:2], True)
