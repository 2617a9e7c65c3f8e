"""Puts the same calls to a subject and to the reference, and shrinks the first on which they differ."""

from collections.abc import Iterator
from random import Random

from gomme.subjects import printed
from gomme.subjects.calls import Call
from gomme.subjects.outcomes import Mismatch, NoAnswer, NotOffered
from gomme.subjects.subject import Subject
from gomme.subjects.tolerance import TOLERANCE, first_difference, same_ranking

from .probes import PROBES, SETTINGS
from .rankings import Names, codes, explain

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


def compare_printouts(subject: Subject, reference: Subject) -> tuple[int, Mismatch | None]:
    count, unprinted = 0, False
    for call in (Call("printout", {}, settings) for settings in SETTINGS[1:]):
        figures, absent = printed.compare(call.put_to(reference), call.put_to(subject), code_seen=True)
        count, unprinted = count + len(figures), unprinted or bool(absent)
        for name, expected, observed, holds in figures:
            if not holds:
                return count, Mismatch(
                    str(call), expected, observed, figure=name, sign=unmoved(reference, name, observed)
                )
    if unprinted:
        raise NotOffered(printed.UNPRINTED)
    return count, None


def unmoved(reference: Subject, figure: str, observed: str) -> str:
    """The sign, if a figure that was printed at other constants reads as it does at the lesson's."""
    lines = printed.readings(reference.at({}).printout())
    return "unmoved" if any(figures.get(figure) == observed for _, figures in lines) else ""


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
    expected = call.put_to(reference)
    try:
        observed = call.put_to(subject)
    except NoAnswer as error:
        return error
    if call.name == "search" and same_ranking(expected, observed):
        return None
    if call.name == "top":
        expected, observed = ({"documents": it, "scores": call.args["scores"]} for it in (expected, observed))
    if call.name in ("search", "top"):
        names = codes(reference.at(call.settings).corpus()) if call.name == "search" else str
        wanted, got = (_listing(each["documents"], names) for each in (expected, observed))
        detail, sign = explain(expected, observed, names)
        return Mismatch(str(call), wanted, got, detail=detail, sign=sign) if detail else None
    if not (found := first_difference(expected, observed, 0 if call.name == "draws" else TOLERANCE)):
        return None
    where, wanted_part, got_part = (
        ("", expected, observed) if call.name == "tokens" and len(expected) < 12 else found
    )
    if call.name == "measure" and where.startswith("["):
        where = ("precision", "recall", "concept hit", "class hit")[int(where[1])]
    return Mismatch(str(call), _spell(wanted_part), _spell(got_part), figure=where.removeprefix(", "))


def _listing(documents: list[int], names: Names) -> str:
    return (
        " ".join(map(names, documents[:12])) + f" ... ({len(documents)})" * (len(documents) > 12) or "nothing"
    )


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
