"""Turkish numbers: in digits with a decimal comma, or in words, and with the suffixes that they take.

Words are matched in folded text: lower case, with Turkish letters taken to ASCII.
"""

import re

from gomme.data.language import fold

UNITS = ["sıfır", "bir", "iki", "üç", "dört", "beş", "altı", "yedi", "sekiz", "dokuz"]
TENS = ["", "on", "yirmi", "otuz", "kırk", "elli", "altmış", "yetmiş", "seksen", "doksan"]
SCALES = {10**9: "milyar", 10**6: "milyon", 1000: "bin", 100: "yüz"}


VALUES = {fold(word): value for value, word in enumerate(UNITS)} | {"dord": 4}
VALUES |= {fold(word): 10 * tens for tens, word in enumerate(TENS) if word}
VALUES |= {fold(word): value for value, word in SCALES.items()}
WORD = "|".join(sorted(VALUES, key=len, reverse=True))
SUFFIX = (
    r"(?:[iu]?nc[iu])?(?:s?[iu])?(?:n?[dt][ae]n?|[yn]?[aeiu]|n?[iu]n|y?l[ae]|l[iu]k)?(?:y?[dt][iu]r?|y?ken)?"
)
"""An ordinal's, a possessive, a case and a copula, each if it is there. `yüzey` has none of them."""
IN_WORDS = rf"\b(?P<words>(?:{WORD})(?: ?(?:{WORD})){{0,11}})(?P<ending>{SUFFIX})\b"
IN_DIGITS = r"(?<![\w.,])(?P<digits>\d+(?:[.,]\d+)*)(?![a-z]*\d)"


def spell(number: int) -> str:
    for scale, word in SCALES.items():
        if number >= scale:
            many, rest = divmod(number, scale)
            head = word if many == 1 and scale <= 1000 else f"{spell(many)} {word}"
            return f"{head} {spell(rest)}" if rest else head
    return (
        UNITS[0] if not number else f"{TENS[number // 10]} {UNITS[number % 10] * bool(number % 10)}".strip()
    )


def value_of_words(words: str) -> int | None:
    """None unless the words are one number: `beş altı` is two."""
    total = group = 0
    for value in (VALUES[word] for word in re.findall(WORD, words)):
        if value >= 1000:
            total, group = total + (group or 1) * value, 0
        else:
            group = (group or 1) * 100 if value == 100 else group + value
    same = fold(spell(total + group)).replace(" ", "") == words.replace(" ", "").replace("dord", "dort")
    return total + group if same else None


def read_digits(digits: str, whole: bool) -> tuple[float, int] | None:
    """The value and its decimals. Dots before groups of three part thousands, if the figure is a count."""
    if re.fullmatch(r"[1-9]\d{0,2}(\.\d{3})+(,\d+)?", digits) and (whole or "," in digits):
        digits = digits.replace(".", "")
    if not re.fullmatch(r"\d+([.,]\d+)?", digits):
        return None
    digits = digits.replace(",", ".")
    return float(digits), len(digits.partition(".")[2])


def write_like(value: float, digits: str, whole: bool) -> str:
    """A value with the decimal mark, the decimals and the grouping that some digits have."""
    _, decimals = read_digits(digits, whole) or (0, 4)
    grouped = digits.count(".") > (bool(decimals) and "," not in digits)
    text = f"{value:{',' if grouped else ''}.{decimals}f}"
    return text.translate(str.maketrans(",.", ".,")) if grouped or "," in digits else text


def last_word(written: str) -> str:
    """The word on which digits end when they are read aloud. A suffix agrees with it."""
    tail = (
        written.rpartition(",")[2]
        if "," in written
        else written
        if re.search(r"\.\d{3}$", written)
        else written.rpartition(".")[2]
    )
    return spell(int(re.sub(r"\D", "", tail)[-12:])).split()[-1]


def suffix_changes(suffix: str, old: str, new: str) -> bool:
    """Whether a folded suffix, which fitted one word, is spelt otherwise after another."""

    def shape(word: str) -> tuple[bool, ...]:
        vowel = [letter for letter in word if letter in "aeıioöuü"][-1]
        narrow = re.sub("[^aeiu]", "", suffix)[:1] in ("i", "u")  # those also follow the lips' rounding
        start = word[-1] in "çfhkpsşt" if suffix[0] in "dtc" else word[-1] in "aeıioöuü"
        return vowel in "eiöü", narrow and vowel in "oöuü", start and not re.match("l[iu]k", suffix)

    return bool(suffix) and shape(old) != shape(new)
