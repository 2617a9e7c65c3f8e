"""Phrases and figure names that a release taught and the manual no longer does. They go on working."""

from functools import partial
from typing import Any

import numpy as np
from pytest_bdd import given, then, when

from gomme.claims.seeds import over_seeds
from gomme.figures import answers
from gomme.figures.group import Group
from gomme.figures.lesson import LESSON, SPREAD, SUMMARIES
from gomme.figures.trial import Trial, trial
from gomme.spec.asking import cut_among
from gomme.spec.scene import Scene

from .claims import PARTS
from .comparison import ask_both
from .phrases import Phrase
from .text import vector_of

SHARING = "relevant documents linked to the example"
NAMED = Group[dict[str, Any]]("", ("{name}", "", lambda found, name: found[name]), own_words=list)
answers.CORPUS.keep(
    ("first codes", "", lambda rows: [row["code"] for row in rows[:3]]),
    ("first main concept", "", lambda rows: [row["concept"] for row in rows[:1]]),
    ("first mentions", "", lambda rows: [mention for row in rows[:1] for mention in row["mentions"]]),
)
answers.INDEX.keep(("number of the first ten that embed the whole text", "", lambda found: sum(found[2])))
LESSON.keep(("ones that share a token with it", "", partial(LESSON.read, SHARING)))


def _trial(scene: Scene) -> Trial:
    scene.found(LESSON, world := trial(**dict[str, Any](scene.use("seed", *PARTS))), "")
    return world


@given(Phrase("an embedder that counts occurrences"))
def count_occurrences(scene: Scene) -> None:
    scene.give(embedder="counting")


@when(Phrase("generators from {one:d} and {other:d} take turns"))
def draw_in_turns(scene: Scene, one: int, other: int) -> None:
    streams = scene.calls().draws([one, other], 2)
    scene.found(NAMED, dict(zip(("draws of one", "draws of the other"), streams, strict=False)))


@when(Phrase('the tokens of "{one}" and "{other}" are compared'))
def compare_tokens(scene: Scene, one: str, other: str) -> None:
    calls = scene.calls()
    scene.found(NAMED, {"shared tokens": sorted({*calls.tokens(one)} & {*calls.tokens(other)})})


@when(Phrase('"{text}" is embedded, then other texts, then the same again'))
def embed_twice(scene: Scene, text: str) -> None:
    first, *_, last = (
        vector_of(scene, each) for each in (text, f"{text} vana kontrolu", "birim ucret", text)
    )
    scene.found(NAMED, {"number of identical coordinates": sum(map(float.__eq__, first, last))})


@then(Phrase('the vector is a mix of "{names}"'))
def decompose(scene: Scene, names: str) -> None:
    concepts = scene.calls("asked_dim", "embedder").concepts()
    axes = np.array([vector_of(scene, concept["in_documents"]) for concept in concepts])
    shares = np.linalg.lstsq(axes.T, np.array(scene.findings["vector"]))[0]
    present = [concept["name"] for concept, share in zip(concepts, shares, strict=True) if abs(share) > 1e-3]
    scene.found(NAMED, {"concepts in the vector": present})
    scene.findings.expect("concepts in the vector", names)
    scene.findings.settle()


@when(Phrase("the documents score {scores}, and all the others {rest:f}"))
def cut(scene: Scene, scores: str, rest: float) -> None:
    cut_among(scene, [float(score) for score in scores.split()], rest)


@when(Phrase('the first query finds "{found}", and the others find nothing of their class'))
def measure_one_answer(scene: Scene, found: str) -> None:
    calls = scene.calls()
    corpus, (_, *others) = calls.corpus(), calls.queries()
    numbers = {document["code"]: number for number, document in enumerate(corpus)}
    assert numbers.keys() >= {*found.split()}, f"the corpus lacks one of {found}"
    rankings = [[numbers[code] for code in found.split()]]
    for query in others:
        strangers = [number for number, document in enumerate(corpus) if document["class"] != query["class"]]
        rankings.append(strangers[: len(rankings[0])])
    scene.found(answers.MEASURED, calls.measure(rankings))


@when(Phrase("the subject and the reference are run with other constants"))
def run_both(scene: Scene) -> None:
    ask_both(scene, "printouts")


@when(
    Phrase("(the (surfaces|vectors|example query) (are|is) inspected|a (perfect|blind) ranking is measured)")
)
def inspect(scene: Scene) -> None:
    _trial(scene)


@when(Phrase("keyword search is given only the filler words, at seeds 1 to {last:d}"))
def search_fillers(scene: Scene, last: int) -> None:
    runs = over_seeds(last, **scene.use("dim", "k", "size"))
    scene.found(SPREAD, lambda name: runs(name.replace("keyword", "filler")), "")


@when(Phrase("{search:keyword|embedding} search breaks its ties in reverse order"))
def reverse_ties(scene: Scene, search: str) -> None:
    world, names = _trial(scene), [name for name in answers.TABLE.names() if name.startswith(search)]
    scene.found(NAMED, {name: LESSON.read(f"{name} in reverse order", world) for name in names}, "")


@when(Phrase("{search:keyword|embedding} search breaks its ties in {times:d} shuffled orders"))
def shuffle_ties(scene: Scene, search: str, times: int) -> None:
    values = _trial(scene).shuffled(search, times)
    scene.found(
        NAMED, {f"{kind} {search} precision": float(it(values)) for kind, it in SUMMARIES.items()}, ""
    )
