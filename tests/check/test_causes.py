"""A cause is named only for its own mistake. test_catalogue.py shows that it is named for that."""

from itertools import pairwise

import pytest
from catalogue_near_misses import NEAR_MISSES

from gomme.check.causes import causes, lead
from gomme.check.mistakes import EXPERIMENTS
from gomme.check.mistakes.ranking import roundings
from gomme.check.mistakes.suspect import Suspect
from gomme.check.probes import CLOSE_CALL
from gomme.lesson import running
from gomme.lesson.subjects.opening import reproduction
from gomme.lesson.subjects.reference import Reference
from gomme.lesson.tolerance import TOLERANCE
from gomme.reference.search import top
from gomme.spec.gherkin import ID
from gomme.spec.outcomes import Fault, NoAnswer, NotOffered
from gomme.spec.record import Failure, Scenario


def run(subject, ids):
    """The scenarios with these ids, run on a subject."""
    wanted = {ID + each for each in ids}
    return running.run("check", subject, lambda tags: bool(tags & wanted), "").scenarios


def test_every_cause_has_an_experiment_and_a_near_miss():
    assert EXPERIMENTS.keys() == causes().keys()
    assert {key for keys, _ in NEAR_MISSES.values() for key in keys.split()} == causes().keys()


def test_every_cause_names_scenarios_that_exist():
    ids = {each for cause in causes().values() for each in cause["scenarios"]}
    with Reference() as subject:
        assert {scenario.id for scenario in run(subject, ids)} == ids


def test_no_experiment_shows_a_mistake_in_right_code():
    with Reference() as subject:
        suspect = Suspect(subject)
        assert [key for key, experiment in EXPERIMENTS.items() if experiment(suspect)] == []


@pytest.mark.slow
@pytest.mark.parametrize("name", NEAR_MISSES)
def test_a_near_miss_does_not_get_the_cause(port, tmp_path, name):
    keys, changes = NEAR_MISSES[name]
    suspects = {key: causes()[key]["scenarios"] for key in keys.split()}
    [file] = port(*changes)
    with reproduction(tmp_path / file) as subject:
        scenarios = run(subject, [each for ids in suspects.values() for each in ids])
        for key, ids in suspects.items():
            failed = [scenario for scenario in scenarios if scenario.failure and scenario.id in ids]
            assert failed, f"it is no near miss of {key}, for it passes {ids}"
            assert not any(shows(key, subject, scenario.failure) for scenario in failed), key


def shows(key, subject, failure):
    """Each experiment is run by itself, so that no other cause can hide it by coming first."""
    suspect = Suspect(subject)
    suspect.failure = failure
    try:
        return EXPERIMENTS[key](suspect)
    except (NoAnswer, NotOffered):
        return False


@pytest.mark.parametrize("error", [NoAnswer("call", "a result", "none"), NotOffered("no"), Fault("gone")])
def test_a_subject_that_gives_no_answers_gets_no_cause(error):
    class Silent(Reference):
        def at(self, settings):
            raise error

    ids = dict.fromkeys(each for cause in causes().values() for each in cause["scenarios"])
    failed = [Scenario(each, each, [], "GM1", "generator", "", [], "failed", Failure()) for each in ids]
    assert lead(failed, Silent()) is failed[0]
    assert [scenario.id for scenario in failed if scenario.failure.cause] == []


def test_the_close_call_turns_on_any_rounding_but_not_on_the_tolerance():
    found = Reference().at({}).search("embedding", CLOSE_CALL)
    distinct = sorted(set(found["scores"]), reverse=True)[:6]
    assert min(high - low for high, low in pairwise(distinct)) > 4 * TOLERANCE
    for rounding in roundings(most_decimals=4):
        assert top([rounding(score) for score in found["scores"]], 5) != found["documents"]
