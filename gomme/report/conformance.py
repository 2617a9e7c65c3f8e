"""What `gomme check` prints."""

import re
from collections import Counter
from pathlib import Path

from gomme.locales import t, tn
from gomme.messages import joined
from gomme.spec.record import Record

from .terminal import Lines, bold, summary, tally, trouble
from .text import printable, wrap
from .wording import divergence, first_gap, on_trust

THIN = {
    "TOHUM": "seed",
    "uretec": "generator|rng|random|lcg",
    "ayrik": "choose|choice|discrete|weighted",
    "KAVRAM": "concepts",
    "BELGE": "documents|docs|corpus",
    "metin": "text|text_of|whole_text",
    "SORGU": "queries",
    "belirtecle": "tokeni[sz]e",
    "BOYUT": "dim|dimension",
    "gom": "embed",
    "VEKTOR": "vectors|embeddings",
    "K": "k",
    "aci": "similarity|dot|cosine",
    "ilk_k": "top|top_k",
    "anahtar_ara": "keyword|keyword_search",
    "gomme_ara": "embedding_search|vector_search",
    "olc": "measure|evaluate",
}
"""English names that may stand for the lesson's."""


def checked(record: Record, partial: bool, every_figure: bool, with_list: bool) -> str:
    lines = [*bold(t("Checked {subject} against the lesson", subject=record.subject)), "", *_missing(record)]
    lines += _figures(record) if every_figure else _divergences(record)
    lines += [*tally(record), "", *_not_checked(record), *(_against_the_list(record) if with_list else ())]
    lines += [*wrap(on_trust(record)), *summary(record)]
    if record.result == "incomplete" and record.status(partial):
        excusable = not record.status(partial=True)
        lines += wrap(t("Offer what is missing, or accept the gaps with --partial.")) * excusable
        lines += wrap(t("With no function checked at all, --partial does not let it pass.")) * (
            partial and not excusable
        )
    return "\n".join(lines)


def _missing(record: Record) -> Lines:
    if not (gap := first_gap(record)):
        return
    yield from [*bold(gap, "yellow"), ""]
    if len(record.missing) < 3 or not record.own_names or not record.subject.lower().endswith(".py"):
        return
    module = Path(record.subject).stem if Path(record.subject).stem.isidentifier() else "mine"
    yield from wrap(
        t("If your code has these under other names, write a thin file beside it, and check that:")
    )
    yield from ["", f"    from {module} import *"]
    for name in record.missing:
        own = [it for it in record.own_names if re.fullmatch(rf"(\w+_)?({THIN[name]})", it, re.IGNORECASE)]
        own = [it for it in own if it.isupper() == name.isupper()]
        guess = min(own, key=len, default=t("YOUR_{name}", name=name.upper()))
        yield printable(f"    from {module} import {guess} as {name}")
    yield from ["    main()"] * ("main" in record.own_names)
    yield from [
        "",
        *wrap(t("Documents and queries need the lesson's field names too, such as kod and metin.")),
        "",
    ]


def _against_the_list(record: Record) -> Lines:
    """The names stay English, as they stand in the list."""
    stale = [each for each in record.scenarios if each.failure and each.failure.sign == "listed"]
    new = [
        each for each in record.scenarios if each.status != "passed" and not each.known and each not in stale
    ]
    for title, scenarios in (
        (t("These now pass. Take them off the list:"), stale),
        (t("Not on the list:"), new),
    ):
        if scenarios:
            yield from [*bold(title, "red"), *(f"  {each.name}" for each in scenarios), ""]


def _divergences(record: Record) -> Lines:
    titles = {rule.id: rule.title for rule in record.rules}
    for place, scenario in enumerate(record.scenarios[place] for place in record.divergences):
        yield from bold(divergence(scenario, place), "red")
        yield from wrap(joined(". ", [scenario.topic, titles[scenario.topic]]), 16, "  " + t("rule"))
        yield from wrap(scenario.name, 16, "  " + t("scenario"))
        lines = list(trouble(scenario, 2))
        yield from lines if lines[-1] == "" else [*lines, ""]
    if folded := [scenario for scenario in record.scenarios if scenario.follows]:
        stages = ", ".join(dict.fromkeys(t(str(scenario.stage)) for scenario in folded))
        more = tn(
            "{n} more failure folded away ({stages}). Mend the above, then check again.",
            "{n} more failures folded away ({stages}). Mend the above, then check again.",
            len(folded),
            stages=stages,
        )
        yield from [*wrap(more), ""]


def _figures(record: Record) -> Lines:
    wrong = {check.name: check for each in record.scenarios for check in each.checks if not check.holds}
    if wrong:
        yield from bold(
            tn("{n} figure differs or is missing", "{n} figures differ or are missing", len(wrong)), "red"
        )
        for check in wrong.values():
            parts = {"figure": check.name, "expected": check.expected, "observed": check.observed}
            if check.observed == "missing":
                yield from wrap(t("{figure}: expected {expected}, but it is missing", **parts), 2)
            else:
                yield from wrap(t("{figure}: expected {expected}, observed {observed}", **parts), 2)
        yield ""


def _not_checked(record: Record) -> Lines:
    reasons = Counter(scenario.reason for scenario in record.having("not checked"))
    for reason, number in reasons.items():
        yield from wrap(
            tn(
                "{n} scenario not checked: {reason}.",
                "{n} scenarios not checked: {reason}.",
                number,
                reason=reason,
            )
        )
    yield from [""] * bool(reasons)
