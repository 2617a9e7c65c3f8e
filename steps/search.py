"""Searching, measuring and counting the cost."""

from pytest_bdd import given, when

from gomme.figures import answers
from gomme.messages import together
from gomme.spec import asking, examples
from gomme.spec.findings import Origin
from gomme.spec.scene import Scene
from gomme.subjects.calls import SEARCHES

from .phrases import Phrase


@given(Phrase("the documents"))
def give_documents(scene: Scene, datatable: list[list[str]]) -> None:
    """A table with a `code`, and any of `text`, `concept` and `mentions`. It replaces the corpus."""
    scene.give(documents=examples.documents(datatable))


@when(Phrase("the documents score {scores:v}", "the documents score 1 5 3"))
def cut(scene: Scene, scores: str) -> None:
    asking.top(scene, [float(score) for score in scores.split()])


@when(Phrase('{method:keyword|embedding} search looks for "{text}"', answers.RESULTS.step))
def search(scene: Scene, method: str, text: str) -> None:
    asking.search(scene, method, text)


@when(Phrase("the queries find"))
def measure_answers(scene: Scene, datatable: list[list[str]]) -> None:
    """A table with the `concept` that each query aims at, and its `results` among the given documents."""
    asking.measure(scene, datatable)


@when(Phrase("both searches are measured"))
def measure_searches(scene: Scene) -> None:
    calls = scene.calls()
    texts = [query["text"] for query in calls.queries()]
    table = {it: calls.measure([calls.search(it, text)["documents"] for text in texts]) for it in SEARCHES}
    scene.found(answers.TABLE, table, together(f"olc({name})" for name in SEARCHES.values()))


@when(Phrase("{method:keyword|embedding} search answers every query once", answers.COST.step))
def count_cost(scene: Scene, method: str) -> None:
    cost = scene.calls().cost(method)
    unseen = tuple(name.replace("_", " ") for name in cost.get("unseen", ()))
    scene.findings.add(answers.COST, cost, Origin(scene.last_call, unseen=unseen))
