"""Who is who in a download, which of their files count, and what an archive may do."""

import shutil
import zipfile

import pytest
from submissions import RIGHT, zipped
from texts import notebook

from gomme import GommeError
from gomme.classroom import code, copies, marking
from gomme.classroom.archives import Allowance, unpack
from gomme.classroom.work import MOST_FILES, Work

THIN = "from parts import *"
LAYOUTS = {
    "Moodle": (
        [
            "Ay Su_3_assignsubmission_file/a.py",
            "Ay Su_3_assignsubmission_onlinetext/a.html",
            "Ay Su_4_assignsubmission_file_/a.py",
        ],
        [("Ay Su", "3", "Ay Su_3_assignsubmission_file"), ("Ay Su", "4", "Ay Su_4_assignsubmission_file_")],
    ),
    "Moodle without folders": (
        ["x/Ay_3_assignsubmission_file_a_b.py", "x/Ay_3_assignsubmission_file_parts.py"],
        [("Ay", "3", "Ay_3_assignsubmission_file_")],
    ),
    "Moodle groups": (
        ["Takım 1_7_assignsubmission_file/a.py", "Default group_assignsubmission_file/a.py"],
        ["Default group", ("Takım 1", "7", "Takım 1_7_assignsubmission_file")],
    ),
    "Canvas": (
        [
            "suay_31_901_a_1.py",
            "suay_31_902_b.py",
            "suay_32_903_a.py",
            "öz_LATE_4_904_a.py",
            "öz_LATE_4_text.html",
        ],
        [("suay", "31", "suay_31"), ("suay", "32", "suay_32"), ("öz", "4", "öz_4")],
    ),
    "only like Canvas": (
        ["odev_1_2041_ay.py", "odev_1_2042_oz.py", "hw_1_2043_su.py"],
        ["hw_1_2043_su", "odev_1_2041_ay", "odev_1_2042_oz"],
    ),
    "Google Classroom": (
        ["Ödev 1/Ay Su - Ödev 1.ipynb", "Ödev 1/Öz - Ödev 1"],
        ["Ay Su - Ödev 1", "Öz - Ödev 1"],
    ),
    "the title first": (
        ["odev - Ay.py", "odev - Öz.py", "odev (1) - Su.py"],
        ["odev (1) - Su", "odev - Ay", "odev - Öz"],
    ),
    "repositories": (["hw-ay/.git/HEAD", "hw-ay/a.py", "hw-oz/.git/HEAD"], ["hw-ay", "hw-oz"]),
    "a folder each": (["ay/a.py", "oz/rapor.pdf", "__MACOSX/ay/._a.py", "task.pdf"], ["ay", "oz"]),
    "one student": (["ay/thin.py", "ay/parts.py"], ["ay"]),
    "flat": (
        ["thin.py", "parts.py", "ay.ipynb.json", "ay.pdf", "oz.pdf", "su.zip", "data.json"],
        ["ay", "oz", "su", "thin"],
    ),
}


def content(name):
    if name == "data.json":
        return "{}"
    return notebook() if "Ödev 1" in name else THIN if "thin" in name else "def gom(): return 1"


@pytest.mark.parametrize("packed", [False, True], ids=["folder", "zip"])
@pytest.mark.parametrize(("names", "students"), LAYOUTS.values(), ids=LAYOUTS)
def test_each_layout(tmp_path, names, students, packed):
    (download := tmp_path / "a.zip").write_bytes(zipped({name: content(name) for name in names}))
    if not packed:
        shutil.unpack_archive(download, download := tmp_path / "a")
    with marking.opened(str(download), []) as roster:
        assert [(it.name, it.id, it.feedback) if it.id else it.name for it in roster.students] == students


def work(tmp_path, files):
    (tmp_path / "a.zip").write_bytes(
        zipped({f"Ay_3_assignsubmission_file{name}": it for name, it in files.items()})
    )
    (tmp_path / "scratch").mkdir()
    with marking.opened(str(tmp_path / "a.zip"), []) as roster:
        found = Work(roster.students[0], roster.top, tmp_path / "scratch")
        return [[file.path.name for file in each.files] for each in found.candidates()], found.troubles


