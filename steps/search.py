"""Searching, measuring and counting the cost."""

from pytest_bdd import given, when

from gomme.figures import answers
from gomme.messages import together
from gomme.spec import examples
from gomme.spec.findings import Origin
from gomme.spec.rankings import codes, explain
from gomme.spec.scene import Scene
from gomme.subjects.calls import SEARCHES
from gomme.subjects.subject import Example
from gomme.subjects.tolerance import same_ranking

from .phrases import Phrase


@given(Phrase("the documents"))
def give_documents(scene: Scene, datatable: list[list[str]]) -> None:
    """A table with a `code`, and any of `text`, `concept` and `mentions`. It replaces the corpus."""
    scene.give(documents=examples.documents(datatable))


@when(Phrase("the documents score {scores:v}", "the documents score 1 5 3"))
def cut(scene: Scene, scores: str) -> None:
    given = [float(score) for score in scores.split()]
    any_corpus = scene.subject.on(Example([], []), scene.settings)
    cut_among(scene, given, None if any_corpus else min(given) - 1, len(given))


def cut_among(scene: Scene, scores: list[float], rest: float | None, shown: int | None = None) -> None:
    """A reproduction may count on a score for each of the lesson's documents. The others get `rest`."""
    calls = scene.calls()
    scores = scores if rest is None else scores + [rest] * (len(calls.corpus()) - len(scores))
    found = calls.top(scores)[:shown]
    in_order = sorted(range(len(scores)), key=lambda number: -scores[number])[: len(found)]
    wanted, got = ({"documents": each, "scores": scores} for each in (in_order, found))
    scene.findings.add(answers.RESULTS, found, Origin(scene.last_call, *explain(wanted, got, str)))


@when(Phrase('{method:keyword|embedding} search looks for "{text}"', answers.RESULTS.step))
def search(scene: Scene, method: str, text: str) -> None:
    calls, example = scene.calls("documents"), Example(scene.setup.get("documents", []), [])
    if example.documents and (own := scene.subject.on(example, scene.settings)):
        scene.found(answers.RESULTS, [*map(codes(own.corpus()), own.search(method, text)["documents"])], "")
        return
    # On the lesson's corpus, the reference explains a wrong ranking, or excuses one that rounding decided.
    name, lesson = codes(calls.corpus()), scene.reference.at(scene.settings).search(method, text)
    found = calls.search(method, text)
    wanted, got = ([*map(name, it["documents"])] for it in (lesson, found))
    results = wanted if same_ranking(lesson, found) else got
    origin = Origin(scene.last_call, *explain(lesson, found, name))
    if example.documents and (small := scene.reference.on(example, scene.settings)):
        origin = origin._replace(instead=(wanted, results))
        results = [*map(codes(small.corpus()), small.search(method, text)["documents"])]
    scene.findings.add(answers.RESULTS, results, origin)


@when(Phrase("the queries find"))
def measure_answers(scene: Scene, datatable: list[list[str]]) -> None:
    """A table with the `concept` that each query aims at, and its `results` among the given documents."""
    calls = scene.calls("documents")
    example, rankings = examples.answers(scene.setup.get("documents", []), datatable)
    if own := scene.subject.on(example, scene.settings):
        scene.found(answers.MEASURED, own.measure(rankings), "")
    elif small := scene.reference.on(example, scene.settings):
        alike = examples.rankings_alike(example, rankings, scene.settings)
        instead = scene.reference.at(scene.settings).measure(alike), calls.measure(alike)
        scene.findings.add(
            answers.MEASURED, small.measure(rankings), Origin(scene.last_call, instead=instead)
        )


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
