"""Searching, measuring and counting the cost."""

from pytest_bdd import given, when

from gomme.lesson import carrying, examples
from gomme.lesson.calls import CONSTANTS, SEARCHES
from gomme.lesson.figures import answers
from gomme.lesson.findings import Origin
from gomme.lesson.rankings import explain_cut
from gomme.lesson.scene import Scene
from gomme.lesson.subjects.subject import Example
from gomme.messages import together

from .phrases import Phrase


@given(Phrase("the documents"))
def give_documents(scene: Scene, datatable: list[list[str]]) -> None:
    """A table with a `code`, and any of `text`, `concept` and `mentions`. It replaces the corpus."""
    scene.give(documents=examples.documents(datatable))


@when(Phrase("the documents score {scores:v}", "the documents score 1 5 3"))
def cut(scene: Scene, scores: str) -> None:
    given = [float(score) for score in scores.split()]
    everyone = carrying.padded(scene, given)
    found = scene.calls().top(everyone)[: len(given)]
    scene.found(answers.RESULTS, found, detail=explain_cut(everyone, found))


@when(Phrase('{method:keyword|embedding} search looks for "{text}"', answers.RESULTS.step))
def search(scene: Scene, method: str, text: str) -> None:
    calls, example = scene.calls("documents"), Example(scene.setup.get("documents", []), [])
    if example.documents and (small := scene.subject.on(example, scene.settings)):
        scene.found(answers.RESULTS, carrying.codes_found(small, small.search(method, text)), "")
    else:
        carrying.found_in_the_lesson(scene, method, text, calls.search(method, text), example)


@when(Phrase("the queries find"))
def measure_answers(scene: Scene, datatable: list[list[str]]) -> None:
    """A table with the `concept` that each query aims at, and its `results` among the given documents."""
    example, rankings = examples.answers(scene.use(*CONSTANTS, "documents").get("documents", []), datatable)
    if small := scene.subject.on(example, scene.settings):
        scene.found(answers.MEASURED, small.measure(rankings), "")
    else:
        carrying.measured_in_the_lesson(scene, example, rankings)


@when(Phrase("both searches are measured"))
def measure_searches(scene: Scene) -> None:
    calls = scene.calls()
    texts = [query["text"] for query in calls.queries()]
    table = {}
    for method in SEARCHES:
        rankings = [calls.search(method, text)["documents"] for text in texts]
        table[method] = calls.measure(rankings)
    scene.found(answers.TABLE, table, together(f"olc({name})" for name in SEARCHES.values()))


@when(Phrase("{method:keyword|embedding} search answers every query once", answers.COST.step))
def count_cost(scene: Scene, method: str) -> None:
    cost = scene.calls().cost(method)
    unseen = tuple(name.replace("_", " ") for name in cost.get("unseen", ()))
    scene.findings.add(answers.COST, cost, Origin(scene.last_call, unseen=unseen))
