"""Binding by cues: Turkish numbers, rewordings, and every figure of the lesson itself."""

import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gomme.audit import review
from gomme.audit.binding import CUES, claims_made
from gomme.audit.document import END, Document
from gomme.audit.numerals import spell, suffix_changes, value_of_words, write_like
from gomme.data.language import fold
from gomme.figures.trial import trial
from gomme.reference.lesson import Lesson
from gomme.reference.printout import search_block, world_block
from gomme.spec.catalogue import claim_ids

PRINTOUT = world_block(Lesson()) + END + search_block(Lesson()) + END


def findings(text, name="ders.txt"):
    document = Document(name, text)
    return [
        *review.printed(document, document.printed_blocks(PRINTOUT)),
        *review.figures(document, trial(), {}),
    ]


@given(st.integers(0, 10**10))
def test_a_number_in_words_reads_back(number):
    assert value_of_words(fold(spell(number))) == number


@pytest.mark.parametrize(
    ("value", "like", "whole", "written"),
    [(0.2, "0,4600", False, "0,2000"), (12000, "8.000", True, "12.000"), (11.55, "10.825", False, "11.550")],
)
def test_digits_keep_their_form(value, like, whole, written):
    assert write_like(value, like, whole) == written


@pytest.mark.parametrize(
    ("suffix", "old", "new", "changes"),
    [
        ("da", "altı", "dokuz", False),
        ("da", "altı", "kırk", True),
        ("tur", "dört", "üç", False),
        ("tur", "dört", "beş", True),
        ("e", "beş", "iki", True),
        ("lik", "iki", "beş", False),
    ],
)
def test_which_suffixes_change(suffix, old, new, changes):
    assert suffix_changes(suffix, old, new) == changes


@pytest.mark.parametrize(
    ("text", "bound"),
    [
        ("Gömmenin kesinliği 0,46, anması 0,22.", "embedding precision; embedding recall"),
        ("Gömmede kesinlik 0,46 anma 0,22 çıktı.", "embedding precision; embedding recall"),
        ("Kesinlik ve anma gömmede sırasıyla 0,46 ve 0,2223.", "embedding precision; embedding recall"),
        ("Kesinlik anahtar sözcükte 0,12, gömmede 0,46.", "keyword precision; embedding precision"),
        ("Kesinlik 0,1200’den 0,4600’a çıkıyor.", "keyword precision; embedding precision"),
        ("0,0616 anma anahtar sözcük aramasına aittir.", "keyword recall"),
        ("Gömmenin anahtar sözcüğe göre anması yüksek: 0,2223.", "embedding recall"),
        ("ANAHTAR SÖZCÜK ZAYIF.\n\nKESİNLİĞİ YÜZDE 12.", "keyword precision"),
        ("**Anahtar** _sözcükte_ anma\n**0,0616**'dır.", "keyword recall"),
        ("Kavram ve sınıf isabeti 0,5 ile 1,0.", "embedding concept hit; embedding class hit"),
        (
            "Rastgele seçimin kesinliği 0,054; gömme tavanın %45’ini alır.",
            "chance precision; embedding share of the ceiling",
        ),
        ("Gömme anahtar sözcük aramasını geçer: kesinlik 0,46.", "embedding precision"),
        ("Anahtar sözcük araması, gömmeden farklı olarak, 0,12 kesinlikte kalır.", "keyword precision"),
        ("Anma 0,2223 (gömme), anma 0,0616 (anahtar sözcük) çıktı.", "embedding recall; keyword recall"),
        ("Ortalama 59,5 belge aynı en yüksek puanı alır.", "keyword documents sharing the top score"),
        (
            "Tarife sınıfında elli iki belge, en küçüğünde 31 belge var.",
            "tarife documents; size of the smallest class",
        ),
        (
            "Her sorgu 200 karşılaştırma ister; gömme 240 kez çağrılır.",
            "number of documents; embedding calls",
        ),
        ("Gömme tavanın yedide üçünü alır.", "embedding share of the ceiling"),
        ("---\ndate: 2026-02-18\n---\n## 3. Anma\nTablo 1: tavan $0{,}4904$.", "recall ceiling"),
        ("Anma 0,4904’ü aşamaz.", "recall ceiling"),
        ("Karşılaştırma sayısı 8000, gömme çağrısı: 240, k = 5.", "comparisons; embedding calls; k"),
        (
            "Her belgede 2-5 paragraf, toplam 693 paragraf.",
            "fewest paragraphs; most paragraphs; number of paragraphs",
        ),
        ("Gömme kırk sorgunun yirmisinde yanlış kavramı bulur.", "number of queries; embedding misses"),
        ("Örnekte anahtar sözcük hedefi 3. sıraya koyar.", "keyword target's place"),
        ("Yüzey, yirmi altı derste iki kavramı ve üç sorguyu bin belgelik yığınla anlattı.", ""),
    ],
)
def test_other_wordings_are_bound(text, bound):
    found = findings(text, "ders.md")
    assert ("; ".join(it.figure for it in found), {it.status for it in found} - {"passed"}) == (bound, set())


