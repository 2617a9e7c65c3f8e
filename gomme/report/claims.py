"""Claims in the terminal, for `verify` and `audit` alike."""

from gomme.lesson.catalogue import VERDICTS
from gomme.locales import translate
from gomme.messages import Message
from gomme.spec.record import Claim

from .terminal import COLOURS, Lines
from .text import WIDTH, style, wrap
from .wording import NO_VERDICT, RESTATED, credit, deciding, place


def _indent() -> int:
    return 1 + max(len(translate(Message(word))) for word in (*VERDICTS, NO_VERDICT))


def label(claim: Claim) -> str:
    word = translate(Message(claim.verdict or NO_VERDICT)).ljust(_indent())
    where = translate(place(claim)).rjust(WIDTH - len(word) - len(claim.id))
    return style(word, COLOURS.get(claim.verdict or "failed"), bold=True) + claim.id + where


def row(word: str, text: str) -> list[str]:
    return wrap(text, _indent(), word, 4)


def evidence(claim: Claim, only_unmet: bool = False) -> Lines:
    yield from [*row(Message("claim"), claim.says), *row(Message("found"), claim.finding)]
    for condition in claim.conditions:
        if not (only_unmet and condition.holds):
            yield from (style(line, "cyan") for line in row(*deciding(condition)))


def closing(others: list[Claim], with_lines: bool = False) -> Lines:
    """The names of the claims that were not shown, by verdict, and whose words they all are."""
    for verdict in VERDICTS:
        names = [
            f"{claim.id}:{','.join(map(str, claim.lines))}" if with_lines else claim.id
            for claim in others
            if claim.verdict == verdict
        ]
        yield from wrap(", ".join(names), _indent(), Message(verdict))
    yield from ["", *wrap(RESTATED), *wrap(credit())]
