"""`--locale tr` changes all that is read, and nothing that a program reads."""

import csv
import html
import json
import re
from xml.etree import ElementTree

import pytest
import translations
from catalogue import WRONG
from counts import without_counts
from texts import MARKDOWN

from gomme.lesson.catalogue import claim_ids

TURKISH = {"GOMME_LOCALE": "tr"}
TYPED = re.compile(
    rf"```|`[^`]*`|printed \d+ in \"[^\"]*\"( under \"[^\"]*\")?|"
    rf"--[a-z-]+|\bFILES?\b|\w+Error: .*|[\w/]+\.\w+|{'|'.join(sorted(claim_ids(), reverse=True))}"
)


def words(texts):
    return {word for text in texts for word in re.findall(r"\w{2,}", re.sub(r"{.*?}", " ", text).lower())}


ENTRIES = [entry for entry in translations.read("tr") if entry.id]
ONLY_ENGLISH = words(it for entry in ENTRIES for it in translations.always_list(entry.id))
ONLY_ENGLISH -= words(
    TYPED.sub(" ", it) for entry in ENTRIES for it in translations.always_list(entry.string)
)
ONLY_ENGLISH -= {
    "alan",
    "okuma",
    "degisim",
    "geridonus",
    "ayrık",
    "ekip",
    "true",
    "is",
    "or",
}  # data, and tokens of it


def english_in(text):
    return sorted(ONLY_ENGLISH & words([TYPED.sub(" ", text)]))


def read_on(page):
    """What is shown or read aloud, less what is marked as English or as the audited text."""
    text = re.sub(r'(?s)<(style|script)>.*?</\1>|<ol class="text".*?</ol>', " ", page.read_text("utf-8"))
    text = re.sub(r'(?s)<(\w+)[^>]* lang="en".*?</\1>', " ", text)
    text = re.sub(r"<code>([^<]*)</code>", r"`\1`", text)
    labels = re.findall(r' (?:aria-label|title|placeholder|data-text|data-other)="([^"]*)"', text)
    return html.unescape("\n".join([re.sub("<[^>]*>", "\n", text), *labels]))


@pytest.mark.slow
def test_the_sieve_catches_english(gomme):
    assert {"figures", "refuted", "claim"} <= set(english_in(gomme("verify").stdout))


@pytest.mark.slow
def test_verify(gomme, tmp_path, file_regression):
    english = gomme("verify", "--json", "en.json", "--html", "en.html", "--locale", "en", env=TURKISH)
    done = gomme("verify", "--locale", "tr", "--json", "tr.json", "--html", "tr.html")
    file_regression.check(without_counts(done.stdout), "utf-8", basename="brief")
    assert (done.returncode, done.json) == (0, english.json)
    pages = [(tmp_path / name).read_text("utf-8") for name in ("en.html", "tr.html")]
    assert re.findall(' (?:id|href|value)="[^"]*"', pages[0]) == re.findall(
        ' (?:id|href|value)="[^"]*"', pages[1]
    )
    assert '<html lang="tr"' in pages[1]
    assert len(pages[1].encode()) < 450_000
    assert english_in(read_on(tmp_path / "tr.html")) == []
    assert "İzdüşüm, aldığından" in pages[1]
    prose = re.sub(r"(?s)<pre.*?</pre>|<footer.*", "", pages[1])
    (tmp_path / "prose.html").write_text(prose, "utf-8")
    assert re.findall(r".*\d\.\d.*", re.sub("`[^`]*`", "", read_on(tmp_path / "prose.html"))) == []


@pytest.mark.slow
@pytest.mark.parametrize("args", [["--verbose"], ["--claim", ",".join(claim_ids())]], ids=["all", "claims"])
def test_verify_in_detail(gomme, args):
    said = gomme("verify", *args, env=TURKISH).stdout
    assert "0,4869" in said or args == ["--verbose"]
    assert english_in(said) == []
    assert [line for line in said.splitlines() if len(line) > 80 or re.search(r"\d\.\d", line)] == []


@pytest.mark.slow
def test_a_divergence(gomme, port, tmp_path, file_regression):
    args = ["check", *port(*WRONG["ranking"]["ties go by code"]), "--json", "run.json"]
    done = gomme(*args, "--html", "page.html", "--junit", "run.xml", env=TURKISH)
    file_regression.check(without_counts(done.stdout), "utf-8", basename="divergence")
    assert (done.returncode, done.json) == (1, gomme(*args).json)
    assert english_in(read_on(tmp_path / "page.html")) == []
    case = ElementTree.parse(tmp_path / "run.xml").find(".//*[@name='the earlier document wins a tie']")
    assert "olası neden: Eşitlik" in case.find("failure").text


@pytest.mark.slow
def test_a_programs_own_text_is_never_translated(gomme, port, tmp_path):
    port(
        '" yordami"', '" `x` {y} <i>"', "def belirtecle(", 'def belirtecle(_):\n    return ["class"]\ndef _('
    )
    done = gomme("check", "port.py", "--html", "page.html", env=TURKISH)
    assert "bulunan class" in done.words
    assert "`x` {y} &lt;i&gt;" in (tmp_path / "page.html").read_text("utf-8")


