"""`gomme verify`."""

import sys
from contextlib import ExitStack

import click

from gomme.locales import translate
from gomme.messages import Message

from .files import check_targets
from .runs import among, finish, prepare, report_options, rule_option, select
from .usage import Command, whole


@click.command(cls=Command)
@click.option("--claim", "claims", metavar="ID", multiple=True, help="Only this claim, in full. Repeatable.")
@click.option("--seeds", type=whole(10**5), metavar="N", help="Report on seeds 1 to N, not 100.")
@click.option("--verbose", "-v", is_flag=True, help="Show every scenario, every claim and the seeds.")
@click.option("--seed", type=whole(), metavar="N", help="Judge the claims at another TOHUM.")
@click.option("--dim", type=whole(2**16), metavar="N", help="Judge them at another BOYUT.")
@click.option("--k", type=whole(10**6), metavar="N", help="Judge them at another K.")
@rule_option
@report_options
def verify(
    rules: tuple[str, ...],
    claims: tuple[str, ...],
    seeds: int | None,
    verbose: bool,
    seed: int | None,
    dim: int | None,
    k: int | None,
    **reports: str | None,
) -> int:
    """Run the lesson's rules, and give each of its claims a verdict.

    A refuted claim is a finding about the lesson, and exits 0. A failed scenario exits 1.
    """
    prepare()
    from gomme.lesson.catalogue import RULES, claim_ids
    from gomme.lesson.subjects.reference import REFERENCE
    from gomme.reference.lesson import DIM, SEED, K

    topics = select("rule", rules, RULES) | select("claim", claims, claim_ids())
    asked = {"seed": (seed, SEED), "dim": (dim, DIM), "k": (k, K)}
    constants = {
        name: value for name, (value, lessons) in asked.items() if value is not None and value != lessons
    }
    if constants and (rules or seeds):
        raise click.UsageError(
            Message(
                "{flag} is for the lesson's own constants, and cannot go with --seed, --dim or --k",
                flag="--rule" if rules else "--seeds",
            )
        )
    check_targets(reports.values())
    rerun = " ".join(["gomme verify", *(f"--{name} {value}" for name, value in constants.items())])

    def wanted(tags: set[str]) -> bool:
        """Every scenario but a claim's criterion pins figures of the lesson's constants."""
        return among(topics, tags) and (not constants or "criterion" in tags or "uncheckable" in tags)

    with ExitStack() as stack:
        subject = stack.enter_context(REFERENCE)
        subject.warm_up()  # its child process starts up on another core, while this one imports
        from gomme.lesson.claims.seeds import spread, sweep
        from gomme.lesson.claims.workers import SEEDS, workers

        sweeping = seeds or not (topics or constants)
        if sweeping:
            stack.enter_context(workers(spare=0 if seeds else 1))
        from gomme.lesson import exhibits, running

        record = running.run("verify", subject, wanted, rerun, constants)
        if sweeping:
            last, hidden = seeds or SEEDS, not (seeds and sys.stderr.isatty())
            bar = click.progressbar(
                sweep(last), last, translate(Message("Seeds")), hidden, show_pos=True, file=sys.stderr
            )
            record.seeds = spread(stack.enter_context(bar))
        if (reports["html"] or reports["json"]) and not constants:
            record.exhibits = exhibits.of_subject(subject) | exhibits.of_lesson()

    from gomme.report import verdicts

    text = (
        verdicts.in_detail(record, bool(claims) and not constants)
        if verbose or topics
        else verdicts.in_brief(record, bool(seeds))
    )
    finish(record, text, reports)
    return 0 if record.result == "holds" else 1
