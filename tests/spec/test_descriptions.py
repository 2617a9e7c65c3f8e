"""Every number in a title or description is checked: by a step beside it, or here against the reference."""

import ast
import inspect
import math
import re
import textwrap

from pytest_bdd.feature import get_features

from gomme.engine.cost import COSTS
from gomme.figures.lesson import LESSON
from gomme.figures.trial import trial
from gomme.reference import concepts, corpus, embedding, generator, lesson, printout, tokens
from gomme.spec.catalogue import FEATURES

WORDS = {"three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10}
WORDS |= {"eleven": 11, "twelve": 12, "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "hundred": 100}
NUMBER = re.compile(rf"(?<![\w.])(?:\d+(?:\.\d+)?|(?:{'|'.join(WORDS)})\b)", re.IGNORECASE)


def numbers(text):
    return [WORDS.get(each.lower()) or float(each) for each in NUMBER.findall(text.replace("³²", " 32"))]


def literals(function):
    """The numbers in a function's code, in order."""
    nodes = ast.walk(ast.parse(textwrap.dedent(inspect.getsource(function))))
    found = [it for it in nodes if isinstance(it, ast.Constant) and type(it.value) in (int, float)]
    return [it.value for it in sorted(found, key=lambda it: (it.lineno, it.col_offset))]


def by_hand():
    row = embedding.projection_row(lesson.SEED, 0, 2)
    return [
        *(round((x + 1) / 2, 5) for x in row),
        1,
        *(round(abs(x), 4) for x in row),
        round(math.hypot(*row), 4),
    ]


K, CONCEPTS, CLASSES = lesson.K, len(concepts.CONCEPTS), len(corpus.CLASSES)
STRIDE, *PARAGRAPHS, FIRST_CODE = literals(corpus.make_document)
ONE, ROW_STRIDE, *ROW, COLUMNS = literals(embedding.projection_row)
STATED = {
    "a draw is one step of the state": [*literals(generator.draws), 0, generator.scramble(0)],
    "the seed is scrambled before the first step": literals(generator.scramble),
    "a document's first draw chooses its class": [
        *(lesson.DOCUMENTS, 0, STRIDE, *corpus.SHARES, FIRST_CODE),
        *(len(corpus.make_document(0, 0).code) - 2, 1),
    ],
    "its next draws pick its concepts and its words": PARAGRAPHS,
    "a query asks for the main concept of some document": [lesson.QUERIES, 0, *literals(corpus.make_query)],
    "GM2. A concept has two surfaces, and they share no token": literals(tokens.tokenise)[:1],
    "twenty concepts, four to a class": [CONCEPTS, CONCEPTS / CLASSES],
    "when tokenising, <case>": literals(tokens.tokenise)[:1],
    "GM3. An embedding is made in two steps": [CONCEPTS, lesson.DIM, 1],
    "each concept has a row of the projection": [0, ONE, ROW_STRIDE, *ROW, 0, COLUMNS],
    "two dimensions can be worked out by hand": by_hand(),
    "out of domain, each filler word blurs every concept": literals(embedding.weigh_out_of_domain),
    "on average, 59.5 documents share the top keyword score": [59.5, max(literals(printout.search_block))],
    "GM6. Relevant means the same main concept, and five are fetched": [K, K],
    "GM7. Precision and recall judge the five together": [K],
    "GM8. The class is the easy target, the concept the hard one": [CLASSES, CONCEPTS],
    "GM9. A document is searched whole": PARAGRAPHS[-1:],
    "GM10. Cost is counted, never timed": [len(COSTS)],
    "the four costs of embedding search": [len(COSTS)],
    "Document order, not relevance, fixes the keyword search's top five": [K],
    "Five documents drawn at random would have a precision of 0.0541": [
        K,
        round(LESSON.read("chance precision", trial()), 4),
    ],
    "With five results, recall cannot pass 0.4904": [K, round(LESSON.read("recall ceiling", trial()), 4)],
}
"""What each title and description must state, in order, unless its own steps state it."""


def passages():
    for feature in get_features([str(FEATURES)]):
        steps = {}
        for scenario in feature.scenarios.values():
            cells = [cell for table in scenario.examples for row in table.examples for cell in row]
            for step in scenario.steps:
                cells += [
                    step.name,
                    step.docstring or "",
                    *map(" ".join, step.datatable.raw() if step.datatable else ()),
                ]
            steps[scenario.name] = " ".join(cells)
            yield scenario.name, scenario.description, steps[scenario.name]
        yield feature.name, feature.description, " ".join(steps.values())


def test_every_number_in_a_description_is_checked():
    wrong = {}
    for name, description, steps in passages():
        said = numbers(f"{name} {description}")
        if said != STATED[name] if name in STATED else not set(said) <= set(numbers(steps)):
            wrong[name] = said
    assert wrong == {}
    assert STATED.keys() <= {name for name, *_ in passages()}


def test_the_words_of_the_recipes_are_the_references():
    text = " ".join((FEATURES / "rules/gm01-simulator.feature").read_text("utf-8").split())
    paragraph = corpus.PARAGRAPH.format("[other]", "[filler]", "[main]")
    title = (first := corpus.make_document(0, 0)).title.replace(first.concept.in_documents, "[main]")
    for label, words in {"class": corpus.CLASSES, "prefix": corpus.PREFIXES, "from": corpus.FILLERS}.items():
        assert f"{label} {' '.join(words)} " in text
    assert f"title {title} paragraph {paragraph} When" in text
