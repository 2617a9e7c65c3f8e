"""Corners of the simulator that no scenario needs to teach."""

import subprocess
import sys

import pytest

from gomme.lesson.concepts import CONCEPTS
from gomme.lesson.embedder import read_documents_only
from gomme.lesson.generator import choose
from gomme.lesson.printout import search_figures, world_figures
from gomme.lesson.world import World


def test_importing_prints_nothing_and_builds_no_world():
    code = (
        "import gc, gomme.lesson.printout as p; assert not any(type(o) is p.World for o in gc.get_objects())"
    )
    assert subprocess.check_output([sys.executable, "-c", code]) == b""


def test_a_larger_corpus_begins_with_the_smaller():
    assert World(size=300).documents[:200] == World().documents


def test_out_of_domain_a_filler_stands_between_spaces():
    assert read_documents_only("KADEME ESIGI not\tonay form bolge")[:2] == pytest.approx([1.1, 0.1])


def test_a_choice_at_a_boundary_and_past_the_total():
    assert [choose(draw, [0.25, 0.25, 0.25]) for draw in (0, 0.25, 0.9)] == [0, 1, 2]


def test_the_printout_bills_unfilled_places_as_the_lesson_does():
    assert search_figures(World(k=250))["chunks"] == 10_000


def test_the_printout_would_notice_an_embedder_that_varies():
    calls = iter(range(1, 9))
    restless = World(read=lambda _: [next(calls)] + [1] * (len(CONCEPTS) - 1))
    assert world_figures(restless)["second call equal"] is False
