"""The printed output, compared figure by figure."""

from pytest_bdd import then, when

from gomme.lesson.figures.answers import PRINTOUT, timed_lines
from gomme.lesson.findings import Origin
from gomme.lesson.printed import UNPRINTED, compare
from gomme.lesson.scene import Scene
from gomme.spec.outcomes import NotOffered
from gomme.spec.record import Check

from .phrases import Phrase


@when(Phrase("the program is run"))
def run(scene: Scene) -> None:
    printout = scene.calls().printout()
    scene.found(PRINTOUT, printout, detail="\n".join(timed_lines(printout)))


@then(Phrase("it prints"))
def prints(scene: Scene, docstring: str) -> None:
    """Some of the lesson's lines follow. Other lines, spacing and line ends do not matter."""
    figures, absent = compare(docstring, scene.findings.latest(PRINTOUT), scene.subject.has_code)
    assert figures or absent, "the text holds none of the lesson's lines"
    for figure in figures:
        scene.findings.note(Check(*figure), Origin(scene.last_call))
    scene.findings.settle()
    if absent:
        raise NotOffered(UNPRINTED)
