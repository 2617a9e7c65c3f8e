"""Real models, from the hub."""

import pytest

from gomme import measure
from gomme.reference.concepts import CONCEPTS

pytestmark = pytest.mark.model
MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


def test_a_real_model_on_xquad(gomme, shared):
    done = gomme("measure", shared / "data" / "xquad-tr", "--model", MODEL, "--json", "m.json")
    found = {
        name: [setup[each]["value"] for each in done.json["chance"]]
        for name, setup in done.json["setups"].items()
    }
    assert found["keyword"] == pytest.approx([0.1803, 0.9017, 0.7655, 0.8311, 0.8411], abs=5e-5)
    assert found["embedding"] == pytest.approx([0.1827, 0.9134, 0.7050, 0.8269, 0.8200], abs=2e-3)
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


@pytest.fixture
def rows(tmp_path):
    (tmp_path / "rows.csv").write_text(f"id,text,concept\nlong,{'a leaking pipe ' * 9},a\nshort,a valve,b\n")
    return tmp_path / "rows.csv"


@pytest.mark.filterwarnings("ignore::DeprecationWarning")  # the modules have moved since 5.0
def test_a_router_truncates_as_its_route_for_documents_does(tmp_path, rows):
    from sentence_transformers import SentenceTransformer, models

    def route(tokens):
        small = SentenceTransformer("sentence-transformers/all-MiniLM-L6-v2")
        small.max_seq_length = tokens
        return [*small]

    router = models.Router.for_query_document(route(200), route(8))
    SentenceTransformer(modules=[router]).save(str(tmp_path / "model"))
    measured = measure(rows, rows, model=tmp_path / "model")
    assert measured.setups["embedding"].truncated == 1
    assert "The model truncated 1 of 2 documents to 8 tokens." in measured.notes


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_a_bag_of_words_has_no_limit(tmp_path, rows):
    from sentence_transformers import SentenceTransformer, models

    SentenceTransformer(modules=[models.BoW(["pipe", "valve"])]).save(str(tmp_path / "model"))
    setup = measure(rows, rows, model=tmp_path / "model").setups["embedding"]
    assert (setup.truncated, setup.queries["short"]["results"][0]) == (0, "short")
