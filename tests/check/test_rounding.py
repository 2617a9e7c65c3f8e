"""Rounding alone fails no reproduction, and excuses no other difference."""

from itertools import pairwise
from random import Random

from gomme.check.probes import SETTINGS, searches
from gomme.lesson.figures.answers import TABLE
from gomme.lesson.figures.lesson import LESSON
from gomme.lesson.figures.trial import trial
from gomme.lesson.tolerance import TOLERANCE, same_ranking


def test_a_ranking_may_leave_the_lessons_only_by_its_own_close_scores():
    lesson = {"documents": [0, 1], "scores": [0.5, 0.5, 0.1]}
    assert same_ranking(lesson, {"documents": [1, 0], "scores": [0.5, 0.5 + 1e-7, 0.1]})
    assert not same_ranking(lesson, {"documents": [1, 0], "scores": [0.5, 0.5, 0.1]})
    assert not same_ranking(lesson, {"documents": [1, 0], "scores": [0.5, 0.6, 0.1]})
    assert not same_ranking(lesson, {"documents": [1, 0]})


def test_no_probe_turns_on_rounding(reference):
    """Else a harmless reproduction could fail by bad luck."""
    for call in searches(Random("searches"), reference):
        found = reference.answer(call)
        best = sorted(found["scores"], reverse=True)[: len(found["documents"]) + 1]
        assert not [a for a, b in pairwise(best) if 0 < a - b < TOLERANCE / 10], call
    for settings in SETTINGS:
        world = trial(**settings)
        places = dict.fromkeys([*TABLE.names(), "recall ceiling"], 4)
        places |= {"relevant per query": 3, "keyword documents sharing the top score": 1}
        numbers = [(LESSON.read(name, world), digits) for name, digits in places.items()]
        numbers += [(x, 3) for x in world.embed(world.queries[0].text)[:6]]
        assert all(round(x - 1e-6, places) == round(x + 1e-6, places) for x, places in numbers)
