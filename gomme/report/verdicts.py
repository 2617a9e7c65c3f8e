"""What `gomme verify` prints."""

from typing import Any

from gomme.locales import decimal, translate
from gomme.messages import Message, joined
from gomme.spec.gherkin import paragraphs
from gomme.spec.record import Claim, Record, Scenario, Step

from . import claims
from .terminal import Lines, bold, heading, margin, named, scenario_lines, summary, tally, trouble
from .text import columns, style, wrap
from .wording import NO_VERDICT, deciding, place


def in_brief(record: Record, with_seeds: bool) -> str:
    """The result first, and a failure in full. Then the claims that do not hold, or that have moved."""
    lines = [*summary(record, first=True), "", *tally(record), *[""] * bool(record.rules)]
    for scenario in record.scenarios:
        if scenario.status != "passed":
            lines += [heading(scenario.topic, scenario.status), *scenario_lines(scenario), ""]
    others = [claim for claim in record.claims if record.constants and claim.verdict == claim.in_the_lesson]
    if record.constants:
        shown = [claim for claim in record.claims if claim not in others]
    else:
        shown = [
            it for verdict in (None, "refuted", "qualified") for it in record.claims if it.verdict == verdict
        ]
    for claim in shown:
        lines += [claims.label(claim), *claims.evidence(claim, only_unmet=not record.constants), *_was(claim)]
    for claim in (claim for claim in record.claims if claim.caveat):
        lines += [claims.label(claim), *claims.row(Message("but"), claim.caveat)]
    lines += [*claims.closing(others), *(_seeds(record.seeds) if with_seeds and record.seeds else ())]
    return "\n".join(
        [*lines, *wrap(Message("See more with --verbose, --rule GM5, --claim ID or --html FILE."))]
    )


def in_detail(record: Record, experiments: bool) -> str:
    lines: list[str] = []
    for rule in record.rules:
        lines += [heading(f"{rule.id:<5}{translate(rule.title)}", rule.status)]
        lines += [line for scenario in record.of(rule.id) for line in scenario_lines(scenario)] + [""]
    for claim in record.claims:
        lines += (_experiment if experiments else _claim)(claim, record.of(claim.id))
    lines += [*claims.closing([]), ""] if record.claims else []
    return "\n".join([*lines, *(_seeds(record.seeds) if record.seeds else ()), *summary(record)])


def _was(claim: Claim) -> list[str]:
    return claims.row(Message("was"), Message(str(claim.in_the_lesson))) if claim.has_moved else []


def _claim(claim: Claim, scenarios: list[Scenario]) -> Lines:
    yield from [
        claims.label(claim),
        *claims.evidence(claim),
        *_was(claim),
        *claims.row(Message("but"), claim.caveat),
    ]
    yield from [*claims.row("", claim.caveat_figure), *claims.row(Message("true of"), claim.scope or "")]
    yield from (line for each in scenarios if each.status != "passed" for line in scenario_lines(each))


def _experiment(claim: Claim, scenarios: list[Scenario]) -> Lines:
    yield from ["", heading(claim.id, claim.verdict or NO_VERDICT)]
    for label, text in (
        (Message("claim"), claim.says),
        (Message("where"), joined(": ", [place(claim), claim.section])),
        (Message("true of"), claim.scope or ""),
    ):
        yield from wrap(text, 11, label, 2)
    for paragraph, _ in paragraphs(claim.text):
        yield from ["", *wrap(paragraph, 2)]
    for scenario in scenarios:
        yield from ["", *named(scenario, bold=True)]
        yield from (line for text, _ in paragraphs(scenario.text) for line in wrap(text, margin()))
        yield from (
            line
            for step in scenario.steps
            for line in _step(step, margin() + 2, "criterion" in scenario.tags)
        )
        yield from trouble(scenario, margin() + 2)


def _step(step: Step, indent: int, in_criterion: bool) -> Lines:
    yield from wrap(joined(" ", [step.keyword, step.text]), indent)
    rows = [(check.name, check.expected, check.observed) for check in step.checks]
    if in_criterion:
        for met, condition in map(deciding, step.checks):
            yield from wrap(condition, indent + 4 + len(translate(Message("unmet"))), met, indent + 2)
    elif step.table and rows:
        yield from columns([("", Message("expected"), Message("measured")), *rows], indent + 2)
    elif rows:
        yield from (
            style(line, "cyan") for line in wrap(joined(" ", [Message("measured"), rows[0][2]]), indent + 2)
        )


def _seeds(seeds: dict[str, Any]) -> Lines:
    rows = [
        (
            Message(name),
            decimal(it["lesson"]),
            decimal(it["mean"]),
            "-".join(decimal(it[end], ".3f") for end in ("low", "high")),
        )
        for name, it in seeds["figures"].items()
    ]
    yield from bold(Message("Over seeds 1 to {last}", last=seeds["count"]))
    yield from [
        *columns([("", Message("lesson's seed"), Message("mean"), Message("central 95%")), *rows]),
        "",
    ]
