"""Changes to the example reproductions: old text, new text, and so on in pairs.

Each wrong one is listed under the stage at which `gomme check` must say that it first diverges.
"""

SORT = "sorted(range(len(scores)), key=lambda place: (-scores[place], place))"
PRESENT = "(written in text) + (asked in text)"
SCALE = "[number / length for number in vector]"
SIMILARITIES = "[aci(asked, stored) for stored in VEKTOR]"
NUMPY = ("import math\n", "import math\nimport numpy as np\n")

WRONG = {
    "generator": {
        "a mistyped seed": ("20260218", "20260281"),
        "the seed is cut to 32 bits": ("(seed ^ seed >> 16)", "(seed % 2**32 ^ seed % 2**32 >> 16)"),
        "a negative seed loses its sign": ("(seed ^ seed >> 16)", "(abs(seed) ^ abs(seed) >> 16)"),
        "the state is divided by the mask": ("state / 2**32", "state / (2**32 - 1)"),
        "draws are rounded": ("state / 2**32", "round(state / 2**32, 9)"),
        "a wrong multiplier in the step": ("1664525", "1664526"),
        "a mistyped increment": ("1013904223", "1013904233"),
        "the draw is taken before the step": (
            "        state = (state * 1664525 + 1013904223) % 2**32\n        return state / 2**32",
            "        old, state = state, (state * 1664525 + 1013904223) % 2**32\n        return old / 2**32",
        ),
        "a wrong shift": ("state >> 13", "state >> 15"),
        "one state for all generators": (
            "    state = (seed",
            "    global state\n    state = (seed",
            "nonlocal",
            "global",
        ),
        "a choice stays on a boundary": ("if draw < sum", "if draw <= sum"),
        "a choice rescales its weights": ("if draw < sum", "if draw * sum(weights) < sum"),
        "a choice does not add its weights": ("sum(weights[: place + 1])", "weights[place]"),
        "a choice raises past its total": ("next(passed, len(weights) - 1)", "[*passed][0]"),
        "a choice has no last resort": ("next(passed, len(weights) - 1)", "next(passed, 0)"),
    },
    "concepts": {
        "a typo that no query meets": (
            "CLASSES = {",
            "KAVRAM['geridonus'][2] = 'ne zaman gelri'\nCLASSES = {",
        ),
        "concepts are sorted": ("CLASSES = {", "KAVRAM = dict(sorted(KAVRAM.items()))\nCLASSES = {"),
    },
    "corpus": {
        "codes count from 0": ("{number + 1:03}", "{number:03}"),
        "a share is a little off": ("0.22, 0.24", "0.24, 0.22"),
        "the main concept is no mention": ("[main, *(other", "[*(other"),
        "mentions are a set": ("[main, *(other for other, _ in pairs)]", "list({main: 0, **dict(pairs)})"),
        "the filler is picked first": (
            "(pick(draw, members), pick(draw, FILLERS))",
            "(pick(draw, FILLERS), pick(draw, members))[::-1]",
        ),
        "the text is trimmed": (
            '" ".join(document["par"])',
            '" ".join(document["par"])).strip()',
            'document["baslik"] +',
            '(document["baslik"] +',
        ),
        "the title is left out": ('document["baslik"] + " " + " ".join', '" ".join'),
        "paragraphs are joined by line ends": ('" ".join(document["par"])', '"\\n".join(document["par"])'),
        "round stands for int": ("pick(draw, (2, 3, 4, 5))", "2 + round(draw() * 3)"),
        "the seed is a literal": ("TOHUM + 7919", "20260218 + 7919"),
        "it depends on the hash seed": (
            '+ " yordami"',
            '+ " yordami" * (os.environ["PYTHONHASHSEED"] == "1")',
            "import math",
            "import math, os",
        ),
    },
    "queries": {
        "another stride": ("104729", "104723"),
        "one query too few": ("range(40)", "range(39)"),
        "the seed is a literal": ("TOHUM + 104729", "20260218 + 104729"),
    },
    "tokens": {
        "whole words": (
            "[word[start : start + 5] for word in words for start in range(0, len(word), 5)]",
            "words",
        ),
        "an empty last piece": ("len(word), 5)", "len(word) + 1, 5)"),
        "only three pieces of a word": ("len(word), 5)", "min(len(word), 15), 5)"),
        "no lower-casing": ('text.lower().replace(",",', 'text.replace(",",'),
        "casefold": ('text.lower().replace(",",', 'text.casefold().replace(",",'),
        "Turkish lower-casing": ('text.lower().replace(",",', 'text.replace("I", "ı").lower().replace(",",'),
        "commas are dropped": ('replace(",", " , ")', 'replace(",", " ")'),
        "full stops are split off": ('replace(",", " , ")', 'replace(",", " , ").replace(".", " . ")'),
        "hyphens separate": ('replace(",", " , ")', 'replace(",", " , ").replace("-", " ")'),
        "K stands for the width": ("start + 5]", "start + K]", "len(word), 5)", "len(word), K)"),
        "tokens are a sorted set": (
            "return [word[start",
            "return sorted({word[start",
            "len(word), 5)]",
            "len(word), 5)})",
        ),
        "bytes are counted": (
            "[word[start : start + 5] for word in words for start in range(0, len(word), 5)]",
            "[b[n : n + 5].decode(errors='ignore')"
            " for b in map(str.encode, words) for n in range(0, len(b), 5)]",
        ),
        "commas stay on their word": ('.replace(",", " , ")', ""),
        "only spaces separate": ('" , ").split()', '" , ").split(" ")'),
    },
    "embedding": {
        "occurrences are counted": (PRESENT, "text.count(written) + text.count(asked)"),
        "occurrences of one surface are counted": (PRESENT, "text.count(written) + (asked in text)"),
        "only whole words match": (
            PRESENT,
            '(f" {written} " in f" {text} ") + (f" {asked} " in f" {text} ")',
        ),
        "one point at most": (PRESENT, "int(written in text or asked in text)"),
        "no lower-casing": ("    text = text.lower()\n", ""),
        "spaces are tidied": ("    text = text.lower()\n", '    text = " ".join(text.lower().split())\n'),
        "a long text is cut short": ("    text = text.lower()\n", "    text = text.lower()[:500]\n"),
        "a zero length is divided by": ("hypot(*vector) or 1", "hypot(*vector)"),
        "a zero length gives NaN": ("hypot(*vector) or 1", "hypot(*vector) or math.nan"),
        "İ becomes i": ("    text = text.lower()\n", '    text = text.replace("İ", "i").lower()\n'),
        "a mistyped dimension": ("BOYUT = 32", "BOYUT = 23"),
        "query surfaces are not looked for": (PRESENT, "int(written in text)"),
        "Turkish letters are folded": (
            "    text = text.lower()\n",
            '    text = text.lower().translate(str.maketrans("çğı", "cgi"))\n',
        ),
        "fillers always blur": ("    if alan:\n", "    if alan and 'form' not in text:\n"),
        "one shared buffer": (
            "def gom(",
            "OUT = []\ndef gom(",
            f"return {SCALE}",
            f"OUT[:] = {SCALE}\n    return OUT",
        ),
        "one shared buffer, copied into the index": (
            *("def gom(", "OUT = []\ndef gom(", f"return {SCALE}", f"OUT[:] = {SCALE}\n    return OUT"),
            *("[gom(metin(each)) for", "[[*gom(metin(each))] for"),
        ),
        "no scaling": (SCALE, "vector"),
        "rounded coordinates": (SCALE, "[round(number / length, 4) for number in vector]"),
        "the dimension argument is ignored": ("in range(boyut)", "in range(BOYUT)"),
        "the default dimension is a literal": ("int = BOYUT", "int = 32"),
        "columns repeat after 32": ("column % 64", "column % 32"),
        "columns do not repeat": ("column % 64", "column"),
        "the projection ignores the seed": ("TOHUM ^ (number", "20260218 ^ (number"),
        "the projection's seed is cut": ("(number + 1) * 2654435761", "(number + 1) * 2654435761 % 2**32"),
        "alan is ignored": ("_kavramla(text, alan)", "_kavramla(text)"),
        "a blur of another size": ("0.05 *", "0.5 *"),
        "fillers blur inside words": ('filler in text.split(" ")', "filler in text"),
        "fillers blur once for each time": ('filler in text.split(" ")', 'text.split(" ").count(filler)'),
        "a cache forgets the options": (
            "def aci",
            "plain, memo = gom, {}\n"
            "gom = lambda t, boyut=BOYUT, alan=True: memo.setdefault(t, plain(t, boyut, alan))\ndef aci",
        ),
        "noise": (
            SCALE,
            "[number / length * (1 + random.random() / 1e9) for number in vector]",
            "import math",
            "import math, random",
        ),
        "only titles are embedded": ("gom(metin(each))", 'gom(each["baslik"])'),
    },
    "ranking": {
        "ties go to the later document": ("(-scores[place], place)", "(-scores[place], -place)"),
        "ties go by code": ("(-scores[place], place)", '(-scores[place], BELGE[place]["kod"])'),
        "an unstable sort": (*NUMPY, SORT, "np.argsort(-np.array(scores), kind='heapsort')"),
        "scores are rounded": ("(-scores[place], place)", "(-round(scores[place], 3), place)"),
        "scores lose their sign": ("(-scores[place], place)", "(-abs(scores[place]), place)"),
        "scores of zero are dropped": (SORT, f"[n for n in {SORT} if scores[n]]"),
        "the query loses its question mark": (
            'belirtecle(query["metin"])',
            'belirtecle(query["metin"].rstrip("?"))',
        ),
        "similarity is clipped": (
            "return sum(a * b",
            "return min(1, sum(a * b",
            "other, strict=True))",
            "other, strict=True)))",
        ),
        "a minus sign in the search": ("[aci(asked, stored) for", "[-aci(asked, stored) for"),
        "k is ten": ("K = 5", "K = 10"),
        "the sort runs upwards": ("(-scores[place], place)", "(scores[place], place)"),
        "scores are rounded to four decimals": (
            "(-scores[place], place)",
            "(-round(scores[place], 4), place)",
        ),
        "the search rounds to four decimals": ("aci(asked, stored)", "round(aci(asked, stored), 4)"),
        "the search rounds to two decimals": ("aci(asked, stored)", "round(aci(asked, stored), 2)"),
        "the search cuts to four decimals, and sorts by itself": (
            f"ilk_k({SIMILARITIES})",
            "sorted(range(200), key=lambda n: -int(aci(asked, VEKTOR[n]) * 10_000))[:K]",
        ),
        "the search rounds single precision": (
            *NUMPY,
            SIMILARITIES,
            "(np.array(VEKTOR, np.float32) * np.array(asked, np.float32)).sum(axis=1).round(4)",
        ),
        "Euclidean distance": (
            "sum(a * b for a, b in zip(one, other, strict=True))",
            "-math.dist(one, other)",
        ),
        "occurrences in the document count": (
            "len(tokens & held) for held in BELIRTEC",
            "sum(t in tokens for t in belirtecle(metin(d))) for d in BELGE",
        ),
        "an empty vector finds nothing": ("    return ilk_k([aci(", "    return any(asked) * ilk_k([aci("),
        "a literal five": ("[:K]", "[:5]"),
        "similarity divides by the lengths": (
            "strict=True))\n\n\ndef ilk_k",
            "strict=True)) / (math.hypot(*one) or 1)\n\n\ndef ilk_k",
        ),
        "a repeated query token counts twice": (
            "len(tokens & held)",
            'sum(t in held for t in belirtecle(query["metin"]))',
        ),
        "the score is scaled by length": ("len(tokens & held)", "len(tokens & held) / len(tokens | held)"),
        "titles have no tokens": ("belirtecle(metin(each))", 'belirtecle(" ".join(each["par"]))'),
        "the search reads the class": (
            '    asked = gom(query["metin"])',
            '    asked = gom(query["metin"]) if query["sinif"] else 0',
        ),
        "the search peeks at the concept": (
            "    tokens = set(",
            '    query.get("kavram")\n    tokens = set(',
        ),
    },
    "measures": {
        "recall is pooled": (
            'ILGILI[query["kavram"]], right',
            'mean([ILGILI[q["kavram"]] for q in SORGU]), right',
        ),
        "recall is capped by k": ('/ ILGILI[query["kavram"]]', '/ min(K, ILGILI[query["kavram"]])'),
        "precision divides by a literal 5": ("sum(right) / K", "sum(right) / 5"),
        "precision divides by the corpus": ("sum(right) / K", "sum(right) / len(BELGE)"),
        "precision and recall are swapped": (
            "rows.append((sum(right) / K, ",
            "rows.append((",
            ", right[0], same",
            ", sum(right) / K, right[0], same",
        ),
        "the class is relevance": ('each["ana"] == query["kavram"]', 'each["sinif"] == query["sinif"]'),
        "precision divides by what was found": ("sum(right) / K", "sum(right) / len(right)"),
        "recall divides by five at least": ('/ ILGILI[query["kavram"]]', '/ max(5, ILGILI[query["kavram"]])'),
        "a mention is relevant": ('each["ana"] == query["kavram"]', 'query["kavram"] in each["kavram"]'),
        "a hit looks past the first": ("right[0], same", "any(right), same"),
        "the hits are swapped": ("right[0], same_class", "same_class, right[0]"),
        "the figures are rounded": ("[mean(column) for", "[round(mean(column), 4) for"),
    },
    "cost": {
        "the corpus is embedded for each query": (
            "aci(asked, stored) for stored in VEKTOR",
            "aci(asked, gom(metin(d))) for d in BELGE",
        ),
        "the query is embedded for each document": ("aci(asked, stored)", 'aci(gom(query["metin"]), stored)'),
        "each document is embedded twice": (
            "[gom(metin(each)) for",
            "[gom(metin(each)) and gom(metin(each)) for",
        ),
        "the index is built twice": ("ILGILI = ", "VEKTOR = [gom(metin(each)) for each in BELGE]\nILGILI = "),
        "the embedder is called for each coordinate": (
            "[gom(metin(each)) for",
            "[[gom(metin(each))[j] for j in range(BOYUT)] for",
        ),
        "each query meets the vectors twice": (
            "aci(asked, stored)",
            "max(aci(asked, stored), aci(asked, stored))",
        ),
        "each query meets the token sets twice": (
            "len(tokens & held)",
            "max(len(tokens & held), len(held & tokens))",
        ),
        "keyword search embeds": ("    tokens = set(", '    gom(query["metin"])\n    tokens = set('),
    },
    "printout": {
        "the ceiling divides the means": (
            "mean([min(K, count) / count for count in wanted])",
            "K / mean(wanted)",
        ),
        "two columns are swapped": (
            "for value in olc(search)",
            "for value in [olc(search)[n] for n in (1, 0, 2, 3)]",
        ),
        "the headings are out of order": ("kesinlik    anma", "anma    kesinlik"),
        "a row is printed again": ("    main()", "    main()\n    print('gomme 0.1 0.2 0.3 0.4')"),
        "a count is typed in": ("{paragraphs} paragraf", "693 paragraf"),
        "the tie figure is typed in": ("{tied:.1f}", "59.5"),
        "the ceiling forgets small concepts": ("min(K, count) / count", "min(K, count) / count * (K == 5)"),
    },
}

