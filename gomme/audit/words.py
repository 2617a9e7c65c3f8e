"""Numbers in words, Turkish and English.

Words are matched in folded text: lower case, with Turkish letters taken to ASCII.
"""

import re

from gomme.data.language import fold

UNITS = "sıfır bir iki üç dört beş altı yedi sekiz dokuz"
TENS = "on yirmi otuz kırk elli altmış yetmiş seksen doksan"
SPOKEN = {word: value for value, word in enumerate(UNITS.split())}
SPOKEN |= {word: 10 * tens for tens, word in enumerate(TENS.split(), 1)}
SPOKEN |= {"yüz": 100, "bin": 1000, "milyon": 10**6, "milyar": 10**9}
"""The words of Turkish numbers, the smallest first."""
TURKISH = {fold(word): value for word, value in SPOKEN.items()} | {"dord": 4}

SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
    " seventeen eighteen nineteen"
)
ROUND = "twenty thirty forty fifty sixty seventy eighty ninety"
ENGLISH = {word: value for value, word in enumerate(SMALL.split())}
ENGLISH |= {word: 10 * tens for tens, word in enumerate(ROUND.split(), 2)}
ENGLISH |= {"hundred": 100, "thousand": 1000, "million": 10**6}

VALUES = TURKISH | ENGLISH
WORD = re.compile("|".join(sorted(VALUES, key=len, reverse=True)))
TURKISH_WORD = "|".join(TURKISH)
ENGLISH_WORD = "|".join(ENGLISH)
SUFFIX = (
    r"(?:[iu]?nc[iu])?(?:s?[iu])?(?:n?[dt][ae]n?|[yn]?[aeiu]|n?[iu]n|y?l[ae]|l[iu]k)?(?:y?[dt][iu]r?|y?ken)?"
)
"""An ordinal's, a possessive, a case and a copula, each if it is there. `yüzey` has none of them."""
TURKISH_NUMBER = rf"(?:{TURKISH_WORD})(?: ?(?:{TURKISH_WORD})){{0,11}}"
ENGLISH_NUMBER = rf"(?:{ENGLISH_WORD})(?:(?:[- ]|(?<=hundred) and )(?:{ENGLISH_WORD})){{0,11}}"
IN_WORDS = re.compile(
    rf"\b(?:(?!yuzde)(?P<denominator>{TURKISH_NUMBER})[dt][ae] )?"
    rf"(?P<word>{ENGLISH_NUMBER}|(?P<turkish>{TURKISH_NUMBER})(?P<suffix>{SUFFIX}))\b"
)
"""A fraction begins with its denominator: `dörtte bir` is a quarter. But `yüzde bir` is a percentage."""
ALSO_OTHER_WORDS = re.compile(r"(bir|on|bin)[a-z]*|one|bir ?yuz[a-z]*|yuz[a-z]+|alti[a-z]+")
"""`bir` is also the article, `onu` is "it", and `altında` is "under"."""


def value_of(words: str) -> int | None:
    """The number that some folded words make. None unless they are one: `beş altı` is two."""
    total = group = 0
    values = [VALUES[word] for word in WORD.findall(words)]
    if values[1:] and 0 in values:
        return None
    for value in values:
        if value >= 1000 and not total % (1000 * value):
            total, group = total + (group or 1) * value, 0
        elif value == 100 and group < 100:
            group = (group or 1) * 100
        elif value < 100 and not group % (10 if value < 10 else 100):
            group += value
        else:
            return None
    return total + group
