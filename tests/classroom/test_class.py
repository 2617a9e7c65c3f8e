"""A class, from its download to its marks and feedback."""

import csv
import re
import subprocess
import sys
from pathlib import Path

import pytest
from catalogue import WRONG
from submissions import CASEFOLD, REVIEW, RIGHT, TWENTY, changed, moodle_download, unwritten, zipped
from texts import PORT

from gomme.lesson.parts import STAGES
from gomme.lesson.starter import starter


def solution(style):
    """The starter's data, and the code that was written for it."""
    data = re.search(r"(?ms)^TOHUM = .*?^}\n", starter(as_notebook=False).decode())[0]
    return data + (Path(__file__).with_name("solutions") / f"{style}.txt").read_text("utf-8")


def marked(gomme, tmp_path, *args, separator=","):
    done = gomme("check", *args, "--csv", "marks.csv", "--separator", separator)
    assert (tmp_path / "marks.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    lines = (tmp_path / "marks.csv").read_text("utf-8-sig").splitlines()
    done.rows = list(csv.DictReader(lines, delimiter=separator))
    done.lost = [[stage for stage in STAGES if row[stage] == "0"] for row in done.rows]
    for row, lost in zip(done.rows, done.lost, strict=True):
        assert (row["total"] == "") == (row["result"] == "needs review")
        assert row["result"] == "could not run" or all(f"{stage}: " in row["remarks"] for stage in lost)
    return done


def files(gomme, tmp_path, submissions, *args):
    for name, text in submissions.items():
        (tmp_path / name).write_text(text, "utf-8")
    return marked(gomme, tmp_path, *submissions, *args)


def test_a_download_gives_a_row_and_a_page_for_each_student(gomme, tmp_path):
    download = {
        "Çağrı Işık_7_assignsubmission_file/odev.py": "import sea_born\n" + CASEFOLD + "input()\n",
        "=cmd_8_assignsubmission_onlinetext/onlinetext.html": "",
    }
    (tmp_path / "indirilen.zip").write_bytes(zipped(download))
    done = marked(gomme, tmp_path, "indirilen.zip", "--feedback", "pages", separator=";")
    assert [*done.rows[0]][-4:] == ["likely cause", "student", "id", "remarks"]
    assert [(row["student"], row["id"], row["total"]) for row in done.rows] == [
        ("'=cmd", "8", "0"),
        ("Çağrı Işık", "7", "9"),
    ]
    assert "only onlinetext.html" in done.rows[0]["remarks"]
    page = (tmp_path / "pages/Çağrı Işık_7_assignsubmission_file/feedback.html").read_text("utf-8")
    for words in ("casefold()", "sea_born", "waits for input"):
        assert words in page
        assert words in done.rows[1]["remarks"]
    assert (done.returncode, "[2/2]  9/10" in done.stdout) == (2, True)


@pytest.mark.slow
def test_a_worker_holds_no_more_after_each_further_student(tmp_path):
    (tmp_path / "right.py").write_text(RIGHT, "utf-8")
    program = """
import gc, os
from pathlib import Path
from gomme.classroom import marking
from gomme.cli.runs import prepare

def objects(student, job, mark=marking._mark_student):
    mark(student, job)
    return len(gc.get_objects())

if __name__ == "__main__":
    prepare()
    os.cpu_count = lambda: 1
    marking._mark_student = objects
    students = marking.of_files(["right.py"] * 5).students
    print(*marking.mark_all(students, marking.Job(Path.cwd(), False, [], 20)))
"""
    (tmp_path / "count.py").write_text(program)
    counts = [*map(int, subprocess.check_output([sys.executable, "count.py"], cwd=tmp_path).split())]
    assert counts[-1] < 1.05 * counts[2]


@pytest.mark.slow
def test_twenty_untidy_submissions(gomme, tmp_path):
    (tmp_path / "download.zip").write_bytes(moodle_download())
    done = marked(gomme, tmp_path, "download.zip")
    results = (
        " ".join(lost) if row["total"] else REVIEW for row, lost in zip(done.rows, done.lost, strict=True)
    )
    assert dict(zip((row["student"] for row in done.rows), results, strict=True)) == {
        name: lost for name, (_, lost, _) in TWENTY.items()
    }
    for row in done.rows:
        words = TWENTY[row["student"]][2]
        remarks = re.sub(r"( \| )?\d+ of \d+ functions are identical.*", "", row["remarks"])
        assert words in row["remarks"] if words else not remarks


@pytest.mark.slow
def test_a_list_of_files_gives_a_row_and_a_page_for_each(gomme, tmp_path):
    submissions = {
        "a.py": RIGHT + "open('../above', 'w')",
        "hangs.py": "while True: pass",
        "seed.py": "TOHUM = 1",
    }
    done = files(gomme, tmp_path, submissions, "--timeout", "5", "--feedback", "pages", "--partial")
    assert [(row["file"], row["result"], row["total"]) for row in done.rows] == [
        ("a.py", "conforms", "10"),
        ("hangs.py", "needs review", ""),
        ("seed.py", "differs", "0"),
    ]
    assert sorted(path.stem for path in (tmp_path / "pages").iterdir()) == sorted(submissions)
    assert (done.returncode, (tmp_path.parent / "above").exists()) == (2, False)


def test_checked_alone_a_colab_import_is_no_conformance_and_gets_true_advice(gomme, tmp_path):
    (tmp_path / "a.py").write_text("from google.colab import files\n" + RIGHT, "utf-8")
    done = gomme("check", "a.py")
    assert (done.returncode, "only inside Colab" in done.stderr, "Install" in done.stderr) == (2, True, False)


EARLY = {
    "generator": ["a mistyped seed"],
    "concepts": ["a typo that no query meets"],
    "corpus": ["the title is left out"],
    "queries": ["another stride"],
    "embedding": ["occurrences are counted", "a mistyped dimension"],
    "ranking": ["ties go by code", "k is ten"],
    "cost": ["keyword search embeds"],
}
UNWRITTEN = {
    "uretec": "generator",
    "belirtecle": "tokens",
    "gom": "embedding",
    "ilk_k": "ranking",
    "olc": "measures",
}


@pytest.mark.slow
def test_a_slip_or_an_unwritten_function_costs_only_its_own_stage(gomme, tmp_path):
    slips = {f"{name}.py": (stage, changed(*WRONG[stage][name])) for stage in EARLY for name in EARLY[stage]}
    slips |= {f"{name}.py": (stage, unwritten(name)) for name, stage in UNWRITTEN.items()}
    slips["compiler.py"] = "generator", changed("nonlocal state", "nonlocal stat")
    done = files(gomme, tmp_path, {name: text for name, (_, text) in slips.items()})
    assert (done.returncode, done.lost) == (1, [[stage] for stage, _ in slips.values()])


@pytest.mark.slow
def test_the_same_holds_for_the_lessons_own_code(gomme, shared, tmp_path):
    lesson = subprocess.check_output([sys.executable, shared / "lesson/oracle", "--source"], text=True)
    slips = {"generator": (">> 13", ">> 12"), "corpus": ("7919", "7918"), "printout": ("{esit /", "{esitt /")}
    done = files(
        gomme, tmp_path, {f"{stage}.py": changed(*slip, text=lesson) for stage, slip in slips.items()}
    )
    assert done.lost == [[stage] for stage in slips]
    assert "9 of 10 functions are the lesson's own" in done.rows[0]["remarks"]
    assert "10 of 10 functions are the lesson's own" in done.rows[1]["remarks"]


@pytest.mark.slow
def test_solutions_written_from_the_starter_alone_get_full_marks(gomme, tmp_path):
    """A language model wrote them in five styles, without sight of the features: three from the English."""
    styles = ("beginner", "numpy", "clever", "objects", "terse")
    done = files(gomme, tmp_path, {f"by_{style}.py": solution(style) for style in styles})
    assert [(row["total"], row["remarks"]) for row in done.rows] == [("10", "")] * 5


CLERICAL = {
    "seed.py": (RIGHT.replace("TOHUM", "SEED"), "thin file"),
    "names.py": (RIGHT.replace("belirtecle", "tokenize"), "thin file"),
    "library.py": (changed("import math\n", "import no_math as math\n"), "Install no_math"),
    "star.py": (
        RIGHT.replace("import math\n", "from no_math import *\n").replace("math.", ""),
        "Install no_math",
    ),
    "thin.py": ("from no_parts import *\n", "Install no_parts"),
    "data.py": (PORT, "Add the file"),
    "encoding.py": (f"# ş\n{RIGHT}".encode("cp1254"), "UTF-8"),
    "ending.py.txt": (RIGHT, "UTF-8"),
    "packed.rar": ("Rar!", "outside any archive"),
    "endless.py": (RIGHT + "while True: pass\n", "running to its end"),
}


@pytest.mark.slow
def test_a_clerical_reason_gives_no_number_but_a_remedy(gomme, tmp_path):
    download = {name: text for name, (text, _) in CLERICAL.items()} | {
        "none.pdf": "%PDF",
        "wrong.py": CASEFOLD,
    }
    (tmp_path / "a.zip").write_bytes(zipped(download))
    done = marked(gomme, tmp_path, "a.zip", "--feedback", "pages", "--timeout", "8")
    rows = {row["student"]: row for row in done.rows}
    assert {name: row["total"] for name, row in rows.items() if row["total"]} == {"none": "0", "wrong": "9"}
    for name, (_, remedy) in CLERICAL.items():
        assert remedy in rows[name.partition(".")[0]]["remarks"], name
    assert "\n    library, star\n" in done.stdout.partition("need your review")[2]
    assert "from seed import SEED as TOHUM" in (tmp_path / "pages/seed/feedback.html").read_text("utf-8")


def words_of(page):
    return re.sub(r"(?s)<head>.*</head>|<[^>]*>", " ", page.read_text("utf-8")).split()


@pytest.mark.slow
@pytest.mark.parametrize("locale", ["en", "tr"])
def test_a_page_with_one_mistake_is_short_and_says_it_once(gomme, tmp_path, locale):
    slips = {f"{stage}.py": changed(*next(iter(WRONG[stage].values()))) for stage in WRONG}
    slips["typo.py"] = changed("{tied:.1f}", "{teid:.1f}")
    for name, text in slips.items():
        (tmp_path / name).write_text(text, "utf-8")
    gomme("check", *slips, "--feedback", "pages", "--locale", locale)
    pages = {page.name: " ".join(words_of(page)) for page in (tmp_path / "pages").iterdir()}
    assert (len(pages), max(len(text.split()) for text in pages.values()) < 500) == (len(slips), True)
    assert not any(re.search("--partial|[Ss]cenario|[Ss]enaryo", text) for text in pages.values())
    assert pages["typo.py.html"].count("NameError") == 1


def test_an_unfinished_starter_is_told_its_next_step_in_a_few_lines(gomme, tmp_path):
    solved = solution("beginner")
    for name in ("izdusum_satiri", "gom", "yazdir"):
        solved = re.sub(rf"(?ms)^(def {name}\(.*?\n).*?(?=^\S)", r"\1    raise NotImplementedError\n", solved)
    (tmp_path / "odev.py").write_text(solved, "utf-8")
    lines = gomme("check", "odev.py").stdout.splitlines()
    assert (lines[2], len(lines) < 9) == ("Write izdusum_satiri first.", True)
    assert lines[4] == "3 functions are left to write: izdusum_satiri, gom, yazdir."
