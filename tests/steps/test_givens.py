"""A Given takes effect, or the scenario fails and names it."""

import re

import pytest

from gomme.lesson.figures import REGISTRY
from gomme.spec.vocabulary import phrases

TABLES = {
    "the documents": "\n| code | text | concept |\n| A | vana | vana |",
    "the queries find": "\n| concept | results |\n| vana | A |",
}
VARIANTS = {
    "the corpus has 400 documents": {"the lesson is measured"},
    "the embedder is asked for dimension 2": {'"su kacagi" is embedded'},
    "an embedder that does not know the query language": {
        '"su kacagi" is embedded',
        "the lesson is measured",
    },
    "the documents": {'keyword search looks for "vana"', "the queries find"},
    'the corpus "articles.csv"': {"the setups are measured"},
}
"""Each Given that is no constant, with the Whens that take it."""


@pytest.mark.slow
def test_every_when_refuses_every_given_that_it_does_not_take(outcomes):
    whens = [each.example for each in phrases() if each.keyword == "When"]
    pairs = [(given, when) for given, takers in VARIANTS.items() for when in whens if when not in takers]
    found = outcomes(*(f"Given {a}{TABLES.get(a, '')}\nWhen {b}{TABLES.get(b, '')}" for a, b in pairs))
    for (given, when), said in zip(pairs, found, strict=True):
        assert f"“Given {given}” can have no effect on “When {when}”" in said


def test_a_given_that_is_taken_changes_the_result(outcomes):
    scenarios = [
        "Given the seed is 7\nWhen the seed is read\nThen the constant is 7",
        "Given k is 2\nWhen the lesson is measured\nThen the keyword scores are 1 1",
        "Given the dimension is 4\nWhen both searches are measured\nThen the embedding precision is 0.155",
        "Given k is 2\nWhen embedding search answers every query once\nThen the chunks are 80",
        "Given the corpus has 9 documents\nWhen the lesson is measured\nThen the number of documents is 9",
        "Given k is 1\nWhen the lesson is measured at seeds 1 to 2\nThen the highest chunks are 40",
    ]
    assert outcomes(*scenarios) == [""] * len(scenarios)


@pytest.mark.parametrize(
    ("steps", "complaint"),
    [
        ("When k is read\nGiven k is 3\nThen the constant is 5", "“Given k is 3” has had no effect"),
        ("When k is read\nThen the constant is 5\nGiven k is 3", "“Given k is 3” has had no effect"),
        ("Then bm25 beats keyword on recall", "Put this before it: When the setups are measured"),
        ("Given k is 3", "“Given k is 3” has had no effect"),
        ("Given k is 3\nAnd k is 4\nWhen k is read", "“Given k is 3” is undone by “Given k is 4”"),
        ("Given k is 0\nWhen k is read", "Make it 1 or more"),
        (
            "Given the seed is 7\nWhen the lesson is measured at seeds 1 to 2",
            "“Given the seed is 7” can have no",
        ),
        (
            "When k is read\nGiven k is 3\nWhen the corpus is built\nThen the constant is 5",
            "measured no 'constant'",
        ),
        ("When the lesson is measured\nThen the embeding recall is 1", "The nearest are: embedding recall"),
        ("When k is read\nThen the similarity is 1", "such as “When the vectors"),
        ("When k is read\nThen the figures are\n| a |\n| constant |", "names no figure"),
        ("When k is read\nThen the figures are\n| a | value |\n| constant | |", "is empty"),
    ],
)
def test_what_would_pass_for_no_reason_fails(outcomes, steps, complaint):
    assert complaint in outcomes(steps)[0]


def test_each_group_of_figures_names_a_step_that_exists():
    for group in REGISTRY:
        assert any(each.matches(group.step) for each in phrases() if each.keyword == "When"), group.step
        assert not any(re.search("[{}]", name) for name in group.names())