WRONG_IN_JAVASCRIPT = {
    "generator": {
        "the seed is cut to 32 bits": (
            "(seed ^ (seed >> 16n))",
            "BigInt((Number(seed) ^ (Number(seed) >>> 16)) >>> 0)",
        ),
    },
    "tokens": {"UTF-16 units are counted": ("|,/gu", "|,/g")},
    "ranking": {
        "scores are compared as text": ("scores[b] - scores[a]", "`${scores[b]}`.localeCompare(scores[a])"),
        "the search rounds to four decimals": (
            "similarity(asked, stored)",
            "Number(similarity(asked, stored).toFixed(4))",
        ),
    },
    "cost": {
        "the corpus is embedded for each query": (
            "this.vectors.map((stored)",
            "this.corpus.map((each) => this.embed(wholeText(each))).map((stored)",
        )
    },
}

HARMLESS = {
    "vectors in single precision": (*NUMPY, SCALE, f"np.array({SCALE}, np.float32)"),
    "scores from one matrix product": (
        *NUMPY,
        "[aci(asked, stored) for stored in VEKTOR]",
        "np.array(VEKTOR) @ np.array(asked)",
    ),
    "NumPy throughout": (
        *NUMPY,
        SORT,
        "np.argsort(-scores, kind='stable')",
        "    return np.argsort",
        "    scores = np.asarray(scores)\n    return np.argsort",
    ),
    "a length from aci": ("math.hypot(*vector) or 1", "aci(vector, vector) ** 0.5 or 1"),
    "the index is built in a loop": (
        "VEKTOR = [gom(metin(each)) for each in BELGE]",
        "VEKTOR = []\nfor each in BELGE:\n    VEKTOR.append(gom(metin(each)))",
    ),
    "other indexes, before and after": (
        "VEKTOR = ",
        "small = [gom(metin(each), 8) for each in BELGE]\nVEKTOR = ",
        "ILGILI = ",
        "assert VEKTOR == [gom(metin(each)) for each in BELGE]\nILGILI = ",
    ),
    "vectors in a dict by position": (
        *(
            "VEKTOR = [gom(metin(each)) for each in BELGE]",
            "VEKTOR = {n: gom(metin(d)) for n, d in enumerate(BELGE)}",
        ),
        *("for stored in VEKTOR]", "for stored in VEKTOR.values()]"),
    ),
    "queries in a dict by position": (
        *("[query(number) for number in range(40)]", "{number: query(number) for number in range(40)}"),
        *("for query in SORGU:", "for query in SORGU.values():"),
        *("for each in SORGU]", "for each in SORGU.values()]"),
        *("keyword_scores, SORGU)", "keyword_scores, SORGU.values())"),
    ),
    "the sizes are constants": (
        "TOHUM = ",
        "N, Q = 200, 40\nTOHUM = ",
        "{len(SORGU) * len(BELGE)}",
        "{N * Q}",
    ),
    "exact sums": ("sum(a * b for", "math.fsum(a * b for"),
    "sums from the other end": ("in terms)", "in reversed(terms))"),
    "a stable sort without a tie key": ("(-scores[place], place)", "-scores[place]"),
    "a heap": (
        SORT,
        "heapq.nlargest(K, range(len(scores)), key=scores.__getitem__)",
        "import math",
        "import heapq, math",
    ),
    "tuples for lists": (SCALE, f"tuple({SCALE})"),
    "a cache": ("def gom(", "@functools.cache\ndef gom(", "import math", "import functools, math"),
    "other names for the options": (
        "boyut: int = BOYUT, alan: bool = True",
        "d=BOYUT, a=True",
        "(text, alan)",
        "(text, a)",
        "range(boyut)",
        "range(d)",
    ),
    "no private first step": ("def _kavramla", "def weigh", "_kavramla(text, alan)", "weigh(text, alan)"),
    "prints of its own": (
        "    main()",
        "    print('başlıyor, 3 s')\n    main()\n    print('gomme bitti')",
        "    asked = gom(",
        "    print(query)\n    asked = gom(",
    ),
    "CRLF, trailing spaces and a byte-order mark": (
        '"""A repro',
        '\ufeff"""A repro',
        "    main()",
        "    print = lambda *a, p=print: p(' '.join(a).replace('\\n', '  \\r\\n'))\n    main()",
    ),
    "a further experiment": ("    main()", "    main()\n    print('gomme, k=9: 0.1 0.2 0.3 0.4')"),
    "a size beside its bound": (
        *("TOHUM = ", "N = 200\nTOHUM = ", "{len(SORGU) * len(BELGE)}", "{len(SORGU) * N}"),
        *("document(number) for number in range(200)", "document(n - 1) for n in range(1, 201)"),
    ),
    "the comparisons are typed in": ("{len(SORGU) * len(BELGE)} karsi", "8000 karsi"),
    "a clean exit": ("    main()", "    raise SystemExit(main())"),
    "more keys in a document": ('"ana": main,', '"ana": main, "no": number,'),
}

