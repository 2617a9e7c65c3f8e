"""Mistakes in the documents, in their searched text, and in the queries."""

import re
from collections.abc import Callable
from typing import Any

from gomme.subjects.calls import Call
from gomme.subjects.reference import REFERENCE

from .trial import Experiment, Trial, ask, close, probes

CORPUS, QUERIES = ask("corpus"), ask("queries")
Row = dict[str, Any]


def column(rows: list[Row], field: str) -> list[Any]:
    return [row[field] for row in rows]


def own_and_right(trial: Trial, field: str) -> tuple[list[Any], list[Any]]:
    """One field of every document: the subject's, and the lesson's."""
    return column(trial.answer(CORPUS), field), column(REFERENCE.answer(CORPUS), field)


def codes_count_from_zero(trial: Trial) -> bool:
    own, right = own_and_right(trial, "code")
    return own == [f"{code[:2]}{number:03}" for number, code in enumerate(right)]


def classes_differ(trial: Trial) -> bool:
    """There are as many documents, of the same five classes, but not each of its own."""
    own, right = own_and_right(trial, "class")
    return len(own) == len(right) and set(own) <= set(right) and own != right


def main_concept_is_no_mention(trial: Trial) -> bool:
    own, right = own_and_right(trial, "mentions")
    return own == [mentions[1:] for mentions in right]


def mentions_are_a_set(trial: Trial) -> bool:
    own, right = own_and_right(trial, "mentions")
    return [sorted(mentions) for mentions in own] == [sorted(set(mentions)) for mentions in right]


def later_picks_differ(trial: Trial) -> bool:
    """A wrong pick shows both in what a document records and in its text. A slip in one alone is no pick."""
    own_classes, right_classes = own_and_right(trial, "class")
    if own_classes != right_classes:
        return False
    pairs = zip(trial.answer(CORPUS), REFERENCE.answer(CORPUS), strict=True)
    return any(own["mentions"] != right["mentions"] and _named(own) != _named(right) for own, right in pairs)


def _named(document: Row) -> list[str]:
    """The concept that opens each paragraph, by its first word."""
    return [paragraph.lower().partition(" ")[0] for paragraph in document["paragraphs"]]


def differs_in_another_process(trial: Trial) -> bool:
    return bool(trial.subject.elsewhere().answer(CORPUS) != trial.answer(CORPUS))


def same_at_any_seed(trial: Trial) -> bool:
    others = (trial.answer(Call("corpus", {}, {"seed": seed})) for seed in (7, 0))
    return all(other == trial.answer(CORPUS) for other in others)


def texts_with_paragraphs() -> list[Call]:
    return [call for call in probes("corpora", "text") if call.args["paragraphs"]]


def joins_like(model: Callable[[str, list[str]], str]) -> Experiment:
    return lambda trial: trial.follows(model, texts_with_paragraphs())


def without_title(title: str, paragraphs: list[str]) -> str:
    return " ".join(paragraphs)


def joined_otherwise(trial: Trial) -> bool:
    """One text shows what the subject puts between the parts. The same must then stand in all."""
    sample = trial.answer(ask("text", title="a", paragraphs=["b", "c"]))
    found = re.fullmatch(r"a(\W*)b(\W*)c", sample)
    if not found or found.groups() == (" ", " "):
        return False
    after_title, between = found.groups()
    return joins_like(lambda title, paragraphs: title + after_title + between.join(paragraphs))(trial)


def title_alone_loses_its_space(trial: Trial) -> bool:
    alone = [ask("text", title=title, paragraphs=[]) for title in ("vana", "Su kacagi, form")]
    usual = ask("text", title="vana", paragraphs=["su kacagi", "form"])
    return trial.is_right([usual]) and trial.follows(lambda title, paragraphs: title, alone)


def first_queries_are_right(trial: Trial, count: int) -> bool:
    return close(REFERENCE.answer(QUERIES)[:count], trial.answer(QUERIES)[:count])


def only_their_number_differs(trial: Trial) -> bool:
    own, right = len(trial.answer(QUERIES)), len(REFERENCE.answer(QUERIES))
    return own != right and first_queries_are_right(trial, min(own, right))


def only_the_first_query_is_right(trial: Trial) -> bool:
    return first_queries_are_right(trial, 1) and not first_queries_are_right(trial, 2)


EXPERIMENTS: dict[str, Experiment] = {
    "codes-from-zero": codes_count_from_zero,
    "class-draw": classes_differ,
    "main-not-mentioned": main_concept_is_no_mention,
    "picks-differ": later_picks_differ,
    "mentions-are-a-set": mentions_are_a_set,
    "world-varies": differs_in_another_process,
    "corpus-ignores-seed": same_at_any_seed,
    "title-left-out": joins_like(without_title),
    "joined-otherwise": joined_otherwise,
    "text-trimmed": title_alone_loses_its_space,
    "query-count": only_their_number_differs,
    "query-stride": only_the_first_query_is_right,
}
