"""Many submissions at once: marks by stage, a spreadsheet, and feedback."""

import csv
import subprocess
import sys

import pytest
from catalogue import WRONG
from paths import EXAMPLES

from gomme.spec.catalogue import STAGES

CODE = (EXAMPLES / "reproductions/port.py").read_text("utf-8")


def changed(*changes, text=CODE):
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        text = text.replace(old, new, 1)
    return text


def marked(gomme, tmp_path, submissions, *args):
    (tmp_path / "concepts.json").write_bytes((EXAMPLES / "reproductions/concepts.json").read_bytes())
    for name, text in submissions.items():
        (tmp_path / name).write_text(text, "utf-8")
    done = gomme("check", *submissions, "--csv", "marks.csv", *args)
    assert (tmp_path / "marks.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    done.rows = list(csv.DictReader((tmp_path / "marks.csv").read_text("utf-8-sig").splitlines()))
    done.lost = [[stage for stage in STAGES if row[stage] == "0"] for row in done.rows]
    return done


def test_a_class(gomme, tmp_path, file_regression, monkeypatch):
    casefold = WRONG["tokens"]["casefold"]
    submissions = {
        "Çağrı Işık.py": CODE + "open('sonuc.txt', 'w').write('x'); open('../above.txt', 'w').write('x')",
        "=cmd.py": changed(*casefold),
        "two slips.py": changed(*casefold, *WRONG["cost"]["keyword search embeds"]),
        "hangs.py": "while True: pass",
        "crashes.py": "1 / 0",
        "seed.py": "TOHUM = 20260218",
    }
    (temporary := tmp_path / ".temporary").mkdir()
    monkeypatch.setenv("TMPDIR", str(temporary))
    done = marked(gomme, tmp_path, submissions, "--timeout", "4", "--feedback", "pages", "--partial")
    assert done.returncode == 2
    assert [(row["file"], row["result"], row["total"]) for row in done.rows] == [
        ("Çağrı Işık.py", "conforms", "10"),
        ("'=cmd.py", "differs", "9"),
        ("two slips.py", "differs", "8"),
        ("hangs.py", "could not run", "0"),
        ("crashes.py", "could not run", "0"),
        ("seed.py", "incomplete", "0"),
    ]
    assert done.rows[1]["first divergence"].startswith("tokens: ")
    assert sorted(path.stem for path in (tmp_path / "pages").iterdir()) == sorted(submissions)
    assert "9 of 10" in (tmp_path / "pages/=cmd.py.html").read_text("utf-8")
    assert not [*tmp_path.rglob("sonuc.txt"), *tmp_path.rglob("above.txt")]
    file_regression.check(done.stdout, "utf-8", basename="summary")


EARLY = {
    "generator": ["a mistyped seed", "a wrong shift"],
    "concepts": ["a typo that no query meets"],
    "corpus": ["a share is a little off", "the title is left out"],
    "queries": ["another stride"],
    "tokens": ["whole words"],
    "embedding": ["occurrences are counted", "a mistyped dimension"],
    "ranking": ["ties go by code"],
    "measures": ["recall is pooled"],
}


@pytest.mark.slow
def test_one_early_slip_costs_only_its_own_stage(gomme, tmp_path):
    slips = [(stage, name) for stage, names in EARLY.items() for name in names]
    done = marked(gomme, tmp_path, {f"{name}.py": changed(*WRONG[stage][name]) for stage, name in slips})
    assert (done.returncode, done.lost) == (1, [[stage] for stage, _ in slips])


def test_a_later_slip_is_not_hidden_by_an_earlier_one(gomme, tmp_path):
    slips = [
        *WRONG["generator"]["a wrong shift"],
        *WRONG["ranking"]["ties go by code"],
        *WRONG["measures"]["a mention is relevant"],
    ]
    assert marked(gomme, tmp_path, {"a.py": changed(*slips)}).lost == [["generator", "ranking", "measures"]]


@pytest.mark.slow
def test_the_same_holds_for_the_lessons_own_code(gomme, shared, tmp_path):
    lesson = subprocess.check_output([sys.executable, shared / "lesson/oracle", "--source"], text=True)
    slips = {"generator": (">> 13", ">> 12"), "corpus": ("7919", "7918"), "queries": ("104729", "104728")}
    done = marked(
        gomme, tmp_path, {f"{stage}.py": changed(*slip, text=lesson) for stage, slip in slips.items()}
    )
    assert done.lost == [[stage] for stage in slips]
