"""Numbers in words, Turkish and English.

Words are matched in folded text: lower case, with Turkish letters taken to ASCII.
"""

import re

from gomme.data.language import fold

UNITS = ["sıfır", "bir", "iki", "üç", "dört", "beş", "altı", "yedi", "sekiz", "dokuz"]
TENS = ["", "on", "yirmi", "otuz", "kırk", "elli", "altmış", "yetmiş", "seksen", "doksan"]
SCALES = {10**9: "milyar", 10**6: "milyon", 1000: "bin", 100: "yüz"}
TURKISH = {fold(word): value for value, word in enumerate(UNITS)} | {"dord": 4}
TURKISH |= {fold(word): 10 * tens for tens, word in enumerate(TENS) if word}
TURKISH |= {fold(word): value for value, word in SCALES.items()}

SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
    " seventeen eighteen nineteen"
)
ROUND = "twenty thirty forty fifty sixty seventy eighty ninety"
ENGLISH = {word: value for value, word in enumerate(SMALL.split())}
ENGLISH |= {word: 10 * tens for tens, word in enumerate(ROUND.split(), 2)}
ENGLISH |= {"hundred": 100, "thousand": 1000, "million": 10**6}

TURKISH_WORD = "|".join(sorted(TURKISH, key=len, reverse=True))
ENGLISH_WORD = "|".join(sorted(ENGLISH, key=len, reverse=True))
SUFFIX = (
    r"(?:[iu]?nc[iu])?(?:s?[iu])?(?:n?[dt][ae]n?|[yn]?[aeiu]|n?[iu]n|y?l[ae]|l[iu]k)?(?:y?[dt][iu]r?|y?ken)?"
)
"""An ordinal's, a possessive, a case and a copula, each if it is there. `yüzey` has none of them."""
TURKISH_NUMBER = rf"(?:{TURKISH_WORD})(?: ?(?:{TURKISH_WORD})){{0,11}}"
ENGLISH_NUMBER = rf"(?:{ENGLISH_WORD})(?:(?:[- ]|(?<=hundred) and )(?:{ENGLISH_WORD})){{0,11}}"
IN_WORDS = re.compile(
    rf"\b(?:(?!yuzde)(?P<denominator>{TURKISH_NUMBER})[dt][ae] )?"
    rf"(?P<word>(?P<turkish>{TURKISH_NUMBER})(?P<suffix>{SUFFIX})|{ENGLISH_NUMBER})\b"
)
"""A fraction begins with its denominator: `dörtte bir` is a quarter. But `yüzde bir` is a percentage."""
ALSO_OTHER_WORDS = re.compile(r"(bir|on|bin)[a-z]*|one|yuz[a-z]+|alti[a-z]+")
"""`bir` is also the article, `onu` is "it", and `altında` is "under"."""


def value_of(words: str) -> int | None:
    """The number that some folded words make. None unless they are one: `beş altı` is two."""
    is_english = bool(re.match(ENGLISH_WORD, words))
    values = ENGLISH if is_english else TURKISH
    total = group = 0
    for word in re.findall(ENGLISH_WORD if is_english else TURKISH_WORD, words):
        if values[word] >= 1000:
            total, group = total + (group or 1) * values[word], 0
        elif values[word] == 100:
            group = (group or 1) * 100
        else:
            group += values[word]
    total += group
    as_spelt = fold(spell(total)).replace(" ", "")
    return total if is_english or as_spelt == words.replace(" ", "").replace("dord", "dort") else None


def spell(number: int) -> str:
    """A whole number in Turkish."""
    for scale, word in SCALES.items():
        if number >= scale:
            many, rest = divmod(number, scale)
            head = word if many == 1 and scale <= 1000 else f"{spell(many)} {word}"
            return f"{head} {spell(rest)}" if rest else head
    tens, units = divmod(number, 10)
    if tens and not units:
        return TENS[tens]
    return f"{TENS[tens]} {UNITS[units]}".strip()
