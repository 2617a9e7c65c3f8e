"""The command `gomme measure` reads its options, prints the table, and writes the files asked for."""

import atexit
import gc
import os
from typing import Any

import click

from gomme.errors import GommeError
from gomme.messages import Message

from .files import check_targets, replace_and_keep, say, write_report
from .usage import Command


class _Command(Command):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """click would keep the last of a repeated option, and drop the others in silence."""
        given = self.make_parser(ctx).parse_args([*args])[2]
        for option in given:
            may_repeat = option.multiple or getattr(option, "is_flag", False)
            if given.count(option) > 1 and not may_repeat:
                raise click.UsageError(
                    Message("{option} is given twice. Run the command once for each", option=option.opts[0]),
                    ctx,
                )
        return super().parse_args(ctx, args)


@click.command(cls=_Command)
@click.argument("folder", required=False)
@click.option(
    "--corpus", metavar="FILE", help="CSV, TSV or JSON Lines: id, text, and maybe title, concept, class."
)
@click.option("--queries", metavar="FILE", help="The same, for the queries.")
@click.option("--qrels", metavar="FILE", help="Judgements in TREC or BEIR form, instead of concepts.")
@click.option(
    "--min-grade", type=float, default=1, metavar="N", help="The lowest relevant grade.  [default: 1]"
)
@click.option("--k", type=int, default=5, metavar="N", show_default=True, help="Results for each query.")
@click.option(
    "--encoding", metavar="[FILE=]NAME", multiple=True, help="Of one file, or all.  [default: utf-8]"
)
@click.option(
    "--language", type=click.Choice(["tr"], case_sensitive=False), help="Lower-case as Turkish does."
)
@click.option("--model", metavar="NAME_OR_FOLDER", help="A sentence-transformers model.")
@click.option("--query-prefix", metavar="TEXT", help="Instead of the model's own.")
@click.option("--document-prefix", metavar="TEXT", help="Instead of the model's own.")
@click.option("--corpus-vectors", metavar="F.npy", help="A row for each document.")
@click.option("--query-vectors", metavar="F.npy", help="A row for each query.")
@click.option(
    "--similarity", metavar="NAME", help="cosine, dot, euclidean or manhattan.  [default: the model's]"
)
@click.option(
    "--run", "runs", metavar="[NAME=]FILE", multiple=True, help="Your engine's; - is standard input."
)
@click.option("--exclude-own-id", is_flag=True, help="Leave out a result with its query's id, as BEIR does.")
@click.option(
    "--ties", type=click.Choice(["order", "trec"]), default="order", help="By corpus order, or as trec_eval."
)
@click.option("--baseline", metavar="SETUP", help="What the others are held against.  [default: the first]")
@click.option("--json", metavar="FILE", help="Write the figures, and each query's results.")
@click.option(
    "--write-run", metavar="SETUP=FILE", multiple=True, help="Write a setup's results as a TREC run."
)
def measure(
    folder: str | None,
    corpus: str | None,
    json: str | None,
    runs: tuple[str, ...],
    write_run: tuple[str, ...],
    **options: Any,
) -> None:
    """Give the lesson's table for your own corpus, model or search engine.

    FOLDER stands for its corpus.jsonl, its queries.jsonl and, as in BEIR, its qrels/test.tsv.
    """
    if folder and corpus:
        raise click.UsageError(Message("Give either FOLDER or --corpus"))
    exports = [word.partition("=")[::2] for word in write_run]
    if not all(map(all, exports)):
        raise click.BadParameter(Message("write SETUP=FILE, such as bm25=run.txt"), param_hint="--write-run")
    gc.disable()  # millions of rows are read, and none is part of a cycle
    atexit.register(gc.freeze)  # nor need they be searched for one on the way out
    from gomme.data.inputs import in_folder
    from gomme.data.measure import measure
    from gomme.report.measurement import table
    from gomme.writing import as_json

    named = [run if "=" not in run or os.path.exists(run) else run.partition("=")[::2] for run in runs]
    inputs = [*in_folder(folder or corpus, options["queries"], options["qrels"])]
    inputs += [
        options["corpus_vectors"],
        options["query_vectors"],
        *(it if isinstance(it, str) else it[1] for it in named),
    ]
    check_targets([json], inputs, edited=[file for _, file in exports])
    measurement = measure(folder or corpus, runs=named, **options)
    say(table(measurement))
    if json:
        write_report(json, as_json(measurement.as_dict()))
    for name, file in exports:
        from gomme.report.export import trec_run

        if name not in measurement.setups:
            raise GommeError(
                Message(
                    "there is no setup {name!r} to write. Choose from {names}.",
                    name=name,
                    names=", ".join(measurement.setups),
                )
            )
        replace_and_keep(file, trec_run(measurement, name))
