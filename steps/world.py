"""The simulated world: constants, generator, concepts, corpus and queries."""

from collections import Counter

from pytest_bdd import given, when

from gomme.spec.findings import Findings
from gomme.subjects.outcomes import Fault, NoAnswer
from gomme.subjects.subject import Subject

from .phrases import Phrase

CONSTANTS = {"the seed": "seed", "the dimension": "dim", "k": "k"}


@given(Phrase("{constant:the seed|the dimension|k} is {value:d}"))
def set_constant(overrides: dict[str, int], constant: str, value: int) -> None:
    overrides[CONSTANTS[constant]] = value


@when(Phrase("{constant:the seed|the dimension|k} is read"))
def read_constant(subject: Subject, findings: Findings, constant: str) -> None:
    findings.add({"constant": subject.ask("constant", name=CONSTANTS[constant])}, subject.last_call)


@when(Phrase("a generator starts from {seed:d}"))
def draw(subject: Subject, findings: Findings, seed: int) -> None:
    draws = [draw for stream in subject.ask("draws", seeds=[seed], count=3) for draw in stream]
    findings.add({"first draws": draws, "first state": sum(draws[:1]) * 2**32}, subject.last_call)


@when(Phrase("generators from {one:d} and {other:d} take turns"))
def draw_in_turns(subject: Subject, findings: Findings, one: int, other: int) -> None:
    streams = subject.ask("draws", seeds=[one, other], count=2)
    findings.add(dict(zip(("draws of one", "draws of the other"), streams, strict=False)), subject.last_call)


@when(Phrase("a draw of {draw:f} chooses among the weights {weights}"))
def choose(subject: Subject, findings: Findings, draw: float, weights: str) -> None:
    choice = subject.ask("choose", draw=draw, weights=[float(weight) for weight in weights.split()])
    findings.add({"chosen place": choice}, subject.last_call)


@when(Phrase("the concepts are listed"))
def list_concepts(subject: Subject, findings: Findings) -> None:
    concepts = subject.ask("concepts")
    findings.add({"number of concepts": len(concepts)}, subject.last_call)
    for place, concept in enumerate(concepts, 1):
        cells = {f"{place} {key.replace('_', ' ')}": value for key, value in concept.items()}
        findings.add(cells, f"{subject.last_call}[{concept['name']!r}]")


@when(Phrase("the corpus is built"))
def build_corpus(subject: Subject, overrides: dict[str, int], findings: Findings) -> None:
    corpus = subject.ask("corpus", overrides)
    sizes = Counter(document["class"] for document in corpus)
    figures = {
        "number of documents": len(corpus),
        "number of paragraphs": sum(len(document["paragraphs"]) for document in corpus),
        "class sizes": [size for _, size in sizes.most_common()],
        "first codes": [document["code"] for document in corpus[:3]],
        "first main concept": [document["concept"] for document in corpus[:1]],
        "first mentions": [mention for document in corpus[:1] for mention in document["mentions"]],
    }
    findings.add(figures, subject.last_call)


@when(Phrase("the queries are built"))
def build_queries(subject: Subject, overrides: dict[str, int], findings: Findings) -> None:
    queries = subject.ask("queries", overrides)
    findings.add({"number of queries": len(queries)}, subject.last_call)
    for place, query in enumerate(queries):
        findings.add(
            {f"query {place + 1} {key}": query[key] for key in query}, f"{subject.last_call}[{place}]"
        )


@when(Phrase("the {things:documents|queries|vectors} are built again in a new, isolated process"))
def build_elsewhere(subject: Subject, findings: Findings, things: str) -> None:
    call = "corpus" if things == "documents" else things
    here, other = subject.ask(call), subject.elsewhere()
    try:
        there = other.ask(call)
    except Fault as fault:  # it ran well enough with the network and the true clock
        raise NoAnswer(f"{subject.last_call} in an isolated process", "a result", str(fault)) from None
    same = sum(one == other for one, other in zip(here, there, strict=False))
    findings.add({f"number of identical {things}": same}, f"{subject.last_call} in two processes")
