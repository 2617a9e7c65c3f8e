"""Expectations about any figure that a When step has measured."""

from pytest_bdd import then

from gomme.lesson.scene import Scene

from .phrases import Phrase


@then(Phrase("the {figure} (is|are) {value:v}", "the keyword precision is 0.1200"))
def figure_is(scene: Scene, figure: str, value: str) -> None:
    """A number is compared to the digits written, and a search's measure to four decimals at least. A text,
    or a list of words, goes in quotation marks."""
    scene.findings.expect(figure, value)
    scene.findings.settle()


@then(
    Phrase(
        "the {figure} is at {side:least|most} {limit:n}{everywhere: in every tie order}?",
        "the bm25 recall is at least 0.8",
    )
)
def figure_is_bounded(scene: Scene, figure: str, side: str, limit: str, everywhere: str = "") -> None:
    """A figure is rounded to four decimals, or as many as are written. With `in every tie order` at its
    end, the order that is least in its favour counts."""
    order = "" if not everywhere else "worst " if side == "least" else "best "
    scene.findings.bound(order + figure, side, limit)
    scene.findings.settle()


@then(Phrase("the figures are"))
def figures_are(scene: Scene, datatable: list[list[str]]) -> None:
    """In a table, a cell's figure is named by its row, then its column. A column `value` adds nothing."""
    (_, *columns), *rows = datatable
    assert rows, "the table has no rows"
    assert columns, "the table names no figure. Add a column with the expected values."
    for row, (label, *cells) in enumerate(rows, 1):
        for column, (heading, cell) in enumerate(zip(columns, cells, strict=True), 1):
            assert cell, f"the cell for {label} and {heading} is empty. Write the expected value there."
            scene.findings.expect(label if heading == "value" else f"{label} {heading}", cell, (row, column))
    scene.findings.settle()
