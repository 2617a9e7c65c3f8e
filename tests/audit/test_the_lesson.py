"""`gomme audit` on texts whose code is the lesson's: rules, claims, and the published sentences."""

import re
from functools import cache
from types import SimpleNamespace
from unittest import mock

import pytest
from texts import MARKDOWN, spell

from gomme.audit.document import Text
from gomme.audit.grading import Grader
from gomme.audit.lesson import KnownLesson
from gomme.audit.review import Review
from gomme.audit.terms import Terms
from gomme.lesson.catalogue import claim_ids
from gomme.lesson.figures.lesson import LESSON
from gomme.lesson.figures.trial import trial
from gomme.lesson.published import published
from gomme.lesson.subjects.reference import REFERENCE
from gomme.reference.lesson import Lesson
from gomme.reference.printout import printout
from gomme.runner.cells import Cell

TRUE_SENTENCES = """
Her vektör 32 sayıdan oluşur. Gömmenin kesinliği 0,4’ten yüksektir.
Dağarcık iki katına çıksa karşılaştırma sayısı 16.000 olurdu. Dağarcıkta yaklaşık 700 paragraf var.
"""


@pytest.fixture
def lesson(shared):
    return (shared / "lesson/gomme-nedir.txt").read_text("utf-8")


@cache
def printed():
    texts = re.split("(?m)^(?=40 sorgu)", printout(Lesson()))
    return [(Cell(""), {"printed": text, "shown": "", "displayed": ""}) for text in texts]


def review(text):
    """With the code's output as the reference gives it, so that no process is started."""
    return Review(Text("ders.txt", text), printed())


def findings(text):
    program = SimpleNamespace(warm_up=lambda: None, at=REFERENCE.at)
    with mock.patch("gomme.audit.lesson.PythonProgram", return_value=program):
        lesson = KnownLesson(SimpleNamespace(cells=[]), 0, with_rules=True)
    lesson.read(read := review(text), is_the_lessons=True)
    lesson.passes_rules = True
    lines = [line for _, block in read.lines for line, _ in block]
    return [
        *lines,
        *(finding for _, finding in Grader(read, lesson, Terms({}, False, True, None, 20)).figures),
    ]


def test_the_table_names_real_figures_and_every_claim():
    assert all(LESSON.has(name) for each in published().values() for name in each.figures if name)
    assert {claim for each in published().values() for claim in each.claims} == set(claim_ids())


def test_marks_name_gommes_figures_and_claims_at_the_texts_own_constants(audit):
    done = audit(MARKDOWN, "K = 5", "K = 3", args=["--update", "ders.md", "--strict"])
    assert "k=3" in done.text
    assert [each[0][:6] for each in done.open] == ["0,0616", "0,0541", "beş", "Bu adı"]
    assert done.open[2] == ("beş", "3", "failed")
    assert {name: it for name, it in done.verdicts.items() if it} == {"projection-compresses": "refuted"}
    assert set(done.verdicts) == set(claim_ids())


@pytest.mark.slow
def test_printed_numbers_come_before_gommes_figures(audit):
    done = audit(MARKDOWN, args=["--mark", "ders.md"])
    assert '0,0616’da<!-- gomme: printed 2 in "anahtar sozcuk # # # #" under "' in done.text
    assert "<!-- gomme: chance precision -->" in done.stdout


@pytest.mark.slow
def test_code_that_breaks_a_rule_is_blamed_unless_the_rules_are_off(audit):
    slip = (MARKDOWN, "(-scores[place], place)", "(-scores[place], -place)")
    done = audit(*slip, args=["--update", "ders.md"])
    assert (done.returncode, done.text, done.grades["traced"]) == (1, done.before, 0)
    assert f"ders.md:{done.line('def ilk_k')}: the code gives 6 3 1 5 4" in done.stdout
    off = audit(*slip, args=["--update", "ders.md", "--no-rules", "--partial"])
    assert (off.returncode, off.text != off.before, off.json["rules"], off.verdicts) == (0, True, [], {})


