"""Two small lessons: one about shelves, in each format, and one whose code is the Python example."""

import json
import textwrap

from paths import EXAMPLES

from gomme.reference.lesson import Lesson
from gomme.reference.printout import printout

CODE = """\
WIDTH = 30
books = [11 + (7 * i) % 23 for i in range(2400)]
shelves = -(-sum(books) // WIDTH)
print(f"{len(books)} books on {shelves} shelves of {WIDTH} cm")
print(f"per shelf {len(books) / shelves:.4f} , against two {len(books) / shelves - 2:+.4f}")
print(f"share of one shelf {1 / shelves:.2e} , thick {sum(b > WIDTH for b in books) / len(books):.3f}")
"""
PRINTED = """\
2400 books on 1760 shelves of 30 cm
per shelf 1.3636 , against two -0.6364
share of one shelf 5.68e-04 , thick 0.130
"""
PROSE = """\
At 30 cm, 2,400 books fill 1.760 shelves: $1{,}3636$ on each, which is −0,64 short. Ayrıca %13’ü kalın.
One shelf is 5.7e-04 of them, as `x[17]` and <https://example.org/17> show.

1. The thickest is 33<!-- gomme: = max(books) --> cm, as in 2026<!-- gomme: no result -->.
2. Some are too thick.<!-- gomme: assert max(books) > WIDTH -->
"""


def fence(info, body):
    return f"```{info}\n{body}```\n\n"


def notebook(*cells):
    """A cell is its Markdown, or its code and its outputs."""
    stored = [
        {"cell_type": "markdown", "metadata": {}, "source": cell.splitlines(True)}
        if isinstance(cell, str)
        else {"cell_type": "code", "metadata": {}, "outputs": cell[1:], "source": cell[0].splitlines(True)}
        for cell in cells
    ]
    return json.dumps({"cells": stored, "nbformat": 4}, indent=1, ensure_ascii=False) + "\n"


def stream(text):
    return {"name": "stdout", "output_type": "stream", "text": text.splitlines(True)}


def in_formats(code=CODE, printed=PRINTED, prose=PROSE):
    blocks, replies = fence("python", code) + fence("text", printed), iter(printed.splitlines(True))
    typed = "".join(f">>> {it}{next(replies) if 'print' in it else ''}" for it in code.splitlines(True))
    indented, shown = textwrap.indent(blocks, "    "), fence("", printed)
    return {
        "common.md": blocks + prose,
        "windows.md": "\ufeff" + (blocks + prose).replace("\n", "\r\n"),
        "list.md": f"-   Run this:\n\n{indented}{prose}",
        "quote.md": textwrap.indent(blocks, "> ", bool) + "\n" + prose,
        "admonition.md": f'??? note "Code"\n\n{indented}{prose}',
        "tabs.md": f'=== "Python"\n\n{indented}{prose}',
        "myst.md": "::::{note}\n"
        + fence("{code-cell} ipython3", ":tags: [x]\n" + code)
        + shown
        + "::::\n\n"
        + prose,
        "quarto.qmd": "---\nyear: 1999\n---\n\n::: {.callout}\n"
        + fence("{python}", code)
        + shown
        + ":::\n\n"
        + prose,
        "ipython.md": fence("ipython3", "%time x = 1\n" + code) + fence("text", printed) + prose,
        "pycon.md": fence("pycon", typed) + prose,
        "prompts.md": fence("python", typed) + prose,
        "plain.txt": f"{code}\n{printed}\n{prose}",
        "notebook.ipynb": notebook((code, stream(printed)), prose),
    }


PORT = (EXAMPLES / "reproductions/port.py").read_text("utf-8")
MARKDOWN = f"""\
# Su idaresinde arama

{fence("python", PORT)}Program şunları yazar:

{fence("", printout(Lesson()))}Sözcükle anma 0,0616’da kalır; rastgele seçimin kesinliği 0,0541 olurdu.
Sayaç sınıfında 39<!-- gomme: sayac documents --> belge var; beş<!-- gomme: k --> tanesi getirilir.
Bu adım sayıları azaltır.<!-- gomme: claim projection-compresses -->
"""


def spell(number):
    """A whole number in Turkish."""
    for scale, word in {10**9: "milyar", 10**6: "milyon", 1000: "bin", 100: "yüz"}.items():
        if number >= scale:
            many, rest = divmod(number, scale)
            head = word if many == 1 and scale <= 1000 else f"{spell(many)} {word}"
            return f"{head} {spell(rest)}" if rest else head
    tens = ["", "on", "yirmi", "otuz", "kırk", "elli", "altmış", "yetmiş", "seksen", "doksan"][number // 10]
    unit = ["sıfır", "bir", "iki", "üç", "dört", "beş", "altı", "yedi", "sekiz", "dokuz"][number % 10]
    return tens if tens and not number % 10 else f"{tens} {unit}".strip()
