"""The reference and the engine against the lesson's own code."""

import subprocess
import sys
from random import Random

import pytest
from engine_subject import EngineLesson
from records import checks

from gomme.reference.lesson import Lesson
from gomme.reference.printout import printout

random = Random(0)
CONSTANTS = [(-1, 1, 1), (0, 64, 200), (2**70 + 3, 65, 250), (20260218, 2, 3)]
CONSTANTS += [(random.getrandbits(32), random.randint(1, 70), random.randint(1, 30)) for _ in range(16)]


def oracle(shared, *args):
    return subprocess.check_output([sys.executable, shared / "lesson" / "oracle", *args])


@pytest.mark.parametrize(("seed", "dim", "k"), CONSTANTS)
def test_the_printout_is_the_lessons_at_any_constants(shared, seed, dim, k):
    theirs = oracle(shared, f"--seed={seed}", f"--dim={dim}", f"--k={k}").decode()
    assert printout(Lesson(seed, dim, k)) == printout(EngineLesson(seed, dim, k)) == theirs


def test_the_lessons_code_passes_unchanged(shared, gomme, tmp_path):
    (tmp_path / "ders.py").write_bytes(oracle(shared, "--source"))
    done = gomme("check", "ders.py", "--json", "run.json")
    assert (done.returncode, done.json["result"]) == (0, "holds")
    assert not [check for check in checks(done.json) if check["trusted"]]
