"""Mistakes in cutting a text into tokens."""

import re
from collections.abc import Callable

from gomme.reference.tokens import tokenise
from gomme.subjects.calls import Call

from .trial import Experiment, Trial, ask, at_own_constants, probes


def calls() -> list[Call]:
    return [*at_own_constants(probes("tokens", "tokens")), ask("tokens", text="ISI ß su not su")]


def tokenises_like(*models: Callable[[str], list[str]]) -> Experiment:
    """The subject's tokeniser is one of these."""
    return lambda trial: any(trial.follows(model, calls()) for model in models)


def words(text: str) -> list[str]:
    return text.replace(",", " , ").split()


def pieces(words: list[str]) -> list[str]:
    return [word[start : start + 5] for word in words for start in range(0, len(word), 5)]


def whole_words(text: str) -> list[str]:
    return words(text.lower())


def empty_last_piece(text: str) -> list[str]:
    return [word[start : start + 5] for word in words(text.lower()) for start in range(0, len(word) + 1, 5)]


def case_kept(text: str) -> list[str]:
    return pieces(words(text))


def casefolded(text: str) -> list[str]:
    return pieces(words(text.casefold()))


def turkish_dotless_i(text: str) -> list[str]:
    return tokenise(text.replace("I", "ı"))


def turkish_both_is(text: str) -> list[str]:
    return turkish_dotless_i(text.replace("İ", "i"))


def commas_become_spaces(text: str) -> list[str]:
    return tokenise(text.replace(",", " "))


def commas_deleted(text: str) -> list[str]:
    return tokenise(text.replace(",", ""))


def commas_kept(text: str) -> list[str]:
    return pieces(text.lower().split())


def split_at_spaces(text: str) -> list[str]:
    return pieces(text.lower().replace(",", " , ").split(" "))


def split_at_spaces_with_empty_words(text: str) -> list[str]:
    between_spaces = text.lower().replace(",", " , ").split(" ")
    return [piece for word in between_spaces for piece in pieces([word]) or [""]]


def sorted_or_a_set(trial: Trial) -> bool:
    """A set may come in any order, but has no repeats."""
    if tokenises_like(lambda text: sorted(tokenise(text)))(trial):
        return True
    return all(sorted(trial.answer(call)) == sorted(set(tokenise(**call.args))) for call in calls())


def bytes_are_counted(trial: Trial) -> bool:
    """Half a character may be dropped, or shown as U+FFFD."""

    def cut(text: str) -> list[str]:
        encoded = [word.encode() for word in words(text.lower())]
        fives = [word[start : start + 5] for word in encoded for start in range(0, len(word), 5)]
        return [five.decode(errors="ignore") for five in fives]

    return all(
        [token.replace("\ufffd", "") for token in trial.answer(call)] == cut(**call.args) for call in calls()
    )


def other_marks_leave_their_word(trial: Trial) -> bool:
    def leaves(mark: str) -> bool:
        tokens = trial.answer(ask("tokens", text=f"su{mark} not{mark}"))
        return tokens in (["su", "not"], ["su", mark, "not", mark])

    unmarked = [call for call in calls() if re.fullmatch(r"[a-zA-Z0-9\s]*", call.args["text"])]
    return trial.is_right(unmarked) and any(map(leaves, ".?"))


EXPERIMENTS: dict[str, Experiment] = {
    "whole-words": tokenises_like(whole_words),
    "tokens-sorted": sorted_or_a_set,
    "empty-piece": tokenises_like(empty_last_piece),
    "tokens-keep-case": tokenises_like(case_kept),
    "casefold": tokenises_like(casefolded),
    "turkish-lower-case": tokenises_like(turkish_dotless_i, turkish_both_is),
    "bytes-counted": bytes_are_counted,
    "commas-dropped": tokenises_like(commas_become_spaces, commas_deleted),
    "commas-kept": tokenises_like(commas_kept),
    "marks-split-off": other_marks_leave_their_word,
    "only-spaces": tokenises_like(split_at_spaces, split_at_spaces_with_empty_words),
}
