"""Both searches against the plainest way to do the same, and at sizes that cross their blocks."""

import tracemalloc
from fractions import Fraction

import numpy as np
import pytest
from engine_subject import top
from hypothesis import given
from hypothesis import strategies as st

from gomme.engine.arrays import blocks
from gomme.engine.cosine import _split, cosines, unit
from gomme.engine.cost import Cost
from gomme.engine.embedding import embedding_search
from gomme.engine.keyword import KeywordIndex, search_by
from gomme.engine.ranking import contenders
from gomme.engine.relevance import SameLabel
from gomme.engine.result import judge
from gomme.engine.tokens import tokenise

Texts = st.text("abİΣ, \t\n\u00a0\x1c", max_size=24)


def searched(documents, queries, k):
    cost, relevance = Cost(), SameLabel([0] * len(documents), [0] * len(queries))
    return judge(embedding_search(documents, queries, k, cost), relevance, None, k, cost)


@given(Texts)
def test_tokens_are_lower_case_words_cut_into_fives(text):
    words = text.lower().replace(",", " , ").split()
    assert tokenise(text) == [word[start : start + 5] for word in words for start in range(0, len(word), 5)]


@given(st.lists(Texts, min_size=1), Texts)
def test_a_keyword_score_is_the_number_of_shared_tokens(texts, query):
    assert KeywordIndex(texts).scores(query).tolist() == [
        len({*tokenise(query)} & {*tokenise(t)}) for t in texts
    ]


@pytest.mark.parametrize("dim", [1, 3, 32, 384, 4096])
def test_equal_vectors_score_equally_wherever_they_stand(dim):
    random = np.random.default_rng(dim)
    queries, documents = random.normal(size=(7, dim)), np.tile(random.normal(size=(3, dim)), (43, 1))
    together = cosines(queries, documents)
    assert (together == np.tile(cosines(queries, documents[:3]), 43)).all()
    assert together[5, 1] == cosines(queries[5:6], documents[1:2]).item()
    exact = sum(Fraction(a) * Fraction(b) for a, b in zip(unit(queries)[0], unit(documents)[0], strict=True))
    assert together[0, 0] == pytest.approx(float(exact), abs=1e-13, rel=0)


@pytest.mark.parametrize(("size", "dim", "k"), [(9, 2, 20), (5000, 24, 5), (5000, 3, 2500)])
def test_the_quick_pass_loses_no_document_that_matters(size, dim, k):
    """The documents are too close together for single precision to order them, and of any length."""
    random = np.random.default_rng(size + k)
    near = (1 + random.integers(-3, 4, (size, dim)) * 1e-7) * random.choice([1e-9, 1, 7, 0], (size, 1))
    queries = np.vstack([random.normal(size=(5, dim)) * 1e-6, np.zeros(dim), np.ones(dim)])
    assert searched(near, queries, k).top == [top(row, k) for row in cosines(queries, near)]


def test_dot_products_of_whole_numbers_are_exact():
    documents, queries = np.split(
        np.random.default_rng(0).integers(-128, 128, (9000, 6)).astype(np.float32), [8990]
    )
    scores = queries.astype(float) @ documents.T.astype(float)
    relevance = SameLabel([0] * 8990, [0] * 10)
    found = judge(embedding_search(documents, queries, 3, Cost(), dot=True), relevance, None, 3, Cost())
    assert (found.top, found.scores) == ([top(row, 3) for row in scores], (-np.sort(-scores)[:, :3]).tolist())


def test_work_is_counted_across_blocks():
    random = np.random.default_rng(0)
    documents, queries = random.normal(size=(70_000, 2)), random.normal(size=(1000, 2))
    result = searched(documents, queries, 2)
    assert result.cost == Cost(chunks=2000, comparisons=70_000_000, stored_numbers=140_000)
    assert result.top[::333] == [top(row, 2) for row in cosines(queries[::333], documents)]

    cost = Cost(comparisons=1)
    hits = list(search_by(lambda _: np.arange(70_000.0), ["q"] * 70, 70_000, 1, cost))
    assert np.unique(np.concatenate([each.query for each in hits])).tolist() == list(range(70))
    list(embedding_search(documents[:2], queries[:3], 1, cost))
    assert cost == Cost(comparisons=4_900_007, stored_numbers=4)


def test_the_floor_keeps_few_documents_beyond_the_top():
    scores = np.random.default_rng(0).normal(size=(3, 50_000))
    hits = contenders(scores, 5, *map(np.arange, scores.shape))
    assert np.bincount(np.concatenate([each.query for each in hits])).tolist() == [5, 5, 5]


def test_blocks_hold_one_row_at_least():
    assert list(blocks(2, 10, cells=3)) == [slice(0, 1), slice(1, 2)]
    assert list(blocks(3, 2, cells=5)) == [slice(0, 2), slice(2, 4)]


def peak(job):
    tracemalloc.start()
    job()
    most = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return most


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["keyword", "equal vectors", "zero queries"])
def test_memory_does_not_grow_with_the_queries_when_every_score_ties(monkeypatch, kind):
    monkeypatch.setattr("gomme.engine.embedding.ROUGH_CELLS", 2**18)
    monkeypatch.setattr("gomme.engine.embedding.EXACT_CELLS", 2**17)
    size = 2**16

    def job(queries):
        if kind == "keyword":
            hits = search_by(lambda _: np.zeros(size), [""] * queries, size, 5, Cost())
        else:
            hits = embedding_search(
                np.ones((size, 2)), np.full((queries, 2), kind == "equal vectors", float), 5, Cost()
            )
        assert sum(len(each.query) for each in hits) == queries * size

    assert peak(lambda: job(192)) < 1.1 * peak(lambda: job(64))


def test_vectors_are_searched_where_they_lie():
    documents = np.random.default_rng(0).normal(size=(60_000, 128)).astype(np.float32)
    assert peak(lambda: list(embedding_search(documents, documents[:9], 5, Cost()))) < documents.nbytes / 4


def test_a_zero_query_is_compared_and_scores_zero():
    result = searched(np.eye(3) * 2, np.zeros((1, 3)), 2)
    assert (result.scores, result.cost["comparisons"]) == ([[0, 0]], 3)


def test_a_score_does_not_depend_on_how_the_numbers_are_stored():
    single = np.random.default_rng(0).normal(size=(9, 384)).astype(np.float32)
    assert (cosines(single, np.asfortranarray(single)) == cosines(*[single.astype(float)] * 2)).all()


@pytest.mark.parametrize("dim", [2, 31, 384, 2**16])
def test_every_partial_sum_fits_a_double(dim):
    """The fine parts are whole numbers of one power of two, and no sum passes 2⁵³ of the finest."""
    coarse, fine = _split(unit(np.random.default_rng(dim).normal(size=(1 + 99 // dim, dim))))
    grids = [max(Fraction(number).denominator for number in part.flat) for part in (coarse, fine)]
    assert grids[0] ** 2 < 2**53
    assert dim**0.5 / (2 * grids[0]) * grids[0] * grids[1] <= 2**53
