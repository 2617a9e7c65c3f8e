"""Evaluates an expression among a program's names, and gives its value in JSON's terms."""

import io
import numbers
from contextlib import redirect_stdout
from typing import Any

from .cells import Outcome
from .frames import in_a_line


def evaluate(source: str, space: dict[str, Any], outcome: Outcome) -> Exception | None:
    """Fills in the outcome, and returns the error if there is one."""
    outcome.pop("error", None)
    try:
        with redirect_stdout(io.StringIO()):
            value = eval(f"({source}\n)", space)
            outcome["is_true"] = bool(value)
    except Exception as error:
        outcome["error"] = in_a_line(error)
        return error
    if getattr(value, "shape", None) == ():  # one of NumPy's numbers
        value = value.item()
    if isinstance(value, numbers.Integral) and abs(int(value)) < 1e300:
        outcome["value"] = int(value)
    elif isinstance(value, numbers.Number) and not isinstance(value, numbers.Integral | complex):
        outcome["value"] = float(value)  # type: ignore[arg-type]
    else:
        outcome["value"] = str(value)[:200]
    return None
