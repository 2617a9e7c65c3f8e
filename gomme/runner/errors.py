"""Says what an error in the user's program is, where it is, and what to do about it."""

from gomme.errors import GommeError
from gomme.messages import Message

from .frames import explain, source_line, users_frame, where_raised
from .terminal import NoInput

KINDS: dict[type[BaseException], Message] = {
    IndentationError: Message("That is an error of indentation: a line does not begin where its block does."),
    SyntaxError: Message("That is a syntax error: the line is not valid Python."),
    UnboundLocalError: Message(
        "The function assigns to this name, so Python takes it for the function's own, and that has no value"
        " yet. If an outer one is meant, declare it nonlocal or global."
    ),
    NameError: Message("That is a name error: the name is not defined when this line runs."),
    ImportError: Message("That is an import error: Python cannot find what the line imports."),
    ZeroDivisionError: Message("That is a division by zero."),
    IndexError: Message("That is an index error: the list has no such place."),
    KeyError: Message("That is a key error: the dict has no such key."),
    AttributeError: Message("That is an attribute error: the value has no such field or method."),
    TypeError: Message(
        "That is a type error: a value, or the number of arguments, is not what the operation takes."
    ),
    FileNotFoundError: Message("That is a missing file: nothing lies at that path."),
    RecursionError: Message("That is a recursion error: the calls went too deep."),
    AssertionError: Message("That is a failed assert: its condition is false."),
}
"""Python's own words for an error are English. These say in the reader's language what kind it is."""

INPUT, NAME = "an input", "a name"
NO_ADVICE = Message("{error}.")
NEEDS_COLAB = Message(
    "{error}. google.colab works only inside Colab. Remove that line and what uses it,"
    " or give its cell the tag skip-execution."
)


def described(error: BaseException, advice: Message = NO_ADVICE) -> str:
    """An error with its place, any advice, the kind that it is, and the user's line."""
    if isinstance(error, NoInput):
        return where_raised(error, str(error))
    text = advice.filled(error=explain(error))
    kind = next((words for kind, words in KINDS.items() if isinstance(error, kind)), None)
    if kind and advice is not NEEDS_COLAB:
        text = Message("{error} {kind}", error=text, kind=kind)
    line = source_line(error)
    return Message("{error} The line is: `{line}`", error=text, line=line) if line else text


def why_it_stopped(crash: BaseException) -> str:
    if isinstance(crash, GommeError):
        return str(crash)
    if _needs_colab(crash) or isinstance(crash, SyntaxError):
        return failed_statement(crash)
    if isinstance(crash, ModuleNotFoundError):
        return described(
            crash, Message("{error}. Install it where gomme is installed, or put its file beside yours.")
        )
    return described(
        crash,
        Message(
            "{error}. The program crashed before its end. Look at that line, and at what gave it its values."
        ),
    )


def _needs_colab(error: BaseException) -> bool:
    missing = error.name or "" if isinstance(error, ImportError) else ""
    return missing.partition(".")[0] == "google" and "colab" in source_line(error)


def lack_of(error: BaseException) -> str:
    """What the program asked for and did not find: an INPUT, a NAME, or a module by its own name."""
    if isinstance(error, FileNotFoundError | NoInput) or _needs_colab(error):
        return INPUT
    if isinstance(error, ModuleNotFoundError):
        return (error.name or "").partition(".")[0]
    return NAME if isinstance(error, NameError) else ""


def failed_statement(error: BaseException) -> str:
    return described(error, NEEDS_COLAB if _needs_colab(error) else NO_ADVICE)


def raised_in(error: BaseException) -> str:
    """The name of the user's function that raised an error."""
    return place[2] if (place := users_frame(error)) else Message("something")
