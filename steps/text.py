"""What becomes of a text: its tokens and its vector."""

import math
from typing import Any

import numpy as np
from pytest_bdd import given, then, when

from gomme.spec.findings import Findings
from gomme.subjects.subject import Subject
from gomme.subjects.tolerance import first_difference

from .phrases import Phrase


@given(Phrase("the embedder is asked for dimension {dim:d}"))
def ask_for_dimension(embed_options: dict[str, Any], dim: int) -> None:
    embed_options["dim"] = dim


@when(Phrase('"{text}" is tokenised'))
def tokenise(subject: Subject, findings: Findings, text: str) -> None:
    r"""`\t` stands for a tab."""
    findings.add({"tokens": subject.ask("tokens", text=text.replace("\\t", "\t"))}, subject.last_call)


@when(Phrase('the tokens of "{one}" and "{other}" are compared'))
def compare_tokens(subject: Subject, findings: Findings, one: str, other: str) -> None:
    findings.add(
        {"shared tokens": _shared(subject, one, other)}, f"belirtecle({one!r}) and {subject.last_call}"
    )


@when(Phrase("the two surfaces of each concept are tokenised"))
def compare_surfaces(subject: Subject, findings: Findings) -> None:
    shared = [_shared(subject, each["in_documents"], each["in_queries"]) for each in subject.ask("concepts")]
    figures = {"number of concepts": len(shared), "number of shared tokens": sum(map(len, shared))}
    findings.add(figures, "belirtecle on the surfaces in KAVRAM")


def _shared(subject: Subject, one: str, other: str) -> list[str]:
    return sorted(set(subject.ask("tokens", text=one)) & set(subject.ask("tokens", text=other)))


@when(Phrase('"{text}" is embedded'))
def embed(
    subject: Subject, overrides: dict[str, int], embed_options: dict[str, Any], findings: Findings, text: str
) -> None:
    vector = [float(number) for number in subject.ask("embed", overrides, text=text, **embed_options)]
    figures = {"vector": vector, "dimension": len(vector), "length": math.hypot(*vector)}
    findings.add(
        figures | {"first six coordinates": vector[:6], "coordinates past 64": vector[64:]}, subject.last_call
    )


@then(Phrase('"{text}" gets {relation:the same|another} vector'))
def compare_vectors(
    subject: Subject,
    overrides: dict[str, int],
    embed_options: dict[str, Any],
    findings: Findings,
    text: str,
    relation: str,
) -> None:
    first, second = subject.last_call, subject.ask("embed", overrides, text=text, **embed_options)
    found = "another" if first_difference(findings["vector"], second) else "the same"
    findings.add({"second vector": found}, f"{first}, then {subject.last_call}")
    findings.expect("second vector", relation)
    findings.settle()


@then(Phrase('the vector is a mix of "{names}"'))
def decompose(subject: Subject, findings: Findings, names: str) -> None:
    """Solves for the share of each concept's own vector."""
    call, concepts = subject.last_call, subject.ask("concepts")
    axes = np.array([subject.ask("embed", text=concept["in_documents"]) for concept in concepts])
    shares = np.linalg.lstsq(axes.T, np.array(findings["vector"]))[0]
    present = [concept["name"] for concept, share in zip(concepts, shares, strict=True) if abs(share) > 1e-3]
    findings.add({"concepts in the vector": present}, call)
    findings.expect("concepts in the vector", names)
    findings.settle()


@when(Phrase('"{text}" is embedded, then other texts, then the same again'))
def embed_twice(subject: Subject, findings: Findings, text: str) -> None:
    first = subject.ask("embed", text=text)
    for concept in subject.ask("concepts")[:3]:
        subject.ask("embed", text=f"{text} {concept['in_documents']}")
    same = sum(one == other for one, other in zip(first, subject.ask("embed", text=text), strict=False))
    findings.add({"number of identical coordinates": same}, f"{subject.last_call} twice")


@when(Phrase("the vectors {a} and {b} are compared"))
def similarity(subject: Subject, findings: Findings, a: str, b: str) -> None:
    one, other = ([float(number) for number in vector.strip("()").split(",")] for vector in (a, b))
    findings.add({"similarity": subject.ask("similarity", a=one, b=other)}, subject.last_call)


@when(Phrase('a document has the title "{title}" and the paragraphs "{one}" and "{other}"'))
def whole_text(subject: Subject, findings: Findings, title: str, one: str, other: str) -> None:
    findings.add(
        {"searched text": subject.ask("text", title=title, paragraphs=[one, other])}, subject.last_call
    )


@when(Phrase("the corpus is embedded"))
def embed_corpus(subject: Subject, findings: Findings) -> None:
    corpus = subject.ask("corpus")
    whole = [
        subject.ask("embed", text=" ".join([each["title"], *each["paragraphs"]])) for each in corpus[:10]
    ]
    vectors = subject.ask("vectors")
    figures = {
        "number of paragraphs": sum(len(document["paragraphs"]) for document in corpus),
        "number of vectors": len(vectors),
        "number of the first ten that embed the whole text": [*map(first_difference, whole, vectors)].count(
            None
        ),
    }
    findings.add(figures, subject.last_call)
