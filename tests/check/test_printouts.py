"""`gomme check --output`: a printout, figure by figure."""

import pytest
from records import checks

from gomme.lesson.printed import compare
from gomme.reference.lesson import Lesson
from gomme.reference.printout import printout

PRINTED = printout(Lesson())


def differences(text):
    expected = "\n".join(filter(None, PRINTED.splitlines()))
    return {name: observed for name, _, observed, holds in compare(expected, text)[0] if not holds}


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff" + PRINTED.replace("\n", "  \r\n"),
        PRINTED.replace("\n", "\r"),
        PRINTED.replace(" , ", ", ").replace(" : ", ": "),
        PRINTED.replace("  ", "\t"),
        PRINTED.replace("\n", "\ngomme bitti, 3 belge\n"),
        PRINTED.replace("0.4600", "\x1b[1m0.46\x1b[0m"),
        PRINTED + PRINTED + "sorgu : su kacagi not  (kavram sizinti)",
    ],
    ids=range(7),
)
def test_other_lines_spacing_and_line_ends_do_not_matter(text):
    assert differences(text) == {}


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        ("0.2223", "0.2224", {"embedding recall": "0.2224"}),
        ("0.2223", "nan", {"embedding recall": "nan"}),
        ("kavram : 0", "kavram : 1", {"number of shared tokens": "1"}),
        (" +0.028", "", {"coordinate 6": "missing"}),
        (" , 6400 saklanan sayi", "", {"stored numbers": "missing"}),
        ("SY031/okuma", "SY075/degisim", {"embedding result 2": "SY075/degisim"}),
        ("\n\nanahtar", "\ngomme 0.46 0.9 0.5 1\nanahtar", {"embedding recall": "0.2223 and 0.9"}),
        ("kesinlik    anma", "anma    kesinlik", {"headings": "anma kesinlik kavram sinif"}),
        ("True", "False", {"second call equal": "False"}),
    ],
)
def test_each_figure_that_differs_is_named(old, new, found):
    assert differences(PRINTED.replace(old, new)) == found


def test_the_scenarios_cover_every_printed_figure(gomme):
    done = gomme("check", "--output", "-", "--json", "run.json", input=PRINTED)
    checked = {check["name"] for check in checks(done.json)}
    assert done.returncode == 0
    assert checked >= differences("").keys()


def test_the_command_lists_them_all(gomme, tmp_path):
    (tmp_path / "out.txt").write_text(
        PRINTED.replace("693", "694").replace("bedel", "#").replace("0.0616", "0.07")
    )
    done = gomme("check", "--output", "out.txt", "--json", "run.json")
    wrong = {check["name"]: check["observed"] for check in checks(done.json) if not check["holds"]}
    assert (done.returncode, len(wrong)) == (1, 3)
    assert (
        wrong.items()
        == {"number of paragraphs": "694", "keyword recall": "0.07", "chunks": "missing"}.items()
    )
    assert all(name in done.words for name in wrong)