@pytest.mark.parametrize(
    "text",
    [
        "Gömmenin kesinliği 0,46 değil 0,47.",
        "Sürüm 3.11.7 ile 0,46.",
        "Gömme SY031’i getirir.",
        "Gömme kesinliği 0,34 artırır.",
    ],
)
def test_what_cannot_be_told_is_not_checked(text):
    assert {it.status for it in findings(text)} == {"not checked"}


def test_every_claim_has_cues_and_a_denial_is_no_claim():
    assert list(CUES["claims"]) == claim_ids()
    assert claims_made(Document("a.txt", "İzdüşüm bir sıkıştırma değildir.")) == {}


@pytest.fixture(scope="module")
def lesson(shared):
    return (shared / "lesson/gomme-nedir.txt").read_text("utf-8")


def test_the_lesson_passes_with_every_claim_on_its_line(gomme, shared):
    done = gomme("audit", shared / "lesson/gomme-nedir.txt", "--json", "run.json")
    known = {claim["id"]: claim for claim in gomme("verify", "--json", "all.json").json["claims"]}
    assert (done.returncode, len(done.json["claims"])) == (0, len(known))
    for claim in done.json["claims"]:
        assert claim["verdict"] == known[claim["id"]]["verdict"]
        assert set(claim["lines"]) >= set(known[claim["id"]]["lines"]), claim["id"]


def test_every_figure_of_the_lesson_is_caught_on_its_own_line(lesson):
    edits = []
    for it in findings(lesson):
        start, end = it.span
        if it.kind == "printed":
            edits += [
                (it.line, start + m.end() - 1, start + m.end(), str(9 - int(m[0][-1])))
                for m in re.finditer(r"\d+(\.\d+)?", lesson[start:end])
            ]
        elif it.kind in ("digits", "code"):
            edits.append((it.line, end - 1, end, str(9 - int(it.written[-1]))))
        else:
            other = "üçte bir" if it.kind == "fraction" else spell(value_of_words(fold(it.written)) + 2)
            edits.append((it.line, start, end, other))
    kinds = [it.kind for it in findings(lesson)]
    assert (
        kinds.count("digits"),
        kinds.count("words") + kinds.count("fraction"),
        kinds.count("code"),
        len(edits),
    ) == (33, 40, 4, 120)
    for line, start, end, other in edits:
        wrong = [it.line for it in findings(lesson[:start] + other + lesson[end:]) if it.status == "failed"]
        assert wrong == [line], lesson[start - 20 : end + 20]


def test_no_figure_of_the_lesson_passes_for_another(lesson):
    """Such as precision for recall, or the other search's recall."""
    shares = [it for it in findings(lesson) if it.kind == "digits" and it.written[1] == ","]
    for it in shares:
        other = random.Random(it.span[0]).choice(
            [each.written for each in shares if each.written != it.written]
        )
        changed = lesson[: it.span[0]] + other + lesson[it.span[1] :]
        assert [each.line for each in findings(changed) if each.status == "failed"] == [it.line]


@pytest.mark.parametrize("seed", range(20))
def test_the_lesson_may_be_reordered_cut_emphasised_and_wrapped(lesson, seed):
    """A sentence that turns to the embedding stays: without it, a reader would be misled too."""
    chance, lines = random.Random(seed), lesson.split("\n")
    prose = [line for line in lines[264:] if len(line) > 80]
    chance.shuffle(prose)
    paragraphs = []
    for line in prose:
        first, *others = re.split(r"(?<=\.) ", line)
        words = " ".join(
            [first, *(it for it in others if chance.random() < 0.7 or it.startswith("Gömme"))]
        ).split(" ")
        words = [f"**{word}**" if word != "•" and chance.random() < 0.2 else word for word in words]
        paragraphs.append("".join(word + chance.choice("    \n") for word in words))
    found = findings("\n\n".join(paragraphs), "ders.md")
    assert found
    assert [it for it in found if it.status != "passed"] == []
