"""Mistakes in the four measures. A model says what one of the four figures would be."""

from collections.abc import Callable

from gomme.reference import measures
from gomme.reference.corpus import Document, Query
from gomme.reference.lesson import Lesson
from gomme.reference.measures import mean, relevant

from .trial import Experiment, Trial, close, lesson, probes

PRECISION, RECALL, CONCEPT_HIT, CLASS_HIT = range(4)
Measure = Callable[[Lesson, Query, list[Document]], float]
"""What one query scores for the documents that it found."""


def figures_like(models: dict[int, Measure]) -> Experiment:
    """In each of these places, the subject gives the mean of that model over the queries."""

    def experiment(trial: Trial) -> bool:
        for call in probes("measures", "measure"):
            world = lesson(**call.settings)
            found = [[world.documents[number] for number in ranking] for ranking in call.args["rankings"]]
            for place, model in models.items():
                figure = mean([model(world, *answer) for answer in zip(world.queries, found, strict=True)])
                if not close(figure, trial.answer(call)[place]):
                    return False
        return True

    return experiment


def either(*experiments: Experiment) -> Experiment:
    return lambda trial: any(experiment(trial) for experiment in experiments)


def precision_of_mentions(world: Lesson, query: Query, found: list[Document]) -> float:
    return sum(query.concept in document.mentions for document in found) / world.k


def precision_of_the_class(world: Lesson, query: Query, found: list[Document]) -> float:
    return sum(document.concept.class_ == query.concept.class_ for document in found) / world.k


def over_the_corpus(world: Lesson, query: Query, found: list[Document]) -> float:
    return relevant(query, found) / len(world.documents)


def over_five(world: Lesson, query: Query, found: list[Document]) -> float:
    return relevant(query, found) / 5


def over_the_results(world: Lesson, query: Query, found: list[Document]) -> float:
    return relevant(query, found) / len(found)


def over_k(world: Lesson, query: Query, found: list[Document]) -> float:
    return relevant(query, found) / world.k


def over_k_at_most(world: Lesson, query: Query, found: list[Document]) -> float:
    return relevant(query, found) / min(world.k, relevant(query, world.documents))


def recall(world: Lesson, query: Query, found: list[Document]) -> float:
    return measures.recall(query, found, world.documents)


def concept_hit(world: Lesson, query: Query, found: list[Document]) -> float:
    return measures.concept_hit(query, found)


def class_hit(world: Lesson, query: Query, found: list[Document]) -> float:
    return measures.class_hit(query, found)


def concept_hit_anywhere(world: Lesson, query: Query, found: list[Document]) -> float:
    return any(measures.concept_hit(query, [document]) for document in found)


def class_hit_anywhere(world: Lesson, query: Query, found: list[Document]) -> float:
    return any(measures.class_hit(query, [document]) for document in found)


def recall_is_pooled(trial: Trial) -> bool:
    """All the relevant documents that were found, over all that there were to find."""
    for call in probes("measures", "measure"):
        world = lesson(**call.settings)
        answers = zip(world.queries, call.args["rankings"], strict=True)
        found = sum(relevant(query, [world.documents[n] for n in ranking]) for query, ranking in answers)
        wanted = sum(relevant(query, world.documents) for query in world.queries)
        if not close(found / wanted, trial.answer(call)[RECALL]):
            return False
    return True


EXPERIMENTS: dict[str, Experiment] = {
    "mention-is-relevant": figures_like({PRECISION: precision_of_mentions}),
    "class-is-relevant": figures_like({PRECISION: precision_of_the_class}),
    "precision-by-corpus": figures_like({PRECISION: over_the_corpus}),
    "precision-recall-swapped": figures_like({PRECISION: recall}),
    "precision-by-five": figures_like({PRECISION: over_five}),
    "precision-by-results": figures_like({PRECISION: over_the_results}),
    "recall-pooled": recall_is_pooled,
    "recall-by-k": either(figures_like({RECALL: over_k}), figures_like({RECALL: over_k_at_most})),
    "hits-swapped": figures_like({CONCEPT_HIT: class_hit, CLASS_HIT: concept_hit}),
    "hit-past-first": either(
        figures_like({CONCEPT_HIT: concept_hit_anywhere}), figures_like({CLASS_HIT: class_hit_anywhere})
    ),
}
