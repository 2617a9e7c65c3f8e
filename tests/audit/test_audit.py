"""`gomme audit`, on a small text of our own whose code is the Python example."""

import re
import shutil
from xml.etree import ElementTree

import pytest
from counts import without_counts
from paths import EXAMPLES, ROOT
from texts import MARKDOWN, PLAIN

from gomme.reference.lesson import Lesson
from gomme.reference.printout import printout


@pytest.fixture
def audit(gomme, tmp_path):
    """Audits the text with some changes: old, new, old, new..."""

    def run(*changes, text=MARKDOWN, name="ders.md", args=()):
        shutil.copy(EXAMPLES / "reproductions/concepts.json", tmp_path)
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in text, old
            text = text.replace(old, new, 1)
        (tmp_path / name).write_bytes(text.encode())
        done = gomme("audit", name, "--json", "run.json", *args)
        done.line = lambda words: text[: text.index(words)].count("\n") + 1
        if done.returncode < 2:
            done.found = [
                (it["line"], it["written"], it["measured"], it["figure"])
                for it in done.json["findings"]
                if it["status"] != "passed"
            ]
        return done

    return run


def test_a_true_text_passes_and_its_refuted_claim_is_named(audit, file_regression):
    done = audit()
    claims = {claim["id"]: (claim["lines"], claim["verdict"]) for claim in done.json["claims"]}
    assert (done.returncode, done.found) == (0, [])
    assert claims["projection-compresses"] == ([done.line("İzdüşüm bir")], "refuted")
    assert "gap-is-due-to-k" not in claims
    file_regression.check(without_counts(done.stdout), "utf-8", basename="true")


@pytest.mark.parametrize(("name", "text"), [("ders.md", MARKDOWN), ("ders.txt", PLAIN)], ids=["md", "txt"])
def test_each_kind_of_slip_is_found_on_its_line(audit, name, text, tmp_path):
    changes = (
        "0,0616’da",
        "0,2223’te",
        "doksan üç",
        "doksan dört",
        "  0.4600",
        "  0.4700",
        "SY031 ve",
        "SY032 ve",
    )
    text = "\ufeff" + text.replace("\n", "\r\n")
    done = audit(*changes, "haftasına", "2026 haftasına", text=text, name=name, args=["--junit", "run.xml"])
    assert done.returncode == 1
    assert done.found == [
        (done.line("2026 h"), "2026", "", ""),
        (done.line("0.4700"), "0.4700", "0.4600", "embedding precision"),
        (done.line("doksan dört"), "altı yüz doksan dört", "altı yüz doksan üç", "number of paragraphs"),
        (done.line("2223’te"), "0,2223", "0,0616", "keyword recall"),
        (done.line("SY032"), "SY032", "SY031", "embedding code 2"),
    ]
    assert [f"{name}:{line}: " in done.stdout for line, *_ in done.found] == [True] * 5
    assert ElementTree.parse(tmp_path / "run.xml").getroot().get("failures") == "4"


def test_an_unbound_figure_needs_a_mark_a_cue_or_partial(audit):
    year = ("haftasına", "2026 yılındaki haftasına")
    assert (audit(*year).returncode, audit(*year, args=["--partial"]).returncode) == (1, 0)
    assert audit(*year, args=["--bind", "# yılındaki=no result"]).returncode == 0
    assert audit(*year, args=["--bind", "# YILINDAKİ=k", "--partial"]).found[0][1:] == ("2026", "5", "k")


