"""Real models, from the hub."""

import pytest

pytestmark = pytest.mark.model
MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


def test_a_real_model_on_xquad(gomme, shared):
    done = gomme("measure", shared / "data" / "xquad-tr", "--model", MODEL, "--json", "m.json")
    found = {
        name: [setup[each]["value"] for each in done.json["chance"]]
        for name, setup in done.json["setups"].items()
    }
    assert found["keyword"] == pytest.approx([0.1803, 0.9017, 0.7655, 0.8311], abs=5e-5)
    assert found["embedding"] == pytest.approx([0.1827, 0.9134, 0.7050, 0.8269], abs=2e-3)
    assert "The model truncated 199 of 240 documents" in done.words


def test_a_model_gets_the_prefixes_that_it_needs(gomme, tmp_path):
    (tmp_path / "two.csv").write_text("id,text,concept\na,a leaking pipe,a\nb,a leaking pipe,b\n")
    args = [
        "measure",
        "--corpus",
        "two.csv",
        "--queries",
        "two.csv",
        "--model",
        "intfloat/e5-small-v2",
        "--json",
        "m.json",
    ]
    own, bare = gomme(*args), gomme(*args, "--query-prefix", "", "--document-prefix", "")
    first, second = own.json["setups"]["embedding"]["queries"]["a"]["scores"]
    assert "Prefixes: 'query: ' for queries, 'passage: ' for documents." in own.words
    assert first == second < 0.99 < bare.json["setups"]["embedding"]["queries"]["a"]["scores"][0]
