"""Puts the same calls to a subject and to the reference, and shrinks the first on which they differ."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from gomme.lesson.calls import Call
from gomme.lesson.rankings import codes, explain
from gomme.lesson.subjects.subject import Subject
from gomme.lesson.tolerance import ITS_LENGTH, TOLERANCE, first_difference, same_ranking
from gomme.messages import NOTHING, Message
from gomme.spec.outcomes import Mismatch, NoAnswer, NotOffered

from .probes import PROBES

SHRINK_LIMIT = 300
"""How many shorter texts are tried, at most."""
FEW_TOKENS = 12
"""A list of tokens that is shorter than this is shown whole."""
MEASURES = {"[0]": "precision", "[1]": "recall", "[2]": "concept hit", "[3]": "class hit"}


def compare(subject: Subject, reference: Subject, kind: str) -> tuple[int, Mismatch | None]:
    """How many calls were compared, and the first difference if there is one."""
    calls = list(PROBES[kind](Random(kind), reference))
    if kind == "embeddings" and _offers_weights(subject):
        calls += PROBES["concept vectors"](Random(kind), reference)
    for count, call in enumerate(calls, 1):
        if found := _difference(subject, reference, call):
            return count, _shrink(subject, reference, call, found)
    return len(calls), None


def _offers_weights(subject: Subject) -> bool:
    """`_kavramla` is private to `gom`. Without it, the first step is still seen through `gom`."""
    try:
        subject.at({}).weights("", knows_queries=False)
    except NotOffered:
        return False
    except NoAnswer:  # it is there, and the comparison will report the error
        return True
    return True


def _difference(subject: Subject, reference: Subject, call: Call) -> Mismatch | None:
    """How the two answers to one call differ, if they do."""
    expected = reference.answer(call)
    try:
        observed = subject.answer(call)
    except NoAnswer as error:
        return error

    if call.name == "search":
        if same_ranking(expected, observed):
            return None
        names = codes(reference.at(call.settings).corpus())
    elif call.name == "top" and expected != observed:
        expected = {"documents": expected, "scores": call.args["scores"]}
        observed = {"documents": observed, "scores": call.args["scores"]}
        names = str
    else:
        return _value_difference(subject, call, expected, observed)

    # Two rankings are shown whole, with a table of the places around the first that differs.
    wanted = " ".join(map(names, expected["documents"])) or NOTHING
    got = " ".join(map(names, observed["documents"])) or NOTHING
    return Mismatch(subject.spell(call), wanted, got, detail=explain(expected, observed, names))


def _value_difference(subject: Subject, call: Call, expected: Any, observed: Any) -> Mismatch | None:
    """Of any other answer, only the first part that differs is shown."""
    if field_names := subject.field_names(call):
        expected = _renamed(expected, field_names)
        observed = _renamed(observed, field_names)

    tolerance = 0 if call.name == "draws" else TOLERANCE
    difference = first_difference(expected, observed, tolerance)
    if not difference:
        return None
    where, wanted, got = difference
    if call.name == "tokens" and len(expected) < FEW_TOKENS:
        where, wanted, got = "", expected, observed

    # Numbers that differ only past their twelfth digit are shown in full.
    spell = repr if _spell(wanted) == _spell(got) else _spell
    return Mismatch(subject.spell(call), spell(wanted), spell(got), figure=_figure(call.name, where))


def _renamed(rows: list[dict[str, Any]], field_names: Mapping[str, str]) -> list[dict[str, Any]]:
    """The same rows, with each field under the name that the subject's author gave it."""
    return [{theirs: row[ours] for ours, theirs in field_names.items()} for row in rows]


def _figure(call: str, where: str) -> str:
    """A place in a call's answer, such as `[2]`, by the name that a reader knows it by."""
    if not where:
        return ""
    if where is ITS_LENGTH:
        return Message("its length")
    if call == "measure":
        return MEASURES[where]
    if call == "embed":
        return Message("coordinate {index}", index=where)
    if call == "cost":
        return where.strip("[']").replace("_", " ")
    return where


def _spell(value: object) -> str:
    return f"{value:.12g}" if isinstance(value, float) else repr(value)


def _shrink(subject: Subject, reference: Subject, call: Call, found: Mismatch) -> Mismatch:
    """Cuts pieces out of the call's text for as long as the answers still differ."""
    candidates = _shorter(call)
    for _ in range(SHRINK_LIMIT):
        candidate = next(candidates, None)
        if candidate is None:
            break
        if difference := _difference(subject, reference, candidate):
            found = difference
            candidates = _shorter(candidate)
    return found


def _shorter(call: Call) -> Iterator[Call]:
    """The same call with a piece of its text cut out: each half, then each quarter, and so on."""
    text = call.args.get("text", "")
    size = len(text) // 2
    while size:
        for start in range(0, len(text), size):
            shorter = text[:start] + text[start + size :]
            yield call._replace(args={**call.args, "text": shorter})
        size //= 2
