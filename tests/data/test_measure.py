"""`gomme measure` and `gomme.measure`: the figures."""

import json
from pathlib import Path

import numpy as np
import pytest
import scipy.stats
from measurements import VECTORS, values

import gomme as api
from gomme import measure
from gomme.lesson.figures.trial import Trial

pytestmark = pytest.mark.usefixtures("exported_lesson")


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


@pytest.mark.parametrize(("corpus", "first"), [(None, "SY005"), (".", "SY003")])
def test_a_runs_ties_go_by_the_corpus_or_else_by_its_lines(corpus, first):
    Path("a.run").write_text("q01 Q0 SY005 9 1 r\nq01 Q0 SY003 1 1.0 r\n")
    assert measure(corpus, qrels="qrels.txt", runs=["a.run"], k=1).setups["a"].queries["q01"]["results"] == [
        first
    ]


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
