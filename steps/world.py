"""The simulated world: constants, generator, concepts, corpus and queries."""

from pytest_bdd import given, when

from gomme.errors import GommeError
from gomme.lesson.figures import answers
from gomme.lesson.scene import Scene
from gomme.messages import Message
from gomme.spec.outcomes import Fault, NoAnswer

from .phrases import Phrase

CONSTANTS = {"the seed": "seed", "the dimension": "dim", "k": "k"}


@given(Phrase("{constant:the seed|the dimension|k} is {value:d}", "the seed is 7"))
def set_constant(scene: Scene, constant: str, value: int) -> None:
    if value < 1 and constant != "the seed":
        raise GommeError(f"{constant} is {value}. Make it 1 or more.")
    scene.give(**{CONSTANTS[constant]: value})  # type: ignore[arg-type]


@when(Phrase("{constant:the seed|the dimension|k} is read", "the seed is read"))
def read_constant(scene: Scene, constant: str) -> None:
    scene.found(answers.CONSTANT, scene.calls().constant(CONSTANTS[constant]))


@when(Phrase("a generator starts from {seed:d}(, and another from {other:d})?", "a generator starts from 0"))
def draw(scene: Scene, seed: int, other: int | None = None) -> None:
    """With `, and another from 1` at its end, the two take turns."""
    scene.found(answers.DRAWS, scene.calls().draws([seed] if other is None else [seed, other], 3))


@when(Phrase("a draw of {draw:f} chooses among the weights {weights:v}", answers.CHOICE.step))
def choose(scene: Scene, draw: float, weights: str) -> None:
    scene.found(answers.CHOICE, scene.calls().choose(draw, [float(weight) for weight in weights.split()]))


@when(Phrase("the concepts are listed"))
def list_concepts(scene: Scene) -> None:
    scene.found(answers.CONCEPTS, scene.calls().concepts())


@when(Phrase("the {things:corpus is|queries are} built", "the corpus is built"))
def build(scene: Scene, things: str) -> None:
    if things == "corpus is":
        scene.found(answers.CORPUS, scene.calls().corpus())
    else:
        scene.found(answers.QUERIES, scene.calls().queries())


@when(
    Phrase(
        "the {things:vectors|documents|queries} are built again in a new, isolated process",
        answers.REBUILT.step,
    )
)
def build_elsewhere(scene: Scene, things: str) -> None:
    call = "corpus" if things == "documents" else things
    here, other = getattr(scene.calls(), call)(), scene.calls(subject=scene.subject.elsewhere())
    try:
        there = getattr(other, call)()
    except Fault as fault:  # it ran well enough with the network and the true clock
        asked = Message("{call} in an isolated process", call=scene.last_call)
        raise NoAnswer(asked, Message("a result"), str(fault), sign="error") from None
    same = [here[place : place + 1] == there[place : place + 1] for place in range(len(here))]
    scene.found(answers.REBUILT, (things, same), Message("{call} in two processes", call=scene.last_call))
