"""`gomme measure` and `gomme.measure`: the figures."""

import json
import sys
from pathlib import Path

import numpy as np
import pytest
import pytrec_eval
import scipy.stats

import gomme as api
from gomme import GommeError, measure
from gomme.figures.trial import Trial
from gomme.report.export import lesson_files

VECTORS = {"corpus_vectors": "corpus.npy", "query_vectors": "queries.npy"}


@pytest.fixture(autouse=True)
def lesson(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, data in lesson_files(Trial()).items():
        Path(name).write_bytes(data)


def values(setup):
    return [round(figure.value, 4) for figure in setup.figures.values()]


def test_the_exported_lesson_gives_the_lessons_table(gomme, file_regression):
    assert gomme("lesson", "--export", "out").returncode == 0
    files = ["--corpus-vectors", "out/corpus.npy", "--query-vectors", "out/queries.npy"]
    done = gomme("measure", "out", *files, "--json", "m.json")
    file_regression.check(done.stdout, "utf-8", basename="table")
    keyword = done.json["setups"]["keyword"]
    assert keyword["precision"] == pytest.approx(
        {"value": 0.12, "worst": 0.005, "expected": 0.0675, "best": 0.565}, abs=5e-5
    )
    assert keyword["queries"]["q01"]["results"][:3] == ["BK001", "AR002", "SY003"]


def test_an_export_overwrites_nothing_else(gomme):
    Path("queries.jsonl").write_text("mine")
    assert (gomme("lesson", "--export", ".").returncode, Path("queries.jsonl").read_text()) == (2, "mine")


def test_judgements_give_what_concepts_give():
    assert measure(".", qrels="qrels.txt", **VECTORS) == measure(".", **VECTORS)


def test_a_beir_folder_works_as_it_is():
    for name in ("corpus.jsonl", "queries.jsonl"):
        rows = map(json.loads, Path(name).read_text().splitlines())
        beir = [
            {"_id": row["id"], "title": row.get("title", ""), "text": row["text"], "metadata": {}}
            for row in rows
        ]
        Path(name).write_text("\n".join(map(json.dumps, beir)))
    Path("qrels").mkdir()
    Path("qrels/train.tsv").write_text("query-id\tcorpus-id\tscore\nq01\tBK001\t1\n")
    Path("qrels/test.tsv").write_text("query-id\tcorpus-id\tscore\nq02\tBK001\t0\nq40\tAR002\t2\n")
    found = measure(".", **VECTORS)
    assert list(found.queries) == ["q02", "q40"]
    assert list(found.setups["keyword"].figures) == ["precision", "recall", "concept_hit"]
    assert "class" not in api.table(found)
    assert found.setups["embedding"].queries["q40"]["scores"] == Trial().result("embedding").scores[39]


def test_a_setup_can_be_a_function():
    world = Trial()
    ranked = {
        text: [world.documents[n].code for n in top]
        for text, top in zip(world.asked("keyword"), world.result("keyword").top, strict=True)
    }
    searches = {
        "listed": lambda text, k: ranked[text],
        "scored": lambda text, k: {"SY031": 1, "SY003": 1, "x": 0},
        "none": lambda *_: [],
    }
    found = measure(".", embedders={"mine": world.embed_all}, searches=searches, baseline="mine")
    assert values(found.setups["mine"]) == [0.46, 0.2223, 0.5, 1]
    assert values(found.setups["listed"]) == values(found.setups["keyword"])
    assert found.setups["scored"].queries["q01"]["results"] == ["SY003", "SY031", "x"]
    assert values(found.setups["none"]) == [0, 0, 0, 0]
    assert found.setups["listed"].cost == {
        "chunks": 200,
        "comparisons": None,
        "embedding_calls": None,
        "stored_numbers": None,
    }
    assert "Found by scored, but absent from the corpus (1): x." in found.notes


def test_the_interval_is_the_paired_t_interval():
    setups = measure(".").setups
    ours, theirs = (
        [query["recall"] for query in setups[name].queries.values()] for name in ("bm25", "keyword")
    )
    interval = scipy.stats.ttest_rel(ours, theirs).confidence_interval()
    assert setups["bm25"].versus_baseline["recall"][1:3] == pytest.approx(tuple(interval))


@pytest.mark.parametrize("k", [1, 5, 50])
def test_trec_order_gives_trec_evals_figures(monkeypatch, k):
    """The lines are shuffled and read in many pieces, and most scores tie."""
    monkeypatch.setattr("gomme.data.runs.PIECE", 999)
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
    names = [f"P_{k}", f"recall_{k}", "success_1"]
    theirs = pytrec_eval.RelevanceEvaluator(qrels, set(names)).evaluate(run)
    ours = measure(qrels="qrels.txt", runs=["run.txt"], ties="trec", k=k).setups["run"].queries
    for query, row in ours.items():
        assert [row["precision"], row["recall"], row["concept_hit"]] == pytest.approx(
            [theirs[query][n] for n in names]
        )


def test_trec_order_applies_to_every_setup():
    assert values(measure(".", ties="trec").setups["keyword"])[0] == 0.05


@pytest.mark.parametrize(("corpus", "first"), [(None, "SY005"), (".", "SY003")])
def test_a_runs_ties_go_by_the_corpus_or_else_by_its_lines(corpus, first):
    Path("a.run").write_text("q01 Q0 SY005 9 1 r\nq01 Q0 SY003 1 1.0 r\n")
    assert measure(corpus, qrels="qrels.txt", runs=["a.run"], k=1).setups["a"].queries["q01"]["results"] == [
        first
    ]


def test_zero_vectors_are_named():
    np.save("corpus.npy", np.load("corpus.npy") * (np.arange(200) != 1)[:, None])
    assert measure(".", **VECTORS).notes == ["Zero vectors in corpus.npy and queries.npy (1): AR002."]


@pytest.mark.parametrize("scale", [1e-30, 1e30, 1e200])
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


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"k": 0}, "k is 0"),
        ({"corpus_vectors": "corpus.npy"}, "give both"),
        ({"k": 2.5}, "a whole number"),
        ({"min_grade": 2}, "Give --qrels"),
        ({"searches": {"s": lambda *_: {"a", "b"}}}, "the search s answered"),
        ({"queries": "bare.csv"}, "needs text, but bare.csv has no text in a column called text"),
        ({"baseline": "x"}, "Choose from keyword, bm25"),
        ({"runs": ["a/x.txt", "b/x.txt"]}, "two setups are called x"),
        ({"qrels": "qrels.txt", "min_grade": 2}, "Lower --min-grade"),
        ({"searches": {"s": lambda *_: ["a", "a"]}}, "the search s answered the query q01"),
        ({"searches": {"s": lambda *_: 7}}, "the search s answered"),
        ({"searches": {"s": lambda *_: {"a": "high"}}}, "the search s answered"),
        ({"embedders": {"e": lambda _: [[1], [1, 2]]}}, "rows of different lengths"),
    ],
)
def test_bad_options_are_refused(options, message):
    Path("bare.csv").write_text("id,body,concept\nq,su,vana\n")
    with pytest.raises(GommeError, match=message):
        measure(".", **options)


@pytest.mark.parametrize(
    ("module", "extra", "options"),
    [
        ("bm25s", "data", {}),
        ("polars", "data", {"runs": ["x"]}),
        ("sentence_transformers", "models", {"model": "x"}),
    ],
)
def test_a_missing_extra_is_named(monkeypatch, module, extra, options):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(GommeError, match=rf'needs {module}. .* pip install -e ".\[{extra}\]"'):
        measure(".", **options)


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
