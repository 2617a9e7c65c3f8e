"""The reference stands alone, and the engine gives what it gives."""

import ast
import shutil
import subprocess
import sys
from collections import Counter
from random import Random

import numpy as np
import pytest
from engine_subject import Engine
from hypothesis import given, settings
from hypothesis import strategies as st
from paths import ROOT

from gomme.check.comparison import compare
from gomme.check.printouts import compare_printouts
from gomme.check.probes import PROBES
from gomme.lesson.engine import World
from gomme.lesson.figures.trial import Trial
from gomme.lesson.subjects.reference import Reference
from gomme.lesson.subjects.subject import Example
from gomme.lesson.tolerance import first_difference
from gomme.reference.concepts import CONCEPTS
from gomme.reference.corpus import FILLERS, Document, Query
from gomme.reference.embedding import weigh

FOLDER = ROOT / "gomme" / "reference"
WORDS = [*FILLERS, *(surface for concept in CONCEPTS[:6] for surface in concept[2:]), "İ,", "SU", "\u00a0"]
Texts = st.lists(st.sampled_from(WORDS), max_size=5).map(" ".join)
Concepts = st.sampled_from(CONCEPTS[2:6])
Settings = st.fixed_dictionaries({"seed": st.integers(), "dim": st.integers(8, 70), "k": st.integers(1, 9)})
Corpora = st.lists(
    st.builds(Document, st.just(""), Concepts, st.just([]), Texts, st.just([])), min_size=1, max_size=8
)


def test_copied_out_alone_it_prints_the_pinned_blocks(tmp_path):
    shutil.copytree(FOLDER, tmp_path / "reference")
    printed = subprocess.check_output([sys.executable, "-E", "-S", "-m", "reference"], cwd=tmp_path)
    assert printed == b"".join(
        (ROOT / f"tests/reference/test_pins/block_{n}.txt").read_bytes() for n in (1, 2)
    )


def test_it_is_short_and_imports_only_itself_and_the_standard_library():
    texts = [path.read_text("utf-8") for path in FOLDER.glob("*.py")]
    nodes = [node for text in texts for node in ast.walk(ast.parse(text))]
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom) and not node.level}
    modules |= {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
    assert {module.partition(".")[0] for module in modules} <= sys.stdlib_module_names
    assert sum(text.count("\n") for text in texts) < 500


@pytest.mark.parametrize("kind", PROBES)
def test_the_engine_passes_the_broad_comparison(reference, kind):
    count, difference = compare(Engine(), reference, kind)
    assert (count > 0, difference) == (True, None)


def test_the_engine_prints_the_same(reference):
    assert compare_printouts(Engine(), reference)[1] is None


@settings(max_examples=60)
@given(Corpora, Texts, Settings, st.sampled_from(["keyword", "embedding"]), st.data())
def test_on_any_corpus_they_find_measure_and_cost_the_same(corpus, text, constants, method, data):
    example = Example(corpus, [Query(text, corpus[0].concept), Query("form", corpus[-1].concept)])
    plain, fast = (kind().on(example, constants) for kind in (Reference, Engine))
    ours, theirs = plain.search(method, text), fast.search(method, text)
    assert [theirs["scores"][n] for n in theirs["documents"]] == pytest.approx(
        [ours["scores"][n] for n in ours["documents"]], abs=1e-12
    )
    rounding = len({round(score, 9) for score in ours["scores"]}) < len(Counter(ours["scores"]))
    assert rounding or ours["documents"] == theirs["documents"]
    rankings = [data.draw(st.lists(st.integers(0, len(corpus) - 1), min_size=1)) for _ in example.queries]
    assert not first_difference(plain.measure(rankings), fast.measure(rankings), 1e-12)
    assert plain.cost(method) == fast.cost(method)


@given(st.lists(st.sampled_from([-1, -0.0, 0, 0.5, 0.5 + 1e-16, 3]), min_size=1), st.integers(1, 9))
def test_they_cut_any_scores_the_same(scores, k):
    assert Reference().at({"k": k}).top(scores) == Engine().at({"k": k}).top(scores)


@pytest.mark.parametrize("seed", range(20))
def test_a_documents_gist_weighs_as_its_text_does(seed):
    world = World(seed)
    assert [*map(weigh, world.gists())] == [*map(weigh, world.texts())]


@pytest.mark.parametrize("search", ["keyword", "embedding"])
def test_a_shuffle_is_judged_as_any_other_order_is(search):
    trial = Trial()
    for seed, precision in enumerate(trial.shuffled(search, 3)):
        draw = Random(seed).random
        order = np.argsort([draw() for _ in trial.documents])
        assert precision == pytest.approx(trial.reordered(search, order).figures["precision"].value)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "old", "new", "scenario"),
    [
        ("reference/search.py", "[number], number)", "[number], -number)", "tie and Reference"),
        ("reference/search.py", "[number], number)", "[number], -number)", "by_order_too and Reference"),
        ("engine/ranking.py", "(-hits.score,", "(-hits.document, -hits.score,", "tie and Engine"),
        ("engine/ranking.py", "(-hits.score,", "(-hits.document, -hits.score,", "by_order_too and Engine"),
        ("reference/search.py", "[embed(text) for", "[embed(text) and embed(text) for", "four_costs and Ref"),
        (
            "reference/search.py",
            "[compare(asked, held)",
            "[compare(asked, held) + compare(asked, held)",
            "GM10 and Ref",
        ),
        (
            "engine/embedding.py",
            "+= len(block) * len(documents)",
            "+= len(block) * len(documents) + 1",
            "GM10 and Engine",
        ),
    ],
)
def test_each_has_one_path_on_which_a_slip_is_seen(changed, file, old, new, scenario):
    env = changed(file, old, new)
    command = [
        sys.executable,
        "-P",
        "-m",
        "pytest",
        "-q",
        "-k",
        scenario,
        ROOT / "tests/spec/test_specification.py",
    ]
    assert subprocess.run(command, env=env, capture_output=True).returncode == pytest.ExitCode.TESTS_FAILED
