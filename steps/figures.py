"""Expectations about any figure that a When step has measured."""

from pytest_bdd import then

from gomme.spec.findings import Findings

from .phrases import Phrase


@then(Phrase("the {figure} {verb:is|are} {value:v}"))
def figure_is(findings: Findings, figure: str, value: str) -> None:
    findings.expect(figure, value)
    findings.settle()


@then(Phrase("the {figure} is at {side:least|most} {limit:f}"))
def figure_is_bounded(findings: Findings, figure: str, side: str, limit: float) -> None:
    findings.bound(figure, side, str(limit).removesuffix(".0"))
    findings.settle()


@then(Phrase("the {figure} is at least {limit:f} in every tie order"))
def figure_holds_in_every_order(findings: Findings, figure: str, limit: float) -> None:
    figure_is_bounded(findings, f"worst {figure}", "least", limit)


@then(Phrase("the figures are"))
def figures_are(findings: Findings, datatable: list[list[str]]) -> None:
    """A cell's figure is named by its row, then its column; a column called `value` adds nothing."""
    (_, *columns), *rows = datatable
    assert rows, "the table has no rows"
    for row, (label, *cells) in enumerate(rows, 1):
        for column, (heading, cell) in enumerate(zip(columns, cells, strict=True), 1):
            findings.expect(label if heading == "value" else f"{label} {heading}", cell, (row, column))
    findings.settle()
