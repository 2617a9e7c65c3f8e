"""The reader's language. Each but English is one gettext catalogue in this folder, read when it is chosen."""

import difflib
import gettext
import io
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from gomme.messages import NUMBERS, Message

FOLDER = Path(__file__).parent
ENGLISH = "en"


class Locale:
    def __init__(self, name: str = ENGLISH) -> None:
        self.name, self.catalogue, self.decimal_mark = name, gettext.NullTranslations(), "."
        if name != ENGLISH:
            from babel.messages import mofile, pofile
            from babel.numbers import get_decimal_symbol

            with (FOLDER / f"{name}.po").open("rb") as file:
                mofile.write_mo(compiled := io.BytesIO(), pofile.read_po(file))
            self.catalogue = gettext.GNUTranslations(io.BytesIO(compiled.getvalue()))
            self.decimal_mark = get_decimal_symbol(name)


_spoken = Locale()


def available() -> list[str]:
    return [ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.po"))]


def speak(name: str) -> None:
    global _spoken
    _spoken = Locale(name)


def spoken() -> Locale:
    return _spoken


def locale_flag() -> list[str]:
    """For a command that the reader is told to run."""
    return [] if _spoken.name == ENGLISH else ["--locale", _spoken.name]


def translate(text: str, dress: Callable[[str], str] = str) -> str:
    """A message in the reader's language, and any other text as it is. The page dresses templates as HTML."""
    if not isinstance(text, Message):
        return text
    if callable(text.template):
        return text.template(**{name: _part(part, str) for name, part in text.parts.items()})
    if NUMBERS.fullmatch(text.template):
        return text.template.replace(".", _spoken.decimal_mark)
    if text.forms:
        template = dress(_spoken.catalogue.ngettext(*text.forms, text.parts["n"]))
    else:
        template = dress(text.template and _spoken.catalogue.gettext(text.template))
    parts = {name: _part(part, dress) for name, part in text.parts.items()}
    return template.format(**parts) if parts else template


def _part(part: Any, dress: Callable[[str], str]) -> Any:
    return [_part(each, dress) for each in part] if isinstance(part, list) else translate(part, dress)


def credit() -> str:
    """Who made the translation. English needs no such word."""
    key = Message("translator-credits")
    return "" if translate(key) == key else translate(key)


def nearest(asked: str, names: Iterable[Message], n: int) -> list[str]:
    """Names are typed in English. One that was copied from a translated report leads to the English one."""
    read_as = {text.lower(): name for name in names for text in (translate(name), name)}
    return [read_as[text].english for text in difflib.get_close_matches(asked.lower(), read_as, n, 0)]


def decimal(value: float, spec: str = ".4f") -> str:
    return format(value, spec).replace(".", _spoken.decimal_mark)


def capitalised(text: str) -> str:
    """Turkish pairs i with İ."""
    first = text[:1].replace("i", "İ") if _spoken.name == "tr" else text[:1]
    return first.upper() + text[1:]
