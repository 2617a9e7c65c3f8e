"""Says what an error in the user's program is, where it is, and what to do about it."""

import traceback

from gomme.errors import GommeError
from gomme.messages import fact

from .frames import explain, is_users, source_line, where_raised
from .terminal import NoInput

KINDS: dict[type[BaseException], str] = {
    IndentationError: "errors.indentation",
    SyntaxError: "errors.syntax",
    NameError: "errors.name",
    ImportError: "errors.import",
    ZeroDivisionError: "errors.zero-division",
    IndexError: "errors.index",
    KeyError: "errors.key",
    AttributeError: "errors.attribute",
    TypeError: "errors.type",
    FileNotFoundError: "errors.file",
    RecursionError: "errors.recursion",
    AssertionError: "errors.assertion",
}
"""Python's own words for an error are English. These say in the reader's language what kind it is."""


def described(error: BaseException, advice: str = "") -> str:
    """An error with its place, any advice, the kind that it is, and the user's line."""
    if isinstance(error, NoInput):
        return where_raised(error, str(error))
    text = fact(advice, error=explain(error)) if advice else explain(error)
    kind = next((key for kind, key in KINDS.items() if isinstance(error, kind)), None)
    if kind and not _needs_colab(error):
        text = fact("errors.after-advice" if advice else "errors.with-kind", error=text, kind=fact(kind))
    if line := source_line(error):
        text = fact("errors.with-line" if advice or kind else "errors.and-line", error=text, line=line)
    return text


def why_it_stopped(crash: BaseException) -> str:
    if isinstance(crash, GommeError):
        return str(crash)
    if _needs_colab(crash):
        return described(crash, "program.needs-colab")
    if isinstance(crash, SyntaxError):
        return described(crash)
    if isinstance(crash, ModuleNotFoundError):
        return described(crash, "program.module-missing")
    return described(crash, "program.crashed")


def _needs_colab(error: BaseException) -> bool:
    missing = error.name or "" if isinstance(error, ImportError) else ""
    return missing.partition(".")[0] == "google" and "colab" in source_line(error)


def failed_statement(error: BaseException) -> str:
    return described(error, "program.needs-colab" if _needs_colab(error) else "")


def unwritten(error: NotImplementedError) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    names = [frame.name for frame in frames if is_users(frame.filename)]
    return fact("program.unwritten", name=names[-1] if names else fact("program.something"))
