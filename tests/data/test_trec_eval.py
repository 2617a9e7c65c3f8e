"""The figures are trec_eval's."""

from pathlib import Path

import numpy as np
import pytest
import pytrec_eval
from measurements import values

from gomme import measure
from gomme.lesson.figures.trial import Trial

pytestmark = pytest.mark.usefixtures("exported_lesson")


@pytest.mark.parametrize("k", [1, 5, 50])
def test_trec_order_gives_trec_evals_figures(monkeypatch, k):
    """The lines are shuffled and read in many pieces, and most scores tie."""
    monkeypatch.setattr("gomme.data.pieces.PIECE", 999)
    monkeypatch.setattr("gomme.data.engines.CELLS", 99)
    random, world = np.random.default_rng(k), Trial()
    pairs = [(f"q{number:02}", each.code) for number in range(1, 41) for each in world.documents[:60]]
    lines = [
        f"{query} Q0 {code} 0 {random.integers(1, 5) + random.random() / 1e9} r" for query, code in pairs
    ]
    Path("run.txt").write_text("\n".join(random.permutation(lines)))
    qrels, run = (
        pytrec_eval.parse_qrel(Path("qrels.txt").read_text().splitlines()),
        pytrec_eval.parse_run(lines),
    )
    names = [f"P_{k}", f"recall_{k}", "success_1", f"ndcg_cut_{k}"]
    theirs = pytrec_eval.RelevanceEvaluator(qrels, set(names)).evaluate(run)
    ours = measure(qrels="qrels.txt", runs=["run.txt"], ties="trec", k=k).setups["run"].queries
    for query, row in ours.items():
        assert [row["precision"], row["recall"], row["concept_hit"], row["ndcg"]] == pytest.approx(
            [theirs[query][n] for n in names]
        )


def test_trec_order_applies_to_every_setup():
    assert values(measure(".", ties="trec").setups["keyword"])[0] == 0.05


@pytest.mark.parametrize(
    ("qrels", "run", "grade", "figures"),
    [
        ("qrels.test", "results.test", 1, [0.2667, 0.0173, 0.3333]),
        ("qrels.test", "results.trunc", 1, [0.2, 0.1, 0]),
        ("qrels.rel_level", "results.test", 2, [0.2667, 0.0173, 0.3333]),
    ],
)
def test_trec_evals_own_test_data(shared, qrels, run, grade, figures):
    folder = shared / "data" / "trec_eval"
    assert (
        values(
            measure(qrels=folder / qrels, runs=[folder / run], min_grade=grade, ties="trec").setups["results"]
        )
        == figures
    )


def test_ndcg_with_graded_judgements_is_trec_evals(shared):
    folder = shared / "data" / "trec_eval"
    found = measure(
        qrels=folder / "qrels.rel_level", runs=[folder / "results.test"], min_grade=2, ties="trec"
    )
    assert round(found.setups["results"].figures["ndcg"].value, 4) == 0.2768


def test_a_written_run_scores_the_same_in_trec_eval(gomme):
    done = gomme("measure", ".", "--qrels", "qrels.txt", "--write-run", "keyword=out.txt", "--json", "m.json")
    qrels, run = (Path(name).read_text().splitlines() for name in ("qrels.txt", "out.txt"))
    evaluator = pytrec_eval.RelevanceEvaluator(pytrec_eval.parse_qrel(qrels), {"P_5", "ndcg_cut_5"})
    for query, theirs in evaluator.evaluate(pytrec_eval.parse_run(run)).items():
        ours = done.json["setups"]["keyword"]["queries"][query]
        assert (ours["precision"], ours["ndcg"]) == pytest.approx((theirs["P_5"], theirs["ndcg_cut_5"]))
