"""A measure is defined once: one edit to the engine's table brings it everywhere."""

import json

import pytest

MRR = '''
def _reciprocal_rank(marked):
    """Each tie is tried in every order, which will do for a test."""
    from itertools import permutations

    ranking, columns = marked.ranking, []
    for query in ranking.answered:
        own = ranking.query == query
        values = []
        for order in permutations(zip(ranking.score[own], marked.right[own])):
            top = sorted(order, key=lambda entry: -entry[0])[: marked.k]
            values.append(max(right / place for place, (_, right) in enumerate(top, 1)))
        columns.append([values[0], min(values), np.mean(values), max(values)])
    return np.array(columns).T


def _reciprocal_rank_by_chance(relevance, size, k):
    total, none_yet = 0, 1
    for place in range(1, min(k, size) + 1):
        hit = relevance.present / (size - place + 1)
        total, none_yet = total + none_yet * hit / place, none_yet * (1 - hit)
    return total


MEASURES = (
    Measure(
        name="reciprocal rank",
        meaning="1 divided by the place of the first relevant result",
        earned=_reciprocal_rank,
        by_chance=_reciprocal_rank_by_chance,
        other_spellings=("MRR",),
    ),
'''
MEASURED = (
    'Given the judgements "qrels.txt"\nAnd the run "good.txt" called "good"\n'
    'And the run "poor.txt" called "poor"\nWhen the setups are measured\nThen '
)
BASELINES = ["the figures match the pinned baseline", "poor is not worse than the baseline"]


@pytest.fixture
def add_mrr(changed, monkeypatch, tmp_path):
    """Writes two runs, and returns a function after which all commands run in a copy that has MRR."""
    (tmp_path / "qrels.txt").write_text("q 0 a 1\n")
    write_run(tmp_path / "good.txt", a=3, b=2, c=1)
    write_run(tmp_path / "poor.txt", b=2, a=1, c=1)

    def add():
        environment = changed("engine/measures.py", "\nMEASURES = (\n", MRR)
        monkeypatch.setenv("PYTHONPATH", environment["PYTHONPATH"])

    return add


def write_run(file, **scores):
    file.write_text("".join(f"q Q0 {document} 0 {score} e\n" for document, score in scores.items()))


def test_a_new_measure_is_in_the_table_and_the_json(add_mrr, gomme, tmp_path):
    add_mrr()
    (tmp_path / "corpus.csv").write_text("id,text\na,su\nb,vana\nc,form\n")
    runs = ["--run", "good=good.txt", "--run", "poor=poor.txt"]
    done = gomme("measure", "--corpus", "corpus.csv", "--qrels", "qrels.txt", *runs, "--json", "out.json")
    assert "reciprocal rank precision recall concept hit ndcg good 1.0000" in done.words
    for row in ["poor 0.5000", "worst order 0.3333", "chance 0.6111", "poor reciprocal rank -0.5000"]:
        assert row in done.words
    poor = done.json["setups"]["poor"]
    in_each_order = {"value": 1 / 2, "worst": 1 / 3, "expected": 5 / 12, "best": 1 / 2}
    assert poor["reciprocal_rank"] == pytest.approx(in_each_order)
    assert poor["queries"]["q"]["reciprocal_rank"] == 1 / 2
    assert done.json["chance"]["reciprocal_rank"] == pytest.approx((1 + 1 / 2 + 1 / 3) / 3)


@pytest.mark.slow
def test_a_new_measure_is_guarded_and_pinned(add_mrr, outcomes, tmp_path):
    add_mrr()
    guards = ["good beats poor on MRR", "poor beats good on reciprocal rank", "the worst poor MRR is 0.3333"]
    scenarios = [MEASURED + step for step in [*guards, *BASELINES]]
    wins, loses, figure, *_ = outcomes(*scenarios)
    assert (wins, figure) == ("", "")
    assert "poor reciprocal rank 0.5000, good reciprocal rank 1.0000" in loses

    write_run(tmp_path / "poor.txt", b=3, c=2, a=1)
    *_, exact, floor = outcomes(*scenarios)
    assert "poor reciprocal rank: 0.5 -> 0.333333" in exact
    assert "poor reciprocal rank: 0.5 -> 0.333333" in floor


@pytest.mark.slow
def test_a_baseline_from_before_the_measure_guards_what_it_holds(add_mrr, outcomes, tmp_path):
    scenarios = [MEASURED + step for step in BASELINES]
    outcomes(*scenarios)
    assert [json.loads(file.read_bytes())["format"] for file in tmp_path.glob("test_own/*.json")] == [2, 2]
    add_mrr()
    assert outcomes(*scenarios) == ["", ""]
    assert "lacks MRR, and so does not guard it" in (tmp_path / "own.xml").read_text("utf-8")

    write_run(tmp_path / "poor.txt", b=3, c=2, a=1)
    for complaint in outcomes(*scenarios):
        assert "poor ndcg: 0.63093 -> 0.5" in complaint
        assert "reciprocal rank" not in complaint
