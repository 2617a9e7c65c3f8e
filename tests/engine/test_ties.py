"""The closed forms, against enumerating every order and against trec_eval."""

from itertools import permutations
from statistics import fmean

import numpy as np
import pytest
import pytrec_eval
import scipy.stats
from engine_subject import as_listed
from hypothesis import given
from hypothesis import strategies as st

from gomme.engine.cost import Cost
from gomme.engine.measures import MEASURES, chance, recall_ceiling
from gomme.engine.noise import chance_of_luck, sign_test, wins_ties_losses
from gomme.engine.ranking import Hits, contenders
from gomme.engine.relevance import Listed, SameLabel
from gomme.engine.result import judge
from gomme.lesson.table import COLUMNS

KEYS = [measure.key for measure in COLUMNS]
Documents = st.lists(st.tuples(st.integers(0, 2), st.booleans(), st.booleans()), min_size=1, max_size=6)


def judged(scores, relevance, classes, k):
    scores = np.array(scores, float)
    return judge(contenders(scores, k, *map(np.arange, scores.shape)), relevance, classes, k, Cost(), COLUMNS)


def by_hand(documents, k):
    ranked = sorted(documents, key=lambda document: -document[0])
    found, wanted = sum(right for _, right, _ in ranked[:k]), sum(right for _, right, _ in ranked)
    return found / k, found / (wanted or 1), float(ranked[0][1]), float(ranked[0][2])


@given(Documents, st.integers(1, 7))
def test_worst_expected_and_best_are_those_of_every_order(documents, k):
    scores, right, same_class = zip(*documents, strict=True)
    result = judged([scores], SameLabel(right, [True]), SameLabel(same_class, [True]), k)
    orders = [by_hand(order, k) for order in permutations(documents)]
    for measure, values in zip(KEYS, zip(*orders, strict=True), strict=True):
        assert result.figures[measure] == pytest.approx((values[0], min(values), fmean(values), max(values)))
    cut = sorted(scores, reverse=True)[:k][-1]
    assert result.tied_first[0] == scores.count(max(scores))
    assert result.tied_out[0] == max(0, sum(score >= cut for score in scores) - k)


@given(Documents, st.integers(1, 7))
def test_chance_is_the_mean_and_the_ceiling_the_best_of_a_blind_ranking(documents, k):
    _, right, same_class = zip(*documents, strict=True)
    relevance, classes = SameLabel(right, [True, False]), SameLabel(same_class, [True, False])
    blind = judged(np.zeros((2, len(documents))), relevance, classes, k)
    expected = {measure: blind.figures[measure].expected for measure in KEYS}
    assert chance(relevance, classes, len(documents), k, COLUMNS) == pytest.approx(expected)
    assert list(chance(relevance, None, len(documents), k, COLUMNS)) == KEYS[:3]
    assert recall_ceiling(relevance, k) == pytest.approx(blind.figures["recall"].best)


@given(
    st.lists(st.tuples(st.permutations(range(9)), st.sets(st.integers(0, 11), min_size=1)), min_size=1),
    st.integers(1, 12),
)
def test_without_ties_the_values_are_trec_evals(queries, k):
    pairs = np.array([(query, document) for query, (_, right) in enumerate(queries) for document in right])
    result = judged(
        [scores for scores, _ in queries], Listed(*pairs.T, len(queries), 9, np.ones(len(pairs)), 1), None, k
    )
    qrels = {str(query): {str(document): 1 for document in right} for query, (_, right) in enumerate(queries)}
    run = {
        str(query): {str(n): float(x) for n, x in enumerate(scores)}
        for query, (scores, _) in enumerate(queries)
    }
    names = {"precision": f"P_{k}", "recall": f"recall_{k}", "concept_hit": "success_1"}
    theirs = pytrec_eval.RelevanceEvaluator(qrels, set(names.values())).evaluate(run)
    assert list(result.by_query) == list(names)
    for ours, name in names.items():
        assert result.figures[ours] == pytest.approx([fmean(each[name] for each in theirs.values())] * 4)


def test_a_relevant_document_outside_the_corpus_is_wanted_but_cannot_be_found():
    relevance = Listed(
        np.array([0, 0, 1]), np.array([1, 2, 2]), queries=3, size=2, grade=np.ones(3), lowest=1
    )
    assert (relevance.wanted.tolist(), relevance.present.tolist()) == ([2, 1, 0], [1, 0, 0])
    assert recall_ceiling(relevance, 5) == pytest.approx(0.5 / 3)


