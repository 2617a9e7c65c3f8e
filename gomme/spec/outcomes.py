"""The ways in which a call can go wrong. Each is reported differently."""

from itertools import takewhile
from unicodedata import normalize

from gomme.errors import GommeError
from gomme.messages import Message, shortened

SHOWN = 400


def _where_they_part(one: str, other: str) -> tuple[str, str]:
    """Long texts are cut to the stretch around their first difference."""
    same = sum(1 for _ in takewhile(bool, map(str.__eq__, one, other)))
    start = max(0, same - 30) if max(len(one), len(other)) > 100 else 0
    return _stretch(one, start), _stretch(other, start)


def _stretch(text: str, start: int) -> str:
    return shortened("..." + text[start:] if start else text, SHOWN + 3 * bool(start))


class Mismatch(AssertionError):
    """The subject behaves unlike the lesson."""

    def __init__(
        self,
        call: str,
        expected: str,
        observed: str,
        *,
        figure: str = "",
        detail: str = "",
        sign: str = "",
        lack: str = "",
    ) -> None:
        expected, observed = _where_they_part(expected, observed)
        if len({"".join(normalize("NFKC", text).split()) for text in (expected, observed)}) == 1:
            expected, observed = ascii(expected), ascii(observed)  # they would look the same
        where = ": ".join(filter(None, (call, figure)))
        super().__init__(f"{where}: expected {expected}, observed {observed}\n{detail}".strip())
        self.call, self.expected, self.observed = call, expected, observed
        self.figure, self.detail, self.sign, self.lack = figure, detail, sign, lack


class NoAnswer(Mismatch):
    """Where the lesson gives a result, the subject raised an error or gave something of another kind."""


class NotOffered(Exception):
    """The subject has nothing to answer this call with, so the scenario is not checked."""


class Unwritten(NotOffered):
    """The call reached a function that only raises NotImplementedError."""

    def __init__(self, name: str) -> None:
        super().__init__(Message("{name} is not written yet", name=name))
        self.name = name


class Fault(GommeError):
    """The subject cannot be run any further: it crashed, hung or broke the protocol."""
