"""The ways in which a call can go wrong. Each is reported differently."""

from unicodedata import normalize

from gomme.errors import GommeError


class Mismatch(AssertionError):
    """The subject behaves unlike the lesson."""

    def __init__(
        self, call: str, expected: str, observed: str, *, figure: str = "", detail: str = "", sign: str = ""
    ) -> None:
        if len({"".join(normalize("NFKC", text).split()) for text in (expected, observed)}) == 1:
            expected, observed = ascii(expected), ascii(observed)  # they would look the same
        where = ": ".join(filter(None, (call, figure)))
        super().__init__(f"{where}: expected {expected}, observed {observed}\n{detail}".strip())
        self.call, self.expected, self.observed = call, expected, observed
        self.figure, self.detail, self.sign = figure, detail, sign


class NoAnswer(Mismatch):
    """Where the lesson gives a result, the subject raised an error or gave something of another kind."""


class NotOffered(Exception):
    """The subject has nothing to answer this call with, so the scenario is not checked."""


class Fault(GommeError):
    """The subject cannot be run any further: it crashed, hung or broke the protocol."""
