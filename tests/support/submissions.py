"""Students' work, made from the Python example: tidy, untidy, and packed as platforms pack it."""

import io
import re
import zipfile

from catalogue import WRONG
from paths import EXAMPLES
from texts import PORT, notebook

from gomme.lesson.starter import starter

TABLE = (EXAMPLES / "reproductions/concepts.json").read_text("utf-8")
RIGHT = re.sub(r"json.loads\(.*\)", lambda _: " ".join(TABLE.split()), PORT, count=1)


def changed(*changes, text=RIGHT):
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text, old
        text = text.replace(old, new, 1)
    return text


def unwritten(name):
    return re.sub(rf"(def {name}\(.*\n)", r"\1    raise NotImplementedError\n", RIGHT)


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


ASKS_AGAIN = "while True:\n    try:\n        int(input())\n    except Exception:\n        pass\n"
EXPERIMENT = "for K in (1, 3, 5):\n    print(K, olc(gomme_ara))\n"
CASEFOLD = changed(*WRONG["tokens"]["casefold"])
HALVES = RIGHT.replace("\ndef main", "\0def main").split("\0")
EVERYTHING = "generator concepts corpus queries tokens embedding ranking measures cost printout"
REVIEW = "needs review"
TWENTY = {
    # Each student's files, the stages that they lose, and words that their remarks must have.
    "Ada Çelik": ({"ödev.py": RIGHT, "__MACOSX/._ödev.py": "\0"}, "", ""),
    "Banu Işık": (
        {"odev.py": (f"input('Ad: ')\n{RIGHT}") + ASKS_AGAIN + EXPERIMENT},
        "",
        "waits for input",
    ),
    "Cem Öz": (
        {"a.ipynb": notebook((f"from google.colab import files\n{RIGHT}",), ("files.download('a')",))},
        "",
        "only inside Colab",
    ),
    "Deniz Şen": (
        {"odev.py": (changed("import math\n", "import math\nimport sea_born\n"))},
        "",
        "sea_born",
    ),
    "Ece Gül": ({"odev.py": changed("{tied:.1f}", "{teid:.1f}")}, "printout", "teid"),
    "Fuat Ak": (
        {"odev.py": changed('    print(f"sorgu : ', '    print((f"sorgu : ')},
        "printout",
        "SyntaxError",
    ),
    "Gaye Su": (
        {"odev.py": starter(as_notebook=False)},
        EVERYTHING.replace("concepts ", ""),
        "uretec is not written",
    ),
    "Halil Er": (
        {"odev.py": starter(as_notebook=False)},
        EVERYTHING.replace("concepts ", ""),
        "olc is not written",
    ),
    "İpek Ün": ({"odev.py": unwritten("main")}, "printout", "main is not written"),
    "Jale Ok": ({"odev.py": unwritten("document")}, "corpus", "document is not written"),
    "Kaan Uz": ({"rapor.pdf": "%PDF"}, EVERYTHING, "only rapor.pdf"),
    "Lale Ay": ({"ana.py": f"from parts import *\n{HALVES[1]}", "parts.py": HALVES[0]}, "", ""),
    "Mert Al": (
        {"odev.zip": zipped({"ödev/son.py": RIGHT, "ödev/.ipynb_checkpoints/a.py": "1 / 0"})},
        "",
        "",
    ),
    "Naz İz": (
        {"a_taslak.py": (CASEFOLD), "son.py": RIGHT, "ciz.py": "print(1)"},
        "",
        "son.py was marked",
    ),
    "Onur Ege": ({"odev.py": CASEFOLD}, "tokens", "10 of 10 functions are identical to those of Pelin Koç"),
    "Pelin Koç": ({"benim.py": f"# Pelin\n{CASEFOLD.replace(' = ', '  =  ')}"}, "tokens", "casefold()"),
    "Rana Can": (
        {"odev.py": changed(*WRONG["generator"]["a wrong shift"], *WRONG["measures"]["recall is pooled"])},
        "generator measures",
        "measures: olc(",
    ),
    "Selin Tan": (
        {"odev.py": RIGHT + "from gomme.reference import tokens\n"},
        "",
        "imports gomme.reference",
    ),
    "Tolga Bal": (
        {
            "t.py": "import sys\nsys.path.append('../Ada Çelik_101_assignsubmission_file')\n"
            "from ödev import *\nmain()"
        },
        REVIEW,
        "No module named 'ödev'",
    ),
    "Umut Kar": (
        {"odev.zip": zipped({"a.zip": zipped({"b.zip": zipped({"a.py": RIGHT})})})},
        REVIEW,
        "too many",
    ),
}


def moodle_download():
    return zipped(
        {
            f"{name}_{number}_assignsubmission_file/{file}": content
            for number, (name, (files, *_)) in enumerate(TWENTY.items(), 101)
            for file, content in files.items()
        }
    )
