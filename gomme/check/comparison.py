"""Puts the same calls to a subject and to the reference, and shrinks the first on which they differ."""

from collections.abc import Iterator
from random import Random

from gomme.messages import NOTHING, fact
from gomme.spec.rankings import codes, explain
from gomme.subjects.calls import Call
from gomme.subjects.outcomes import Mismatch, NoAnswer, NotOffered
from gomme.subjects.subject import Subject
from gomme.subjects.tolerance import TOLERANCE, first_difference, same_ranking

from .probes import PROBES

SHRINK_LIMIT = 300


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
    except NoAnswer:
        pass
    return True


def _difference(subject: Subject, reference: Subject, call: Call) -> Mismatch | None:
    expected = reference.answer(call)
    try:
        observed = subject.answer(call)
    except NoAnswer as error:
        return error
    if call.name == "search" and same_ranking(expected, observed):
        return None
    if call.name == "top":
        expected, observed = ({"documents": it, "scores": call.args["scores"]} for it in (expected, observed))
    if call.name in ("search", "top"):
        names = codes(reference.at(call.settings).corpus()) if call.name == "search" else str
        wanted, got = (" ".join(map(names, it["documents"])) or NOTHING for it in (expected, observed))
        detail, sign = explain(expected, observed, names)
        return Mismatch(subject.spell(call), wanted, got, detail=detail, sign=sign) if detail else None
    if keys := subject.field_names(call):
        expected, observed = (
            [{keys[key]: row[key] for key in keys} for row in it] for it in (expected, observed)
        )
    if not (found := first_difference(expected, observed, 0 if call.name == "draws" else TOLERANCE)):
        return None
    where, wanted_part, got_part = (
        ("", expected, observed) if call.name == "tokens" and len(expected) < 12 else found
    )
    spell = repr if _spell(wanted_part) == _spell(got_part) else _spell
    return Mismatch(
        subject.spell(call), spell(wanted_part), spell(got_part), figure=_figure(call.name, where)
    )


def _figure(call: str, where: str) -> str:
    """A place in a call's answer, such as `[2]`, by the name that a reader knows it by."""
    if where.startswith(","):
        return fact("evidence.its-length")
    if call == "measure" and where:
        return ("precision", "recall", "concept hit", "class hit")[int(where[1])]
    if call == "embed" and where:
        return fact("evidence.coordinate", index=where)
    return where.strip("[']").replace("_", " ") if call == "cost" else where


def _spell(value: object) -> str:
    return f"{value:.12g}" if isinstance(value, float) else repr(value)


def _shrink(subject: Subject, reference: Subject, call: Call, found: Mismatch) -> Mismatch:
    """Cut pieces out of the call's text for as long as the answers still differ."""
    smaller = _shorter(call)
    for _ in range(SHRINK_LIMIT):
        if not (candidate := next(smaller, None)):
            break
        if still := _difference(subject, reference, candidate):
            found, smaller = still, _shorter(candidate)
    return found


def _shorter(call: Call) -> Iterator[Call]:
    text = call.args.get("text", "")
    size = len(text)
    while size := size // 2:
        for start in range(0, len(text), size):
            yield call._replace(args={**call.args, "text": text[:start] + text[start + size :]})
