"""`gomme check`."""

import shlex

import click

from .files import check_targets
from .runs import among, finish, prepare, report_options, rule_option, select, timeout_option


@click.command()
@click.argument("file", required=False)
@click.option("--command", metavar='"COMMAND"', help="A program in any language that speaks the protocol.")
@click.option("--output", metavar="FILE", help="Only what a program printed; - is standard input.")
@click.option("--partial", is_flag=True, help="Exit 0 although some scenarios were not checked.")
@timeout_option
@rule_option
@report_options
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
    prepare()
    from gomme.spec.catalogue import RULES
    from gomme.subjects.output import Output
    from gomme.subjects.reproduction import reproduction

    topics, needed = select("rule", rules, RULES), set() if output is None else {"output"}
    check_targets(reports.values(), [file, output, *(command or "").split()])
    with (
        reproduction(file, command=command, timeout=timeout) if output is None else Output(output) as subject
    ):
        subject.warm_up()
        from gomme.spec import exhibits, runner

        rerun = shlex.join(["gomme", "check", *filter(None, chosen)])
        record = runner.run("check", subject, lambda tags: needed <= tags and among(topics, tags), rerun)
        if reports["html"] or reports["json"]:
            record.exhibits = exhibits.of_subject(subject)

    from gomme.report import conformance

    finish(record, conformance.checked(record, partial, every_figure=output is not None), reports)
    excused = partial and record.result == "incomplete" and record.having("passed")
    return 0 if record.result == "holds" or excused else 1
