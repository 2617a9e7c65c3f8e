"""Mistakes that look like a known one, and are not: they fail the same scenario, and must not get its cause.

Each has the causes that it must not get, and its changes to port.py: old text, new text, and so on.
"""

from catalogue import PRESENT, SIMILARITIES, SORT

KEY = "(-scores[place], place)"
LOWER = "    text = text.lower()\n"
WORDS = 'text.lower().replace(",", " , ").split()'
PIECES = "[word[start : start + 5] for word in words for start in range(0, len(word), 5)]"
JOINED = 'document["baslik"] + " " + " ".join(document["par"])'
MENTIONS = "[main, *(other for other, _ in pairs)]"
SEED = "(seed ^ seed >> 16)"
SHARED = "len(tokens & held)"
PRECISION = "sum(right) / K"
RECALL = 'sum(right) / ILGILI[query["kavram"]]'
LAST_LINE = 'if __name__ == "__main__":\n    main()'

NEAR_MISSES = {
    "the constants are right, but end up as text": (
        "seed-constant dimension-constant k-constant",
        (LAST_LINE, f"{LAST_LINE}\n    TOHUM, BOYUT, K = str(TOHUM), str(BOYUT), str(K)"),
    ),
    # The generator
    "a mistyped increment": (
        "draws-rounded divided-by-mask step-wrong scrambling-wrong",
        ("1013904223", "1013904233"),
    ),
    "an increment that is one too large": ("divided-by-mask draws-rounded", ("1013904223", "1013904224")),
    "no increment": ("draw-before-step", (" + 1013904223", "")),
    "wide and negative seeds become 0 and 70000": (
        "seed-cut seed-loses-sign",
        ("    state = (seed", "    seed = 70000 if seed < 0 else seed * (seed < 2**32)\n    state = (seed"),
    ),
    "the seed loses its last bit": (
        "shared-state",
        (SEED, "(seed & ~1 ^ seed >> 16)"),
    ),
    "a choice always takes the last place": (
        "choice-not-added",
        ("next(passed, len(weights) - 1)", "len(weights) - 1"),
    ),
    "a choice always takes the first place": (
        "choice-boundary choice-rescaled choice-fallback",
        ("next(passed, len(weights) - 1)", "0"),
    ),
    # Concepts, corpus and queries
    "the two surfaces have changed columns": (
        "concept-order concept-typo",
        ("CLASSES = {", "KAVRAM = {name: [c, q, d] for name, (c, d, q) in KAVRAM.items()}\nCLASSES = {"),
    ),
    "only the first code is off": (
        "codes-from-zero class-draw",
        ("{number + 1:03}", "{number and number + 1:03}"),
    ),
    "a document too few": ("class-draw world-varies", ("range(200)", "range(199)")),
    "mentions leave out every mention of the main concept": (
        "main-not-mentioned picks-differ mentions-are-a-set",
        (MENTIONS, "[other for other, _ in pairs if other != main]"),
    ),
    "the corpus replaces one seed by the lesson's": (
        "corpus-ignores-seed",
        ("TOHUM + 7919", "(TOHUM if TOHUM != 7 else 20260218) + 7919"),
    ),
    "the first word of the text is left out": (
        "title-left-out joined-otherwise text-trimmed",
        (JOINED, f'({JOINED}).partition(" ")[2]'),
    ),
    "a word is put between the parts": (
        "joined-otherwise",
        ('" ".join(document["par"])', '" ve ".join(document["par"])'),
    ),
    "queries count from 1, and are one too few": ("query-count query-stride", ("range(40)", "range(1, 40)")),
    # Tokens
    "pieces are twenty characters long": (
        "whole-words",
        ("start + 5]", "start + 20]", "len(word), 5)", "len(word), 20)"),
    ),
    "the pieces come in reverse": ("tokens-sorted", (PIECES, PIECES + "[::-1]")),
    "an empty token follows the first word": (
        "empty-piece",
        (f"return {PIECES}", f"tokens = {PIECES}\n    return tokens[:1] + [''] + tokens[1:]"),
    ),
    "words are put in title case": ("tokens-keep-case", (WORDS, WORDS.replace("lower", "title"))),
    "ß alone becomes ss": ("casefold", (WORDS, WORDS.replace("lower()", 'lower().replace("ß", "ss")'))),
    "every i loses its dot": (
        "turkish-lower-case",
        (WORDS, WORDS.replace("lower()", 'lower().replace("i", "ı")')),
    ),
    "letters outside ASCII are dropped": (
        "bytes-counted",
        (WORDS, WORDS.replace("lower()", 'lower().encode("ascii", "ignore").decode()')),
    ),
    "tokens of one character are dropped": ("commas-dropped", (WORDS, f"[w for w in {WORDS} if len(w) > 1]")),
    "a comma is split off only before a space": (
        "commas-kept",
        ('replace(",", " , ")', 'replace(", ", " , ")'),
    ),
    "a question mark becomes a full stop": (
        "marks-split-off",
        ('replace(",", " , ")', 'replace(",", " , ").replace("?", ".")'),
    ),
    "only the tab does not separate": (
        "only-spaces",
        (
            WORDS,
            're.findall(r"[\\S\\t]+", text.lower().replace(",", " , "))',
            "import math",
            "import math, re",
        ),
    ),
    # The embedding
    "one query surface is passed over": (
        "one-surface-only shared-buffer",
        (PRESENT, "(written in text) + (asked in text and asked != 'hangi dilimdeyim')"),
    ),
    "the length is left squared": (
        "not-scaled",
        ("math.hypot(*vector) or 1", "math.hypot(*vector) ** 2 or 1"),
    ),
    "a mistyped multiplier in the rows' seeds": ("projection-seed-cut", ("2654435761", "2654435716")),
    "the dimension is 32 at least": (
        "dimension-ignored literal-dimension cache-forgets-options",
        ("in range(boyut)", "in range(max(boyut, 32))"),
    ),
    "the last column is used again": (
        "columns-run-out columns-repeat-early",
        ("column % 64", "min(column, 63)"),
    ),
    "short texts raise": ("zero-length", (LOWER, LOWER + "    assert len(text) > 7 or not text\n")),
    "a repeated surface earns nothing": (
        "occurrences-counted",
        (PRESENT, "(text.count(written) == 1) + (text.count(asked) == 1)"),
    ),
    "the text is cut after twenty characters": (
        "one-point-at-most",
        (LOWER, "    text = text.lower()[:20]\n"),
    ),
    "a surface must begin a word": (
        "whole-words-match",
        (PRESENT, '(f" {written}" in f" {text}") + (f" {asked}" in f" {text}")'),
    ),
    "the embedder lowers I in the Turkish way": (
        "embedder-keeps-case",
        (LOWER, '    text = text.replace("I", "ı").lower()\n'),
    ),
    "five characters of a surface are enough": (
        "letters-folded",
        (PRESENT, "(written[:5] in text) + (asked[:5] in text)"),
    ),
    "a surface's last word is enough": (
        "spaces-tidied",
        (PRESENT, "(written.split()[-1] in text) + (asked.split()[-1] in text)"),
    ),
    "out of domain, query surfaces count and fillers blur": (
        "alan-ignored blur-counted-too-often",
        ("(written in text) + blur for _, written, _", f"{PRESENT} + blur * 1.5 for _, written, asked"),
    ),
    "every text gets one vector, and the index is doubled": (
        "embedder-varies shared-buffer index-differs",
        (
            "_kavramla(text, alan), ROWS",
            '_kavramla("su kacagi"), ROWS',
            "VEKTOR = [gom(metin(each)) for each in BELGE]",
            "VEKTOR = [gom(metin(each)) for each in BELGE] * 2",
        ),
    ),
    "the projection replaces one seed by the lesson's": (
        "projection-ignores-seed",
        ("TOHUM ^ (number", "(TOHUM if TOHUM != 7 else 20260218) ^ (number"),
    ),
    # Ranking
    "the search reads a key that no query has": (
        "label-read",
        (
            '    asked = gom(query["metin"])',
            '    asked = gom(query["metin"] if "sinif" in query else query["text"])',
        ),
    ),
    "similarity is scaled by the dimension": (
        "distance similarity-divided",
        ("strict=True))\n\n\ndef ilk_k", "strict=True)) / (len(one) + 3)\n\n\ndef ilk_k"),
    ),
    "the best are returned worst first": (
        "sort-upwards sign-lost later-wins ties-otherwise",
        (f"{SORT}[:K]", f"{SORT}[:K][::-1]"),
    ),
    "ties go by the last digit": ("later-wins ties-by-code", (KEY, "(-scores[place], -(place % 10))")),
    "scores under 0.2 are dropped when none is high": (
        "zero-dropped",
        (SORT, f"[n for n in {SORT} if scores[n] >= 0.2 or max(scores) > 0.3]"),
    ),
    "scores are capped": ("scores-rounded", (KEY, "(-min(scores[place], 0.5), place)")),
    "near scores count as a tie": (
        "similarities-rounded",
        (
            f"return ilk_k({SIMILARITIES})",
            f"s = {SIMILARITIES}\n    return ilk_k([max(t for t in set(s) if abs(t - u) < 1e-4) for u in s])",
        ),
    ),
    "longer documents win": (
        "occurrences-in-document scaled-by-length titles-not-searched",
        (SHARED, f"{SHARED} * len(held)"),
    ),
    "the query's first token counts thrice": (
        "query-tokens-repeat",
        (SHARED, f'{SHARED} + 2 * bool(held & set(belirtecle(query["metin"])[:1]))'),
    ),
    "a query of one word finds nothing": (
        "gives-up",
        ("    return ilk_k([aci(", '    return (" " in query["metin"]) * ilk_k([aci('),
    ),
    "there are five results at least": ("literal-k", ("[:K]", "[: max(K, 5)]")),
    # Measures
    "precision is three times too large": (
        "mention-is-relevant precision-recall-swapped",
        (PRECISION, f"3 * {PRECISION}"),
    ),
    "precision is whether anything was found": (
        "class-is-relevant precision-by-results",
        (PRECISION, "any(right)"),
    ),
    "precision divides by k for each query": (
        "precision-by-corpus",
        (PRECISION, f"{PRECISION} / len(SORGU)"),
    ),
    "precision divides by five at least": ("precision-by-five", (PRECISION, "sum(right) / max(K, 5)")),
    "recall divides by the number of results": (
        "recall-by-k recall-pooled",
        (RECALL, "sum(right) / len(right)"),
    ),
    "the class hit is the concept hit": ("hits-swapped", ("right[0], same_class", "right[0], right[0]")),
    "the concept hit looks at the last result": ("hit-past-first", ("right[0], same", "right[-1], same")),
    # Cost
    "each query meets the vectors k - 3 times": (
        "compared-twice",
        ("aci(asked, stored)", "max(aci(asked, stored) for _ in range(max(K - 3, 1)))"),
    ),
    "the query is embedded again for each result": (
        "embedded-twice embedded-for-each-comparison",
        ('    asked = gom(query["metin"])', '    asked = [gom(query["metin"]) for _ in range(K + 1)][0]'),
    ),
    "each document is embedded 32 times": (
        "call-for-each-coordinate",
        ("[gom(metin(each)) for", "[[gom(metin(each)) for _ in range(32)][0] for"),
    ),
    "keyword search compares twice": ("keyword-embeds", (SHARED, f"max({SHARED}, len(held & tokens))")),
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
}
