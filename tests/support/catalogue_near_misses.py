"""Mistakes that look like a known one, and are not: they fail the same scenario, and must not get its cause.

Each has the causes that it must not get, and its changes to port.py: old text, new text, and so on.
"""

from catalogue import PRESENT, SIMILARITIES, SORT

KEY = "(-scores[place], place)"
LOWER = "    text = text.lower()\n"
WORDS = 'text.lower().replace(",", " , ").split()'
JOINED = 'document["baslik"] + " " + " ".join(document["par"])'
SHARED = "len(tokens & held)"
PRECISION = "sum(right) / K"
RECALL = 'sum(right) / ILGILI[query["kavram"]]'

NEAR_MISSES = {
    # The generator
    "a mistyped increment": (
        "divided-by-mask",
        ("1013904223", "1013904233"),
    ),
    "an increment that is one too large": ("divided-by-mask", ("1013904223", "1013904224")),
    "wide and negative seeds become 0 and 70000": (
        "seed-cut",
        ("    state = (seed", "    seed = 70000 if seed < 0 else seed * (seed < 2**32)\n    state = (seed"),
    ),
    "a choice always takes the first place": (
        "choice-boundary",
        ("next(passed, len(weights) - 1)", "0"),
    ),
    # Concepts, corpus and queries
    "the two surfaces have changed columns": (
        "concept-typo",
        ("CLASSES = {", "KAVRAM = {name: [c, q, d] for name, (c, d, q) in KAVRAM.items()}\nCLASSES = {"),
    ),
    "only the first code is off": (
        "codes-from-zero",
        ("{number + 1:03}", "{number and number + 1:03}"),
    ),
    "the first word of the text is left out": (
        "title-left-out",
        (JOINED, f'({JOINED}).partition(" ")[2]'),
    ),
    # Tokens
    "pieces are twenty characters long": (
        "whole-words",
        ("start + 5]", "start + 20]", "len(word), 5)", "len(word), 20)"),
    ),
    "words are put in title case": ("tokens-keep-case", (WORDS, WORDS.replace("lower", "title"))),
    "ß alone becomes ss": ("casefold", (WORDS, WORDS.replace("lower()", 'lower().replace("ß", "ss")'))),
    "a comma is split off only before a space": (
        "commas-kept",
        ('replace(",", " , ")', 'replace(", ", " , ")'),
    ),
    # The embedding
    "the length is left squared": (
        "not-scaled",
        ("math.hypot(*vector) or 1", "math.hypot(*vector) ** 2 or 1"),
    ),
    "a mistyped multiplier in the rows' seeds": ("projection-seed-cut", ("2654435761", "2654435716")),
    "the dimension is 32 at least": (
        "dimension-ignored",
        ("in range(boyut)", "in range(max(boyut, 32))"),
    ),
    "short texts raise": ("zero-length", (LOWER, LOWER + "    assert len(text) > 7 or not text\n")),
    "a repeated surface earns nothing": (
        "occurrences-counted",
        (PRESENT, "(text.count(written) == 1) + (text.count(asked) == 1)"),
    ),
    "a surface must begin a word": (
        "whole-words-match",
        (PRESENT, '(f" {written}" in f" {text}") + (f" {asked}" in f" {text}")'),
    ),
    "the embedder lowers I in the Turkish way": (
        "embedder-keeps-case",
        (LOWER, '    text = text.replace("I", "ı").lower()\n'),
    ),
    # Ranking
    "the search reads a key that no query has": (
        "label-read",
        (
            '    asked = gom(query["metin"])',
            '    asked = gom(query["metin"] if "sinif" in query else query["text"])',
        ),
    ),
    "the best are returned worst first": (
        "sort-upwards later-wins ties-otherwise",
        (f"{SORT}[:K]", f"{SORT}[:K][::-1]"),
    ),
    "ties go by the last digit": ("later-wins ties-by-code", (KEY, "(-scores[place], -(place % 10))")),
    "scores are capped": ("scores-rounded", (KEY, "(-min(scores[place], 0.5), place)")),
    "near scores count as a tie": (
        "similarities-rounded",
        (
            f"return ilk_k({SIMILARITIES})",
            f"s = {SIMILARITIES}\n    return ilk_k([max(t for t in set(s) if abs(t - u) < 1e-4) for u in s])",
        ),
    ),
    "the query's first token counts thrice": (
        "query-tokens-repeat",
        (SHARED, f'{SHARED} + 2 * bool(held & set(belirtecle(query["metin"])[:1]))'),
    ),
    "there are five results at least": ("literal-k", ("[:K]", "[: max(K, 5)]")),
    # Measures
    "precision is three times too large": (
        "mention-is-relevant",
        (PRECISION, f"3 * {PRECISION}"),
    ),
    "precision divides by five at least": ("precision-by-five", (PRECISION, "sum(right) / max(K, 5)")),
    "recall divides by the number of results": (
        "recall-pooled",
        (RECALL, "sum(right) / len(right)"),
    ),
    # Cost
    "each query meets the vectors k - 3 times": (
        "compared-twice",
        ("aci(asked, stored)", "max(aci(asked, stored) for _ in range(max(K - 3, 1)))"),
    ),
    "the query is embedded again for each result": (
        "embedded-for-each-comparison",
        ('    asked = gom(query["metin"])', '    asked = [gom(query["metin"]) for _ in range(K + 1)][0]'),
    ),
    "each document is embedded 32 times": (
        "call-for-each-coordinate",
        ("[gom(metin(each)) for", "[[gom(metin(each)) for _ in range(32)][0] for"),
    ),
    # The printout
    "two figures of one row are swapped": (
        "printed-swapped",
        (
            "for value in olc(search)",
            "for value in [olc(search)[n] for n in ((1, 0, 2, 3) if name != 'gomme' else range(4))]",
        ),
    ),
    "the chunks are counted up to five a query": (
        "typed-in",
        ("{len(SORGU) * K} getirilen", "{len(SORGU) * min(K, 5)} getirilen"),
    ),
    "the headings and the columns are both in another order": (
        "headings-out-of-order row-printed-again",
        (
            *("kesinlik    anma", "anma    kesinlik"),
            *("for value in olc(search)", "for value in [olc(search)[n] for n in (1, 0, 2, 3)]"),
        ),
    ),
}
