"""The broad comparison of a reproduction with the reference."""

from pytest_bdd import then, when

from gomme.check.comparison import compare
from gomme.check.printouts import compare_printouts
from gomme.check.probes import PROBES
from gomme.lesson.figures.group import Group
from gomme.lesson.findings import Origin
from gomme.lesson.scene import Scene
from gomme.messages import Message
from gomme.spec.outcomes import Mismatch
from gomme.spec.record import Check

from .phrases import Phrase

ASKED = "the subject and the reference are asked for the same"
COMPARED = Group[tuple[int, Mismatch | None]](f"{ASKED} draws")
"""How many answers were compared, and the first that differs. Its step is named by an example, the draws."""


@when(Phrase(f"{ASKED} {{kind:{'|'.join(PROBES)}|printouts}}", COMPARED.step))
def ask_both(scene: Scene, kind: str) -> None:
    scene.use()  # the comparison has inputs of its own, so it uses no Given
    both = scene.subject, scene.reference
    scene.found(COMPARED, compare_printouts(*both) if kind == "printouts" else compare(*both, kind))


@then(Phrase("no answer differs"))
def none_differs(scene: Scene) -> None:
    count, difference = scene.findings.latest(COMPARED)
    if difference:
        raise difference
    scene.findings.note(Check(Message("answers that agree"), Message("all"), str(count), True), Origin())
