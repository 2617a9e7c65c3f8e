"""Real models, from the hub."""

import pytest

from gomme import measure
from gomme.reference.concepts import CONCEPTS

pytestmark = pytest.mark.model
MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


def test_a_real_model_on_xquad(gomme, shared):
    done = gomme("measure", shared / "data" / "xquad-tr", "--model", MODEL, "--json", "m.json")
    found = {
        name: [setup[each]["value"] for each in done.json["chance"]][:4]
        for name, setup in done.json["setups"].items()
    }
    assert found["keyword"] == pytest.approx([0.1803, 0.9017, 0.7655, 0.8311], abs=5e-5)
    assert found["embedding"] == pytest.approx([0.1827, 0.9134, 0.7050, 0.8269], abs=2e-3)
    assert done.json["setups"]["embedding"]["truncated"] == 199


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
    assert [note for note in own.json["notes"] if "'query: ' for queries, 'passage: ' for documents" in note]
    assert first == second < 0.99 < bare.json["setups"]["embedding"]["queries"]["a"]["scores"][0]


@pytest.mark.parametrize("similarity", ["dot", "euclidean"])
def test_a_models_own_similarity_and_prompts_rank_as_sentence_transformers_does(tmp_path, similarity):
    from sentence_transformers import SentenceTransformer

    model = SentenceTransformer(MODEL, prompts={"query": "soru: "}, similarity_fn_name=similarity)
    model.save(str(tmp_path / "model"))
    texts = [surface for concept in CONCEPTS for surface in concept[2:]]
    (rows := tmp_path / "rows.csv").write_text(
        "id,text,concept\n" + "".join(f"{n},{it},a\n" for n, it in enumerate(texts))
    )
    theirs = (
        model.similarity(model.encode_query(texts), model.encode_document(texts)).topk(5).indices.tolist()
    )
    ours = measure(rows, rows, model=tmp_path / "model").setups["embedding"].queries.values()
    assert [[*map(int, row["results"])] for row in ours] == theirs