@pytest.mark.slow
def test_a_class(gomme, port, tmp_path):
    port(*WRONG["tokens"]["casefold"])
    gomme("lesson", "--starter", "boş.ipynb", env=TURKISH)
    (tmp_path / "çöken.py").write_text("input()")
    files = ["port.py", "boş.ipynb", "çöken.py"]
    done = gomme("check", *files, "--csv", "notlar.csv", "--feedback", "sayfalar", "--locale", "tr")
    text = (tmp_path / "notlar.csv").read_text("utf-8-sig")
    rows = list(csv.DictReader(text.splitlines()))
    assert [(it["sonuç"], it["toplam"]) for it in rows] == [
        ("farklı", "9"),
        ("eksik", "1"),
        ("eksik", "0"),
    ]
    assert rows[0]["olası neden"] == "`lower()` yerine `casefold()` kullanılmış."
    pages = [read_on(tmp_path / "sayfalar" / f"{file}.html") for file in files]
    assert english_in("\n".join([done.stdout, text, *pages])) == []
    assert "Önce <code>uretec</code>" in (tmp_path / "sayfalar/boş.ipynb.html").read_text("utf-8")


@pytest.mark.slow
@pytest.mark.parametrize("change", [("K = 5", "K = 3"), (".lower()", ".casefold()")])
def test_an_audit(gomme, port, tmp_path, change):
    port()
    text = MARKDOWN.replace("beş<", "altı<").replace("  0.4600", "  0.4700").replace(*change)
    (tmp_path / "ders.md").write_text(text + "\nYıl 1999.\n", "utf-8")
    done = gomme("audit", "ders.md", "--html", "page.html", env=TURKISH)
    updated = gomme("audit", "ders.md", "--update", "yeni.md", env=TURKISH)
    assert "yazılan: 'gomme 0.4700 " in done.words  # as it stands in the text
    said = re.sub("<!--.*-->", "", done.stdout + updated.stdout)  # a mark is typed in English
    assert english_in(said + read_on(tmp_path / "page.html")) == []


def test_a_figures_turkish_name_leads_to_the_one_that_is_typed(gomme, port, tmp_path):
    port()
    (tmp_path / "ders.md").write_text(MARKDOWN, "utf-8")
    done = gomme("audit", "ders.md", "--bind", "# puan=gömmede kesinlik", env=TURKISH)
    assert (done.returncode, ": embedding precision, " in done.stderr) == (2, True)


def test_the_starter_has_the_same_code_and_the_printout_the_same_bytes(gomme, tmp_path):
    def code(name):
        return re.sub(r'(?s)""".*?"""| *#[^\n]*', "", (tmp_path / name).read_text("utf-8")).strip()

    gomme("lesson", "--starter", "en.py")
    assert "--locale tr" in gomme("lesson", "--starter", "tr.py", "--locale", "tr").stdout
    assert code("tr.py") == code("en.py")
    assert english_in((tmp_path / "tr.py").read_text("utf-8")) == ["for", "raise", "set"]
    assert gomme("lesson", "--locale", "tr").stdout == gomme("lesson").stdout


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("verify --rule GM11", "'GM11' diye bir kural yok"),
        ("verify --sedes 3", "'--sedes' diye bir seçenek yok"),
        ("verify --seeds 0", "için geçersiz değer"),
        ("verify --html yok/sayfa.html", "böyle bir dosya ya da klasör yok. Önce klasörünü"),
        ("audit yok.md", "böyle bir dosya yok"),
        ("audit", "Eksik argüman"),
        ("check", "yalnızca birini verin"),
        ("check --command yok-program", "başlatılamıyor"),
        ("check döngü.py --timeout 0.5", "süre doldu (0,5 saniye)"),
        ("check çöken.ipynb", "çöken.ipynb, hücre 1, satır 1: ZeroDivisionError"),
        ("check döngü.py --known-failures liste.txt", "en yakını: 'the earlier document wins a tie'"),
        ("check . döngü.py --rule GM1", "seçenek"),
        ("lesson --starter döngü.py", "zaten var"),
    ],
)
def test_errors(gomme, tmp_path, command, said):
    (tmp_path / "döngü.py").write_text("while True: pass")
    (tmp_path / "çöken.ipynb").write_text(json.dumps({"cells": [{"cell_type": "code", "source": "1 / 0"}]}))
    (tmp_path / "liste.txt").write_text("eşitlikte önce gelen belge kazanır", "utf-8")
    done = gomme(*command.split(), "--locale", "tr")
    assert (done.returncode, said in done.stderr) == (2, True), done.stderr
    assert english_in(re.sub("'.*?'|gomme [a-z]+", "", done.stderr)) == []


@pytest.mark.parametrize("value", ["tr", "TR", "tr_TR.UTF-8", "tr-TR"])
def test_the_help_follows_a_locale_however_it_is_spelt(gomme, value):
    assert "Her çağrı için süre sınırı" in gomme("check", "--help", env={"GOMME_LOCALE": value}).words


def test_an_unknown_locale_is_refused_and_measure_stays_english(gomme):
    done = gomme("verify", env={"GOMME_LOCALE": "xx"})
    assert (done.returncode, "GOMME_LOCALE to one of: en, tr" in done.stderr) == (2, True)
    assert gomme("measure", "--help", env=TURKISH).stdout == gomme("measure", "--help").stdout


def test_a_third_language_is_one_more_file(gomme, changed, tmp_path):
    env = changed("locales/tr.po", "Language: tr", "Language: de")
    folder = tmp_path / "copy/gomme/locales"
    text = (folder / "tr.po").read_text("utf-8").replace("Bütün senaryolar geçti.", "Alles bestanden.")
    (folder / "de.po").write_text(text, "utf-8")
    assert "Alles bestanden." in gomme("verify", "--rule", "GM6", "--locale", "de", env=env).stdout
