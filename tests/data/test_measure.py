"""`gomme measure` and `gomme.measure`: the figures."""

import gzip
import inspect
import json
import sys
from pathlib import Path

import numpy as np
import pytest
import pytrec_eval
import scipy.spatial
import scipy.stats

import gomme as api
from gomme import GommeError, measure
from gomme.data import models
from gomme.data.measure import prepare
from gomme.figures.trial import Trial
from gomme.report.export import lesson_files

VECTORS = {"corpus_vectors": "corpus.npy", "query_vectors": "queries.npy"}


@pytest.fixture(autouse=True)
def lesson(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, data in lesson_files(Trial()).items():
        Path(name).write_bytes(data)


def values(setup):
    return [round(figure.value, 4) for name, figure in setup.figures.items() if name != "ndcg"]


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
    assert list(found.setups["keyword"].figures) == ["precision", "recall", "concept_hit", "ndcg"]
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
    names = [f"P_{k}", f"recall_{k}", "success_1", f"ndcg_cut_{k}"]
    theirs = pytrec_eval.RelevanceEvaluator(qrels, set(names)).evaluate(run)
    ours = measure(qrels="qrels.txt", runs=["run.txt"], ties="trec", k=k).setups["run"].queries
    for query, row in ours.items():
        assert [row["precision"], row["recall"], row["concept_hit"], row["ndcg"]] == pytest.approx(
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
    assert "Zero vectors in corpus.npy and queries.npy (1): AR002." in measure(".", **VECTORS).notes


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
        ({"similarity": "dot"}, "for a model or vectors"),
        ({"similarity": "angle", **VECTORS}, "there is no similarity"),
        ({"encoding": "other.csv=cp1254"}, "none of the files"),
        ({"k": 2.5}, "a whole number"),
        ({"min_grade": 2}, "Give --qrels"),
        ({"searches": {"s": lambda *_: {"a", "b"}}}, "the search s answered"),
        ({"queries": "bare.csv"}, "needs text, but bare.csv has no text in a column called text"),
        ({"baseline": "x"}, "Choose from keyword, bm25"),
        ({"runs": ["a/x.txt", "b/x.txt"]}, "two setups are called x"),
        ({"qrels": "qrels.txt", "min_grade": 2}, "Lower --min-grade"),
        ({"searches": {"s": lambda *_: ["a", "a"]}}, "the search s answered the query q01"),
        ({"searches": {"s": lambda *_: [("a", 2), ("a", 1)]}}, "the search s answered"),
        ({"searches": {"s": lambda *_: [("a", 2), "b1"]}}, "the search s answered"),
        ({"searches": {"s": lambda *_: [(2, "a")]}}, "the search s answered"),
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


def test_a_repeated_option_is_refused(gomme):
    done = gomme("measure", ".", "--k", "1", "--k=5")
    assert (done.returncode, "--k is given twice" in done.stderr) == (2, True)


def test_runs_may_be_named_piped_and_gzipped(gomme):
    for name in ("corpus.jsonl", "queries.jsonl", "qrels.txt", "corpus.npy"):
        Path(f"{name}.gz").write_bytes(gzip.compress(Path(name).read_bytes()))
        Path(name).unlink()
    line = "q01 Q0 SY003 1 1 r\n"
    Path("bm25.txt.gz").write_bytes(gzip.compress(line.encode()))
    vectors = ["--corpus-vectors", "corpus.npy.gz", "--query-vectors", "queries.npy"]
    runs = ["--run", "mine=bm25.txt.gz", "--run", "-"]
    done = gomme("measure", ".", "--qrels", "qrels.txt.gz", *vectors, *runs, "--json", "m.json", input=line)
    found = {name: setup["precision"]["value"] for name, setup in done.json["setups"].items()}
    assert found == pytest.approx(
        {"keyword": 0.12, "bm25": 0.03, "embedding": 0.46, "mine": 0.005, "run": 0.005}
    )
    refused = gomme("measure", "--qrels", "qrels.txt.gz", "--run", "-", input=line * 2)
    assert (refused.returncode, "-, line 2" in refused.stderr) == (2, True)


def test_a_result_with_the_querys_own_id_can_be_left_out():
    Path("own.csv").write_text("id,text\na,su fiyati\nb,su\nc,tren\n")
    Path("own.qrels").write_text("a 0 b 1\n")
    Path("own.run").write_text("a Q0 a 1 2 r\na Q0 b 2 1 r\n")
    options = {
        "qrels": "own.qrels",
        "runs": ["own.run"],
        "k": 1,
        "embedders": {"e": lambda it: [[len(x), 1, x == "tren"] for x in it]},
    }
    kept, left_out = (measure("own.csv", "own.csv", exclude_own_id=flag, **options) for flag in (False, True))
    assert [note for note in kept.notes if "--exclude-own-id" in note]
    assert {row["results"][0] for setup in kept.setups.values() for row in setup.queries.values()} == {"a"}
    assert [len(setup.queries["a"]["results"]) for setup in left_out.setups.values()] == [1] * 4
    assert "a" not in {setup.queries["a"]["results"][0] for setup in left_out.setups.values()}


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


def test_pairs_are_read_as_a_dict_of_scores_is():
    scores = {"x": 2, "SY031": 1, "SY003": 1}
    searches = {
        "dict": lambda *_: scores,
        "pairs": lambda *_: list(scores.items()),
        "lists": lambda *_: ([name, np.float32(score)] for name, score in scores.items()),
        "rising": lambda *_: reversed(scores.items()),
    }
    found = measure(".", searches=searches)
    assert found.setups["pairs"].queries["q01"]["results"] == ["x", "SY003", "SY031"]
    assert all(found.setups[name].queries == found.setups["dict"].queries for name in searches)
    (note,) = (note for note in found.notes if "negate them" in note)
    assert "rising lists its lowest score first" in note


def test_a_search_that_raises_keeps_its_error_and_names_the_query():
    with pytest.raises(ValueError, match="The search s raised this on the query q01"):
        measure(".", searches={"s": lambda text, k: (int(word) for word in text.split())})


def test_scenarios_have_the_options_and_defaults_that_measure_has():
    assert inspect.signature(prepare).parameters == inspect.signature(measure).parameters