@pytest.mark.parametrize(("name", "text"), [("ders.md", MARKDOWN), ("ders.txt", PLAIN)], ids=["md", "txt"])
def test_another_k_is_an_edit_that_update_follows(audit, tmp_path, name, text):
    text = "\ufeff" + text.replace("\n", "\r\n").replace("K = 5", "K = 3")
    done = audit(text=text, name=name, args=["--update", name])
    new = (tmp_path / name).read_bytes().decode()
    assert done.returncode == 1
    assert [found[1:3] for found in done.found] == [("beş", "üç"), ("0,0485", "beş"), ("dört", "üç")]
    assert re.sub(r"[\d]", "", new) == re.sub(r"[\d]", "", text)
    assert printout(Lesson(k=3)).replace("\n", "\r\n") in new
    assert "%52 kesinliğe ve 0,152 anmaya" in new
    assert "8.000 karşılaştırma ile 120 getirilen" in new
    moved = [it["id"] for it in done.json["claims"] if it["verdict"] != it["in_the_lesson"]]
    assert moved == ["precision-fourfold"]
    mended = audit("beş belge", "üç belge", "dört katına", "üç katına", text=new, name=name)
    assert mended.returncode == 0
    assert "precision-fourfold" not in [it["id"] for it in mended.json["claims"]]


def test_code_that_breaks_a_rule_is_blamed_and_nothing_is_written(audit, tmp_path):
    done = audit("(-scores[place], place)", "(-scores[place], -place)", args=["--update", "new.md"])
    assert (done.returncode, (tmp_path / "new.md").exists()) == (1, False)
    assert (done.line("def ilk_k"), "6 3 1 5 4", "1 3 6 0 2", "GM5") in done.found


def test_a_slip_that_shows_only_at_the_texts_own_constants(audit):
    done = audit("K = 5", "K = 4", "sum(right) / K", "sum(right) / (K + (K == 4))")
    assert "keyword precision" in [it["figure"] for it in done.json["findings"] if it["kind"] == "rule"]


@pytest.mark.parametrize(
    ("changes", "words", "message"),
    [
        (("K = 5", "K = 5 / 0"), "K = 5", "ZeroDivisionError"),
        (("def aci(", "def aci(("), "def aci(", "SyntaxError"),
        (("K = 5", "K = 10**7"), "K = 10", "Make it 1 to"),
        (("sayac documents", "sayac document"), "büyüklüğü", "The nearest are: sayac documents"),
    ],
)
@pytest.mark.parametrize("name", ["ders.md", "ders.txt"])
def test_what_cannot_be_run_names_the_texts_line(audit, name, changes, words, message):
    done = audit(*changes, name=name, text=MARKDOWN if name.endswith("md") else PLAIN)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert f"{name}, line {done.line(words)}: " in done.stderr
    assert message in done.stderr


@pytest.mark.parametrize(
    ("data", "message"),
    [(b"", "no Python code"), ("Yalnız söz.".encode(), "no Python code"), ("\nş".encode("cp1254"), "line 2")],
)
def test_a_file_without_code_or_in_another_encoding(gomme, tmp_path, data, message):
    (tmp_path / "ders.txt").write_bytes(data)
    done = gomme("audit", "ders.txt")
    assert (done.returncode, message in done.stderr) == (2, True)


def test_the_page_marks_each_figure_and_the_text_stays_text(audit, tmp_path):
    audit("0,1200", "0,1300", "aittir.", "aittir, <script>alert(7)</script>", args=["--html", "page.html"])
    page = (tmp_path / "page.html").read_text("utf-8")
    assert "&lt;script&gt;alert(" in page
    assert page.count("<script") == 1
    for status, written in (("failed", "0,1300"), ("passed", "0,0616"), ("not-checked", "7")):
        assert re.search(rf'<mark class="{status}"[^>]*>{written}<', page)


def test_the_manuals_finding_and_marks(audit):
    page = (ROOT / "docs/audit.md").read_text("utf-8")
    finding, marks = (re.search(rf"```{kind}\n(.*?)```", page, re.S)[1] for kind in ("text", "markdown"))
    done = audit("0,0616’da", "0,2223’te", text=f"{MARKDOWN}\n{marks}")
    assert (len(done.found), done.stdout.splitlines(True)[0]) == (1, finding)


def test_update_leaves_a_number_that_may_have_been_misread(audit, tmp_path):
    done = audit("0,0616’da", "0,2223’te", "0,4904", "0,4999", args=["--update", "new.md"])
    assert (done.returncode, [it["written"] for it in done.json["updated"]]) == (1, ["0,4999"])
    assert (tmp_path / "new.md").read_text("utf-8") == MARKDOWN.replace("0,0616’da", "0,2223’te")
