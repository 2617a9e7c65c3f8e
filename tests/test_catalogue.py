"""Each wrong reproduction fails at the right stage, and each harmless one passes."""

import pytest
from catalogue import HARMLESS, WRONG, WRONG_IN_JAVASCRIPT

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("file", "stage", "changes"),
    [
        pytest.param(file, stage, changes, id=f"{file}: {stage}: {name}")
        for file, catalogue in (("port.py", WRONG), ("lesson.js", WRONG_IN_JAVASCRIPT))
        for stage, entries in catalogue.items()
        for name, changes in entries.items()
    ],
)
def test_a_wrong_reproduction(gomme, port, file, stage, changes):
    done = gomme("check", *port(*changes, file=file))
    assert done.returncode == 1, done.stderr
    assert done.stdout.splitlines()[2] == f"First divergence: {stage}", done.stdout
    assert "Another divergence" not in done.stdout


@pytest.mark.parametrize("name", HARMLESS)
def test_a_harmless_reproduction(gomme, port, name):
    done = gomme("check", *port(*HARMLESS[name]))
    assert done.returncode == 0, done.stdout + done.stderr
