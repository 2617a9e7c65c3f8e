"""`gomme verify`."""

import sys
from contextlib import ExitStack

import click

from .files import check_targets
from .runs import among, finish, prepare, select, shared_options


@click.command()
@click.option("--claim", "claims", metavar="ID", multiple=True, help="Only this claim, in full. Repeatable.")
@click.option("--seeds", type=click.IntRange(1, 10**5), metavar="N", help="Report on seeds 1 to N, not 100.")
@shared_options
def verify(rules: tuple[str, ...], claims: tuple[str, ...], seeds: int | None, **reports: str | None) -> int:
    """Run the lesson's rules, and give each of its claims a verdict.

    A refuted claim is a finding about the lesson, and exits 0. A failed scenario exits 1.
    """
    prepare()
    from gomme.experiments.seeds import SEEDS, spread, sweep, workers
    from gomme.spec.catalogue import RULES, claim_ids
    from gomme.subjects.builtin import Builtin

    topics = select("rule", rules, RULES) | select("claim", claims, claim_ids())
    check_targets(reports.values())
    with ExitStack() as stack:
        pool = stack.enter_context(workers()) if seeds or not topics else None
        subject = stack.enter_context(Builtin())
        subject.warm_up()
        from gomme.spec import exhibits, runner

        record = runner.run("verify", subject, lambda tags: among(topics, tags), "gomme verify")
        if pool:
            last, hidden = seeds or SEEDS, not (seeds and sys.stderr.isatty())
            bar = click.progressbar(sweep(pool, last), last, "Seeds", hidden, show_pos=True, file=sys.stderr)
            record.seeds = spread(stack.enter_context(bar))
        if reports["html"] or reports["json"]:
            record.exhibits = exhibits.of_subject(subject) | exhibits.of_lesson()

    from gomme.report import terminal

    finish(record, terminal.verified(record, in_full=bool(claims)), reports)
    return 0 if record.result == "holds" else 1
