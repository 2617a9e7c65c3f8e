"""Numbers in digits, as Turkish and English write them: reads one, and writes another in the same form.

`1.250` is a thousand and a quarter to one reader, and one and a quarter to another. Nothing here guesses
the language: such a numeral has two readings, and it states a value if either does.
"""

import re
from decimal import MAX_PREC, Context, Decimal
from typing import NamedTuple

SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺"
FROM_SUPERSCRIPT = str.maketrans(SUPERSCRIPTS + "−", "0123456789-+-")
TO_SUPERSCRIPT = str.maketrans("0123456789-+", SUPERSCRIPTS)
POINT = r"[.,]|\{[.,]\}"
SEPARATOR = rf"{POINT}|(?:[\u00a0\u202f\u2009]|\\,|&nbsp;)(?=[0-9]{{3}}(?![0-9]))"
WHOLE = r"([0-9]*|[1-9][0-9]{0,2}([^0-9]+)[0-9]{3}(?:\2[0-9]{3})*)"
"""Plain digits, or digits in threes with one separator throughout."""
FORMS = re.compile(rf"{WHOLE}(?!\2)({POINT})([0-9]+)"), re.compile(rf"{WHOLE}()()")
"""With decimals, and without. The groups are the whole part, its separator, the point and the decimals."""
NUMERAL = re.compile(
    r"(?P<sign>(?<![^\W_])(?<![-−–+.,/)])[-−–+])?"
    r"(?P<lead>(?<![0-9])\\?%[ \u00a0]?(?![-−+]))?"
    r"(?<![^\W_])(?<![^\W_]_)(?<![0-9][.,])"
    r"(?P<digits>[1-9][0-9]{0,2}(?: [0-9]{3})++(?![0-9])(?:[.,][0-9]+)?"
    rf"|(?:[0-9]+|(?<![\w.)])(?=\.[0-9]))(?:(?:{SEPARATOR})[0-9]+)*+)"
    r"(?:(?P<times>[eE]|\s?(?:[×x·]|\\times|\\cdot)\s?10(?:\^\{?|(?=[⁰¹²³⁴-⁹⁻⁺])))"
    rf"(?P<exponent>[-−+]?[0-9]{{1,3}}|[⁻⁺]?[{SUPERSCRIPTS[:10]}]{{1,3}})(?P<brace>(?<=[0-9])\}})?)?"
)
EXACTLY = Context(MAX_PREC)
MINUSES = ("-", "−", "–")
LONGEST, HIGHEST_POWER = 100, 305


class Reading(NamedTuple):
    value: float
    """A whole number is an int, and so stays exact at any size."""
    slack: float
    """How far off a value may be, and still have these digits."""
    decimals: int
    point: str
    group: str
    """What parts the thousands."""

    def states(self, value: float) -> bool:
        return abs(value - self.value) <= self.slack

    def may_state(self, value: float) -> bool:
        """Whether it would with a word beside it, such as per cent, per mille, thousand or million."""
        return bool(self.value) and any(
            self.states(factor * value) for factor in (100, 1000, 0.01, 0.001, 1e-6)
        )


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
        return int(self.exponent.translate(FROM_SUPERSCRIPT) or 0)

    def readings(self) -> list[Reading]:
        """With its last separator as a decimal point, and then as a whole number. `3.11.7` has neither."""
        found, sign = [], "-" * (self.sign in MINUSES)
        for form in FORMS if len(self.digits) <= LONGEST and abs(self.power) <= HIGHEST_POWER else ():
            if match := form.fullmatch(self.digits):
                whole, group, point, decimals = match.groups("")
                whole = sign + whole.replace(group, "")
                value = float(f"{whole}.{decimals}e{self.power}") if point or self.exponent else int(whole)
                slack = 0.5 * 10.0 ** (self.power - len(decimals)) * (1 + 1e-9)
                if point or not (group and self.exponent):
                    found.append(Reading(value, slack, len(decimals), point, group))
        return found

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
        scaled = Decimal(abs(value)).scaleb(-power, EXACTLY)
        shown = f"{scaled:{',' if reading.group else ''}.{reading.decimals}f}"
        digits = shown.translate({ord(","): reading.group, ord("."): reading.point})
        if self.digits.startswith("."):
            digits = digits.removeprefix("0")
        sign = _sign(self.sign, value < 0 and bool(shown.strip("0.,")))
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


def _sign(old: str, is_negative: bool) -> str:
    if is_negative:
        return old if old in MINUSES else "-"
    return "+" if old == "+" else ""
