"""What becomes of a text: its tokens and its vector."""

import re

from pytest_bdd import given, then, when

from gomme.lesson.figures import answers
from gomme.lesson.findings import Origin
from gomme.lesson.scene import Scene
from gomme.lesson.tolerance import first_difference
from gomme.messages import Message, joined
from gomme.spec.record import Check

from .phrases import Phrase


@when(Phrase('"{text}" is tokenised', answers.TOKENS.step))
def tokenise(scene: Scene, text: str) -> None:
    r"""`\t` stands for a tab."""
    scene.found(answers.TOKENS, scene.calls().tokens(text.replace("\\t", "\t")))


@when(Phrase("the two surfaces of each concept are tokenised"))
def compare_surfaces(scene: Scene) -> None:
    calls = scene.calls()
    shared = [
        {*calls.tokens(it["in_documents"])} & {*calls.tokens(it["in_queries"])} for it in calls.concepts()
    ]
    scene.found(answers.SURFACES, shared, Message("belirtecle on the surfaces in KAVRAM"))


@given(Phrase("the embedder is asked for dimension {dim:d}", "the embedder is asked for dimension 2"))
def ask_for_dimension(scene: Scene, dim: int) -> None:
    """It is passed as an argument. `the dimension is 2` changes the constant instead."""
    scene.give(asked_dim=dim)


@given(Phrase("an embedder that does not know the query language"))
def out_of_domain(scene: Scene) -> None:
    scene.give(embedder="out-of-domain")


def vector_of(scene: Scene, text: str) -> list[float]:
    calls, knows_queries = scene.calls("asked_dim", "embedder"), False if "embedder" in scene.setup else None
    return [*map(float, calls.embed(text, scene.setup.get("asked_dim"), knows_queries))]


@when(Phrase('"{text}" is embedded', answers.VECTOR.step))
def embed(scene: Scene, text: str) -> None:
    scene.found(answers.VECTOR, vector_of(scene, text))


@then(
    Phrase('"{text}" gets {relation:the same|another|exactly the same} vector', '"su" gets the same vector')
)
def compare_vectors(scene: Scene, text: str, relation: str) -> None:
    """`the same` is within the tolerance, and `exactly the same` is bit for bit."""
    first, call, second = scene.findings.latest(answers.VECTOR), scene.last_call, vector_of(scene, text)
    found = Message("another") if first_difference(first, second) else Message("the same")
    if relation == "exactly the same" and found == "the same":
        found = Message("exactly the same") if first == second else Message("nearly the same")
    check = Check(Message("second vector"), Message(relation), found, found == relation)
    scene.findings.note(check, Origin(joined("\n", [call, scene.last_call])))
    scene.findings.settle()
    scene.last_call = call


@when(Phrase("the vectors {a} and {b} are compared", answers.SIMILARITY.step))
def similarity(scene: Scene, a: str, b: str) -> None:
    one, other = ([float(number) for number in vector.strip("()").split(",")] for vector in (a, b))
    scene.found(answers.SIMILARITY, scene.calls().similarity(one, other))


@when(
    Phrase(
        'a document has the title "{title}" and (no paragraphs|the paragraphs {paragraphs:".*"})',
        'a document has the title "vana" and the paragraphs "su" and "form"',
    )
)
def whole_text(scene: Scene, title: str, paragraphs: str = "") -> None:
    """It may also have `no paragraphs`."""
    scene.found(answers.TEXT, scene.calls().text(title, re.findall('"([^"]*)"', paragraphs)))


@when(Phrase("the corpus is embedded"))
def embed_corpus(scene: Scene) -> None:
    calls = scene.calls()
    corpus = calls.corpus()
    whole = [calls.embed(" ".join([each["title"], *each["paragraphs"]])) for each in corpus[:10]]
    vectors = calls.vectors()
    scene.found(answers.INDEX, (corpus, vectors, [not it for it in map(first_difference, whole, vectors)]))
