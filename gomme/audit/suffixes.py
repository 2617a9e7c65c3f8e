"""The suffixes that Turkish puts on a number. Each agrees with the last word of the spoken number."""

import re

from .numerals import Numeral
from .words import SPOKEN

PATTERNS = (
    "DA DAn DAki DAdIr DIr (y)DI (y)A (y)I (n)In (y)lA (y)ken lIk lI (I)ncI (ş)Ar"
    " (s)I (s)InI (s)InA (s)InDA (s)InDAn (s)InIn (s)IdIr (s)IylA"
)
"""A stands for a or e, I for ı, i, u or ü, and D for d or t. A letter in brackets parts two vowels."""
VOWELS = "aeıioöuü"
NARROW = dict(zip(VOWELS, "ıiıiuüuü", strict=True))
VOICELESS = "çfhkpsşt"


def _after(word: str, pattern: str) -> str:
    """A suffix as it is spelt after a word."""
    keeps_its_bracket = (word[-1] in VOWELS) != pattern.startswith("(I)")
    whole = word
    for letter in re.sub(r"\((.)\)", r"\1" if keeps_its_bracket else "", pattern):
        vowel = [each for each in whole if each in VOWELS][-1]
        wide, consonant = "e" if vowel in "eiöü" else "a", "t" if whole[-1] in VOICELESS else "d"
        whole += {"A": wide, "I": NARROW[vowel], "D": consonant}.get(letter, letter)
    return whole.removeprefix(word)


SPELT = {pattern: {word: _after(word, pattern) for word in SPOKEN} for pattern in PATTERNS.split()}


def _last_word(digits: str) -> str:
    """The word in which a spoken number ends. A hundred and above are known by their zeros."""
    endings = ((word, str(value)[value >= 100 :]) for word, value in reversed(SPOKEN.items()))
    return next((word for word, ending in endings if digits.lstrip("0").endswith(ending)), "sıfır")


def right_forms(suffix: str, numeral: Numeral) -> list[str]:
    """What may stand in place of a suffix that disagrees with its number. Nothing if it agrees or is unknown.

    Decimals may be read as a number, without their last zeros, or one by one. A suffix may fit any of those.
    """
    if numeral.exponent or not (readings := numeral.readings()):
        return []
    digits, decimals = re.sub(r"\D", "", numeral.digits), readings[-1].decimals
    spoken = [digits[-decimals:]]
    if readings[0].decimals:
        fraction = digits[-readings[0].decimals :]
        spoken += [fraction.rstrip("0") or digits.removesuffix(fraction), digits[-1]]
    words = [_last_word(each) for each in spoken]
    meant = [forms for forms in SPELT.values() if suffix in forms.values()]
    if any(forms[word] == suffix for forms in meant for word in words):
        return []
    return sorted({forms[words[0]] for forms in meant})
