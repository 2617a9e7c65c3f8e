"""What `gomme verify` prints."""

from typing import Any

from gomme.lesson.catalogue import VERDICTS
from gomme.locales import decimal, translate
from gomme.messages import Message, joined
from gomme.spec.gherkin import paragraphs
from gomme.spec.record import Claim, Record, Scenario, Step

from .conclusions import conclusion
from .terminal import COLOURS, Lines, bold, heading, margin, named, scenario_lines, summary, tally, trouble
from .text import WIDTH, columns, style, wrap
from .wording import NO_VERDICT, RESTATED, at_constants, credit, deciding, place, verdict_count


def in_brief(record: Record, with_seeds: bool) -> str:
    """The result first. A failure is shown in full."""
    lines = [*summary(record, first=True), "", *tally(record), ""]
    for scenario in record.scenarios:
        if scenario.status != "passed":
            lines += [heading(scenario.topic, scenario.status), *scenario_lines(scenario), ""]
    for verdict in (None, "refuted", "qualified"):
        lines += [
            line
            for claim in record.claims
            if claim.verdict == verdict
            for line in _claim(claim, only_unmet=True)
        ]
    for claim in (claim for claim in record.claims if claim.caveat):
        lines += [_label(claim), *_row(Message("but"), claim.caveat)]
    lines += [
        "",
        *(_seeds(record.seeds) if with_seeds and record.seeds else ()),
        *wrap(RESTATED),
        *wrap(credit()),
    ]
    return "\n".join(
        [*lines, *wrap(Message("See more with --verbose, --rule GM5, --claim ID or --html FILE."))]
    )


def at_other_constants(record: Record, every_claim: bool) -> str:
    """The claims whose verdict has moved come in full, and the others by name."""
    lines = [*bold(conclusion(record)), *wrap(at_constants(record)), *wrap(verdict_count(record)), ""]
    for scenario in record.having("failed"):
        lines += [heading(scenario.topic, scenario.status), *scenario_lines(scenario), ""]
    same: dict[str, list[str]] = {verdict: [] for verdict in VERDICTS}
    for claim in record.claims:
        if every_claim or not claim.verdict or claim.verdict != claim.in_the_lesson:
            lines += [*_claim(claim), *_row(Message("was"), Message(str(claim.in_the_lesson))), ""]
        else:
            same[claim.verdict].append(claim.id)
    for verdict, names in same.items():
        lines += wrap(", ".join(names), _indent(), Message(verdict))
    return "\n".join([*lines, "", *wrap(RESTATED), *wrap(credit())])


def in_detail(record: Record, experiments: bool) -> str:
    lines: list[str] = []
    for rule in record.rules:
        lines += [heading(f"{rule.id:<5}{translate(rule.title)}", rule.status)]
        lines += [line for scenario in record.of(rule.id) for line in scenario_lines(scenario)] + [""]
    for claim in record.claims:
        scenarios = record.of(claim.id)
        if experiments:
            lines += _experiment(claim, scenarios)
            continue
        lines += [*_claim(claim), *_row(Message("but"), claim.caveat), *_figures("", claim.caveat_figure)]
        lines += _row(Message("true of"), claim.scope or "", 4)
        lines += [line for each in scenarios if each.status != "passed" for line in scenario_lines(each)]
    if record.claims:
        lines += [""] * (not experiments) + [*wrap(RESTATED), *wrap(credit()), ""]
    if record.seeds:
        lines += _seeds(record.seeds)
    return "\n".join([*lines, *summary(record)])


def _indent() -> int:
    return 1 + max(len(translate(Message(word))) for word in (*VERDICTS, NO_VERDICT))


def _label(claim: Claim) -> str:
    word = style(
        translate(Message(claim.verdict or NO_VERDICT)).ljust(_indent()),
        COLOURS.get(claim.verdict or "failed"),
        bold=True,
    )
    return word + claim.id + translate(place(claim)).rjust(WIDTH - _indent() - len(claim.id))


def _row(label: str, text: str, inset: int = 5) -> list[str]:
    return wrap(text, _indent(), label, inset)


def _figures(label: str, text: str) -> list[str]:
    return [style(line, "cyan") for line in _row(label, text)]


def _claim(claim: Claim, only_unmet: bool = False) -> Lines:
    yield _label(claim)
    yield from _row(Message("claim"), claim.says)
    yield from _row(Message("found"), claim.finding)
    for condition in claim.conditions:
        yield from () if only_unmet and condition.holds else _figures(*deciding(condition))


def _experiment(claim: Claim, scenarios: list[Scenario]) -> Lines:
    yield heading(claim.id, claim.verdict or NO_VERDICT)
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
    yield ""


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
