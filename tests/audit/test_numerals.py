"""Numbers as Turkish and English write them: which are figures, and how they are read and rewritten."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st
from texts import spell

from gomme.audit.document import Text
from gomme.audit.prose import Prose
from gomme.audit.suffixes import right_forms
from gomme.audit.words import value_of
from gomme.data.language import fold


def sentences(text):
    return Prose(Text("ders.md", text)).sentences


def figures(text, kind="digits"):
    return [it for each in sentences(text) for it in each.mentions if it.kind == kind and it.is_a_figure]


def states(figure, value):
    return any(reading.states(value) for reading in figure.numeral.readings())


FORMS = [
    ("0,4600", 0.46, 0.2, "0,2000"),
    ("8.000", 8000, 12000, "12.000"),
    ("8,000", 8000, 1234567, "1,234,567"),
    ("10,825", 10.825, 11.55, "11,550"),
    ("1.250", 1250.2, 3818.4, "3.818"),
    ("1.234,50", 1234.5, 98765.432, "98.765,43"),
    ("16\u202f000", 16000, 32000, "32\u202f000"),
    ("2 500 000", 2500000, 1000, "1 000"),
    ("–4,5", -4.5, -1, "–1,0"),
    ("0{,}9113", 0.91134, 0.8345, "0{,}8345"),
    ("−0,0387", -0.0387, -0.1155, "−0,1155"),
    ("-0.5", -0.5, 0.25001, "0.3"),
    ("+0.243", 0.243, -0.1, "-0.100"),
    (".05", 0.05, 0.25, ".25"),
    ("1,43e-04", 1.43e-4, 9.999e-3, "1,00e-02"),
    ("2E5", 2e5, 3e6, "3E6"),
    ("1,43×10⁻⁴", 1.43e-4, 2.62e-11, "2,62×10⁻¹¹"),
    (r"1{,}4 \times 10^{-4}", 1.4e-4, 2.6e-5, r"2{,}6 \times 10^{-5}"),
]


@pytest.mark.parametrize(("written", "value", "other", "rewritten"), FORMS)
def test_a_numeral_states_its_value_and_keeps_its_form(written, value, other, rewritten):
    (figure,) = figures(f"It is {written}, we see.")
    assert (str(figure.numeral), states(figure, value), states(figure, other)) == (
        written,
        True,
        False,
    )
    (reading,) = (each for each in figure.numeral.readings() if each.states(value))
    assert figure.numeral.rewritten(other, reading) == rewritten


@given(st.sampled_from(FORMS), st.floats(-1e9, 1e9).filter(lambda x: abs(x) > 1e-9))
def test_what_is_rewritten_states_its_value(form, value):
    (figure,) = figures(f"It is {form[0]} now.")
    (again,) = figures(f"It is {figure.numeral.rewritten(value, figure.numeral.readings()[0])} now.")
    assert states(again, value)


@pytest.mark.parametrize(
    "text", ["%91,1’i", "% 91,1", "91.1%", "91,1 %", r"$91.1\%$", "yüzde 91,1", "91.1 percent", "-%3"]
)
def test_a_percent_sign_may_stand_on_either_side(text):
    assert [figure.is_percent for figure in figures(f"So {text} do.")] == [True]


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("2-5 paragraf, top-3, (-4) and 3 - 1", ["2", "5", "3", "-4", "3", "1"]),
        ("`k = 5`, ``a ` 6``, GM1, BK001, x_2 and _7_", ["7"]),
        ("[3 ek](https://a.org/4_(5)) www.a.org/6 <img width=7> ![8](9.png)[^1] {#fig-2} @tbl-3", ["3"]),
        ("## 3.1 The 200 documents\n\n12. Take\n    40. That is all.", ["200", "40"]),
        (r"$R^2$, $y_0 + \frac{1}{2} x_{n+1} = 8$, `376.5` and n <m for 9 or n> m", ["8", "376.5", "9"]),
        ("On 2026-12-30, 30.12.2026 or 1.2.1999, but 2025-2026", ["2025", "2026"]),
        ("<!-- 5\n6 --> 7\n\n[a]: https://a.org/8", ["7"]),
    ],
)
def test_what_is_a_figure(text, found):
    assert [str(figure.numeral) for figure in figures(text)] == found


@given(st.integers(0, 10**10))
def test_a_number_in_words_reads_back(number):
    assert value_of(fold(spell(number))) == number


def test_words_in_both_languages():
    text = "**Altı yüz** doksan üç, İKİNCİSİ, 0,4’ten, yüzde beş, yüzey, two hundred and forty-one, one."
    assert [figure.value for figure in figures(text, "words")] == [693, 2, 5, 241, 1]


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_fraction_in_words_has_a_smaller_number_over_a_larger(form):
    text = unicodedata.normalize(form, "*Dörtte*\nüçü, iki yüzde bir, yüzde elli, ikide üç.")
    spelt = [unicodedata.normalize("NFC", text[slice(*it.span)]) for it in figures(text, "fraction")]
    assert spelt == ["Dörtte*\nüç", "iki yüzde bir"]
    assert [figure.value for figure in figures(text, "fraction")] == [0.75, 0.005]
    assert [figure.value for figure in figures(text, "words")] == [50, 3]


@pytest.mark.parametrize(
    ("written", "forms"),
    [
        ("9’da", []),
        ("40’da", ["ta"]),
        ("5’tür", ["tir"]),
        ("5’lik", []),
        ("2.640’a", []),
        ("%56’ü", ["sı", "yı"]),
        ("0,4600’dür", []),
        ("0,4600’dır", []),
        ("0,4600’tir", ["dür"]),
        ("12’xyz", []),
    ],
)
def test_a_suffix_agrees_with_the_number_as_it_is_spoken(written, forms):
    (figure,) = figures(f"Bu {written} diye.")
    assert right_forms(written.partition("’")[2], figure.numeral) == forms


def test_a_sentences_hash_follows_its_words_alone():
    same = [
        "Raf 0,25’te kalır, üç kez.",
        "**Raf**  *%7*’de\nkalır, 12<!-- gomme: k --> kez.",
        "- `Raf` $1$ kalır üç kez",
    ]
    others = ["Raf 0,25’te kalmaz, üç kez.", "Raf 0,25’te kalır, üç kez?", "Raf kalır, üç kez."]
    assert len({sentences(text)[0].hash for text in same}) == 1
    assert len({sentences(text)[0].hash for text in [same[0], *others]}) == 4
