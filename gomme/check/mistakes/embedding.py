"""Mistakes in the embedding. All are seen through the call `embed`, for its first step may be private."""

from collections.abc import Callable
from itertools import islice

from gomme.reference.concepts import CONCEPTS
from gomme.reference.embedding import Vector, project, projection_row, similarity, weigh, weigh_out_of_domain
from gomme.reference.generator import draws
from gomme.reference.lesson import DIM, SEED
from gomme.subjects.calls import Call

from . import weighing
from .trial import Experiment, Trial, ask, at_own_constants, close, lesson, probes, states
from .weighing import FirstStep

Row = Callable[[int, int], Vector]
"""A concept's row of the projection, given its number and the dimension."""

TEXTS = ["kademe esigi ve su kacagi", "nereden ogrenirim onay", "zayif akis, saha ekibi, olcum ayari"]
"""No scenario embeds these, so no cache has them."""
TELLING = ["su kaçağı", "su  kacagi", "busu kacagindan", "su kacagi zayif akis su kacagi", "kacagi su"]
"""On these the models of the first step differ from each other."""


def in_domain() -> list[Call]:
    calls = [call for call in at_own_constants(probes("embeddings", "embed")) if len(call.args) == 1]
    return [ask("embed", text=text) for text in TELLING] + calls


def out_of_domain() -> list[Call]:
    texts = ["kademe esigi form onay form notlar", *(call.args["text"] for call in in_domain())]
    return [ask("embed", text=text, knows_queries=False) for text in texts]


def in_dimensions(*dims: int) -> list[Call]:
    """Each call has a text of its own, so that a cache cannot pass for a mistake in the dimension."""
    return [ask("embed", text=f"{text} {dim}", dim=dim) for dim in dims for text in TEXTS]


def weighs_like(*models: FirstStep, calls: Callable[[], list[Call]] = in_domain) -> Experiment:
    """The subject's first step is one of these, and the rest of its embedder is right."""

    def follows(trial: Trial, model: FirstStep) -> bool:
        return trial.follows(lambda text, **_: lesson().embed(text, model), calls())

    return lambda trial: any(follows(trial, model) for model in models)


def projects_like(row: Row, *dims: int) -> Experiment:
    """The subject's projection has these rows, and the rest of its embedder is right."""

    def embed(text: str, dim: int) -> Vector:
        return project(weigh(text), [row(number, dim) for number in range(len(CONCEPTS))])

    return lambda trial: trial.follows(embed, in_dimensions(*dims))


def first_draws(seed: int, count: int) -> Vector:
    return [draw * 2 - 1 for draw in islice(draws(seed), count)]


def row_seed(number: int) -> int:
    return SEED ^ ((number + 1) * 2654435761)


def row_from_a_cut_seed(number: int, dim: int) -> Vector:
    return first_draws(row_seed(number) % 2**32, dim)


def row_of_the_usual_length(number: int, dim: int) -> Vector:
    return projection_row(SEED, number, DIM)


def row_that_repeats_after_32(number: int, dim: int) -> Vector:
    numbers = first_draws(row_seed(number), 32)
    return [numbers[column % 32] for column in range(dim)]


def row_that_ends_at_64(number: int, dim: int) -> Vector:
    return first_draws(row_seed(number), min(dim, 64))


def row_that_never_repeats(number: int, dim: int) -> Vector:
    return first_draws(row_seed(number), dim)


def columns_run_out(trial: Trial) -> bool:
    """Past 64 dimensions there is no vector, or a short one, or one from further draws."""
    if not trial.is_right(in_dimensions(33, 64)):
        return False
    if all(trial.error(call) for call in in_dimensions(65, 130)):
        return True
    return any(projects_like(row, 65, 130)(trial) for row in (row_that_ends_at_64, row_that_never_repeats))


