"""`gomme measure`."""

from typing import Any

import click

from .files import check_targets, say, write


@click.command()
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
@click.option("--encoding", default="utf-8", metavar="NAME", show_default=True, help="Of the text files.")
@click.option(
    "--language", type=click.Choice(["tr"], case_sensitive=False), help="Lower-case as Turkish does."
)
@click.option("--model", metavar="NAME_OR_FOLDER", help="A sentence-transformers model.")
@click.option("--query-prefix", metavar="TEXT", help="Instead of the model's own.")
@click.option("--document-prefix", metavar="TEXT", help="Instead of the model's own.")
@click.option("--corpus-vectors", metavar="F.npy", help="A row for each document.")
@click.option("--query-vectors", metavar="F.npy", help="A row for each query.")
@click.option("--run", "runs", metavar="FILE", multiple=True, help="A TREC run from your engine. Repeatable.")
@click.option(
    "--ties", type=click.Choice(["order", "trec"]), default="order", help="By corpus order, or as trec_eval."
)
@click.option("--baseline", metavar="SETUP", help="What the others are held against.  [default: the first]")
@click.option("--json", metavar="FILE", help="Write the figures, and each query's results.")
def measure(folder: str | None, corpus: str | None, json: str | None, **options: Any) -> None:
    """Give the lesson's table for your own corpus, model or search engine.

    FOLDER stands for its corpus.jsonl, its queries.jsonl and, as in BEIR, its qrels/test.tsv.
    """
    if folder and corpus:
        raise click.UsageError("Give either FOLDER or --corpus")
    from gomme.data.inputs import in_folder
    from gomme.data.measure import measure
    from gomme.report import as_json
    from gomme.report.measurement import table

    files = in_folder(folder or corpus, options["queries"], options["qrels"])
    check_targets([json], [*files, *options["runs"], options["corpus_vectors"], options["query_vectors"]])
    measurement = measure(folder or corpus, **options)
    try:
        say(table(measurement))
    finally:
        if json:
            write(json, as_json(measurement.as_dict()))