_BY_PART = {
    "TOHUM": ["a mistyped seed"],
    "uretec": ["a wrong shift", "the state is divided by the mask", "a negative seed loses its sign"],
    "ayrik": [
        "a choice stays on a boundary",
        "a choice does not add its weights",
        "a choice has no last resort",
    ],
    "KAVRAM": ["a typo that no query meets"],
    "BELGE": ["codes count from 0", "a share is a little off", "round stands for int"],
    "metin": ["the title is left out", "paragraphs are joined by line ends"],
    "SORGU": ["another stride"],
    "belirtecle": ["whole words", "casefold", "hyphens separate"],
    "BOYUT": ["a mistyped dimension"],
    "gom": [
        "occurrences are counted",
        "no scaling",
        "a zero length is divided by",
        "columns repeat after 32",
    ],
    "VEKTOR": ["only titles are embedded"],
    "K": ["k is ten"],
    "aci": ["similarity is clipped", "Euclidean distance"],
    "ilk_k": ["ties go to the later document", "ties go by code", "a literal five"],
    "anahtar_ara": ["the query loses its question mark", "a repeated query token counts twice"],
    "gomme_ara": ["a minus sign in the search", "the search rounds to four decimals"],
    "olc": ["recall is pooled", "precision divides by a literal 5", "the hits are swapped"],
    "printout": ["two columns are swapped", "a count is typed in"],
}
PARTS = {mistake: part for part, mistakes in _BY_PART.items() for mistake in mistakes}
"""Some of the wrong ones, each with the part of the program that it is in."""