@pytest.mark.slow
def test_a_slip_that_shows_only_at_the_texts_own_constants(audit):
    done = audit(MARKDOWN, "K = 5", "K = 4", "sum(right) / K", "sum(right) / (K + (K == 4))")
    assert "keyword precision" in [it["figure"] for it in done.json["findings"] if it["kind"] == "rule"]


def test_the_lesson_passes_and_true_sentences_stay_as_they_are(audit, lesson):
    done = audit(lesson + TRUE_SENTENCES, name="ders.txt", args=["--update", "ders.txt", "--partial"])
    assert (done.returncode, done.text, done.grades["confirmed"]) == (0, done.before, 33)
    assert "failed" not in [status for *_, status in done.open]
    assert None not in done.verdicts.values()


@pytest.mark.slow
def test_an_inverted_claim_never_holds_and_a_corrected_one_is_not_refuted(audit, lesson):
    changes = ["doğru orantılı büyür", "doğru orantılı büyümez", "sıkıştırmadır", "sıkıştırma değildir"]
    changes += ["dört katına", "yedi katına", "düzeneğin değil,", "düzeneğin de,"]
    verdicts = audit(lesson, *changes, name="ders.txt").verdicts
    reworded = ["comparisons-linear", "projection-compresses", "precision-fourfold", "gap-is-due-to-k"]
    assert [verdicts[name] for name in [*reworded, "cost"]] == [None] * 4 + ["holds"]


@pytest.mark.slow
def test_the_marked_lesson_can_be_reworded_and_run_at_another_k(audit, lesson):
    marked = audit(lesson, name="ders.txt", args=["--mark", "ders.txt"])
    assert re.sub("<!--.*?-->", "", marked.text) == lesson
    reworded = re.sub(r"(?<=[a-zıü])\.(?=\s)", " imiş.", marked.text)
    done = audit(reworded, "K = 5", "K = 3", name="ders.txt", args=["--update", "ders.txt"])
    assert done.grades == {"confirmed": 33}
    assert {it["kind"] for it in done.json["findings"] if it["status"] != "passed"} <= {
        "words",
        "suffix",
        "mark",
    }


def test_emphasis_spacing_and_line_breaks_do_not_matter(lesson):
    cut = lesson.index("Tablonun Okunması")
    prose = re.sub(r"\b(\w+ma)\b", r"**\1**", lesson[cut:]).replace(" ve ", "\nve  ").replace("’", "'")
    assert [it.grade for it in findings(lesson[:cut] + prose)] == [it.grade for it in findings(lesson)]
    assert set(published()) <= {each.hash for each in review(lesson[:cut] + prose).prose.sentences}


def test_in_a_sequel_a_published_sentence_binds_nothing(audit):
    done = audit(MARKDOWN + "\nAnma 0,0316’da kalıyor.\n", args=["--update", "ders.md"])
    assert (done.text, done.grades["confirmed"]) == (done.before, 1)


def other(finding):
    if finding.kind == "words":
        return spell(round(LESSON.read(finding.figure, trial())) + 2)
    if finding.kind == "fraction":
        return "dörtte üç"
    return finding.written[:-1] + str((int(finding.written[-1]) + 3) % 10)


@pytest.mark.slow
def test_each_of_the_lessons_figures_is_caught_on_its_own_line(lesson):
    true = findings(lesson)
    edits = [(it.line, *it.span, other(it)) for it in true if it.grade == "confirmed"]
    for line in (it for it in true if it.kind == "printed"):
        for figure in re.finditer(r"\d[\d.]*", lesson[slice(*line.span)]):
            end = line.span[0] + figure.end()
            edits.append((line.line, end - 1, end, str((int(lesson[end - 1]) + 3) % 10)))
    assert len(edits) == 120
    for line, start, end, new in edits:
        found = findings(lesson[:start] + new + lesson[end:])
        assert [(it.line, it.status) for it in found if it.status != "passed"] == [(line, "failed")], new
