"""`gomme verify` and `gomme check`: the two commands that run the features."""

import difflib
import gc
import os
import shlex
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from typing import TYPE_CHECKING, Any

import click

from gomme.errors import GommeError

from .files import check_targets, write

if TYPE_CHECKING:
    from gomme.spec.record import Record

Reports = dict[str, str | None]


def _shared_options(command: Callable[..., int]) -> Any:
    for option in (
        click.option("--html", metavar="FILE", help="Write the run as one page."),
        click.option("--junit", metavar="FILE", help="Write JUnit XML."),
        click.option("--json", metavar="FILE", help="Write the run record."),
        click.option("--rule", "rules", metavar="GM5", multiple=True, help="Only this rule. Repeatable."),
    ):
        command = option(command)
    return command


@click.command()
@click.option("--claim", "claims", metavar="ID", multiple=True, help="Only this claim, in full. Repeatable.")
@click.option("--seeds", type=click.IntRange(1, 10**5), metavar="N", help="Report on seeds 1 to N, not 100.")
@_shared_options
def verify(rules: tuple[str, ...], claims: tuple[str, ...], seeds: int | None, **reports: str | None) -> int:
    """Run the lesson's rules, and give each of its claims a verdict.

    A refuted claim is a finding about the lesson, and exits 0. A failed scenario exits 1.
    """
    _prepare()
    from gomme.experiments.seeds import SEEDS, spread, sweep, workers
    from gomme.spec.catalogue import RULES, claim_ids
    from gomme.subjects.builtin import Builtin

    topics = _select("rule", rules, RULES) | _select("claim", claims, claim_ids())
    check_targets(reports.values())
    with ExitStack() as stack:
        pool = stack.enter_context(workers()) if seeds or not topics else None
        subject = stack.enter_context(Builtin())
        subject.warm_up()
        from gomme.spec import exhibits, runner

        record = runner.run("verify", subject, lambda tags: _among(topics, tags), "gomme verify")
        if pool:
            last, hidden = seeds or SEEDS, not (seeds and sys.stderr.isatty())
            bar = click.progressbar(sweep(pool, last), last, "Seeds", hidden, show_pos=True, file=sys.stderr)
            record.seeds = spread(stack.enter_context(bar))
        if reports["html"] or reports["json"]:
            record.exhibits = exhibits.of_subject(subject) | exhibits.of_lesson()

    from gomme.report import terminal

    _report(record, terminal.verified(record, in_full=bool(claims)), reports)
    return 0 if record.result == "holds" else 1


@click.command()
@click.argument("file", required=False)
@click.option("--command", metavar='"COMMAND"', help="A program in any language that speaks the protocol.")
@click.option("--output", metavar="FILE", help="Only what a program printed; - is standard input.")
@click.option("--partial", is_flag=True, help="Exit 0 although some scenarios were not checked.")
@click.option(
    "--timeout", type=float, default=20, metavar="SECONDS", show_default=True, help="For each call."
)
@_shared_options
def check(
    file: str | None,
    command: str | None,
    output: str | None,
    partial: bool,
    timeout: float,
    rules: tuple[str, ...],
    **reports: str | None,
) -> int:
    """Hold a reproduction to the rules, and say where it first goes wrong.

    FILE is a Python file or notebook with the lesson's names. It runs with your rights: this is no sandbox.
    """
    given = {"": file, "--command": command, "--output": output}
    chosen = [word for flag, value in given.items() if value is not None for word in (flag, value)]
    if len(chosen) != 2:
        raise click.UsageError("Give exactly one of FILE, --command and --output")
    if not 0 < timeout < float("inf"):
        raise click.BadParameter("it must be a number above 0", param_hint="'--timeout'")
    _prepare()
    from gomme.spec.catalogue import RULES
    from gomme.subjects.output import Output
    from gomme.subjects.reproduction import reproduction

    topics, needed = _select("rule", rules, RULES), set() if output is None else {"output"}
    check_targets(reports.values(), [file, output, *(command or "").split()])
    with (
        reproduction(file, command=command, timeout=timeout) if output is None else Output(output) as subject
    ):
        subject.warm_up()
        from gomme.spec import exhibits, runner

        rerun = shlex.join(["gomme", "check", *filter(None, chosen)])
        record = runner.run("check", subject, lambda tags: needed <= tags and _among(topics, tags), rerun)
        if reports["html"] or reports["json"]:
            record.exhibits = exhibits.of_subject(subject)

    from gomme.report import terminal

    _report(record, terminal.checked(record, partial, every_figure=output is not None), reports)
    excused = partial and record.result == "incomplete" and record.having("passed")
    return 0 if record.result == "holds" or excused else 1


def _prepare() -> None:
    """A run is short and its matrices are tiny: collecting garbage and starting threads only cost time."""
    gc.set_threshold(10**6)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


def _select(kind: str, asked: Sequence[str], known: Sequence[str]) -> set[str]:
    by_key = {name.lower(): name for name in known}
    keys = [part.strip().lstrip("@").lower() for each in asked for part in each.split(",")]
    for key in keys:
        if key not in by_key:
            near = difflib.get_close_matches(key, known, 1, 0.4) if kind == "claim" else []
            remedy = f"Did you mean {near[0]}?" if near else f"The {kind}s are {', '.join(known)}."
            raise GommeError(f"there is no {kind} {key!r}. {remedy}")
    return {by_key[key] for key in keys}


def _among(topics: set[str], tags: set[str]) -> bool:
    from gomme.spec.catalogue import topic

    return not topics or topic(tags) in topics


def _report(record: "Record", text: str, reports: Reports) -> None:
    from gomme.report import RENDERERS

    try:
        if not record.fault:
            click.echo(text)
    finally:
        for kind, target in reports.items():
            if target:
                write(target, RENDERERS[kind](record))
    if record.fault:
        raise GommeError(record.fault)
