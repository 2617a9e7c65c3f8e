"""Mistakes in what a program states outright: its three constants, and its table of concepts."""

from gomme.subjects.reference import REFERENCE

from .trial import Experiment, Trial, ask

CONCEPTS = ask("concepts")


def constant_differs(name: str) -> Experiment:
    return lambda trial: not trial.is_right([ask("constant", name=name)])


def names_differ(trial: Trial) -> bool:
    names = [row["name"] for row in trial.answer(CONCEPTS)]
    return names != [row["name"] for row in REFERENCE.answer(CONCEPTS)]


def one_cell_differs(trial: Trial) -> bool:
    if names_differ(trial):
        return False
    rows = zip(REFERENCE.answer(CONCEPTS), trial.answer(CONCEPTS), strict=True)
    return sum(right[column] != own[column] for right, own in rows for column in right) == 1


EXPERIMENTS: dict[str, Experiment] = {
    "seed-constant": constant_differs("seed"),
    "dimension-constant": constant_differs("dim"),
    "k-constant": constant_differs("k"),
    "concept-order": names_differ,
    "concept-typo": one_cell_differs,
}
