"""What `gomme check` prints."""

from collections import Counter

from gomme.messages import Message, joined
from gomme.spec.record import Record

from .terminal import Lines, bold, summary, tally, trouble
from .text import wrap
from .thin_file import draft
from .wording import divergence, first_gap, on_trust, other_failures, when_mended


def checked(record: Record, partial: bool, every_figure: bool, with_list: bool) -> str:
    lines = [
        *bold(Message("Checked {subject} against the lesson", subject=record.subject)),
        "",
        *_missing(record),
    ]
    for error in record.remarks:
        lines += [*bold(error, "red"), ""]
    lines += _figures(record) if every_figure else _divergences(record)
    lines += _progress(record) if record.to_write else [*tally(record), ""]
    lines += [*_not_checked(record), *(_against_the_list(record) if with_list else ())]
    lines += [*wrap(on_trust(record)), *summary(record)]
    if record.result == "incomplete" and record.status(partial) and not record.to_write:
        if not record.status(partial=True):
            lines += wrap(Message("Offer what is missing, or accept the gaps with --partial."))
        elif partial:
            lines += wrap(Message("With no function checked at all, --partial does not let it pass."))
    return "\n".join(lines)


def _missing(record: Record) -> Lines:
    if not (gap := first_gap(record)):
        return
    yield from [*bold(gap, "yellow"), ""]
    if len(record.missing) >= 3 and record.thin_file and record.thin_file["names"]:
        yield from draft(record.thin_file, record.missing)


def _progress(record: Record) -> Lines:
    yield from wrap(
        Message.counted(
            "{n} function is left to write: {names}.",
            "{n} functions are left to write: {names}.",
            len(record.to_write),
            names=", ".join(record.to_write),
        )
    )


def _against_the_list(record: Record) -> Lines:
    """Each line is one that can be pasted into the list."""
    stale = [each for each in record.scenarios if each.failure and each.failure.sign == "listed"]
    new = [
        each for each in record.scenarios if each.status != "passed" and not each.known and each not in stale
    ]
    if not record.having("passed"):
        yield from [*bold(Message("No scenario passes, and a list cannot excuse that."), "red"), ""]
    for title, scenarios in (
        (Message("These now pass. Take them off the list:"), stale),
        (Message("Not on the list:"), new),
    ):
        if scenarios:
            yield from [*bold(title, "red"), *(f"  {each.id}  # {each.name}" for each in scenarios), ""]


def _divergences(record: Record) -> Lines:
    titles = {rule.id: rule.title for rule in record.rules}
    for place, scenario in enumerate(record.scenarios[place] for place in record.divergences):
        yield from bold(divergence(scenario, place), "red")
        yield from wrap(joined(". ", [scenario.topic, titles[scenario.topic]]), 16, Message("rule"), 2)
        yield from wrap(scenario.name, 16, Message("scenario"), 2)
        yield from wrap(when_mended(scenario), 16, Message("shown"), 2)
        yield from [*trouble(scenario, 2), ""]
    if sentences := other_failures(record):
        yield from [*wrap(joined("\n", sentences)), ""]


def _figures(record: Record) -> Lines:
    wrong = {check.name: check for each in record.scenarios for check in each.checks if not check.holds}
    if wrong:
        yield from bold(
            Message.counted(
                "{n} figure differs or is missing", "{n} figures differ or are missing", len(wrong)
            ),
            "red",
        )
        for check in wrong.values():
            line = Message(
                "{figure}: expected {expected}, observed {observed}",
                figure=check.name,
                expected=check.expected,
                observed=check.observed,
            )
            yield from wrap(line, 2)
        yield ""


def _not_checked(record: Record) -> Lines:
    reasons = Counter(
        scenario.reason
        for scenario in record.having("not checked")
        if scenario.unwritten not in record.to_write
    )
    for reason, number in reasons.items():
        yield from wrap(
            Message.counted(
                "{n} scenario not checked: {reason}.",
                "{n} scenarios not checked: {reason}.",
                number,
                reason=reason,
            )
        )
    yield from [""] * bool(reasons)
