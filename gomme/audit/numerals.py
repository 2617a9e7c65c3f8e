"""Numbers in digits, as Turkish and English write them: reads one, and writes another in the same form.

`1.250` is a thousand and a quarter to one reader, and one and a quarter to another. Nothing here guesses
the language: such a numeral has two readings, and it states a value if either does.
"""

import re
from typing import NamedTuple

SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺"
FROM_SUPERSCRIPT = str.maketrans(SUPERSCRIPTS + "−", "0123456789-+-")
TO_SUPERSCRIPT = str.maketrans("0123456789-+", SUPERSCRIPTS)
POINT = r"[.,]|\{[.,]\}"
SEPARATOR = rf"{POINT}|(?:[\u00a0\u202f\u2009]|\\,|&nbsp;)(?=[0-9]{{3}}(?![0-9]))"
BETWEEN_DIGITS = re.compile(f"({SEPARATOR}| )")
NUMERAL = re.compile(
    r"(?P<sign>(?<![^\W_])(?<![-−–+.,/)])[-−–+])?"
    r"(?P<lead>(?<![0-9])\\?%[ \u00a0]?(?![-−+]))?"
    r"(?<![^\W_])(?<![^\W_]_)(?<![0-9][.,])"
    r"(?P<digits>[1-9][0-9]{0,2}(?: [0-9]{3})++(?![0-9])(?:[.,][0-9]+)?"
    rf"|(?:[0-9]+|(?<![\w.)])(?=\.[0-9]))(?:(?:{SEPARATOR})[0-9]+)*+)"
    r"(?:(?P<times>[eE]|\s?(?:[×x·]|\\times|\\cdot)\s?10(?:\^\{?|(?=[⁰¹²³⁴-⁹⁻⁺])))"
    rf"(?P<exponent>[-−+]?[0-9]{{1,3}}|[⁻⁺]?[{SUPERSCRIPTS[:10]}]{{1,3}})(?P<brace>(?<=[0-9])\}})?)?"
)
MINUSES = ("-", "−", "–")
LONGEST = 100


class Reading(NamedTuple):
    value: float
    decimals: int
    point: str
    group: str
    """What parts the thousands."""


class Numeral(NamedTuple):
    sign: str
    lead: str
    """A percent sign between the sign and the digits."""
    digits: str
    times: str
    """What leads to the exponent: `e`, or something like ` × 10^`."""
    exponent: str
    brace: str

    @classmethod
    def of(cls, match: re.Match[str]) -> "Numeral":
        """A percent sign is part of it only after a minus or a plus."""
        numeral = cls(**match.groupdict(""))
        return numeral if numeral.sign else numeral._replace(lead="")

    def __str__(self) -> str:
        return "".join(self)

    @property
    def power(self) -> int:
        return min(300, int(self.exponent.translate(FROM_SUPERSCRIPT) or 0))

    def readings(self) -> list[Reading]:
        """With its last separator as a decimal point, and then as a whole number. `3.11.7` has neither."""
        parts = BETWEEN_DIGITS.split(self.digits)
        pieces, separators = parts[::2], parts[1::2]
        if len(self.digits) > LONGEST:
            return []
        scale = (-1 if self.sign in MINUSES else 1) * 10.0**self.power
        found = []
        if separators and re.fullmatch(POINT, point := separators[-1]) and point not in separators[:-1]:
            *whole, fraction = pieces
            if _is_grouped(whole, separators[:-1]):
                value = float("".join(whole) + "." + fraction)
                found.append(Reading(value * scale, len(fraction), point, "".join(separators[:-1][:1])))
        if _is_grouped(pieces, separators) and not (separators and self.exponent):
            found.append(Reading(float("".join(pieces)) * scale, 0, "", "".join(separators[:1])))
        return found

    def range_of(self, reading: Reading) -> tuple[float, float]:
        """The lowest and the highest value that a reading states, to the digits written."""
        half = 0.5 * 10.0 ** (self.power - reading.decimals) * (1 + 1e-9)
        return reading.value - half, reading.value + half

    def states(self, value: float, reading: Reading | None = None) -> bool:
        """Without a reading, any of its own will do."""
        ranges = map(self.range_of, [reading] if reading else self.readings())
        return any(low <= value <= high for low, high in ranges)

    @property
    def significant_digits(self) -> int:
        """If it may be a whole number, its last zeros do not count."""
        digits = re.sub(r"\D", "", self.digits).lstrip("0")
        return len(digits if all(reading.decimals for reading in self.readings()) else digits.rstrip("0"))

    def rewritten(self, value: float, reading: Reading) -> str:
        """Another value with the marks, the decimals and the kind of exponent that this reading has."""
        power = self.power
        if self.exponent and 1 <= abs(reading.value) / 10.0**power < 10:
            power = int(f"{value:.{reading.decimals}e}".partition("e")[2])
        shown = f"{abs(value) / 10.0**power:{',' if reading.group else ''}.{reading.decimals}f}"
        digits = shown.translate({ord(","): reading.group, ord("."): reading.point})
        if self.digits.startswith("."):
            digits = digits.removeprefix("0")
        sign = _sign(self.sign, value < 0 and float(shown.replace(",", "")) != 0)
        return str(self._replace(sign=sign, digits=digits, exponent=self._exponent_like(power)))

    def _exponent_like(self, power: int) -> str:
        if not self.exponent:
            return ""
        if self.exponent[-1] in SUPERSCRIPTS:
            return str(power).translate(TO_SUPERSCRIPT)
        digits = self.exponent.lstrip("-−+")
        width = len(digits) if digits.startswith("0") else 1
        written = _sign(self.exponent.removesuffix(digits), power < 0) + f"{abs(power):0{width}}"
        return f"{{{written}}}" if self.times.endswith("^") and len(written) > len(self.exponent) else written


def _is_grouped(pieces: list[str], separators: list[str]) -> bool:
    """Whether some runs of digits are one whole number, in threes after the first."""
    if not separators:
        return True
    first, *others = pieces
    in_threes = all(len(piece) == 3 for piece in others)
    return in_threes and len(set(separators)) == 1 and 1 <= len(first) <= 3 and first[0] != "0"


def _sign(old: str, is_negative: bool) -> str:
    if is_negative:
        return old if old in MINUSES else "-"
    return "+" if old == "+" else ""