def not_scaled(trial: Trial) -> bool:
    def summed(text: str) -> Vector:
        return [similarity(weigh(text), list(column)) for column in zip(*lesson().rows, strict=True)]

    return trial.follows(summed, in_domain())


def unmoved_by(setting: str, *values: int) -> Experiment:
    """At other values of a constant, the vectors are still the lesson's own."""
    calls = [Call("embed", {"text": text}, {setting: value}) for value in values for text in TEXTS]
    return lambda trial: trial.follows(lesson().embed, calls)


def fails_only_without_a_concept(trial: Trial) -> bool:
    meaningful = [call for call in in_domain() if any(weigh(call.args["text"]))]
    empty = [call for call in in_domain() if call not in meaningful]
    return all(trial.error(call) for call in empty) and trial.is_right(meaningful)


def second_call_differs(trial: Trial) -> bool:
    calls = trial.subject.at({})
    first = calls.embed("nasil kaydediliyor form")
    calls.embed("nasil kaydediliyor su kacagi")
    return calls.embed("nasil kaydediliyor form") != first


def cached_by_text_alone(trial: Trial) -> bool:
    """A new text gets the vector that its options ask for, and keeps it whatever the options are later."""
    for text, dim in (("olcum ayari nedir", 4), ("su kacagi nedir", 7)):
        first = ask("embed", text=text, dim=dim)
        later = [ask("embed", text=text, dim=5), ask("embed", text=text, dim=dim, knows_queries=False)]
        if not trial.is_right([first]):
            return False
        if not all(close(trial.answer(first), trial.answer(call)) for call in later):
            return False
    return True


def overwrites_its_last_vector(trial: Trial) -> bool:
    errors = (trial.error(ask("embed", text=text)) for text in TEXTS)
    return any(error and states(error.observed, "program.vector-overwritten") for error in errors)


def only_the_index_is_wrong(trial: Trial) -> bool:
    whole_texts = [ask("embed", text=text) for text in lesson().texts()]
    return not trial.is_right([ask("vectors")]) and trial.is_right(whole_texts)


EXPERIMENTS: dict[str, Experiment] = {
    "shared-buffer": overwrites_its_last_vector,
    "one-surface-only": weighs_like(
        weighing.document_surfaces_only, weighing.query_surfaces_only, weigh_out_of_domain
    ),
    "not-scaled": not_scaled,
    "projection-seed-cut": projects_like(row_from_a_cut_seed, DIM),
    "dimension-ignored": projects_like(row_of_the_usual_length, 2, 20, 70),
    "literal-dimension": unmoved_by("dim", 8, 70),
    "columns-run-out": columns_run_out,
    "columns-repeat-early": projects_like(row_that_repeats_after_32, 33, 64, 130),
    "zero-length": fails_only_without_a_concept,
    "occurrences-counted": weighs_like(
        weighing.occurrences_counted, weighing.occurrences_of_document_surfaces_counted
    ),
    "one-point-at-most": weighs_like(weighing.one_point_at_most),
    "whole-words-match": weighs_like(weighing.between_spaces, weighing.between_word_boundaries),
    "embedder-keeps-case": weighs_like(weighing.case_kept),
    "letters-folded": weighs_like(weighing.folded("çğıöşü", "cgiosu"), weighing.folded("çğı", "cgi")),
    "spaces-tidied": weighs_like(
        weighing.white_space_tidied, weighing.spaces_squeezed, weighing.word_by_word
    ),
    "alan-ignored": weighs_like(weigh, calls=out_of_domain),
    "blur-counted-too-often": weighs_like(
        weighing.fillers_inside_words,
        weighing.fillers_each_time,
        weighing.fillers_each_time_and_inside_words,
        calls=out_of_domain,
    ),
    "embedder-varies": second_call_differs,
    "cache-forgets-options": cached_by_text_alone,
    "projection-ignores-seed": unmoved_by("seed", 7, 0),
    "index-differs": only_the_index_is_wrong,
}
