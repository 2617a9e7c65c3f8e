"""Every number in a title or a description is checked: by a step beside it, or here against the code.

A passage whose steps state all its numbers needs nothing here. Any other has an entry in STATED, which
names each of its numbers in the order in which they are written. The key is a scenario's id, the id of a
rule or a claim for the feature's own text, or such as "GM1 notes" for a rule's notes for a port.
"""

import ast
import inspect
import math
import re
import textwrap
from random import Random
from typing import NamedTuple

from pytest_bdd.feature import get_features

from gomme.check.probes import PROBES, SETTINGS
from gomme.engine.cost import COSTS
from gomme.lesson.catalogue import FEATURES, topic
from gomme.lesson.figures.lesson import LESSON
from gomme.lesson.figures.trial import trial
from gomme.lesson.porting import porting_notes
from gomme.lesson.subjects.reference import Reference
from gomme.lesson.tolerance import TOLERANCE
from gomme.reference import concepts, corpus, embedding, generator, lesson, printout, tokens
from gomme.spec.gherkin import ID, examples

WORDS = {"three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8, "nine": 9, "ten": 10}
WORDS |= {"eleven": 11, "twelve": 12, "twenty": 20, "thirty": 30, "forty": 40, "fifty": 50, "hundred": 100}
NUMBER = re.compile(rf"(?<![\w.])(?:\d+(?:\.\d+)?|(?:{'|'.join(WORDS)})\b)", re.IGNORECASE)


def numbers(text):
    """Those in digits, and those in words from three up. "One" and "two" are too often no figure."""
    return [WORDS.get(each.lower()) or float(each) for each in NUMBER.findall(text.replace("³²", " 32"))]


def literals(function):
    """The numbers in a function's code, in order. The reference writes its constants where it uses them."""
    nodes = ast.walk(ast.parse(textwrap.dedent(inspect.getsource(function))))
    found = [it for it in nodes if isinstance(it, ast.Constant) and type(it.value) in (int, float)]
    return [it.value for it in sorted(found, key=lambda it: (it.lineno, it.col_offset))]


def measured(figure, decimals):
    return round(LESSON.read(figure, trial()), decimals)


def probes(kind):
    return list(PROBES[kind](Random(kind), Reference()))


# Conventions, which no code holds.
FIRST_PLACE = 0  # as in "numbered from 0"
FIRST_LABEL = 1  # as in "document 1"
UNIT_LENGTH = 1
MACHINE_WORD = 64  # test_porting_notes.py shows that so many bits are enough

# The lesson's sizes.
CONCEPTS = len(concepts.CONCEPTS)
CLASSES = len(corpus.CLASSES)

# The numbers in the reference's functions, each by its name.
MULTIPLIER, INCREMENT, BASE, STATE_BITS, _, _ = literals(generator.draws)
MODULUS = [BASE, STATE_BITS]  # 2³² is read as two numbers
FIRST_SHIFT, FIRST_FACTOR, _, _, SECOND_SHIFT, SECOND_FACTOR, _, _, LAST_SHIFT = literals(generator.scramble)
DOCUMENT_STRIDE, *PARAGRAPH_COUNTS, FIRST_CODE = literals(corpus.make_document)
[QUERY_STRIDE] = literals(corpus.make_query)
TOKEN_LENGTH, _, _ = literals(tokens.tokenise)
ROW_OFFSET, ROW_FACTOR, DRAW_SCALE, DRAW_SHIFT, ROW_DRAWS, COLUMNS = literals(embedding.projection_row)
[BLUR] = literals(embedding.weigh_out_of_domain)
RESULTS_SHOWN = max(literals(printout.search_figures))  # its other numbers are the place of the first query

# What the reference works out.
EXAMPLE_SEED = 0  # the one that the steps of draw-step start from
CODE_DIGITS = sum(character.isdigit() for character in corpus.make_document(lesson.SEED, 0).code)
FIRST_ROW = embedding.projection_row(lesson.SEED, number=0, dim=2)
FIRST_ROWS_DRAWS = [(number + DRAW_SHIFT) / DRAW_SCALE for number in FIRST_ROW]

# What the comparisons try.
_, LARGE_K, WIDE_SEED = SETTINGS
LARGEST_DIMENSION = max(call.args.get("dim", 0) for call in probes("embeddings"))
[MEASURES_OWN_SEED] = {call.settings["seed"] for call in probes("measures") if call.settings not in SETTINGS}

STATED = {
    "draw-step": [
        *(MULTIPLIER, INCREMENT, *MODULUS),  # the new state
        *MODULUS,  # the draw
        *(EXAMPLE_SEED, generator.scramble(EXAMPLE_SEED)),  # where the example's state starts
    ],
    "scrambling": [
        *(FIRST_SHIFT, FIRST_FACTOR, *MODULUS),
        *(SECOND_SHIFT, SECOND_FACTOR, *MODULUS),
        LAST_SHIFT,
    ],
    "class-draw": [
        *(lesson.DOCUMENTS, FIRST_PLACE, DOCUMENT_STRIDE),  # each document's generator
        *corpus.SHARES,  # the classes' weights
        *(FIRST_CODE, CODE_DIGITS, FIRST_LABEL),  # its code, and its name in the tables
    ],
    "document-picks": PARAGRAPH_COUNTS,
    "query-draws": [lesson.QUERIES, FIRST_PLACE, QUERY_STRIDE],
    "GM1 notes": [
        *(FIRST_PLACE, FIRST_LABEL, FIRST_CODE),  # what counts from where
        MACHINE_WORD,
        *(LARGE_K["seed"], LARGE_K["k"]),  # the first of the other constants
        *(WIDE_SEED["seed"], WIDE_SEED["dim"], WIDE_SEED["k"]),  # and the second
    ],
    "GM2": [TOKEN_LENGTH],
    "concept-table": [CONCEPTS, CONCEPTS / CLASSES],
    "tokenising": [TOKEN_LENGTH],
    "GM3": [CONCEPTS, lesson.DIM, UNIT_LENGTH],
    "projection": [
        *(FIRST_PLACE, ROW_OFFSET, ROW_FACTOR),  # each concept's generator
        *(DRAW_SCALE, DRAW_SHIFT, ROW_DRAWS),  # its row
        *(FIRST_PLACE, COLUMNS),  # the column of each coordinate
    ],
    "two-dimensions": [
        *(round(draw, 5) for draw in FIRST_ROWS_DRAWS),
        DRAW_SHIFT,
        *(round(abs(number), 4) for number in FIRST_ROW),  # signs are not read
        round(math.hypot(*FIRST_ROW), 4),  # its length
    ],
    "blur": [BLUR],
    "GM3 notes": [TOLERANCE, LARGEST_DIMENSION],
    "printed-ties": [measured("keyword documents sharing the top score", 1), RESULTS_SHOWN],
    "GM6": [lesson.K, lesson.K],  # in the title, and in the text
    "GM7": [lesson.K],
    "GM7 notes": [TOLERANCE, MEASURES_OWN_SEED],
    "GM8": [CLASSES, CONCEPTS],
    "GM9": [max(PARAGRAPH_COUNTS)],
    "GM10": [len(COSTS)],
    "embedding-cost": [len(COSTS)],
    "order-decides-keyword": [lesson.K],
    "chance-precision": [lesson.K, measured("chance precision", 4)],
    "recall-ceiling": [lesson.K, measured("recall ceiling", 4)],
}


class Passage(NamedTuple):
    key: str
    prose: str
    steps: str


def key_of(scenario):
    """Its tag's id, which the rows of an outline share. A claim's scenario has no such tag."""
    tagged = [tag.removeprefix(ID) for tag in scenario.tags if tag.startswith(ID)]
    return tagged[0] if tagged else next(iter(examples(scenario)))


def steps_of(scenario):
    """All the text of its steps, their tables and its examples."""
    texts = [cell for table in scenario.examples for row in table.examples for cell in row]
    for step in scenario.steps:
        texts += [step.name, step.docstring or ""]
        if step.datatable:
            texts += [cell for row in step.datatable.raw() for cell in row]
    return " ".join(texts)


def passages():
    for feature in get_features([str(FEATURES)]):
        scenarios = feature.scenarios.values()
        for scenario in scenarios:
            yield Passage(key_of(scenario), f"{scenario.name} {scenario.description}", steps_of(scenario))
        key = "comparison" if "comparison" in feature.tags else topic(feature.tags)
        yield Passage(key, f"{feature.name} {feature.description}", " ".join(map(steps_of, scenarios)))
    for rule, notes in porting_notes().items():
        yield Passage(f"{rule} notes", notes.text, steps="")


def test_each_listed_passage_states_the_numbers_of_the_code():
    said = {each.key: numbers(each.prose) for each in passages() if each.key in STATED}
    assert said == STATED


def test_every_other_number_is_stated_by_a_step_beside_it():
    unchecked = {}
    for passage in passages():
        loose = set(numbers(passage.prose)) - set(numbers(passage.steps))
        if loose and passage.key not in STATED:
            unchecked[passage.key] = loose
    assert unchecked == {}, "say in STATED where these numbers come from"


def test_the_words_of_the_recipes_are_the_references():
    text = " ".join((FEATURES / "rules/gm01-simulator.feature").read_text("utf-8").split())
    paragraph = corpus.PARAGRAPH.format("[other]", "[filler]", "[main]")
    first = corpus.make_document(lesson.SEED, 0)
    title = first.title.replace(first.concept.in_documents, "[main]")
    for label, words in {"class": corpus.CLASSES, "prefix": corpus.PREFIXES, "from": corpus.FILLERS}.items():
        assert f"{label} {' '.join(words)} " in text
    assert f"title {title} paragraph {paragraph} When" in text
