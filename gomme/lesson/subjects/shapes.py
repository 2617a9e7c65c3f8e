"""Holds a reply's JSON to the type that `Calls` gives its result, and describes that type to a reader."""

from functools import cache
from typing import Any, get_args, get_origin, is_typeddict

from gomme.lesson.calls import hints
from gomme.messages import Message, joined

LARGEST = 1e150
"""A number past this would overflow when it is squared."""
WORDS = {float: Message("finite number"), int: Message("whole number"), str: Message("string")}


def fits(value: Any, shape: Any) -> bool:
    """Whether some JSON has a type. A whole number will do for a float; NaN will not."""
    if shape is str or shape is int:  # the commonest by far, so it is asked first
        return type(value) is shape
    if shape is float:
        return _are_numbers([value])
    if shape == list[float]:
        return isinstance(value, list) and _are_numbers(value)
    if get_origin(shape) is list:
        (item_shape,) = get_args(shape)
        return isinstance(value, list) and all(fits(item, item_shape) for item in value)
    return isinstance(value, dict) and all(fits(value.get(key), part) for key, part in _needed(shape))


def _are_numbers(values: list[Any]) -> bool:
    """Vectors and scores are long, so this is written to run without a Python loop."""
    return set(map(type, values)) <= {float, int, bool} and sum(map(abs, values)) < LARGEST


def describe(shape: Any) -> str:
    if get_origin(shape) is list:
        return joined("", ["[", describe(*get_args(shape)), ", ...]"])
    if is_typeddict(shape):
        fields = (joined(": ", [key, describe(part)]) for key, part in _needed(shape))
        return joined("", ["{", joined(", ", fields), "}"])
    return WORDS[shape]


@cache
def _needed(shape: Any) -> list[tuple[str, Any]]:
    return [(key, part) for key, part in hints(shape).items() if key in shape.__required_keys__]