@pytest.mark.parametrize(
    ("files", "candidates"),
    [
        ({"_thin.py": THIN, "_parts.py": "def gom(): return 1"}, [["thin.py", "parts.py"]]),
        (
            {"/a.ipynb": notebook(("%run -i parts.py",)), "/parts.py": "def gom(): return 1"},
            [["a.ipynb", "parts.py"]],
        ),
        ({"/a.py": "def gom(): pass", "/b.py": "def gom(): return 1", "/c.py": RIGHT}, [["c.py"], ["b.py"]]),
        (
            {"/test_parts.py": "import parts", "/parts.py": RIGHT},
            [["test_parts.py", "parts.py"], ["parts.py"]],
        ),
    ],
)
def test_candidates(tmp_path, files, candidates):
    assert work(tmp_path, files) == (candidates, [])


def test_a_students_own_bad_archive_costs_only_what_is_in_it(tmp_path):
    files = {
        "/a.py": "",
        "/broken.zip": "no",
        "/many.zip": zipped(dict.fromkeys(map(str, range(MOST_FILES + 1)), "")),
    }
    candidates, (broken, many) = work(tmp_path, files)
    assert (candidates, "cannot be unpacked" in broken, "over the limit" in many) == ([["a.py"]], True, True)


@pytest.mark.parametrize("method", [zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_a_damaged_archive_is_refused_whatever_packed_it(tmp_path, method):
    with zipfile.ZipFile(archive := tmp_path / "a.zip", "w", method) as packed:
        packed.writestr("a.py", str(list(range(999))))
    archive.write_bytes(archive.read_bytes()[:45] + b"\xff" * 20 + archive.read_bytes()[65:])
    with pytest.raises(GommeError, match="cannot be unpacked"):
        unpack(archive, "a.zip", tmp_path / "out", Allowance(1, 9))


def test_an_archive_stays_in_its_folder_and_within_its_allowance(tmp_path):
    (archive := tmp_path / "a.zip").write_bytes(
        zipped({"../up": "", "/root": "", "a\\..\\..\\b": "x" * 2**21})
    )
    with pytest.raises(GommeError, match="over the limit of 1 MiB"):
        unpack(archive, "a.zip", tmp_path / "out", Allowance(1, 9))
    assert not (tmp_path / "out").exists()
    unpack(archive, "a.zip", tmp_path / "out", Allowance(3, 9))
    found = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*") if path.is_file()}
    assert found == {"a.zip", "out/up", "out/root", "out/a/b"}


@pytest.mark.parametrize(
    "written", ["Çağrı".encode("cp857"), "C\u0327ag\u0306rı".encode()], ids=["Windows", "macOS"]
)
def test_turkish_names_that_are_not_flagged_as_utf8(tmp_path, written):
    (tmp_path / "a.zip").write_bytes(zipped({"X" * len(written): ""}).replace(b"X" * len(written), written))
    unpack(tmp_path / "a.zip", "a.zip", tmp_path / "out", Allowance(1, 1))
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["Çağrı"]


def test_functions_are_compared_one_by_one_with_comments_and_spacing_aside(tmp_path):
    texts = {
        "a.py": "def aci(a): return f(1)\ndef gom(): return 2\ndef olc(): return 3\ndef metin(): pass",
        "b.ipynb": notebook(
            ("x = 1\ndef aci( a ):\n  'Mine.'\n  return f( 1 )  # yes",), ("def gom(): return 2",)
        ),
        "c.py": "def aci(b): return f(1)\ndef gom(): return 2",
    }
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
    a, b, c = (code.read(tmp_path / name).written for name in texts)
    assert [*copies.remarks(a, [("B", b), ("C", c)])] == ["2 of 3 functions are identical to those of B"]
    assert [*copies.remarks(c, [("A", a), ("B", b)])] == []


def test_two_who_pasted_the_lesson_are_not_said_to_have_copied_each_other():
    pasted = copies.THE_LESSONS
    assert [*copies.remarks(pasted, [("B", pasted)])] == ["10 of 10 functions are the lesson's own"]


def test_a_download_without_work_or_a_broken_one_is_refused(gomme, tmp_path):
    (tmp_path / "empty").mkdir()
    (tmp_path / "a.zip").write_text("no")
    for name, message in (("empty", "holds no submission"), ("a.zip", "cannot be unpacked")):
        done = gomme("check", name, "--csv", "marks.csv")
        assert (done.returncode, message in done.stderr, (tmp_path / "marks.csv").exists()) == (
            2,
            True,
            False,
        )
