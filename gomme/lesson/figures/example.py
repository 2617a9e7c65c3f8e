"""The figures of the lesson's worked example: the first query, and its first three results."""

from gomme.reference.corpus import Document
from gomme.reference.measures import relevant
from gomme.reference.tokens import shared_tokens

from .group import Row
from .trial import Trial

SHOWN = 3


def _tokens_shared(world: Trial) -> list[set[str]]:
    """For each document that is relevant to the example, the tokens that it shares with the query."""
    query = world.queries[0]
    pairs = zip(world.documents, world.texts(), strict=True)
    return [shared_tokens(query.text, text) for document, text in pairs if relevant(query, [document])]


def _results(world: Trial, search: str) -> list[Document]:
    numbers = world.result(search).top[0][:SHOWN]
    return [world.documents[number] for number in numbers]


def _classes(world: Trial, search: str) -> list[str]:
    return [document.concept.class_ for document in _results(world, search)]


def _place_of_first_relevant(world: Trial, search: str) -> int:
    for place, document in enumerate(_results(world, search), 1):
        if relevant(world.queries[0], [document]):
            return place
    return 0


FIGURES: tuple[Row, ...] = (
    (
        "relevant documents",
        "How many documents are relevant to the lesson's example, which is the first query",
        lambda world: len(_tokens_shared(world)),
    ),
    (
        "relevant documents linked to the example",
        "How many of those share a token with the query",
        lambda world: sum(bool(tokens) for tokens in _tokens_shared(world)),
    ),
    (
        "tokens that they share",
        "The tokens that the query shares with any relevant document, sorted",
        lambda world: sorted(set().union(*_tokens_shared(world))),
    ),
    ("sample code", "The code of the corpus's first document", lambda world: world.documents[0].code),
    (
        "{search} code N",
        "The code of the Nth of the example's first three results",
        lambda world, index, search: _results(world, search)[index].code,
    ),
    ("{search} classes", "The classes of those three results, in order", _classes),
    (
        "number of {search} classes",
        "How many different classes those three results have",
        lambda world, search: len(set(_classes(world, search))),
    ),
    (
        "{search} scores",
        "The scores of those three results, in order",
        lambda world, search: world.result(search).scores[0][:SHOWN],
    ),
    (
        "{search} target's place",
        "The place of the first relevant one among those three results, or 0 if there is none",
        _place_of_first_relevant,
    ),
    (
        "{search} documents with the top score",
        "How many documents have the example's top score",
        lambda world, search: int(world.result(search).tied_first[0]),
    ),
)
