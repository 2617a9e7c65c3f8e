"""What `measure` can be asked for, and what it refuses."""

import gzip
import sys
from functools import partial
from pathlib import Path

import pytest
from measurements import VECTORS

from gomme import GommeError, measure

pytestmark = pytest.mark.usefixtures("exported_lesson")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"k": 0}, "k is 0"),
        ({"corpus_vectors": "corpus.npy"}, "give both"),
        ({"similarity": "dot"}, "for a model or vectors"),
        ({"similarity": "angle", **VECTORS}, "there is no similarity"),
        ({"encoding": "other.csv=cp1254"}, "none of the files"),
        ({"k": 2.5}, "a whole number"),
        ({"k": 2.0}, "a whole number"),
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


def test_one_function_under_other_keywords_is_another_embedder():
    asked = []

    def embed(texts, a=0, b=0):
        asked.append((a, b))
        return [[1, len(text)] for text in texts]

    measure(".", embedders={"a": partial(embed, a=1), "again": partial(embed, a=1), "b": partial(embed, b=1)})
    assert sorted(asked) == [(0, 1), (0, 1), (1, 0), (1, 0)]  # the corpus and the queries, once for each
