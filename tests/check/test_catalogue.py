"""Each wrong reproduction fails at the right stage and for the right cause, and each harmless one passes."""

import pytest
from catalogue import HARMLESS, WRONG, WRONG_IN_JAVASCRIPT
from catalogue_causes import CAUSES
from records import having, leads

from gomme.check.causes import causes

ENTRIES = [
    pytest.param(file, stage, name, changes, id=f"{file}: {stage}: {name}")
    for file, catalogue in (("port.py", WRONG), ("lesson.js", WRONG_IN_JAVASCRIPT))
    for stage, entries in catalogue.items()
    for name, changes in entries.items()
]


@pytest.mark.slow
@pytest.mark.parametrize(("file", "stage", "name", "changes"), ENTRIES)
def test_a_wrong_reproduction(gomme, port, file, stage, name, changes):
    done = gomme("check", *port(*changes, file=file), "--json", "run.json")
    assert done.returncode == 1, done.stderr
    assert [lead["stage"] for lead in leads(done.json)] == [stage]
    blamed = [each["failure"]["mistake"] for each in having(done.json, "failed") if each["failure"]["cause"]]
    assert blamed == [mistake for mistake in [CAUSES[stage].get(name)] if mistake]


def test_every_cause_has_a_reproduction_that_makes_its_mistake():
    assert {mistake for stage in CAUSES.values() for mistake in stage.values()} == causes().keys()
    assert {(stage, name) for stage in CAUSES for name in CAUSES[stage]} <= {it.values[1:3] for it in ENTRIES}


@pytest.mark.slow
@pytest.mark.parametrize("name", HARMLESS)
def test_a_harmless_reproduction(gomme, port, name):
    done = gomme("check", *port(*HARMLESS[name]))
    assert done.returncode == 0, done.stdout + done.stderr