def test_a_document_outside_the_corpus_has_no_label():
    assert SameLabel("ba", "a").holds(np.array([0, 0, 0]), np.array([1, 2, 9])).tolist() == [
        True,
        False,
        False,
    ]


def test_pairs_stay_apart_at_any_size():
    relevance = Listed(np.array([1], np.int32), np.array([0], np.int32), 2, 1, np.ones(1), 1)
    query, document = np.array([[1, 0, 0], [0, 0, 2**31 - 1]], np.int32)
    assert relevance.holds(query, document).tolist() == [True, False, False]


def test_an_unanswered_query_scores_nothing():
    relevance, cost = SameLabel("ab", "ab"), Cost()
    half = judge([Hits(np.array([1]), np.array([1]), np.array([0.5]))], relevance, None, 1, cost)
    assert (half.top, half.scores, half.figures["precision"].best, cost["chunks"]) == (
        [[], [1]],
        [[], [0.5]],
        0.5,
        1,
    )
    assert half.tied_first.dtype.kind == "i"


def test_wins_ties_and_losses():
    assert wins_ties_losses(np.array([2, 1, 1, 0, 0, 0]), np.ones(6)) == (1, 2, 3)


def test_finished_rankings_keep_their_order():
    assert judge([as_listed([[2, 0, 1], [1]])], SameLabel("abc", "ab"), None, 2, Cost()).top == [[2, 0], [1]]


@pytest.mark.parametrize(("wins", "losses"), [(32, 2), (4, 0), (3, 3), (1, 7)])
def test_the_sign_test_is_scipys(wins, losses):
    assert sign_test(wins, losses) == pytest.approx(scipy.stats.binomtest(wins, wins + losses).pvalue)


@given(st.lists(st.tuples(st.integers(0, 2), st.integers(-1, 3)), min_size=1, max_size=6), st.integers(1, 7))
def test_ndcg_is_trec_evals_in_every_order(documents, k):
    scores, grades = zip(*documents, strict=True)
    size = len(documents)
    relevance = Listed(np.zeros(size + 1, int), np.arange(size + 1), 1, size, np.array([*grades, 2.0]), 2)
    hits = contenders(np.array([scores], float), k, np.arange(1), np.arange(size))
    ours = judge(hits, relevance, None, k, Cost()).figures["ndcg"]
    orders = [sorted(order, key=lambda number: -scores[number]) for order in permutations(range(size))]
    qrels = {
        str(n): {str(it): max(grade, 0) for it, grade in enumerate([*grades, 2])} for n in range(len(orders))
    }
    run = {
        str(n): {str(it): -float(place) for place, it in enumerate(order)} for n, order in enumerate(orders)
    }
    found = pytrec_eval.RelevanceEvaluator(qrels, {f"ndcg_cut_{k}"}).evaluate(run)
    theirs = [found[str(n)][f"ndcg_cut_{k}"] for n in range(len(orders))]
    assert ours == pytest.approx((theirs[0], min(theirs), fmean(theirs), max(theirs)))
    if len(set(scores)) == 1:
        assert chance(relevance, None, size, k, MEASURES)["ndcg"] == pytest.approx(fmean(theirs))


@pytest.mark.filterwarnings("ignore:overflow:RuntimeWarning:scipy")  # SciPy 1.13 counts the permutations
@pytest.mark.parametrize("size", [2, 4, 6, 12, 60, 3000])
def test_the_chance_of_luck_is_scipys_randomisation_test(size):
    gaps = np.random.default_rng(size).normal(1.5 / size**0.5, 1, size)
    theirs = scipy.stats.permutation_test(
        [gaps], np.sum, permutation_type="samples", n_resamples=5000, random_state=0
    )
    assert chance_of_luck(gaps) == pytest.approx(theirs.pvalue, abs=1e-9 if size < 13 else 0.02)


def test_four_wins_could_be_luck_and_six_could_hardly():
    assert [chance_of_luck(np.array([1.0] * wins + [0] * 50)) for wins in (0, 2, 4, 6)] == [
        1,
        0.5,
        0.125,
        0.03125,
    ]
